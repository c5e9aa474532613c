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

float topOfColumn(const Space& space, double x) {
  const b2AABB column = {narrowed({x - 0.5, 0}), narrowed({x + 0.5, kHighestDrop + 1})};
  float top = 1;
  space.query(column, [&](const RigidBody& body) {
    if (!body.isArena()) top = std::max(top, body.bounds.upperBound.y);
    return top < kHighestDrop;
  });
  return top;
}

}  // namespace

Entity* World::State::entity(BodyId id) const {
  const auto found = std::lower_bound(ids.begin(), ids.end(), id);
  return found != ids.end() && *found == id ? entities[found - ids.begin()].get() : nullptr;
}

RigidBody* World::State::body(BodyId id) {
  const Entity* const found = entity(id);
  return found != nullptr ? &bodyOf(*found) : nullptr;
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
    added.name = nameOfCopy(start);
    added.shape = start.body->shape.value_or(Shape{});
    added.fields = start.body->fields;

    RigidBody body;
    body.id = ids.emplace_back(nextId++);
    body.filter = filterOf(engine, *start.body);
    body.velocity = narrowed(start.velocity);
    body.setShape(added.shape);
    body.applyType(added.shape);
    const double angle = start.body->angle.value_or(0);
    added.proxy = space.add(body, narrowed(start.position), static_cast<float>(angle)).proxy;
    idsByName.emplace(added.name, body.id);
    if (enclosure) enclosure->admit(start.position, halfExtentOf(added.shape, angle));
  }
  disturb();
  return std::nullopt;
}

void World::State::teleport(RigidBody& body, b2Vec2 position, float angle) {
  space.teleport(body, position, angle);
  disturb();
}

Result<BodyId> World::add(const Body& body) {
  State& state = *state_;
  if (Failure failure = validate(body)) return *failure;
  if (body.name.empty()) return Error{say(kNeedsName), "name"};

  Stage stage = {state.engine, state.gravity, state.enclosure.has_value(), {0, kMeetingHeight}, 0};
  for (; !body.position; ++state.dropColumn) {
    stage.meetingPoint.x = outward(state.dropColumn) * kDropColumnWidth;
    stage.clearAbove = topOfColumn(state.space, stage.meetingPoint.x) + 0.5;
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
  if (state.hold && state.hold->id == id) release();
  state.space.remove(state.bodyOf(*entity));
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
  const RigidBody& body = *state_->body(id);
  return {widened(body.at.p), body.angle};
}

Vec2 World::velocityOf(BodyId id) const { return widened(state_->body(id)->velocity); }

Failure World::set(BodyId id, Field field, std::optional<FieldValue> value) {
  Entity* const entity = state_->entity(id);
  if (entity == nullptr) return Error{say(kNoSuchBody)};
  Body edited = describe(*entity);
  if (Failure failure = validate(edited.set(field, value))) return failure;

  entity->fields = edited.fields;
  RigidBody& body = state_->bodyOf(*entity);
  const Filter old = std::exchange(body.filter, filterOf(state_->engine, edited));
  if (body.filter == old) return std::nullopt;
  if (body.filter.type != old.type) {
    body.applyType(entity->shape);
    state_->space.refile(body);
    entity->proxy = body.proxy;
  }
  body.reconsider();
  state_->disturb();
  return std::nullopt;
}

Failure World::setPosition(BodyId id, Vec2 position) {
  RigidBody* const body = state_->body(id);
  if (body == nullptr) return Error{say(kNoSuchBody)};
  if (Failure failure = validate(Body{.name = {}, .position = position})) return failure;
  if (state_->enclosure) state_->enclosure->admit(position, halfExtentOf(shapeOf(id), body->angle));
  state_->teleport(*body, narrowed(position), body->angle);
  return std::nullopt;
}

Failure World::setAngle(BodyId id, double angle) {
  RigidBody* const body = state_->body(id);
  if (body == nullptr) return Error{say(kNoSuchBody)};
  if (Failure failure = validate(Body{.name = {}, .angle = angle})) return failure;
  state_->teleport(*body, body->at.p, static_cast<float>(angle));
  return std::nullopt;
}

Failure World::setVelocity(BodyId id, Vec2 velocity) {
  RigidBody* const body = state_->body(id);
  if (body == nullptr) return Error{say(kNoSuchBody)};
  if (Failure failure = validate(Body{.name = {}, .velocity = velocity})) return failure;
  body->setVelocity(narrowed(velocity));
  state_->disturb();
  return std::nullopt;
}

Failure World::applyImpulse(BodyId id, Vec2 impulse) {
  const RigidBody* const body = state_->body(id);
  if (body == nullptr) return Error{say(kNoSuchBody)};
  // A body that physics does not move ignores a finite impulse.
  const double gain = body->inverseMass;
  const Vec2 velocity = velocityOf(id);
  if (setVelocity(id, {velocity.x + gain * impulse.x, velocity.y + gain * impulse.y})) {
    return Error{say(kImpulseTooLarge, {real(limits::kFastest)}), "impulse"};
  }
  return std::nullopt;
}

}  // namespace masklab
