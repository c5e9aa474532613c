// Puts what a search found back into a scene.
#pragma once

#include "design/requirements.h"

namespace masklab::design {

// Sets just the fields in which a body differs from its filter, so all others keep their spelling.
void writeDifferences(Scene& scene, const Filters& filters);

// Gives a value to as few unknown fields as decide every wish: the one that was assumed for them.
void decideWishes(Scene& scene, bool typesToo);

}  // namespace masklab::design
