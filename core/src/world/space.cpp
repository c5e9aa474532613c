#include "world/space.h"

namespace masklab {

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
  added.proxy = tree_.CreateProxy(added.bounds, nullptr);
  if (added.proxy >= std::ssize(slotsByProxy_)) slotsByProxy_.resize(added.proxy + 1);
  slotsByProxy_[added.proxy] = slotOf(added);
  return added;
}

void Space::remove(RigidBody& body) {
  tree_.DestroyProxy(body.proxy);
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
  // A box that reaches far ahead of a fast body would overlap too many others.
  stride = b2Clamp(stride, {-1, -1}, {1, 1});
  if (tree_.MoveProxy(body.proxy, body.bounds, stride)) body.needsPairs = true;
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

// The tree gives its leaves in an order in which neighbours mostly follow each other.
std::vector<Slot> Space::rearrange() {
  std::vector<Slot> newSlots(bodies_.size());
  std::vector<RigidBody> arranged;
  arranged.reserve(bodies_.size());
  query({{-b2_maxFloat, -b2_maxFloat}, {b2_maxFloat, b2_maxFloat}}, [&](const RigidBody& body) {
    newSlots[slotOf(body)] = slotsByProxy_[body.proxy] = static_cast<Slot>(arranged.size());
    arranged.push_back(body);
    return true;
  });
  bodies_.swap(arranged);
  freeSlots_.clear();
  return newSlots;
}

void Space::visitEach(const b2AABB& box, void* erased,
                      bool (*visit)(void*, const RigidBody&)) const {
  struct Callback {
    bool QueryCallback(int32 proxy) const { return visit(erased, space[space.slotOfProxy(proxy)]); }

    const Space& space;
    void* erased;
    bool (*visit)(void*, const RigidBody&);
  } callback = {*this, erased, visit};
  tree_.Query(&callback, box);
}

}  // namespace masklab
