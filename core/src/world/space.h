// A world's bodies in one array, and Box2D's tree of where they are.
#pragma once

#include <span>
#include <vector>

#include "world/rigid_body.h"

namespace masklab {

// A body's place in the array, which `rearrange` changes. Its proxy in the tree stays the same.
using Slot = std::uint16_t;

class Space {
 public:
  RigidBody& add(const RigidBody& body, b2Vec2 position, float angle);
  // Its slot is kept until `markPaired`, for its pairs to end.
  void remove(RigidBody& body);

  // Moves a body. The tree leaves it room for several more moves like `stride`.
  void place(RigidBody& body, b2Vec2 position, float angle, b2Vec2 stride = {0, 0});
  // Moves a body from outside the simulation, which disturbs what it touched.
  void teleport(RigidBody& body, b2Vec2 position, float angle);

  // Free slots are among them, as removed bodies that are static.
  std::span<RigidBody> bodies() { return bodies_; }
  std::span<const RigidBody> bodies() const { return bodies_; }
  RigidBody& operator[](Slot slot) { return bodies_[slot]; }
  const RigidBody& operator[](Slot slot) const { return bodies_[slot]; }
  Slot slotOf(const RigidBody& body) const { return static_cast<Slot>(&body - bodies_.data()); }
  Slot slotOfProxy(int32 proxy) const { return slotsByProxy_[proxy]; }
  const b2DynamicTree& tree() const { return tree_; }

  // Calls `visit` with each body that may overlap `box`, until it returns false.
  template <typename Visit>
  void query(const b2AABB& box, Visit visit) const {
    visitEach(box, &visit, [](void* erased, const RigidBody& body) -> bool {
      return (*static_cast<Visit*>(erased))(body);
    });
  }

  // Notes that every body's pairs are up to date, and that none holds a removed body.
  void markPaired();

  // Puts neighbours in the world next to each other in memory, so that a step reads a large world
  // from the processor's cache. Call it after `markPaired`. Returns the new slot for each old one.
  std::vector<Slot> rearrange();

 private:
  void visitEach(const b2AABB& box, void* erased, bool (*visit)(void*, const RigidBody&)) const;

  b2DynamicTree tree_;
  std::vector<RigidBody> bodies_;
  std::vector<Slot> slotsByProxy_;
  std::vector<Slot> freeSlots_;
};

}  // namespace masklab
