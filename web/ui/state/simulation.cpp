#include "ui/state/simulation.h"

#include <algorithm>
#include <cmath>

#include "support/number.h"

namespace masklab::ui {
namespace {

constexpr double kSlowMotion = 0.2;
// A slow machine gets slow motion, rather than ever more steps to catch up on.
constexpr double kMostStepsAFrame = 4;
constexpr std::size_t kCrowd = 500;

Scene sceneOfPair(const Scene& scene, Pair pair) {
  Scene alone = {
      .engine = scene.engine, .gravity = scene.gravity, .arena = scene.arena, .latch = scene.latch};
  for (const int index : {pair.a, pair.b}) {
    Body& body = alone.bodies.emplace_back(scene.bodies[index]);
    body.position = body.velocity = std::nullopt;
    body.count = pair.a == pair.b ? 2 : 1;
    if (pair.a == pair.b) break;
  }
  return alone;
}

std::vector<std::string> namesOf(const Scene& scene) {
  std::vector<std::string> names;
  names.reserve(scene.bodies.size());
  for (const Body& body : scene.bodies) names.push_back(body.name);
  return names;
}

bool differOnlyInFilters(const Scene& one, const Scene& other) {
  const auto samePlace = [](const Body& a, const Body& b) {
    return a.shape == b.shape && a.position == b.position && a.velocity == b.velocity &&
           a.angle == b.angle && a.count == b.count && a.type() == b.type();
  };
  return one.engine == other.engine && one.gravity == other.gravity && one.arena == other.arena &&
         one.latch == other.latch &&
         std::equal(one.bodies.begin(), one.bodies.end(), other.bodies.begin(), other.bodies.end(),
                    samePlace);
}

}  // namespace

void Simulation::start(const Scene& scene, std::optional<Pair> only) {
  only_ = only;
  log_.clear();
  kinds_.clear();
  stepsOwed_ = 0;
  world_.reset();
  names_ = namesOf(scene);

  const Scene shown = only ? sceneOfPair(scene, *only) : scene;
  Result<World> made = World::create(shown);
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
  framing_ = framingOf(shown, *world_);
}

void Simulation::follow(const Scene& before, const Scene& after) {
  if (!world_ || !differOnlyInFilters(before, after) || wouldHideChange(before, after) ||
      contradictsLog(after)) {
    return start(after, only_);
  }
  names_ = namesOf(after);
  for (const BodyId id : world_->bodies()) {
    const Body& body = after.bodies[kindOf(id)];
    for (const Field field : kFields) {
      if (body.get(field) == before.bodies[kindOf(id)].get(field)) continue;
      if (world_->set(id, field, body.get(field))) return start(after, only_);
    }
  }
}

// Bodies at rest and apart would show nothing of it, and ones that overlap would be squeezed apart.
bool Simulation::wouldHideChange(const Scene& before, const Scene& after) const {
  if (!playing || after.latch || kinds_.size() > kCrowd) return false;
  bool shows = false;
  for (const Touch& touch : world_->touches()) {
    const Verdict verdict = outcomeOf(after, {kindOf(touch.a), kindOf(touch.b)}).verdict;
    if (verdict.collides() && !touch.verdict.collides()) return true;
    shows |= verdict != touch.verdict;
  }
  if (shows || isMoving()) return false;
  const auto count = static_cast<int>(after.bodies.size());
  for (int a = 0; a < count; ++a) {
    if (before.bodies[a].fields == after.bodies[a].fields) continue;
    for (int b = 0; b < count; ++b) {
      if (!outcomeOf(before, {a, b}).sameAs(outcomeOf(after, {a, b}))) return true;
    }
  }
  return false;
}

// The log and its bell would speak of a pair that now sends nothing. A latched pair still does.
bool Simulation::contradictsLog(const Scene& after) const {
  return !after.latch && std::any_of(log_.begin(), log_.end(), [&](const Event& event) {
    return !outcomeOf(after, {kindOf(event.a), kindOf(event.b)}).verdict.notifies();
  });
}

bool Simulation::crosses(const Ray& ray, int kind) const {
  if (!world_) return false;
  const std::vector<RayHit> crossings = world_->crossings(ray);
  return std::any_of(crossings.begin(), crossings.end(),
                     [&](const RayHit& crossing) { return kindOf(crossing.body) == kind; });
}

std::string Simulation::copyOf(BodyId id) const {
  const auto own = kinds_.begin() + (id - firstId_);
  const auto earlier = own - std::find(kinds_.begin(), own, *own);
  return earlier == 0 ? "" : '#' + decimal(earlier + 1);
}

void Simulation::advance(double seconds) {
  if (!isMoving()) return;
  const double most = world_->bodies().size() > kCrowd ? 1 : kMostStepsAFrame;
  stepsOwed_ += std::min(seconds * kStepsPerSecond, most) * (slow ? kSlowMotion : 1);
  // Rounded, so that the jitter of a 60 Hz screen does not make frames of no step and of two.
  const double steps = std::floor(stepsOwed_ + 0.5);
  stepsOwed_ -= steps;
  if (steps > 0) step(static_cast<int>(steps));
}

void Simulation::step(int steps) {
  if (!world_) return;
  for (const Event& event : world_->step(steps)) {
    fresh_.push_back({event, nameOf(event.a), nameOf(event.b)});
    log_.push_front(event);
    if (log_.size() > kLogLength) log_.pop_back();
    ++notificationCount_;
  }
}

bool Simulation::isMoving() const {
  return playing && world_ && !world_->atRest() && anythingMovesNearby();
}

// What has flown far out of the picture never comes to rest, and is not worth a frame.
bool Simulation::anythingMovesNearby() const {
  const auto [low, high] = bounds();
  const double margin = 2 * std::max({high.x - low.x, high.y - low.y, 4.0});
  bool anyGone = false;
  for (const BodyId id : world_->bodies()) {
    const Vec2 at = world_->poseOf(id).position;
    const bool gone = at.x < low.x - margin || at.x > high.x + margin || at.y < low.y - margin ||
                      (at.y > high.y + margin && !world_->arena());
    if (!gone && world_->velocityOf(id) != Vec2{}) return true;
    anyGone |= gone;
  }
  return !anyGone;
}

}  // namespace masklab::ui
