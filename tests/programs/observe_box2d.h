// Runs two bodies on an unpatched Box2D 2, as tests/support/real-engines.js does on the others.
#pragma once

#include <box2d/box2d.h>

#include <cmath>
#include <cstdio>

using Maker = b2Body* (*)(b2World&, float, float);

// Prints whether they collided, and whether they notified.
inline void observe(Maker makeA, Maker makeB) {
  struct : b2ContactListener {
    void BeginContact(b2Contact*) override { heard = true; }
    bool heard = false;
  } listener;
  b2World world({0, 0});
  world.SetContactListener(&listener);
  b2Body* a = makeA(world, -0.45F, 0);
  b2Body* b = makeB(world, 0.45F, 0);
  a->SetLinearVelocity({1, 0});
  b->SetLinearVelocity({-1, 0});
  const auto closingSpeed = [&] { return a->GetLinearVelocity().x - b->GetLinearVelocity().x; };
  const float before = closingSpeed();
  for (int step = 0; step < 10; ++step) world.Step(1.0F / 60, 8, 3);
  std::printf("%d %d\n", std::abs(closingSpeed() - before) > 0.05F, listener.heard);
}
