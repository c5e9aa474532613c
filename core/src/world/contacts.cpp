#include "world/contacts.h"

namespace masklab {
namespace {

// The solver would let a moving body push a character, so `stopCharacters` deals with those.
bool solverMayMove(const RigidBody& body, const RigidBody& other) {
  return body.filter.type != BodyType::Character || other.isStatic();
}

}  // namespace

bool Contacts::findPairs() {
  std::vector<Pair> lost;
  if (!pairs_.search(space_, lost)) return false;
  for (Pair& pair : lost) enforce(pair, {});
  return true;
}

void Contacts::update() {
  for (Pair& pair : pairs_.all()) {
    RigidBody& a = space_[pair.a];
    RigidBody& b = space_[pair.b];
    const bool changed = a.needsVerdicts || b.needsVerdicts;
    if (!a.awake && !b.awake && !changed) continue;
    if ((a.wakesNeighbours || b.wakesNeighbours) && pair.verdict.collides()) {
      a.wake();
      b.wake();
    }

    const bool touched = pair.touching;
    pair.touching = pair.manifold.update(a, b);
    if (!pair.touching) {
      if (touched) enforce(pair, {});
    } else if (!touched || (changed && !pairs_.latches(a, b))) {
      enforce(pair, verdictOn(a, b));
    }
  }
  for (RigidBody& body : space_.bodies()) body.needsVerdicts = body.wakesNeighbours = false;
}

// Every change of a pair's verdict passes through here, which keeps begins and ends paired.
void Contacts::enforce(Pair& pair, Verdict verdict) {
  RigidBody& a = space_[pair.a];
  RigidBody& b = space_[pair.b];
  const Verdict old = pair.verdict;
  pair.verdict = verdict;
  pair.movesA = verdict.aAffected && solverMayMove(a, b);
  pair.movesB = verdict.bAffected && solverMayMove(b, a);

  // A pair that only notifies must not disturb a sleeping pile.
  if (verdict.aAffected != old.aAffected || verdict.bAffected != old.bAffected) {
    a.wake();
    b.wake();
    // The solver starts from the last step's impulses, which were found for other masses.
    for (Manifold::Point& point : pair.manifold.points)
      point.normalImpulse = point.tangentImpulse = 0;
  }
  if (verdict.notifies() != old.notifies())
    report(verdict.notifies() ? Event::Type::Begin : Event::Type::End, a, b, pair.manifold);
}

void Contacts::report(Event::Type type, const RigidBody& a, const RigidBody& b,
                      const Manifold& manifold) {
  events.push_back({type, a.id, b.id, 0, widened(manifold.middle()), widened(manifold.normal)});
}

const Pair* Contacts::touchingPair(const RigidBody& a, const RigidBody& b) const {
  const Pair* const pair = pairs_.find(space_.slotOf(a), space_.slotOf(b));
  return pair != nullptr && pair->touching ? pair : nullptr;
}

std::vector<Touch> Contacts::touches() const {
  std::vector<Touch> touches;
  for (const RigidBody& b : space_.bodies()) {
    if (b.isArena() || b.isRemoved) continue;
    space_.query(b.bounds, [&](const RigidBody& a) {
      Manifold manifold;
      if (a.id >= b.id || !manifold.update(a, b)) return true;
      const Pair* const latched = pairs_.latches(a, b) ? touchingPair(a, b) : nullptr;
      touches.push_back({a.id, b.id, latched != nullptr ? latched->verdict : verdictOn(a, b),
                         widened(manifold.middle()), widened(manifold.normal)});
      return true;
    });
    if (touches.size() >= limits::kActivePairs) break;
  }
  return touches;
}

void Contacts::reportCrossing(const RigidBody& a, const b2Transform& atA, const RigidBody& b,
                              const b2Transform& atB) {
  if (a.id > b.id) return reportCrossing(b, atB, a, atA);
  Manifold manifold;
  // A pair that touched before, or still does, is left to `update`.
  if (touchingPair(a, b) != nullptr || manifold.update(a, b)) return;
  if (!manifold.update(a, atA, b, atB)) return;
  report(Event::Type::Begin, a, b, manifold);
  report(Event::Type::End, a, b, manifold);
}

}  // namespace masklab
