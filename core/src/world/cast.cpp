// Ray casts through a world.
#include <cmath>

#include "support/words.h"
#include "world/outline.h"
#include "world/state.h"

namespace masklab {
namespace {

// Box2D's cast on a circle squares the distance to it, which from far away drowns the radius.
bool castOnCircle(b2RayCastOutput& entry, const Ray& ray, const RigidBody& body) {
  const Vec2 along = {ray.to.x - ray.from.x, ray.to.y - ray.from.y};
  const Vec2 start = {ray.from.x - body.at.p.x, ray.from.y - body.at.p.y};
  const double radius = body.halfCore.x;
  const double square = along.x * along.x + along.y * along.y;
  const double beside = start.x * along.y - start.y * along.x;
  const double depth = radius * radius * square - beside * beside;
  if (depth < 0) return false;
  const double share = -(start.x * along.x + start.y * along.y + std::sqrt(depth)) / square;
  entry = {narrowed({start.x + share * along.x, start.y + share * along.y}),
           static_cast<float>(share)};
  entry.normal.Normalize();
  return share >= 0 && share <= 1;
}

}  // namespace

std::vector<RayHit> World::crossings(const Ray& ray) const {
  const b2RayCastInput input = {narrowed(ray.from), narrowed(ray.to), 1};
  std::vector<RayHit> found;
  const bool hasLength = (input.p2 - input.p1).LengthSquared() > 0;
  if (!hasLength) return found;
  state_->space.query(input, [&](const RigidBody& body) {
    b2RayCastOutput entry;
    if (body.isArena()) return true;
    const bool enters = body.round ? castOnCircle(entry, ray, body)
                                   : Outline(body).box.RayCast(&entry, input, body.at, 0);
    if (!enters) return true;
    const b2Vec2 point = (1 - entry.fraction) * input.p1 + entry.fraction * input.p2;
    const RayHit hit = {body.id, widened(point), widened(entry.normal), entry.fraction + 0.0};
    // Nearest first, and those at one distance in the order added.
    auto place = found.end();
    while (place != found.begin() &&
           std::pair(hit.fraction, hit.body) < std::pair(place[-1].fraction, place[-1].body))
      --place;
    found.insert(place, hit);
    return true;
  });
  return found;
}

Result<std::vector<RayHit>> World::cast(const Query& query) const {
  const Ray ray = query.ray ? *query.ray : rayAcrossBodies();
  if (Failure failure = validate(ray)) return *failure;
  const Filter filter = filterOf(state_->engine, query);
  std::vector<RayHit> found = crossings(ray);
  std::erase_if(found, [&](const RayHit& hit) {
    return !hits(state_->engine, filter, state_->body(hit.body)->filter);
  });
  return found;
}

Result<std::vector<RayHit>> World::cast(std::string_view name) const {
  Speller speller(name);
  for (const Query& query : state_->queries) {
    if (query.name == name) return cast(query);
    speller.consider(query.name);
  }
  return Error{speller.hint(
      say({"There is no query named {0}.", "没有名为 {0} 的查询。"}, {excerpt(name)}))};
}

// Tries the level and upright lines through the first few bodies, and the lines through each two.
Ray World::rayAcrossBodies() const {
  constexpr std::size_t kMostTried = 8;
  const std::span<const BodyId> tried = bodies().first(std::min(bodies().size(), kMostTried));
  Ray best = {{-1, kMeetingHeight}, {1, kMeetingHeight}};
  std::size_t mostCrossed = 0;
  const auto consider = [&](Vec2 through, Vec2 along) {
    const double length = std::sqrt(along.x * along.x + along.y * along.y);
    if (length == 0) return;
    along = {along.x / length, along.y / length};
    // From before the first body to past the last.
    double least = 0;
    double most = 0;
    for (const BodyId id : bodies()) {
      const Vec2 position = poseOf(id).position;
      const double at = (position.x - through.x) * along.x + (position.y - through.y) * along.y;
      const double reach = (shapeOf(id).width + shapeOf(id).height) / 2;
      least = std::min(least, at - reach);
      most = std::max(most, at + reach);
    }
    const Ray ray = {{through.x + least * along.x, through.y + least * along.y},
                     {through.x + most * along.x, through.y + most * along.y}};
    const std::size_t crossed = validate(ray) ? 0 : crossings(ray).size();
    if (crossed <= mostCrossed) return;
    best = ray;
    mostCrossed = crossed;
  };
  for (const BodyId first : tried) {
    const Vec2 through = poseOf(first).position;
    consider(through, {1, 0});
    consider(through, {0, -1});
    for (const BodyId second : tried) {
      const Vec2 other = poseOf(second).position;
      if (second > first) consider(through, {other.x - through.x, other.y - through.y});
    }
  }
  return best;
}

}  // namespace masklab
