// Two filters in which the result of each mask test can be chosen alone. Each has a category bit
// of its own, which the other's masks list or not.
#pragma once

#include <array>

#include "engines/definition.h"

namespace masklab::rules {

class SamplePair {
 public:
  // At first every test comes out as it does for `a` and `b`.
  SamplePair(const EngineDefinition& engine, const Filter& a, const Filter& b) : filters_{a, b} {
    for (const MaskTest& test : engine.maskTests) {
      setMatches(0, test, (a.get(test.mask) & b.get(test.category())) != 0);
      setMatches(1, test, (b.get(test.mask) & a.get(test.category())) != 0);
    }
    setHasOverride(0, a.hasOverride());
    setHasOverride(1, b.hasOverride());
  }

  // Whether the mask of the filter on this side matches the other.
  void setMatches(int side, const MaskTest& test, bool matches) {
    const Mask otherBit = Mask{1} << (1 - side);
    const Mask kept = test.mask == Field::Exclude ? filters_[side].exclude & kThirdBit : 0;
    filters_[1 - side].set(test.category(), otherBit);
    filters_[side].set(test.mask, kept | (matches ? otherBit : 0));
  }

  // Whether the filter has an override that is about neither of the two.
  void setHasOverride(int side, bool has) {
    filters_[side].exclude = (filters_[side].exclude & ~kThirdBit) | (has ? kThirdBit : 0);
  }

  Filter& operator[](int side) { return filters_[side]; }

 private:
  static constexpr Mask kThirdBit = 4;

  std::array<Filter, 2> filters_;
};

}  // namespace masklab::rules
