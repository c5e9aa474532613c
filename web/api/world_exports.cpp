// Running worlds. shell/api/world*.ts call these.
//
// What a game does every frame crosses as numbers, or is read straight from memory.
#include <cstddef>

#include "api/abi/encode.h"
#include "masklab/world.h"

namespace masklab::abi {
namespace {

struct Session {
  World world;
  Categories categories;
  std::span<const Event> events = {};
  Query query = {};
  std::vector<RayHit> hits = {};
  std::array<double, 5> motion = {};
};

// shell/api/world-events.ts reads events with this layout.
static_assert(sizeof(Event) == 48 && offsetof(Event, a) == 4 && offsetof(Event, b) == 8 &&
              offsetof(Event, step) == 12 && offsetof(Event, point) == 16 &&
              offsetof(Event, normal) == 32);
// And shell/api/world-rays.ts reads hits with this one.
static_assert(sizeof(RayHit) == 48 && offsetof(RayHit, point) == 8 &&
              offsetof(RayHit, normal) == 24 && offsetof(RayHit, fraction) == 40);

Json pairOf(double x, double y) { return Json::array().push(x).push(y); }

// The id of the first, and the names of all the bodies from there on.
Json namesFrom(const World& world, BodyId first) {
  Json names = Json::array();
  for (BodyId id = first; world.contains(id); ++id) names.push(world.nameOf(id));
  return Json::object().add("first", first).add("names", names);
}

// The hits stay in the session.
Buffer* keep(Session& session, Result<std::vector<RayHit>> hits) {
  if (!hits) return reply(hits.error());
  session.hits = std::move(*hits);
  return nullptr;
}

}  // namespace

MASKLAB_EXPORT Buffer* masklab_world_create(const Buffer& text, bool sleep) {
  Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  Result<World> world = World::create(*scene, {.sleep = sleep});
  if (!world) return reply(world.error());
  const auto* session = new Session{std::move(*world), std::move(scene->categories)};
  const auto address = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(session));
  return reply(namesFrom(session->world, 0).add("address", address));
}

MASKLAB_EXPORT void masklab_world_dispose(Session* session) { delete session; }

// The number of events, or -1 if the world has stalled.
MASKLAB_EXPORT int masklab_world_step(Session& session) {
  session.events = session.world.step();
  return session.world.stalled() ? -1 : static_cast<int>(session.events.size());
}

MASKLAB_EXPORT const Event* masklab_world_events(const Session& session) {
  return session.events.data();
}

MASKLAB_EXPORT Buffer* masklab_world_stalled(const Session& session) {
  return reply(session.world.stalled());
}

MASKLAB_EXPORT std::uint32_t masklab_world_step_count(const Session& session) {
  return session.world.stepCount();
}

MASKLAB_EXPORT bool masklab_world_at_rest(const Session& session) { return session.world.atRest(); }

MASKLAB_EXPORT const float* masklab_world_transforms(Session& session) {
  return session.world.transforms().data();
}

MASKLAB_EXPORT Buffer* masklab_world_hash(const Session& session) {
  return reply(session.world.hash());
}

MASKLAB_EXPORT Buffer* masklab_world_arena(const Session& session) {
  const std::optional<Arena> arena = session.world.arena();
  return reply(arena ? Json::object().add("left", arena->left).add("right", arena->right)
                     : Json::null());
}

MASKLAB_EXPORT Buffer* masklab_world_touches(const Session& session) {
  Json touches = Json::array();
  for (const Touch& touch : session.world.touches()) {
    touches.push(encode(touch.verdict)
                     .add("a", session.world.nameOf(touch.a))
                     .add("b", session.world.nameOf(touch.b))
                     .add("point", pairOf(touch.point.x, touch.point.y))
                     .add("normal", pairOf(touch.normal.x, touch.normal.y)));
  }
  return reply(touches);
}

MASKLAB_EXPORT Buffer* masklab_world_cast_named(Session& session, const Buffer& name) {
  return keep(session, session.world.cast(name));
}

