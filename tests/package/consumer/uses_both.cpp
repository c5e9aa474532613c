#include <box2d/box2d.h>

#include <cstdio>

#include "falling_ball.h"

namespace {

// Where a ball of radius 2 comes to rest on an edge, in the game's own Box2D.
double restingHeightInBox2d() {
  b2World world({0, -10});
  b2BodyDef definition;
  b2EdgeShape floor;
  floor.SetTwoSided({-9, 0}, {9, 0});
  world.CreateBody(&definition)->CreateFixture(&floor, 0);

  definition.type = b2_dynamicBody;
  definition.position = {0, 3};
  b2CircleShape circle;
  circle.m_radius = 2;
  b2Body* ball = world.CreateBody(&definition);
  ball->CreateFixture(&circle, 1);
  for (int step = 0; step < 180; ++step) world.Step(1.0F / 60, 8, 3);
  return ball->GetPosition().y;
}

}  // namespace

int main() {
  std::printf("Box2D %.1f, masklab %.1f\n", restingHeightInBox2d(), restingHeightInMasklab());
}
