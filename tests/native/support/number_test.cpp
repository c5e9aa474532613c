#include "support/number.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>

#include "fixtures.h"

namespace masklab {
namespace {

TEST(Number, IsWrittenAsShortlyAsItReadsBack) {
  const std::pair<double, const char*> cases[] = {
      {0, "0"},        {-10, "-10"},   {0.3, "0.3"},     {0.1 + 0.2, "0.30000000000000004"},
      {1e5, "100000"}, {1e-9, "1e-9"}, {0.001, "0.001"}, {3.141592653589793, "3.141592653589793"}};
  for (const auto& [value, text] : cases) EXPECT_EQ(real(value), text);
}

TEST(Number, RoundsAsTheCLibraryDoes) {
  test::Random random(1);
  for (int round = 0; round < 5000; ++round) {
    const double value =
        std::ldexp(random.next() + random.next() / 4294967296.0, -random.below(90));
    const std::string text = real(value);
    ASSERT_EQ(readReal(text), value) << text;
    ASSERT_EQ(std::strtod(text.c_str(), nullptr), value) << text;
  }
}

TEST(Number, SaturatesFarOutOfRange) {
  EXPECT_TRUE(std::isinf(readReal("1e999999999999")));
  EXPECT_EQ(readReal("1e-999999999999"), 0);
  EXPECT_EQ(decimal(INT64_MIN), "-9223372036854775808");
}

}  // namespace
}  // namespace masklab
