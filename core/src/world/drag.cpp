// Picking up, dragging and throwing a body.
#include <algorithm>
#include <cmath>

#include "world/outline.h"
#include "world/state.h"

namespace masklab {
namespace {

constexpr float kChaseRate = 20;     // The share of the distance that a second would close.
constexpr float kFastestChase = 25;  // Metres per second.
constexpr float kSpinKept = 0.8F;    // Each step.

bool isInReach(Vec2 point) {
  return std::abs(point.x) <= limits::kFarthest && std::abs(point.y) <= limits::kFarthest;
}

}  // namespace

std::optional<BodyId> World::bodyAt(Vec2 point) const {
  if (!isInReach(point)) return std::nullopt;
  for (auto id = state_->ids.rbegin(); id != state_->ids.rend(); ++id) {
    const RigidBody& body = *state_->body(*id);
    if (Outline(body).shape()->TestPoint(body.at, narrowed(point))) return *id;
  }
  return std::nullopt;
}

void World::grab(BodyId id, Vec2 point) {
  const RigidBody* const body = state_->body(id);
  if (body == nullptr || !isInReach(point)) return;
  state_->hold = {id, body->at.p - narrowed(point), body->at.p};
  state_->disturb();
}

void World::dragTo(Vec2 target) {
  std::optional<State::Hold>& hold = state_->hold;
  if (!hold || !isInReach(target)) return;
  hold->target = narrowed(target) + hold->offset;
  if (!falls(state_->body(hold->id)->filter.type)) state_->pullHeldBody();
}

void World::release() { state_->hold.reset(); }

void World::State::pullHeldBody() {
  if (!hold) return;
  RigidBody& held = *body(hold->id);
  if (!falls(held.filter.type)) {
    if (held.at.p != hold->target) teleport(held, hold->target, held.angle);
    return;
  }
  const b2Vec2 velocity = kChaseRate * (hold->target - held.at.p);
  held.setVelocity(kFastestChase / std::max(velocity.Length(), kFastestChase) * velocity);
  held.spin *= kSpinKept;
}

}  // namespace masklab
