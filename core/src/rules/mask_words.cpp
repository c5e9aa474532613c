#include "rules/mask_words.h"

#include <bit>

#include "masklab/layers.h"
#include "support/number.h"

namespace masklab {

Text nameOfBit(Engine engine, int bit) { return rules::bitsInWords(engine, Mask{1} << bit); }

Text nameOfLayer(Engine engine, const Categories& categories, int layer) {
  if (layer >= static_cast<int>(categories.size()) || categories[layer].empty())
    return nameOfBit(engine, layer);
  return say({"{0} ({1})", "{0}（{1}）"}, {categories[layer], nameOfBit(engine, layer)});
}

namespace rules {
namespace {

// By BitNaming: one, and several.
constexpr Phrase kBitPhrases[][2] = {
    {{"bit {0}", "第 {0} 位"}, {"bits {0}", "第 {0} 位"}},
    {{"layer {0}", "第 {0} 层"}, {"layers {0}", "第 {0} 层"}},
    {{"group {0}", "第 {0} 组"}, {"groups {0}", "第 {0} 组"}},
    {{"category {0}", "类别 {0}"}, {"categories {0}", "类别 {0}"}}};

Text numbersOf(const EngineInfo& info, Mask mask) {
  Text numbers;
  for (Mask rest = mask; rest != 0; rest &= rest - 1)
    appendItem(numbers, decimal(std::countr_zero(rest) + info.firstBitNumber));
  return numbers;
}

}  // namespace

Text bitsInWords(Engine engine, Mask mask) {
  const EngineInfo& info = infoOf(engine);
  if (std::popcount(mask) > 4) return say({"the bits {0}", "{0} 这些位"}, {hexOf(mask)});
  return say(kBitPhrases[static_cast<int>(info.naming)][std::has_single_bit(mask) ? 0 : 1],
             {numbersOf(info, mask)});
}

std::string callFor(Engine engine, Field field, Mask mask) {
  const EngineInfo& info = infoOf(engine);
  const Mask listed = (field == Field::Collision ? ~mask : mask) & info.allBits();
  return std::string(info.nameOf(field)) + '(' + numbersOf(info, listed).english + ')';
}

bool listsIgnored(Engine engine, Entry entry, Field field) {
  return infoOf(engine).maskListsIgnored && field == Field::Collision && !entry.isQuery();
}

Text maskInWords(Engine engine, Entry entry, std::string_view name, Field field) {
  const Mask mask = entry.valueIn(engine, field);
  if (infoOf(engine).maskListsIgnored && !entry.isQuery() && field <= Field::Collision) {
    return say(entry.get(field) ? Phrase{"{0}'s {1}", "{0} 的 {1}"}
                                : Phrase{"{0}'s default {1}", "{0} 默认的 {1}"},
               {name, callFor(engine, field, mask)});
  }
  const Phrase& phrase = entry.get(field) ? Phrase{"{0}'s {1} {2}", "{0} 的{1} {2}"}
                                          : Phrase{"{0}'s default {1} {2}", "{0} 的默认{1} {2}"};
  return say(phrase, {name, nounOf(field), hexOf(mask)});
}

}  // namespace rules
}  // namespace masklab
