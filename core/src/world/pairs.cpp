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
    space.query(body.reach, [&](const RigidBody& near) {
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

// Merges from the back, which needs no second array.
void Pairs::insertKeys() {
  std::size_t old = pairs_.size();
  pairs_.resize(old + keys_.size());
  for (auto place = pairs_.rbegin(); !keys_.empty(); ++place) {
    if (old > 0 && keyOf(pairs_[old - 1]) > keys_.back()) {
      *place = pairs_[--old];
    } else {
      *place = {firstOf(keys_.back()), secondOf(keys_.back())};
      keys_.pop_back();
    }
  }
}

bool Pairs::search(Space& space, std::vector<Pair>& lost) {
  if (std::ranges::none_of(space.bodies(), &RigidBody::needsPairs)) return true;
  if (!findKeys(space)) return false;
  const auto unaffected = [&](const Pair& pair) {
    return !space[pair.a].needsPairs && !space[pair.b].needsPairs;
  };
  const std::ptrdiff_t room = limits::kActivePairs - std::ssize(keys_);
  if (std::ssize(pairs_) > room && std::ranges::count_if(pairs_, unaffected) > room) return false;
  std::sort(keys_.begin(), keys_.end());

  // A pair that was searched for stays only if it was found again. The other keys are new.
  auto key = keys_.begin();
  auto newEnd = key;
  auto keptEnd = pairs_.begin();
  for (const Pair& pair : pairs_) {
    while (key != keys_.end() && *key < keyOf(pair)) *newEnd++ = *key++;
    const bool found = key != keys_.end() && *key == keyOf(pair);
    if (found) ++key;
    if (found || unaffected(pair)) {
      *keptEnd++ = pair;
    } else if (pair.touching) {
      lost.push_back(pair);
    }
  }
  keys_.erase(newEnd, key);
  pairs_.erase(keptEnd, pairs_.end());
  insertKeys();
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
  std::vector<Pair> sorted(pairs_.size());
  for (std::size_t index = 0; index < sorted.size(); ++index)
    sorted[index] = pairs_[static_cast<std::uint32_t>(keys_[index])];
  pairs_.swap(sorted);
}

const Pair* Pairs::find(Slot a, Slot b) const {
  const auto found = std::partition_point(
      pairs_.begin(), pairs_.end(), [&](const Pair& pair) { return keyOf(pair) < keyOf(a, b); });
  return found != pairs_.end() && keyOf(*found) == keyOf(a, b) ? &*found : nullptr;
}

}  // namespace masklab
