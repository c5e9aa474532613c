// JSON's strings: checking them, and undoing their escapes.
#pragma once

#include <string>
#include <string_view>

#include "masklab/text.h"

namespace masklab::json {

inline constexpr Phrase kNotUtf8 = {"This is not UTF-8 text. Save the file as UTF-8.",
                                    "这不是 UTF-8 文本。请将文件另存为 UTF-8。"};

// Moves `rest` from an opening quote to just past the closing one, and adds what the string means
// to `text` unless that is null. On a problem, stops there and returns it.
const Phrase* scanString(std::string_view& rest, std::string* text);

}  // namespace masklab::json
