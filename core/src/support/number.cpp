#include "support/number.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "support/words.h"

namespace masklab {
namespace {

constexpr int kMostDigits = 17;
constexpr int kLargestExponent = 280;  // Past this, Wide's arithmetic overflows.

// The sum of two doubles: about 31 digits, enough to round a decimal correctly (Dekker, 1971).
struct Wide {
  double high;
  double low;
};

Wide sum(double large, double small) {
  const double high = large + small;
  return {high, small - (high - large)};
}

Wide product(double a, double b) {
  const auto halves = [](double x) {
    const double spread = x * 134217729.0;  // 2^27 + 1
    const double high = spread - (spread - x);
    return Wide{high, x - high};
  };
  const Wide x = halves(a);
  const Wide y = halves(b);
  const double high = a * b;
  return {high, ((x.high * y.high - high) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

Wide timesPowerOfTen(Wide value, int exponent) {
  for (; exponent > 0; --exponent) {
    const Wide tenfold = product(value.high, 10);
    value = sum(tenfold.high, tenfold.low + value.low * 10);
  }
  for (; exponent < 0; ++exponent) {
    const double tenth = value.high / 10;
    const Wide back = product(tenth, 10);
    value = sum(tenth, (value.high - back.high - back.low + value.low) / 10);
  }
  return value;
}

double valueOf(std::int64_t digits, int exponent) {
  if (digits == 0 || exponent < -kLargestExponent) return 0;
  if (exponent > kLargestExponent) return std::numeric_limits<double>::infinity();
  const auto high = static_cast<double>(digits);
  const auto low = static_cast<double>(digits - static_cast<std::int64_t>(high));
  return timesPowerOfTen({high, low}, exponent).high;
}

std::int64_t nearestInteger(Wide value) {
  const double whole = std::floor(value.high);
  return static_cast<std::int64_t>(whole) +
         static_cast<std::int64_t>(std::floor(value.high - whole + value.low + 0.5));
}

std::string spell(std::int64_t digits, int exponent) {
  for (; digits % 10 == 0; digits /= 10) ++exponent;
  std::string text = decimal(digits);
  const int whole = static_cast<int>(text.size()) + exponent;
  if (whole < -6 || whole > 21) return text + 'e' + decimal(exponent);
  if (exponent >= 0) return text.append(exponent, '0');
  if (whole > 0) return text.insert(whole, 1, '.');
  return "0." + text.insert(0, -whole, '0');
}

}  // namespace

std::string decimal(std::int64_t value) {
  std::string text;
  std::int64_t rest = value;
  do {
    text.insert(0, 1, static_cast<char>('0' + std::abs(rest % 10)));
    rest /= 10;
  } while (rest != 0);
  return value < 0 ? '-' + text : text;
}

std::string real(double value) {
  if (std::abs(value) < 1e-260) return "0";
  if (value < 0) return '-' + real(-value);
  value = std::min(value, 1e260);

  int exponent = 0;
  Wide scaled = {value, 0};
  for (; scaled.high >= 10; ++exponent) scaled = timesPowerOfTen(scaled, -1);
  for (; scaled.high < 1; --exponent) scaled = timesPowerOfTen(scaled, 1);
  for (int length = 1;; ++length, --exponent) {
    const std::int64_t digits = nearestInteger(scaled);
    if (length > kMostDigits || valueOf(digits, exponent) == value) return spell(digits, exponent);
    scaled = timesPowerOfTen(scaled, 1);
  }
}

double readReal(std::string_view text) {
  if (text.starts_with('-')) return 0 - readReal(text.substr(1));

  std::int64_t digits = 0;
  int exponent = 0;
  bool inFraction = false;
  std::size_t at = 0;
  for (; at < text.size() && toLower(text[at]) != 'e'; ++at) {
    if (text[at] == '.') {
      inFraction = true;
    } else if (digits < 100'000'000'000'000'000) {
      digits = digits * 10 + (text[at] - '0');
      if (inFraction) --exponent;
    } else if (!inFraction) {
      ++exponent;
    }
  }

  int written = 0;
  for (const char c : text.substr(at)) {
    if (isDigit(c)) written = std::min(written * 10 + (c - '0'), 100'000'000);
  }
  const bool negative = text.find('-', at) != std::string_view::npos;
  return valueOf(digits, exponent + (negative ? -written : written));
}

}  // namespace masklab
