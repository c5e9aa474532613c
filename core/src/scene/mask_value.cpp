#include "scene/mask_value.h"

#include <cmath>

#include "scene/errors.h"

namespace masklab {
namespace {

Result<Mask> singleMaskFrom(const json::Value& value, const Categories& categories) {
  if (value.kind == json::Kind::String) return readMask(value.string(), categories);
  if (value.kind != json::Kind::Number) {
    return Error{say({"Expected a mask, such as 3, \"0x03\" or \"player|enemy\", but found {0}.",
                      "应为掩码，例如 3、\"0x03\" 或 \"player|enemy\"，实际是 {0}。"},
                     {abridged(value.source)})};
  }
  const double number = value.number();
  if (number < INT32_MIN || number > kAllBits) return tooWideError(value.source);
  if (number != std::floor(number)) return fractionError(value.source);
  return static_cast<Mask>(static_cast<std::int64_t>(number));
}

}  // namespace

Result<Mask> maskFrom(const json::Value& value, const Categories& categories) {
  if (value.kind != json::Kind::Array) return singleMaskFrom(value, categories);
  Mask mask = 0;
  for (const json::Value& item : value.items) {
    Result<Mask> part = singleMaskFrom(item, categories);
    if (!part) return part;
    mask |= *part;
  }
  return mask;
}

}  // namespace masklab
