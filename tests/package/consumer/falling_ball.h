#pragma once

#include <masklab/world.h>

// Where a ball of radius 0.5 comes to rest on the floor of a masklab world.
inline double restingHeightInMasklab() {
  const masklab::Body ball{
      .name = "ball", .shape = masklab::Shape::circle(0.5), .position = masklab::Vec2{0, 3}};
  masklab::World world = *masklab::World::create({.bodies = {ball}});
  world.step(180);
  return world.poseOf(*world.find("ball")).position.y;
}
