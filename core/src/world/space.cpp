#include "world/space.h"

#include <algorithm>
#include <cmath>

namespace masklab {
namespace {

constexpr float kSpareReach = 3;  // Metres of perimeter.

b2Vec2 clamped(b2Vec2 v, float limit) { return b2Clamp(v, {-limit, -limit}, {limit, limit}); }

// Box2D leaves room for four strides. More spares the tree much work, but a reach far ahead of a
// fast or small body would overlap too many others.
b2Vec2 strideToPlanFor(const RigidBody& body, b2Vec2 stride) {
  const float extra = std::max(body.halfThickness - 2 * b2_aabbExtension, 0.0F);
  return clamped(stride + clamped(stride, extra), 1);
}

}  // namespace

// A full world and its arena can be removed and replaced between two steps.
static_assert(2 * (limits::kWorldBodies + 3) <= std::numeric_limits<Slot>::max());

RigidBody& Space::add(const RigidBody& body, b2Vec2 position, float angle) {
  if (freeSlots_.empty()) {
    freeSlots_.push_back(static_cast<Slot>(bodies_.size()));
    bodies_.emplace_back();
  }
  RigidBody& added = bodies_[freeSlots_.back()] = body;
  freeSlots_.pop_back();
  added.at.Set(position, angle);
  added.angle = angle;
  added.bounds = added.boundsAt(added.at);
  file(added);
  return added;
}

void Space::file(RigidBody& body) {
  Tree& tree = trees_[falls(body.filter.type)];
  body.proxy = {tree.boxes.CreateProxy(body.bounds, nullptr), falls(body.filter.type)};
  if (body.proxy.leaf >= std::ssize(tree.slots)) tree.slots.resize(body.proxy.leaf + 1);
  slotAt(body.proxy) = slotOf(body);
  body.reach = tree.boxes.GetFatAABB(body.proxy.leaf);
}

void Space::refile(RigidBody& body) {
  trees_[body.proxy.falls].boxes.DestroyProxy(body.proxy.leaf);
  file(body);
}

void Space::remove(RigidBody& body) {
  trees_[body.proxy.falls].boxes.DestroyProxy(body.proxy.leaf);
  body.filter.type = BodyType::Static;
  body.awake = false;
  body.isRemoved = true;
  body.needsPairs = !body.isNew;
  if (body.isNew) freeSlots_.push_back(slotOf(body));
}

void Space::place(RigidBody& body, b2Vec2 position, float angle, b2Vec2 stride) {
  body.at.Set(position, angle);
  body.angle = angle;
  body.bounds = body.boundsAt(body.at);
  stride = strideToPlanFor(body, stride);
  // Box2D would renew a reach once it trails behind. Here it lasts until the body slows down.
  const float spare = body.reach.GetPerimeter() - body.bounds.GetPerimeter();
  const float needed = 2 * b2_aabbMultiplier * (std::abs(stride.x) + std::abs(stride.y));
  if (body.reach.Contains(body.bounds) && spare <= 2 * needed + kSpareReach) return;

  b2DynamicTree& boxes = trees_[body.proxy.falls].boxes;
  if (!boxes.MoveProxy(body.proxy.leaf, body.bounds, stride)) return;
  body.reach = boxes.GetFatAABB(body.proxy.leaf);
  body.needsPairs = true;
}

void Space::teleport(RigidBody& body, b2Vec2 position, float angle) {
  place(body, position, angle);
  body.jolt();
}

void Space::markPaired() {
  for (RigidBody& body : bodies_) {
    if (body.needsPairs && body.isRemoved) freeSlots_.push_back(slotOf(body));
    body.needsPairs = false;
    body.isNew = false;
  }
}

// A tree gives its leaves in an order in which neighbours mostly follow each other.
std::vector<Slot> Space::rearrange() {
  std::vector<Slot> newSlots(bodies_.size());
  std::vector<RigidBody> arranged;
  arranged.reserve(bodies_.size());
  query(b2AABB{{-b2_maxFloat, -b2_maxFloat}, {b2_maxFloat, b2_maxFloat}},
        [&](const RigidBody& body) {
          newSlots[slotOf(body)] = slotAt(body.proxy) = static_cast<Slot>(arranged.size());
          arranged.push_back(body);
          return true;
        });
  bodies_.swap(arranged);
  freeSlots_.clear();
  return newSlots;
}

// What Box2D's tree calls back.
struct Space::Search {
  bool QueryCallback(int32 leaf) {
    return goesOn = visitor.call(visitor.target, space[tree.slots[leaf]]);
  }
  // The share of the ray that is still to be searched.
  float RayCastCallback(const b2RayCastInput& /*ray*/, int32 leaf) {
    return QueryCallback(leaf) ? 1 : 0;
  }

  const Space& space;
  const Tree& tree;
  Visitor visitor;
  bool goesOn = true;
};

void Space::search(const b2AABB& box, Among among, Visitor visitor) const {
  for (const Tree& tree : trees_) {
    Search search = {*this, tree, visitor};
    tree.boxes.Query(&search, box);
    if (!search.goesOn || among == Among::ThoseThatDoNotFall) return;
  }
}

void Space::search(const b2RayCastInput& ray, Visitor visitor) const {
  for (const Tree& tree : trees_) {
    Search search = {*this, tree, visitor};
    tree.boxes.RayCast(&search, ray);
    if (!search.goesOn) return;
  }
}

}  // namespace masklab
