#include "world/contact_solver/contact_solver.h"

#include <algorithm>
#include <array>
#include <bit>

#include "world/entity.h"

namespace masklab {
namespace {

using solver::Bundle;
using solver::Motion;

constexpr int kVelocityIterations = 12;
constexpr int kPositionIterations = 3;
// Between Box2D 2's 0.01, at which a tall pile creeps for seconds after it looks still, and Box2D
// 3's 0.05.
constexpr float kSleepSpeed = 0.03F;
constexpr int kRounds = 34;  // One for each bit, one for the rest, and one for the ground.

struct Ends {
  explicit Ends(b2Contact& contact)
      : a(*contact.GetFixtureA()->GetBody()), b(*contact.GetFixtureB()->GetBody()) {}

  b2Body& a;
  b2Body& b;
};

int indexOf(const b2Body& body) { return body.GetIslandIndex() + 1; }
bool isDynamic(const b2Body& body) { return body.GetType() == b2_dynamicBody; }

}  // namespace

void Solver::Solve(b2Body** bodies, int32 bodyCount, b2Contact** contacts, int32 contactCount) {
  velocities_.assign(bodyCount + 1, {});
  for (const b2Body* body : std::span(bodies, bodyCount)) {
    b2Vec2 velocity = body->GetLinearVelocity();
    if (isDynamic(*body))
      velocity += kStepSeconds * (gravity_ + body->GetInverseMass() * body->GetForce());
    velocities_[indexOf(*body)] = {velocity.x, velocity.y, body->GetAngularVelocity()};
  }

  order({contacts, static_cast<std::size_t>(contactCount)});
  bundle(ordered_);
  for (Bundle& bundle : bundles_) {
    bundle.prepare();
    bundle.warmStart(velocities_.data());
  }
  for (int iteration = 0; iteration < kVelocityIterations; ++iteration) {
    for (Bundle& bundle : bundles_) bundle.solveVelocities(velocities_.data());
  }
  limitSpeeds();
  for (int iteration = 0; iteration < kPositionIterations; ++iteration) {
    for (const Bundle& bundle : bundles_) bundle.solvePositions(moves_.data());
  }
  finish({bodies, static_cast<std::size_t>(bodyCount)});
}

// Into rounds in which no body comes twice. What is solved last has the last word, so that is the
// ground.
void Solver::order(std::span<b2Contact*> contacts) {
  std::vector<std::uint32_t>& roundsTaken = ofBodies_;
  roundsTaken.assign(velocities_.size(), 0);
  rounds_.resize(contacts.size());
  std::array<int, kRounds + 1> starts = {};
  for (std::size_t index = 0; index < contacts.size(); ++index) {
    const auto [a, b] = Ends(*contacts[index]);
    int round = kRounds - 1;
    if (a.GetType() != b2_staticBody && b.GetType() != b2_staticBody) {
      const std::uint32_t taken = roundsTaken[indexOf(a)] | roundsTaken[indexOf(b)];
      round = std::countr_one(taken);
      roundsTaken[indexOf(a)] |= ~taken & (taken + 1);
      roundsTaken[indexOf(b)] |= ~taken & (taken + 1);
    }
    rounds_[index] = static_cast<std::uint8_t>(round);
    ++starts[round + 1];
  }
  for (int round = 0; round < kRounds; ++round) starts[round + 1] += starts[round];
  ordered_.resize(contacts.size());
  for (std::size_t index = 0; index < contacts.size(); ++index) {
    ordered_[starts[rounds_[index]]++] = contacts[index];
  }
}

// Each contact goes into a bundle after all that hold one of its bodies, so the result is that of
// solving them one by one.
void Solver::bundle(std::span<b2Contact*> contacts) {
  std::vector<std::uint32_t>& freeFrom = ofBodies_;
  freeFrom.assign(velocities_.size(), 0);
  bundles_.clear();
  onwards_.assign(1, 0);
  for (b2Contact* contact : contacts) {
    const auto [a, b] = Ends(*contact);
    const int index =
        firstBundleWithRoom(static_cast<int>(std::max(freeFrom[indexOf(a)], freeFrom[indexOf(b)])));
    if (index == static_cast<int>(bundles_.size())) {
      bundles_.emplace_back();
      onwards_.push_back(index + 1);
    }
    Bundle& bundle = bundles_[index];
    int lane = 0;
    while (bundle.contacts[lane] != nullptr) ++lane;
    bundle.put(lane, *contact, indexOf(a), indexOf(b));
    if (lane == solver::kLanes - 1) onwards_[index] = index + 1;
    if (isDynamic(a)) freeFrom[indexOf(a)] = index + 1;
    if (isDynamic(b)) freeFrom[indexOf(b)] = index + 1;
  }
}

int Solver::firstBundleWithRoom(int from) {
  while (onwards_[from] != from) from = onwards_[from] = onwards_[onwards_[from]];
  return from;
}

void Solver::limitSpeeds() {
  constexpr float kFastest = b2_maxTranslation * kStepsPerSecond;
  constexpr float kFastestTurn = b2_maxRotation * kStepsPerSecond;
  moves_.resize(velocities_.size());
  for (std::size_t index = 0; index < velocities_.size(); ++index) {
    auto& [x, y, turn] = velocities_[index];
    if (x * x + y * y > kFastest * kFastest) {
      const float share = kFastest / b2Vec2(x, y).Length();
      x *= share;
      y *= share;
    }
    turn = std::clamp(turn, -kFastestTurn, kFastestTurn);
    moves_[index] = {kStepSeconds * x, kStepSeconds * y, kStepSeconds * turn};
  }
}

void Solver::finish(std::span<b2Body*> bodies) {
  std::vector<std::uint32_t>& overlapsDeeply = ofBodies_;
  overlapsDeeply.assign(velocities_.size(), 0);
  for (Bundle& bundle : bundles_) {
    bundle.storeImpulses();
    solver::Lanes overlaps = bundle.deepestOverlap(moves_.data());
    for (int lane = 0; lane < solver::kLanes; ++lane) {
      if (solver::lanesOf(overlaps)[lane] <= 3 * b2_linearSlop) continue;
      overlapsDeeply[bundle.a[lane]] = overlapsDeeply[bundle.b[lane]] = 1;
    }
  }

  for (b2Body* body : bodies) {
    if (body->GetType() == b2_staticBody) continue;
    const auto [x, y, turn] = velocities_[indexOf(*body)];
    const Motion move = moves_[indexOf(*body)];
    const bool still = x * x + y * y <= kSleepSpeed * kSleepSpeed &&
                       std::abs(turn) <= b2_angularSleepTolerance &&
                       overlapsDeeply[indexOf(*body)] == 0;
    body->Move({move.x, move.y}, move.turn, {x, y}, turn, still ? kStepSeconds : 0);
  }
}

}  // namespace masklab
