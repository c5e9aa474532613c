// Where the action of a scene is, found by running it once ahead of time.
#pragma once

#include "masklab/world.h"

namespace masklab::ui {

struct Bounds {
  Vec2 low;
  Vec2 high;
};

struct Framing {
  Bounds bounds;  // What a view should take in.
  Ray ray;        // For a query without one: across the bodies, where they come to rest.
};

// `world` is the scene's, before its first step.
Framing framingOf(const Scene& scene, const World& world);

}  // namespace masklab::ui
