// Where the judge meets Box2D: which pairs get a contact, whom a contact moves, and its events.
#pragma once

#include <vector>

#include "world/entity.h"

namespace masklab {

class Contacts final : b2ContactFilter, b2ContactListener {
 public:
  Contacts(b2World& physics, Engine engine, bool latch);

  // Makes the contacts of bodies that have come near. If there would be too many, it makes none
  // and returns false.
  bool findPairs();

  // Finds which contacts touch, and judges those that are new or whose bodies changed.
  void update();

  // Has the next update look at the entity's pairs again, even if nothing moves.
  void reconsider(Entity& entity) const;
  // Wakes the bodies that the entity holds up or leans on.
  static void wakeAround(Entity& entity);

  // A null entity is the arena.
  Verdict verdictOn(const Entity* a, const Entity* b) const;
  std::vector<Touch> touches() const;

  // For two bodies that touched in passing, between two steps. It gives a begin and an end.
  void reportCrossing(const Entity& a, const b2Transform& atA, const Entity& b,
                      const b2Transform& atB);

  // Those not yet reported. The world stamps them with their step.
  std::vector<Event> events;

 private:
  bool ShouldTry(int32 pairCount) override;
  bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  void PreSolve(b2Contact* contact, const b2Manifold* oldManifold) override;
  void EndContact(b2Contact* contact) override;

  void enforce(b2Contact& contact, Verdict verdict);
  void report(Event::Type type, b2Contact& contact);

  b2World& physics_;
  Engine engine_;
  bool latch_;
  int pairsTried_ = 0;
};

}  // namespace masklab
