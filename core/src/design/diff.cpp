#include "design/changes.h"
#include "scene/name_index.h"

namespace masklab {
namespace {

// For each entry of `scene`: the body or query of that name in `other`, or -1.
std::vector<int> counterparts(const Scene& scene, const Scene& other) {
  const NameIndex names(other);
  std::vector<int> found(scene.entryCount());
  for (int index = 0; index < scene.entryCount(); ++index) {
    const int match = names[scene.entry(index).name()];
    found[index] =
        match >= 0 && other.entry(match).isQuery() == scene.entry(index).isQuery() ? match : -1;
  }
  return found;
}

std::vector<int> withoutCounterpart(const std::vector<int>& counterparts) {
  std::vector<int> alone;
  for (int index = 0; index < static_cast<int>(counterparts.size()); ++index) {
    if (counterparts[index] < 0) alone.push_back(index);
  }
  return alone;
}

}  // namespace

Diff diff(const Scene& before, const Scene& after) {
  using namespace design;
  const std::vector<int> was = counterparts(after, before);
  Diff result = {withoutCounterpart(was), withoutCounterpart(counterparts(before, after)), {}};
  const Outcomes comparable = comparableOutcomes(before.engine, after.engine);
  const Filters old = filtersOf(before);
  const Filters now = filtersOf(after);
  for (int a = 0; a < after.bodyCount(); ++a) {
    for (int b = a; b < after.entryCount() && was[a] >= 0; ++b) {
      if (was[b] < 0) continue;
      const Outcomes kept = outcomesOf(before.engine, old[was[a]], old[was[b]]) & comparable;
      if (auto change = changeOf(before, {was[a], was[b]}, after, {a, b, kept}, old, now))
        result.changed.push_back(std::move(*change));
    }
  }
  return result;
}

}  // namespace masklab
