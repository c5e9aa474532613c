// The method of docs/evidence.md, on an unpatched Box2D 2. recorder.js writes the main function.
#pragma once

#include <box2d/box2d.h>

#include <cmath>
#include <cstdio>
#include <functional>
#include <optional>
#include <vector>

using Create = std::function<b2Body*(b2World&, float, float)>;

// A body of a table. What it leaves out keeps Box2D's default.
struct Body {
  b2BodyType type = b2_dynamicBody;
  std::optional<uint16> category, collision;
  std::optional<int16> group;
  std::optional<bool> sensor, enabled;

  b2Body* operator()(b2World& world, float x, float y) const {
    b2BodyDef bodyDef;
    bodyDef.type = type;
    bodyDef.position.Set(x, y);
    if (enabled) bodyDef.enabled = *enabled;
    b2PolygonShape shape;
    shape.SetAsBox(0.5F, 0.5F);
    b2FixtureDef fixtureDef;
    fixtureDef.shape = &shape;
    fixtureDef.density = 1;
    if (category) fixtureDef.filter.categoryBits = *category;
    if (collision) fixtureDef.filter.maskBits = *collision;
    if (group) fixtureDef.filter.groupIndex = *group;
    if (sensor) fixtureDef.isSensor = *sensor;
    b2Body* body = world.CreateBody(&bodyDef);
    body->CreateFixture(&fixtureDef);
    return body;
  }
};

// The query of a table: Box2D's takes no filter.
inline std::vector<b2Fixture*> castPlainRay(b2World& world, float x1, float y1, float x2,
                                            float y2) {
  struct : b2RayCastCallback {
    float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float) override {
      found.push_back(fixture);
      return 1;
    }
    std::vector<b2Fixture*> found;
  } callback;
  world.RayCast(&callback, {x1, y1}, {x2, y2});
  return callback.found;
}

inline const char* json(bool value) { return value ? "true" : "false"; }
inline void step(b2World& world) { world.Step(1.0F / 60, 8, 3); }

inline void observePair(const Create& createA, const Create& createB) {
  struct : b2ContactListener {
    void BeginContact(b2Contact*) override { heard = true; }
    bool heard = false;
  } listener;
  b2World world({0, 0});
  world.SetContactListener(&listener);
  b2Body* a = createA(world, -0.45F, 0);
  b2Body* b = createB(world, 0.45F, 0);
  a->SetLinearVelocity({1, 0});
  b->SetLinearVelocity({-1, 0});
  const float aBefore = a->GetLinearVelocity().x;
  const float bBefore = b->GetLinearVelocity().x;
  for (int count = 0; count < 10; ++count) step(world);
  std::printf("{\"aAffected\":%s,\"bAffected\":%s,\"notifies\":%s}\n",
              json(std::abs(a->GetLinearVelocity().x - aBefore) > 0.05F),
              json(std::abs(b->GetLinearVelocity().x - bBefore) > 0.05F), json(listener.heard));
}

template <typename Cast>
void observeQuery(Cast cast, const Create& create) {
  b2World world({0, 0});
  create(world, 0, 0);
  step(world);
  std::printf("{\"hits\":%s}\n", json(!cast(world, -2, 0, 2, 0).empty()));
}
