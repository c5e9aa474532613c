#include "ui/state/stage.h"

#include <algorithm>
#include <cmath>

namespace masklab::ui {
namespace {

constexpr double kSlowMotion = 0.2;
// A slow machine gets slow motion, rather than ever more steps to catch up on.
constexpr double kMostStepsAFrame = 4;
constexpr std::size_t kCrowd = 500;

Scene sceneOfPair(const Scene& scene, Pair pair) {
  Scene alone = {.engine = scene.engine, .latch = scene.latch};
  for (const int index : {pair.a, pair.b}) {
    Body& body = alone.bodies.emplace_back(scene.bodies[index]);
    body.position = body.velocity = std::nullopt;
    body.count = pair.a == pair.b ? 2 : 1;
    if (pair.a == pair.b) break;
  }
  return alone;
}

bool differOnlyInFilters(const Scene& one, const Scene& other) {
  const auto samePlace = [](const Body& a, const Body& b) {
    return a.name == b.name && a.shape == b.shape && a.position == b.position &&
           a.velocity == b.velocity && a.angle == b.angle && a.count == b.count &&
           a.type() == b.type();
  };
  return one.engine == other.engine && one.gravity == other.gravity && one.arena == other.arena &&
         one.latch == other.latch &&
         std::equal(one.bodies.begin(), one.bodies.end(), other.bodies.begin(), other.bodies.end(),
                    samePlace);
}

}  // namespace

Verdict verdictOn(const Scene& scene, Pair pair) {
  return judge(scene.engine, filterOf(scene.engine, scene.bodies[pair.a]),
               filterOf(scene.engine, scene.bodies[pair.b]));
}

void Stage::start(const Scene& scene, std::optional<Pair> only) {
  only_ = only;
  log_.clear();
  kinds_.clear();
  stepsOwed_ = 0;
  world_.reset();

  Result<World> made = World::create(only ? sceneOfPair(scene, *only) : scene);
  problem_ = made.error().cause;
  if (!made) return;
  world_ = *std::move(made);
  firstId_ = world_->bodies().empty() ? 0 : world_->bodies().front();
  if (only) {
    kinds_ = {only->a, only->b};
  } else {
    int kind = 0;
    for (const Body& body : scene.bodies) kinds_.insert(kinds_.end(), body.count, kind++);
  }
  measureBounds();
}

void Stage::follow(const Scene& before, const Scene& after) {
  if (!world_ || !differOnlyInFilters(before, after)) {
    return start(after, before.bodies.size() == after.bodies.size() ? only_ : std::nullopt);
  }
  for (const BodyId id : world_->bodies()) {
    const Body& body = after.bodies[kindOf(id)];
    for (const Field field : kFields) {
      if (body.get(field) == before.bodies[kindOf(id)].get(field)) continue;
      if (world_->set(id, field, body.get(field))) return start(after, only_);
    }
  }
}

void Stage::advance(double seconds) {
  if (!isMoving()) return;
  const double most = world_->bodies().size() > kCrowd ? 1 : kMostStepsAFrame;
  stepsOwed_ += std::min(seconds * kStepsPerSecond, most) * (slow ? kSlowMotion : 1);
  // Rounded, so that the jitter of a 60 Hz screen does not make frames of no step and of two.
  const double steps = std::floor(stepsOwed_ + 0.5);
  stepsOwed_ -= steps;
  if (steps > 0) step(static_cast<int>(steps));
}

void Stage::step(int steps) {
  if (!world_) return;
  for (const Event& event : world_->step(steps)) {
    log_.push_front(
        fresh_.emplace_back(Notification{event, world_->nameOf(event.a), world_->nameOf(event.b)}));
    if (log_.size() > kLogLength) log_.pop_back();
    ++notificationCount_;
  }
}

bool Stage::isMoving() const {
  return playing && world_ && !world_->atRest() && anythingMovesNearby();
}

// What has flown far out of the picture never comes to rest, and is not worth a frame.
bool Stage::anythingMovesNearby() const {
  const double margin =
      4 * std::max(bounds_.high.x - bounds_.low.x, bounds_.high.y - bounds_.low.y);
  bool anyGone = false;
  for (const BodyId id : world_->bodies()) {
    const Vec2 at = world_->poseOf(id).position;
    const bool gone = at.x < bounds_.low.x - margin || at.x > bounds_.high.x + margin ||
                      at.y < bounds_.low.y - margin ||
                      (at.y > bounds_.high.y + margin && !world_->arena());
    if (!gone && world_->velocityOf(id) != Vec2{}) return true;
    anyGone |= gone;
  }
  return !anyGone;
}

void Stage::measureBounds() {
  const std::optional<Arena> arena = world_->arena();
  std::optional<Bounds> bounds;
  if (arena) bounds = {{arena->left, 0}, {arena->right, 4}};
  for (const BodyId id : world_->bodies()) {
    const Vec2 at = world_->poseOf(id).position;
    const Shape shape = world_->shapeOf(id);
    const double room = arena ? 0 : 2.5;
    const Vec2 reach = {shape.width / 2 + room, shape.height / 2 + room};
    if (!bounds) bounds = {at, at};
    bounds->low = {std::min(bounds->low.x, at.x - reach.x),
                   std::min(bounds->low.y, at.y - reach.y)};
    bounds->high = {std::max(bounds->high.x, at.x + reach.x),
                    std::max(bounds->high.y, at.y + reach.y)};
  }
  bounds_ = bounds.value_or(Bounds{{-4, 0}, {4, 4}});
}

}  // namespace masklab::ui
