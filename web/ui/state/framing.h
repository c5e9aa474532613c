#pragma once

#include "ui/state/simulation.h"

namespace masklab::ui {

// The part of a new world that a view should take in: where its bodies start, and where a
// rehearsal shows that they will go. What flies off is not followed far.
Bounds boundsOfAction(const Scene& scene, const World& world);

}  // namespace masklab::ui
