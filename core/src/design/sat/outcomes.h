// What a pair does, as statements that wishes and searches can ask for.
#pragma once

#include "design/sat/flags.h"
#include "masklab/judge.h"

namespace masklab::design {

// The statements that are true of a pair. As a need, those that have to be.
using Outcomes = Flags<struct OutcomeTag>;
inline constexpr int kOutcomeCount = 18;

// That a wish is met: one statement for each of No, Yes, OnlyA and OnlyB.
inline constexpr Outcomes kCollideWishes = {0x000F};
inline constexpr Outcomes kNotifyWishes = {0x00F0};
constexpr Outcomes collideOutcome(Wanted wanted) { return {1U << static_cast<int>(wanted) >> 1}; }
constexpr Outcomes notifyOutcome(Wanted wanted) { return {collideOutcome(wanted).bits << 4}; }

// The verdict itself: for each of its four parts, that it is false and that it is true.
inline constexpr Outcomes kWhoIsAffected = {0x0F00};
inline constexpr Outcomes kWhoHears = {0xF000};

// Of a body and a query.
constexpr Outcomes hitOutcome(bool hits) { return Outcomes::only(hits ? 17 : 16); }
inline constexpr Outcomes kHitOrMiss = hitOutcome(true) | hitOutcome(false);

// Straight from the judge. A query is always `b`, and two queries have no outcomes.
Outcomes outcomesOf(Engine engine, const Filter& a, const Filter& b);

}  // namespace masklab::design
