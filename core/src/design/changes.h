// How two versions of a scene differ in behaviour, in words for the user.
#pragma once

#include <vector>

#include "design/requirements.h"

namespace masklab::design {

constexpr Outcomes kNotifiesAtAll = notifyOutcome(Wanted::No) | notifyOutcome(Wanted::Yes);

// What a pair does that two engines can be compared by. Where one listener hears for all bodies,
// it makes no sense to ask which body hears.
Outcomes comparableOutcomes(Engine before, Engine after);

// How a pair fails to keep its need, which is part of what it did `before`, where its entries are
// `was`. It also counts if it might not, for some value of an unknown field.
std::optional<PairChange> changeOf(const Scene& before, std::array<int, 2> was, const Scene& after,
                                   PairRequirement pair, const Filters& old, const Filters& now);

// The bodies that move or stand in the way differently, whatever their masks.
std::vector<BodyChange> bodyChanges(const Scene& before, const Scene& after);

// Every change of behaviour that no wish asked for.
std::vector<PairChange> sideEffects(const Scene& before, const Scene& after);

}  // namespace masklab::design
