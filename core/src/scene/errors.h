// Refusals that more than one part of the reader makes.
#pragma once

#include "masklab/scene.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab {

inline constexpr Phrase kNeedsName = {"A body needs a name.", "刚体必须有名称。"};

inline constexpr Phrase kQueryNeedsName = {"A query needs a name.", "查询必须有名称。"};

inline Error tooManyError(const char* path, const Phrase& what, std::size_t count, int limit) {
  return {say({"There are {0} {1}, but the limit is {2}.", "{1}有 {0} 个，超过了 {2} 个的上限。"},
              {decimal(static_cast<std::int64_t>(count)), what, decimal(limit)}),
          path};
}

inline Error tooManyBodiesError(std::size_t count) {
  return tooManyError("bodies", {"bodies", "刚体"}, count, limits::kSceneBodies);
}

inline Error tooManyQueriesError(std::size_t count) {
  return tooManyError("queries", {"queries", "查询"}, count, limits::kSceneQueries);
}

inline Error fractionError(std::string_view written) {
  return {
      say({"{0} has a fraction, but a mask is a whole number.", "{0} 带有小数，而掩码必须是整数。"},
          {excerpt(written)})};
}

inline Error tooWideError(std::string_view written) {
  return {say({"{0} needs a 33rd bit, but a mask has 32 bits, 0 to 31.",
               "{0} 需要第 33 个位，而掩码只有 32 位（0 到 31）。"},
              {excerpt(written)})};
}

inline Error tooDeepError() {
  return {say(
      {"The mask's nesting is deeper than the limit of {0}.", "掩码的嵌套层数超过了 {0} 的上限。"},
      {decimal(limits::kNesting)})};
}

}  // namespace masklab
