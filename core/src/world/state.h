// What a World holds. world.cpp steps it, bodies.cpp edits it, and drag.cpp follows the pointer.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "world/arena.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/placement.h"

namespace masklab {

// One body of a world, as its author set it.
struct Entity {
  Proxy proxy;  // Of its RigidBody.
  Shape shape;
  decltype(Body::fields) fields;
  std::string name;
};

struct World::State {
  struct Departed {
    BodyId id;
    std::string name;
  };

  struct Hold {
    BodyId id;
    b2Vec2 offset;  // From the pointer to the body's centre.
    b2Vec2 target;  // Of the centre.
  };

  State(const Scene& scene, WorldOptions options)
      : engine(scene.engine),
        queries(scene.queries),
        gravity(scene.gravity),
        contacts(space, scene.engine, scene.latch),
        motion(narrowed(scene.gravity), options.sleep) {}

  // Null if there is none.
  Entity* entity(BodyId id) const;
  RigidBody* body(BodyId id);
  RigidBody& bodyOf(const Entity& entity) { return space.bodyOf(entity.proxy); }

  Failure spawn(std::span<const Body> bodies, const Stage& stage);
  void teleport(RigidBody& body, b2Vec2 position, float angle);
  void pullHeldBody();
  bool findPairs();
  void advance();

  // After any edit, the next step has work to do and may find room again.
  void disturb() {
    resting = false;
    crowded = false;
  }

  Engine engine;
  std::vector<Query> queries;
  Vec2 gravity;
  Space space;
  Contacts contacts;
  Motion motion;
  std::optional<Enclosure> enclosure;

  std::vector<std::unique_ptr<Entity>> entities;  // In the order added, which is that of their ids.
  std::vector<BodyId> ids;
  std::map<std::string_view, BodyId> idsByName;  // The names are the entities'.
  BodyId nextId = 0;
  // Removed bodies, since the last step and before it, whose names the events may still need.
  std::vector<Departed> departed;
  std::vector<Departed> departedEarlier;
  int dropColumn = 0;  // Where `add` last found room for a body without a position.

  std::optional<Hold> hold;
  std::uint32_t stepCount = 0;
  bool resting = false;
  bool crowded = false;
  std::vector<Event> events;
  std::vector<float> transforms;
};

// Where bodies meet when none has a position.
inline constexpr double kMeetingHeight = 2;

}  // namespace masklab
