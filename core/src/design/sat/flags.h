// A set of numbered flags. Sets with different tags cannot be mixed up.
#pragma once

#include <cstdint>

namespace masklab::design {

template <typename Tag>
struct Flags {
  static constexpr Flags only(int index) { return {std::uint32_t{1} << index}; }
  // The flags from 0 to `count` - 1.
  static constexpr Flags below(int count) { return {only(count).bits - 1}; }

  constexpr bool has(int index) const { return (bits >> index & 1U) != 0; }
  constexpr bool hasAny(Flags other) const { return (bits & other.bits) != 0; }
  constexpr bool hasAll(Flags other) const { return (bits & other.bits) == other.bits; }
  constexpr bool empty() const { return bits == 0; }

  // The subsets of `set` follow each other from the empty one round to it again. Subtracting the
  // set is adding 1 with its gaps filled, so that a carry jumps over them.
  constexpr Flags nextSubsetOf(Flags set) const { return {(bits - set.bits) & set.bits}; }

  constexpr Flags operator|(Flags other) const { return {bits | other.bits}; }
  constexpr Flags operator&(Flags other) const { return {bits & other.bits}; }
  constexpr Flags operator^(Flags other) const { return {bits ^ other.bits}; }
  constexpr Flags operator~() const { return {~bits}; }
  constexpr Flags& operator|=(Flags other) { return *this = *this | other; }
  constexpr Flags& operator&=(Flags other) { return *this = *this & other; }
  bool operator==(const Flags&) const = default;

  std::uint32_t bits = 0;
};

}  // namespace masklab::design
