#include "world/pairs.h"

#include <algorithm>

namespace masklab {
namespace {

// Keys sort as pairs do. Their low half is free, to carry an index through a sort.
std::uint64_t keyOf(std::uint64_t a, std::uint64_t b) { return a << 48 | b << 32; }
std::uint64_t keyOf(const Pair& pair) { return keyOf(pair.a, pair.b); }
Slot firstOf(std::uint64_t key) { return static_cast<Slot>(key >> 48); }
Slot secondOf(std::uint64_t key) { return static_cast<Slot>(key >> 32); }

}  // namespace

Verdict verdictOn(Engine engine, const RigidBody& a, const RigidBody& b) {
  if (!a.isArena() && !b.isArena()) return judge(engine, a.filter, b.filter);
  return {.aAffected = falls(a.filter.type), .bAffected = falls(b.filter.type)};
}

// The keys of every pair with a body that needs its pairs. False if it gave up in a crowd.
bool Pairs::findKeys(const Space& space) {
  keys_.clear();
  int tried = 0;
  for (const RigidBody& body : space.bodies()) {
    if (!body.needsPairs || body.isRemoved) continue;
    space.query(space.tree().GetFatAABB(body.proxy), [&](const RigidBody& near) {
      // Of two that find each other, the earlier reports.
      if (near.needsPairs && &near <= &body) return true;
      ++tried;
      // A latched pair must also remember that it does nothing.
      if (!latches(body, near) && verdictOn(engine_, body, near) == Verdict{}) return true;
      const Slot own = space.slotOf(body);
      const Slot other = space.slotOf(near);
      keys_.push_back(body.id < near.id ? keyOf(own, other) : keyOf(other, own));
      return true;
    });
    if (tried > limits::kNearPairs || std::ssize(keys_) > limits::kActivePairs) return false;
  }
  return true;
}

bool Pairs::search(Space& space, std::vector<Pair>& lost) {
  if (std::ranges::none_of(space.bodies(), &RigidBody::needsPairs)) return true;
  if (!findKeys(space)) return false;
  std::sort(keys_.begin(), keys_.end());

  // Merges the keys into the pairs. A pair that was searched for stays only if it was found again.
  next_.clear();
  auto key = keys_.begin();
  const auto addNewBefore = [&](std::uint64_t limit) {
    for (; key != keys_.end() && *key < limit; ++key)
      next_.push_back({firstOf(*key), secondOf(*key)});
  };
  for (const Pair& pair : pairs_) {
    addNewBefore(keyOf(pair));
    const bool found = key != keys_.end() && *key == keyOf(pair);
    if (found) ++key;
    const bool stays = found || !(space[pair.a].needsPairs || space[pair.b].needsPairs);
    (stays ? next_ : lost).push_back(pair);
  }
  addNewBefore(std::numeric_limits<std::uint64_t>::max());
  if (std::ssize(next_) > limits::kActivePairs) return false;

  pairs_.swap(next_);
  space.markPaired();
  return true;
}

void Pairs::renumber(std::span<const Slot> newSlots) {
  keys_.clear();
  for (Pair& pair : pairs_) {
    pair.a = newSlots[pair.a];
    pair.b = newSlots[pair.b];
    keys_.push_back(keyOf(pair) | keys_.size());
  }
  std::sort(keys_.begin(), keys_.end());
  next_.clear();
  for (const std::uint64_t key : keys_) next_.push_back(pairs_[static_cast<std::uint32_t>(key)]);
  pairs_.swap(next_);
}

const Pair* Pairs::find(Slot a, Slot b) const {
  const auto found = std::partition_point(
      pairs_.begin(), pairs_.end(), [&](const Pair& pair) { return keyOf(pair) < keyOf(a, b); });
  return found != pairs_.end() && keyOf(*found) == keyOf(a, b) ? &*found : nullptr;
}

}  // namespace masklab
