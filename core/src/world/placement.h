// Where bodies start: copies are spread out, and bodies without a position are made to meet.
#pragma once

#include <span>
#include <vector>

#include "masklab/scene.h"

namespace masklab {

// One copy of a body, as it starts.
struct Start {
  const Body* body;
  int copy;  // From 0.
  Vec2 position;
  Vec2 velocity;
};

struct Stage {
  Engine engine;
  Vec2 gravity;
  bool arena;
  Vec2 meetingPoint;  // Unless one of the bodies has a position.
  double clearAbove;  // Falling bodies start above this height.
};

// 0, 1, -1, 2, -2 and so on.
constexpr int outward(int index) { return index % 2 == 1 ? (index + 1) / 2 : -index / 2; }

// Half the width and height of the upright box around a shape.
Vec2 halfExtentOf(const Shape& shape, double angle);

// Every copy of every body, in order.
std::vector<Start> place(std::span<const Body> bodies, Stage stage);

}  // namespace masklab
