// A world's bodies in one array, and Box2D's trees of where they are.
#pragma once

#include <span>
#include <vector>

#include "world/rigid_body.h"

namespace masklab {

// A body's place in the array, which `rearrange` changes. Its proxy stays the same.
using Slot = std::uint16_t;

class Space {
 public:
  RigidBody& add(const RigidBody& body, b2Vec2 position, float angle);
  // Its slot is kept until `markPaired`, for its pairs to end.
  void remove(RigidBody& body);

  // Call it after a change of type. It may give the body another proxy.
  void refile(RigidBody& body);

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
  RigidBody& bodyOf(Proxy proxy) { return bodies_[slotAt(proxy)]; }

  // Calls `visit` with each body whose reach overlaps `box`, until it returns false.
  enum class Among : std::uint8_t { All, ThoseThatDoNotFall };
  template <typename Visit>
  void query(const b2AABB& box, Visit visit, Among among = Among::All) const {
    search(box, among, visitorOf(visit));
  }
  // The same along a ray, which must have a length.
  template <typename Visit>
  void query(const b2RayCastInput& ray, Visit visit) const {
    search(ray, visitorOf(visit));
  }

  // Notes that every body's pairs are up to date, and that none holds a removed body.
  void markPaired();

  // Puts neighbours in the world next to each other in memory, so that a step reads a large world
  // from the processor's cache. Call it after `markPaired`. Returns the new slot for each old one.
  std::vector<Slot> rearrange();

 private:
  struct Tree {
    b2DynamicTree boxes;
    std::vector<Slot> slots;  // By leaf.
  };
  // Keeps one copy of each search in the download.
  struct Visitor {
    void* target;
    bool (*call)(void* target, const RigidBody& body);
  };
  struct Search;

  template <typename Visit>
  static Visitor visitorOf(Visit& visit) {
    return {&visit, [](void* target, const RigidBody& body) -> bool {
              return (*static_cast<Visit*>(target))(body);
            }};
  }
  void search(const b2AABB& box, Among among, Visitor visitor) const;
  void search(const b2RayCastInput& ray, Visitor visitor) const;
  Slot& slotAt(Proxy proxy) { return trees_[proxy.falls].slots[proxy.leaf]; }
  void file(RigidBody& body);

  // Bodies that fall have a tree of their own, which long floors and walls would make slow.
  Tree trees_[2];
  std::vector<RigidBody> bodies_;
  std::vector<Slot> freeSlots_;
};

}  // namespace masklab