MASKLAB_EXPORT Buffer* masklab_world_set_query(Session& session, const Buffer& text) {
  Result<Query> query = readQuery(text, session.categories, /*needsName=*/false);
  if (!query) return reply(query.error());
  session.query = std::move(*query);
  return nullptr;
}

MASKLAB_EXPORT Buffer* masklab_world_cast(Session& session) {
  return keep(session, session.world.cast(session.query));
}

MASKLAB_EXPORT Buffer* masklab_world_cast_along(Session& session, double fromX, double fromY,
                                                double toX, double toY) {
  Query query = session.query;
  query.ray = Ray{{fromX, fromY}, {toX, toY}};
  return keep(session, session.world.cast(query));
}

MASKLAB_EXPORT const RayHit* masklab_world_hits(const Session& session) {
  return session.hits.data();
}

MASKLAB_EXPORT std::size_t masklab_world_hit_count(const Session& session) {
  return session.hits.size();
}

MASKLAB_EXPORT Buffer* masklab_world_add(Session& session, const Buffer& text) {
  const Result<Body> body = readBody(text, session.categories);
  if (!body) return reply(body.error());
  const Result<BodyId> first = session.world.add(*body);
  return first ? reply(namesFrom(session.world, *first)) : reply(first.error());
}

MASKLAB_EXPORT Buffer* masklab_world_find(const Session& session, const Buffer& name) {
  const Result<BodyId> id = session.world.find(name);
  return id ? reply(*id) : reply(id.error());
}

// The rest need the id of a body that the world contains.

MASKLAB_EXPORT Buffer* masklab_body_remove(Session& session, BodyId id) {
  return reply(session.world.remove(id));
}

// The position, the velocity and the angle.
MASKLAB_EXPORT const double* masklab_body_motion(Session& session, BodyId id) {
  const Pose pose = session.world.poseOf(id);
  const Vec2 velocity = session.world.velocityOf(id);
  session.motion = {pose.position.x, pose.position.y, velocity.x, velocity.y, pose.angle};
  return session.motion.data();
}

MASKLAB_EXPORT Buffer* masklab_body_shape(const Session& session, BodyId id) {
  const Shape shape = session.world.shapeOf(id);
  return reply(shape.kind == Shape::Kind::Circle
                   ? Json::object().add("circle", shape.radius())
                   : Json::object().add("box", pairOf(shape.width, shape.height)));
}

MASKLAB_EXPORT Mask masklab_body_mask(const Session& session, BodyId id, Field field) {
  return session.world.get(id, field);
}

MASKLAB_EXPORT Buffer* masklab_body_set_mask(Session& session, BodyId id, Field field, Mask mask) {
  return reply(session.world.set(id, field, mask));
}

// Null if there is no such field.
MASKLAB_EXPORT Buffer* masklab_body_field(const Session& session, BodyId id, const Buffer& key) {
  const std::optional<Field> field = findField(key);
  return field ? reply(encode(*field, session.world.get(id, *field))) : nullptr;
}

// Gives a field the value that it has in `text`, a body. The field must exist.
MASKLAB_EXPORT Buffer* masklab_body_set_field(Session& session, BodyId id, const Buffer& key,
                                              const Buffer& text) {
  const Result<Body> body = readBody(text, session.categories, /*needsName=*/false);
  if (!body) return reply(body.error());
  const std::optional<Field> field = findField(key);
  return field ? reply(session.world.set(id, *field, body->get(*field))) : nullptr;
}

MASKLAB_EXPORT Buffer* masklab_body_set_position(Session& session, BodyId id, double x, double y) {
  return reply(session.world.setPosition(id, {x, y}));
}

MASKLAB_EXPORT Buffer* masklab_body_set_velocity(Session& session, BodyId id, double x, double y) {
  return reply(session.world.setVelocity(id, {x, y}));
}

MASKLAB_EXPORT Buffer* masklab_body_set_angle(Session& session, BodyId id, double angle) {
  return reply(session.world.setAngle(id, angle));
}

MASKLAB_EXPORT Buffer* masklab_body_apply_impulse(Session& session, BodyId id, double x, double y) {
  return reply(session.world.applyImpulse(id, {x, y}));
}

}  // namespace masklab::abi
