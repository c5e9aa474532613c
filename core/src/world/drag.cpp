// Picking up, dragging and throwing a body.
#include <algorithm>
#include <cmath>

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
  const Entities& entities = state_->entities;
  for (auto entity = entities.rbegin(); entity != entities.rend(); ++entity) {
    if ((*entity)->body->GetFixtureList()->TestPoint(narrowed(point))) return (*entity)->id;
  }
  return std::nullopt;
}

void World::grab(BodyId id, Vec2 point) {
  Entity* const entity = state_->entity(id);
  if (entity == nullptr || !isInReach(point)) return;
  const b2Vec2 centre = entity->body->GetPosition();
  state_->hold = {entity, centre - narrowed(point), centre};
  state_->disturb();
}

void World::dragTo(Vec2 target) {
  std::optional<State::Hold>& hold = state_->hold;
  if (!hold || !isInReach(target)) return;
  hold->target = narrowed(target) + hold->offset;
  if (!falls(hold->entity->filter.type)) state_->pullHeldBody();
}

void World::release() { state_->hold.reset(); }

void World::State::pullHeldBody() {
  if (!hold) return;
  b2Body& body = *hold->entity->body;
  if (!falls(hold->entity->filter.type)) {
    if (body.GetPosition() != hold->target) teleport(*hold->entity, hold->target, body.GetAngle());
    return;
  }
  const b2Vec2 velocity = kChaseRate * (hold->target - body.GetPosition());
  body.SetLinearVelocity(kFastestChase / std::max(velocity.Length(), kFastestChase) * velocity);
  body.SetAngularVelocity(kSpinKept * body.GetAngularVelocity());
  body.SetAwake(true);
}

}  // namespace masklab
