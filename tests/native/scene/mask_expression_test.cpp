#include <gmock/gmock.h>

#include "fixtures.h"
#include "masklab/scene.h"

namespace masklab {
namespace {

const Categories kNames = {"player", "enemy", "", "blue arrow", "金币", "a|b"};

TEST(ReadMask, TakesMasksAsPeopleWriteThem) {
  const std::pair<const char*, Mask> cases[] = {{"3", 3},
                                                {"0x03", 3},
                                                {"0X03", 3},
                                                {"0b0000_0011", 3},
                                                {"0b0000 0011", 3},
                                                {"0xFF'FF", 0xFFFF},
                                                {"3u", 3},
                                                {"0xFFFFFFFFUL", kAllBits},
                                                {"-1", kAllBits},
                                                {"-2147483648", 0x80000000},
                                                {"1 << 31", 0x80000000},
                                                {"(1 << 0) | (1 << 1)", 3},
                                                {"1 | 1 << 2", 5},
                                                {"~0 << 4", 0xFFFFFFF0},
                                                {"UInt32.max", kAllBits},
                                                {"ALL", kAllBits},
                                                {"none", 0},
                                                {" player | enemy ", 3},
                                                {"~enemy", ~2U},
                                                {"all & ~(player|enemy)", ~3U},
                                                {"all ^ player", ~1U},
                                                {"blue arrow|金币", 24},
                                                {"a|b", 32}};
  for (const auto& [text, mask] : cases) {
    const Result<Mask> read = readMask(text, kNames);
    ASSERT_TRUE(read) << text << ": " << read.error().cause.english;
    EXPECT_EQ(*read, mask) << text;
  }
}

TEST(ReadMask, NamesTheCauseOfARefusal) {
  const std::pair<std::string, const char*> cases[] = {
      {"player || enemy", "logical operator"},
      {"1 && 2", "logical operator"},
      {"0011", "binary, octal or decimal"},
      {"1.5", "fraction"},
      {"0x100000000", "33rd bit"},
      {"1 << 32", "33rd bit"},
      {"3 << 31", "33rd bit"},
      {"-2147483649", "33rd bit"},
      {"enemi", "Did you mean \"enemy\"?"},
      {"", "empty"},
      {"player|", "incomplete"},
      {"(1", "incomplete"},
      {"1)", "cannot be read"},
      {"0b12", "not a number"},
      {"0x", "not a number"},
      {"1 + 2", "joined with |"},
      {std::string(100, '~') + "1", "limit of 64"}};
  for (const auto& [text, cause] : cases) {
    const Result<Mask> read = readMask(text, kNames);
    ASSERT_FALSE(read) << text;
    EXPECT_THAT(read.error().cause.english, testing::HasSubstr(cause)) << text;
  }
}

TEST(SpellMask, UsesNamesOnlyWhereTheyReadBack) {
  const std::pair<Mask, const char*> cases[] = {{0, "none"},
                                                {kAllBits, "all"},
                                                {3, "player|enemy"},
                                                {~2U, "~enemy"},
                                                {~3U, "~(player|enemy)"},
                                                {5, "0x05"},
                                                {0x120, "0x0120"},
                                                {32, "a|b"},
                                                {33, "0x21"}};
  for (const auto& [mask, text] : cases) EXPECT_EQ(spellMask(mask, kNames), text);
}

}  // namespace
}  // namespace masklab
