// A big scene has many bodies that are alike, and of which the same is asked. Masks for one of them
// do for all, so a search can leave the others out.
#pragma once

#include <vector>

#include "design/sat/search.h"

namespace masklab::design {

// Removes each later twin from the scene and from the goals. Returns, for each entry that the scene
// had, the index of the one that now stands for it.
std::vector<int> mergeTwins(Scene& scene, std::vector<Goal>& goals);

}  // namespace masklab::design
