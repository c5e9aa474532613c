// Which wishes cannot be met together, and what to tell their author.
#pragma once

#include "design/sat/search.h"

namespace masklab::design {

// For a scene whose wishes are proven impossible with these options, which have own bits.
Refusal findConflict(const Scene& scene, const SearchOptions& options);

// The refusal for these of `wishesOf(scene)`, which cannot be met together.
Refusal refusalFor(const Scene& scene, std::span<const PairRequirement> conflict);

// Why the engine cannot give one pair this need, alone or together with the scene's other pairs.
Text whyNot(const Scene& scene, PairRequirement pair);

// The refusal to give if one of the wishes is about a body of unknown type.
std::optional<Refusal> refusalOfUnknownType(const Scene& scene, const std::vector<int>& wishes);

// For a search that found nothing and proved nothing.
Refusal gaveUp(const Scene& scene);

// The last word on a result: nothing if the judge finds every wish met.
std::optional<Refusal> verify(const Scene& result);

}  // namespace masklab::design
