#include "world/sleep.h"

#include <numeric>

namespace masklab {

void updateSleep(Space& space, std::span<const Pair> pairs) {
  // Union-find: each body points towards the one that stands for its island.
  std::vector<Slot> towards(space.bodies().size());
  std::iota(towards.begin(), towards.end(), 0);
  const auto islandOf = [&](Slot slot) {
    while (towards[slot] != slot) slot = towards[slot] = towards[towards[slot]];
    return slot;
  };
  for (const Pair& pair : pairs) {
    // The ground joins nothing, or all that stands on it would be one island.
    if (!pair.isSolid() || space[pair.a].isStatic() || space[pair.b].isStatic()) continue;
    const Slot island = islandOf(pair.a);
    towards[islandOf(pair.b)] = island;
  }

  std::vector<Slot> restless(towards.size());
  for (const RigidBody& body : space.bodies()) {
    if (body.awake && body.stillSeconds < b2_timeToSleep)
      restless[islandOf(space.slotOf(body))] = 1;
  }
  for (RigidBody& body : space.bodies()) {
    body.awake = restless[islandOf(space.slotOf(body))] != 0;
    if (!body.awake) body.stop();
  }
}

}  // namespace masklab
