#pragma once
#include <cstdint>
namespace Category {
constexpr std::uint16_t bit(unsigned n) { return 1u << n; }
enum Type : std::uint16_t { Track = bit(0), Car = bit(1), Wheel = bit(2), Flag = bit(3) };
}
template <typename... T> constexpr std::uint16_t anyOf(T... bits) { return (bits | ...); }
