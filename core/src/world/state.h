// What a World holds. world.cpp steps it, bodies.cpp edits it, and drag.cpp follows the pointer.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "world/arena.h"
#include "world/contact_solver/contact_solver.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/placement.h"

namespace masklab {

struct World::State {
  struct Departed {
    BodyId id;
    std::string name;
  };

  struct Hold {
    Entity* entity;
    b2Vec2 offset;  // From the pointer to the body's centre.
    b2Vec2 target;  // Of the centre.
  };

  explicit State(const Scene& scene)
      : engine(scene.engine),
        queries(scene.queries),
        gravity(scene.gravity),
        physics(narrowed(scene.gravity)),
        contacts(physics, scene.engine, scene.latch),
        solver(narrowed(scene.gravity)) {
    physics.SetIslandSolver(&solver);
  }

  Entity* entity(BodyId id) const;  // Null if there is none.
  Failure spawn(std::span<const Body> bodies, const Stage& stage);
  void teleport(Entity& entity, b2Vec2 position, float angle);
  void reconsider(Entity& entity);
  void pullHeldBody();
  void freeCrushedBodies();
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
  b2World physics;
  Contacts contacts;
  Solver solver;
  std::optional<Enclosure> enclosure;

  Entities entities;  // In the order added, which is that of their ids.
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
