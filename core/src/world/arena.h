// The floor and the two walls.
#pragma once

#include <array>

#include "world/space.h"

namespace masklab {

class Enclosure {
 public:
  const Arena& bounds() const { return bounds_; }

  // Moves the walls out until a body at `position` has room on both sides.
  void makeRoomFor(Vec2 position, Vec2 halfExtent);
  // The same, but only for a body that the walls would not push back in.
  void admit(Vec2 position, Vec2 halfExtent);
  // Raises the walls before a body that was thrown up can fly over them.
  void outgrow(const Space& space);

  // Brings its bodies in line with the bounds.
  void build(Space& space);

 private:
  Arena bounds_ = {-4, 4};
  double top_ = 0;
  bool built_ = false;
  std::array<Proxy, 3> parts_;
};

}  // namespace masklab
