// Adding, removing, reading and editing a world's bodies.
#include <algorithm>

#include "scene/errors.h"
#include "support/number.h"
#include "support/words.h"
#include "world/state.h"

namespace masklab {
namespace {

constexpr Phrase kTooMany = {"A world holds at most {0} bodies.", "一个世界最多容纳 {0} 个刚体。"};
constexpr Phrase kNameTaken = {"The world already has a body named {0}.",
                               "世界中已有名为 {0} 的刚体。"};
constexpr Phrase kNoSuchName = {"The world has no body named {0}.", "世界中没有名为 {0} 的刚体。"};
constexpr Phrase kNoSuchBody = {"This body is not in the world.", "该刚体不在世界中。"};
constexpr Phrase kImpulseTooLarge = {
    "An impulse must be finite, and leave the body no faster than {0} m/s on each axis.",
    "冲量必须是有限值，且施加后刚体在每个轴上的速度不得超过 {0} m/s。"};

// Bodies added without a position stack up to this height, and then start the next column.
constexpr float kHighestDrop = 20;
constexpr double kDropColumnWidth = 1.5;

std::string nameOfCopy(const Start& start) {
  return start.copy == 0 ? start.body->name : start.body->name + '#' + decimal(start.copy + 1);
}

// The scene's own checks and defaults work on a Body.
Body describe(const Entity& entity) { return {.name = {}, .fields = entity.fields}; }

void adopt(Entity& entity, Engine engine, const Body& body) {
  entity.fields = body.fields;
  entity.filter = filterOf(engine, body);
}

float topOfColumn(const b2World& physics, double x) {
  const b2AABB column = {narrowed({x - 0.5, 0}), narrowed({x + 0.5, kHighestDrop + 1})};
  float top = 1;
  query(physics, column, [&](b2Fixture* fixture) {
    if (entityOf(fixture) != nullptr) top = std::max(top, fixture->GetAABB(0).upperBound.y);
    return top < kHighestDrop;
  });
  return top;
}

}  // namespace

Entity* World::State::entity(BodyId id) const {
  const auto found = std::lower_bound(ids.begin(), ids.end(), id);
  return found != ids.end() && *found == id ? entities[found - ids.begin()].get() : nullptr;
}

Failure World::State::spawn(std::span<const Body> bodies, const Stage& stage) {
  std::size_t total = ids.size();
  for (const Body& body : bodies) total += body.count;
  if (total > limits::kWorldBodies) {
    return Error{say(kTooMany, {decimal(limits::kWorldBodies)}), "bodies"};
  }
  const std::vector<Start> starts = place(bodies, stage);
  for (const Start& start : starts) {
    const std::string name = nameOfCopy(start);
    if (idsByName.contains(name)) return Error{say(kNameTaken, {excerpt(name)}), "name"};
  }

  for (const Start& start : starts) {
    Entity& added = *entities.emplace_back(std::make_unique<Entity>());
    added.id = ids.emplace_back(nextId++);
    added.name = nameOfCopy(start);
    added.shape = start.body->shape.value_or(Shape{});
    idsByName.emplace(added.name, added.id);
    adopt(added, engine, *start.body);
    const double angle = start.body->angle.value_or(0);
    embody(added, physics, start.position, angle, start.velocity);
    if (enclosure) enclosure->admit(start.position, halfExtentOf(added.shape, angle));
  }
  disturb();
  return std::nullopt;
}

void World::State::reconsider(Entity& entity) {
  disturb();
  if (std::exchange(entity.refilteredFor, stepCount + 1) != stepCount + 1) {
    contacts.reconsider(entity);
  }
}

void World::State::teleport(Entity& entity, b2Vec2 position, float angle) {
  entity.body->SetTransform(position, angle);
  Contacts::wakeAround(entity);
  reconsider(entity);
}

Result<BodyId> World::add(const Body& body) {
  State& state = *state_;
  if (Failure failure = validate(body)) return *failure;
  if (body.name.empty()) return Error{say(kNeedsName), "name"};

  Stage stage = {state.engine, state.gravity, state.enclosure.has_value(), {0, kMeetingHeight}, 0};
  for (; !body.position; ++state.dropColumn) {
    stage.meetingPoint.x = outward(state.dropColumn) * kDropColumnWidth;
    stage.clearAbove = topOfColumn(state.physics, stage.meetingPoint.x) + 0.5;
    if (stage.clearAbove < kHighestDrop) break;
  }
  const BodyId first = state.nextId;
  if (Failure failure = state.spawn({&body, 1}, stage)) return *failure;
  return first;
}

Failure World::remove(BodyId id) {
  State& state = *state_;
  Entity* const entity = state.entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  if (state.hold && state.hold->entity == entity) release();
  state.physics.DestroyBody(entity->body);
  state.idsByName.erase(entity->name);
  state.departed.push_back({id, std::move(entity->name)});
  const auto index = std::lower_bound(state.ids.begin(), state.ids.end(), id) - state.ids.begin();
  state.ids.erase(state.ids.begin() + index);
  state.entities.erase(state.entities.begin() + index);
  state.disturb();
  return std::nullopt;
}

std::span<const BodyId> World::bodies() const { return state_->ids; }

bool World::contains(BodyId id) const { return state_->entity(id) != nullptr; }

Result<BodyId> World::find(std::string_view name) const {
  const auto found = state_->idsByName.find(name);
  if (found != state_->idsByName.end()) return found->second;
  Speller speller(name);
  for (const auto& entity : state_->entities) speller.consider(entity->name);
  return Error{speller.hint(say(kNoSuchName, {excerpt(name)}))};
}

const std::string& World::nameOf(BodyId id) const {
  if (const Entity* entity = state_->entity(id)) return entity->name;
  for (const auto* list : {&state_->departedEarlier, &state_->departed}) {
    for (const State::Departed& body : *list) {
      if (body.id == id) return body.name;
    }
  }
  static const std::string forgotten;
  return forgotten;
}

FieldValue World::get(BodyId id, Field field) const {
  return describe(*state_->entity(id)).valueIn(state_->engine, field);
}

Shape World::shapeOf(BodyId id) const { return state_->entity(id)->shape; }

Pose World::poseOf(BodyId id) const {
  const b2Body& body = *state_->entity(id)->body;
  return {widened(body.GetPosition()), body.GetAngle()};
}

Vec2 World::velocityOf(BodyId id) const {
  return widened(state_->entity(id)->body->GetLinearVelocity());
}

Failure World::set(BodyId id, Field field, std::optional<FieldValue> value) {
  Entity* const entity = state_->entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  Body edited = describe(*entity);
  if (Failure failure = validate(edited.set(field, value))) return failure;

  const Filter oldFilter = entity->filter;
  adopt(*entity, state_->engine, edited);
  if (entity->filter.type != oldFilter.type) {
    applyType(*entity);
    Contacts::wakeAround(*entity);
  }
  if (entity->filter != oldFilter) state_->reconsider(*entity);
  return std::nullopt;
}

Failure World::setPosition(BodyId id, Vec2 position) {
  Entity* const entity = state_->entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  if (Failure failure = validate(Body{.name = {}, .position = position})) return failure;
  const float angle = entity->body->GetAngle();
  if (state_->enclosure) state_->enclosure->admit(position, halfExtentOf(entity->shape, angle));
  state_->teleport(*entity, narrowed(position), angle);
  return std::nullopt;
}

Failure World::setAngle(BodyId id, double angle) {
  Entity* const entity = state_->entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  if (Failure failure = validate(Body{.name = {}, .angle = angle})) return failure;
  state_->teleport(*entity, entity->body->GetPosition(), static_cast<float>(angle));
  return std::nullopt;
}

Failure World::setVelocity(BodyId id, Vec2 velocity) {
  Entity* const entity = state_->entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  if (Failure failure = validate(Body{.name = {}, .velocity = velocity})) return failure;
  entity->body->SetLinearVelocity(narrowed(velocity));
  entity->body->SetAwake(true);
  state_->disturb();
  return std::nullopt;
}

Failure World::applyImpulse(BodyId id, Vec2 impulse) {
  const Entity* const entity = state_->entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  // A body that physics does not move ignores a finite impulse.
  const double gain = falls(entity->filter.type) ? 1.0 / entity->body->GetMass() : 0;
  const Vec2 velocity = velocityOf(id);
  if (setVelocity(id, {velocity.x + gain * impulse.x, velocity.y + gain * impulse.y})) {
    return Error{say(kImpulseTooLarge, {real(limits::kFastest)}), "impulse"};
  }
  return std::nullopt;
}

}  // namespace masklab
