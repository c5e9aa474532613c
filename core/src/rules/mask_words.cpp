#include "rules/mask_words.h"

#include <bit>

#include "support/number.h"

namespace masklab {

Text nameOfBit(Engine engine, int bit) { return rules::bitsInWords(engine, Mask{1} << bit); }

namespace rules {

Text bitsInWords(Engine engine, Mask mask) {
  const EngineInfo& info = infoOf(engine);
  if (std::popcount(mask) > 4) return say({"the bits {0}", "{0} 这些位"}, {hexOf(mask)});
  Text numbers;
  for (Mask rest = mask; rest != 0; rest &= rest - 1) {
    appendItem(numbers, decimal(std::countr_zero(rest) + info.firstBitNumber));
  }
  const bool one = std::has_single_bit(mask);
  if (info.naming == BitNaming::Layers) {
    return one ? say({"layer {0}", "第 {0} 层"}, {numbers})
               : say({"layers {0}", "第 {0} 层"}, {numbers});
  }
  return one ? say({"bit {0}", "第 {0} 位"}, {numbers}) : say({"bits {0}", "第 {0} 位"}, {numbers});
}

Text maskInWords(Engine engine, const Body& body, std::string_view name, Field field) {
  const std::string value = hexOf(body.valueIn(engine, field));
  const Phrase& phrase = body.get(field) ? Phrase{"{0}'s {1} {2}", "{0} 的{1} {2}"}
                                         : Phrase{"{0}'s default {1} {2}", "{0} 的默认{1} {2}"};
  return say(phrase, {name, nounOf(field), value});
}

}  // namespace rules
}  // namespace masklab
