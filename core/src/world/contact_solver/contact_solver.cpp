#include "world/contact_solver/contact_solver.h"

#include <algorithm>
#include <array>
#include <bit>

namespace masklab {
namespace {

using solver::Bundle;
using solver::indexOf;
using solver::kLanes;

constexpr int kVelocityIterations = 12;
constexpr int kPositionIterations = 3;
// Between Box2D 2's 0.01, at which a tall pile creeps for seconds after it looks still, and Box2D
// 3's 0.05.
constexpr float kSleepSpeed = 0.03F;
constexpr int kRounds = 33;  // One for each of 31 bits, one for the rest, and one for the ground.

}  // namespace

void Solver::solve(Space& space, std::span<Pair> pairs, b2Vec2 fall) {
  velocities_.assign(space.bodies().size() + 1, {});
  for (const RigidBody& body : space.bodies()) {
    if (!body.awake) continue;
    const b2Vec2 velocity = falls(body.filter.type) ? body.velocity + fall : body.velocity;
    velocities_[indexOf(space.slotOf(body))] = {velocity.x, velocity.y, body.spin};
  }

  order(space, pairs);
  bundles_.clear();
  bundles_.resize(choosePlaces());
  for (const Contact& contact : contacts_)
    bundles_[contact.place / kLanes].put(contact.place % kLanes, *contact.pair, space);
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
  finish(space);
}

// Into rounds in which no body comes twice. What is solved last has the last word, so that is the
// ground.
void Solver::order(const Space& space, std::span<Pair> pairs) {
  std::vector<int>& roundsTaken = ofBodies_;
  roundsTaken.assign(velocities_.size(), 0);
  contacts_.clear();
  std::array<int, kRounds + 1> starts = {};
  for (Pair& pair : pairs) {
    if (!pair.isSolid()) continue;
    const RigidBody& a = space[pair.a];
    const RigidBody& b = space[pair.b];
    if (!a.awake && !b.awake) continue;
    int round = kRounds - 1;
    if (!a.isStatic() && !b.isStatic()) {
      round = std::countr_one(static_cast<unsigned>(roundsTaken[pair.a] | roundsTaken[pair.b]));
      const int bit = round < 31 ? 1 << round : 0;
      roundsTaken[pair.a] |= bit;
      roundsTaken[pair.b] |= bit;
    }
    contacts_.push_back({&pair, 0, pair.a, pair.b, falls(a.filter.type), falls(b.filter.type),
                         static_cast<std::uint8_t>(round)});
    ++starts[round + 1];
  }
  for (int round = 0; round < kRounds; ++round) starts[round + 1] += starts[round];
  ordered_.resize(contacts_.size());
  for (int index = 0; index < std::ssize(contacts_); ++index)
    ordered_[starts[contacts_[index].round]++] = index;
}

// Each contact goes into a bundle after all that hold one of its bodies, so the result is that of
// solving them one by one. Returns the number of bundles.
int Solver::choosePlaces() {
  std::vector<int>& freeFrom = ofBodies_;
  freeFrom.assign(velocities_.size(), 0);
  lanesTaken_.clear();
  onwards_.assign(1, 0);
  for (const int index : ordered_) {
    Contact& contact = contacts_[index];
    const int bundle = firstBundleWithRoom(std::max(freeFrom[contact.a], freeFrom[contact.b]));
    if (bundle == std::ssize(lanesTaken_)) {
      lanesTaken_.push_back(0);
      onwards_.push_back(bundle + 1);
    }
    contact.place = bundle * kLanes + lanesTaken_[bundle]++;
    if (lanesTaken_[bundle] == kLanes) onwards_[bundle] = bundle + 1;
    if (contact.fallsA) freeFrom[contact.a] = bundle + 1;
    if (contact.fallsB) freeFrom[contact.b] = bundle + 1;
  }
  return static_cast<int>(lanesTaken_.size());
}

int Solver::firstBundleWithRoom(int from) {
  while (onwards_[from] != from) from = onwards_[from] = onwards_[onwards_[from]];
  return from;
}

void Solver::limitSpeeds() {
  // Above the diagonal of the largest velocity that a scene may have.
  constexpr float kFastest = 1.44F * limits::kFastest;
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

void Solver::finish(Space& space) {
  for (const Contact& contact : contacts_)
    bundles_[contact.place / kLanes].storeImpulses(contact.place % kLanes, contact.pair->manifold);

  std::vector<int>& overlapsDeeply = ofBodies_;
  overlapsDeeply.assign(velocities_.size(), 0);
  for (const Bundle& bundle : bundles_) {
    solver::Lanes overlaps = bundle.deepestOverlap(moves_.data());
    for (int lane = 0; lane < kLanes; ++lane) {
      if (solver::lanesOf(overlaps)[lane] <= 3 * b2_linearSlop) continue;
      overlapsDeeply[bundle.a[lane]] = overlapsDeeply[bundle.b[lane]] = 1;
    }
  }

  for (RigidBody& body : space.bodies()) {
    if (!body.awake) continue;
    const int index = indexOf(space.slotOf(body));
    const auto [x, y, turn] = velocities_[index];
    const bool still = x * x + y * y <= kSleepSpeed * kSleepSpeed &&
                       std::abs(turn) <= b2_angularSleepTolerance && overlapsDeeply[index] == 0;
    body.velocity = {x, y};
    body.spin = turn;
    body.stillSeconds = still ? body.stillSeconds + kStepSeconds : 0;
    const b2Vec2 move = {moves_[index].x, moves_[index].y};
    space.place(body, body.at.p + move, body.angle + moves_[index].turn, move);
  }
}

}  // namespace masklab
