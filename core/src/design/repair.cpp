#include "design/repair.h"

#include <utility>

#include "design/bits.h"
#include "design/changes.h"
#include "design/conflict.h"
#include "design/fresh_masks.h"
#include "design/objectives.h"
#include "design/write_back.h"

namespace masklab::design {
namespace {

// The scene with only those fields marked as unknown that the wishes need a value for.
Scene withNeededUnknowns(const Scene& scene) {
  Scene decided = scene;
  decideWishes(decided, /*typesToo=*/true);
  Scene marked = scene;
  for (int index = 0; index < scene.entryCount(); ++index) {
    for (const Field field : kAnyFields) {
      if (decided.unknownOf(index).has(field)) marked.unknownOf(index).set(field, false);
    }
  }
  return marked;
}

// A wish by category would be about other bodies if these changed hands.
Mask categoriesWishedFor(const Scene& scene) {
  Mask bits = 0;
  const auto add = [&](const std::string& name) {
    if (const Result<Mask> mask = readMask(name, scene.categories)) bits |= *mask;
  };
  for (const Wish& wish : scene.expect) {
    if (wish.aIsCategory) add(wish.a);
    if (wish.bIsCategory) add(wish.b);
  }
  return bits;
}

// In a layered engine, the search has to start from a whole matrix.
Filters startOf(const Scene& scene) {
  Filters filters = filtersOf(scene);
  if (!infoOf(scene.engine).layered) return filters;
  const LayerMatrix matrix(scene);
  for (Filter& filter : filters) {
    if (!filter.isQuery) filter.collision = matrix.rowOf(layerOf(filter.category));
  }
  return withWholeMatrix(scene.engine, std::move(filters));
}

SearchResult searchEdits(const Scene& scene, const Requirements& wished, bool typesToo,
                         const FixOptions& options) {
  const Scene marked = withNeededUnknowns(scene);
  const Unwished unwished = unwishedBehaviour(scene, wished);
  Problem problem = {marked,
                     startOf(scene),
                     {.locked = options.lock, .keptCategoryBits = categoriesWishedFor(scene)},
                     {{wished}}};
  problem.options.fixed.set(Field::Type, !typesToo);
  std::vector<Goal>& goals = problem.goals;
  if (typesToo) goals.insert(goals.end(), {{.bodies = typeUnedited}, {.bodies = keepsMoving}});
  if (options.keepOtherPairs) goals.push_back({unwished.pairs});
  const int aboveEdits = static_cast<int>(goals.size()) - 1;
  goals.push_back({.bodies = fieldsUnedited});
  if (!options.keepOtherPairs) goals.push_back({unwished.pairs});
  goals.insert(goals.end(), {{.bodies = noNewSensor},
                             {.bodies = keepsNature},
                             {.bodies = bitsUnchanged},
                             {.bodies = nothingSurprising},
                             {unwished.halves},
                             {.bodies = narrowCategories},
                             {.bodies = lowFreeBits, .inOrder = true}});
  SearchResult result = search(problem);
  result.provenGoals -= aboveEdits;
  return result;
}

// A row that is unknown stays so when a cell changes, and so does one of an unknown layer.
void keepUnknownRows(const Scene& before, Scene& after) {
  for (int index = 0; index < before.bodyCount() && infoOf(before.engine).layered; ++index) {
    const Body& old = before.bodies[index];
    Body& now = after.bodies[index];
    const bool hidden = old.unknown.has(Field::Category) || old.unknown.has(Field::Collision);
    if (!hidden || old.get(Field::Category) != now.get(Field::Category)) continue;
    if (old.unknown.has(Field::Collision) && !now.unknown.has(Field::Collision))
      now.unknown.set(Field::Collision);
  }
}

std::vector<Edit> editsBetween(const Scene& before, Scene& after) {
  std::vector<Edit> edits;
  for (int index = 0; index < before.entryCount(); ++index) {
    const Entry old = before.entry(index);
    const Entry now = after.entry(index);
    for (const Field field : old.fields()) {
      if (now.unknown().has(field)) {
        // Another guess at an unknown field is no edit.
        after.set(index, field, old.get(field));
        after.unknownOf(index).set(field);
      } else if (old.get(field) != now.get(field) || old.unknown().has(field)) {
        edits.push_back({index, field, now.get(field)});
      }
    }
  }
  return edits;
}

// For when so much is wrong that the search for edits gives up.
SearchResult startAfresh(const Scene& scene, const SearchResult& feasible) {
  if (feasible.answer != Answer::Yes) return feasible;
  Filters filters = filtersOf(scene);
  for (std::size_t i = 0; i < filters.size(); ++i) filters[i].type = feasible.filters[i].type;
  Scene retyped = scene;
  writeDifferences(retyped, filters);
  const Solution solution = solve(retyped);
  return {solution.refusal ? Answer::GaveUp : Answer::Yes, filtersOf(solution.scene), 0};
}

Refusal lockedOut(bool proven) {
  return {proven,
          {},
          say({"No edits were found that meet the wishes and leave the locked bodies alone.",
               "没有找到既满足期望、又不改动已锁定刚体的修改。"}),
          say({"Unlock one of them.", "请解除其中一个的锁定。"}),
          false};
}

}  // namespace

Feasibility feasibilityOf(const Scene& scene, const Requirements& wished) {
  Problem problem = {scene, plainFilters(scene), anyMasks(), {{wished}, {.bodies = typeUnedited}}};
  SearchResult result = search(problem);
  if (result.answer == Answer::No) {
    problem.options.fixed = {};
    result = search(problem);
  }
  return {std::move(result), problem.options};
}

Repair refused(Refusal refusal) {
  Repair repair;
  repair.refusal = std::move(refusal);
  return repair;
}

Repair repairFrom(const Scene& scene, const Scene& start, const Feasibility& feasibility,
                  const FixOptions& options) {
  SearchResult best = searchEdits(start, requirementsOf(scene), feasibility.needsTypes(), options);
  if (!options.lock.empty()) {
    if (best.answer == Answer::No)
      best = searchEdits(start, requirementsOf(scene), /*typesToo=*/true, options);
    if (best.answer != Answer::Yes) return refused(lockedOut(best.answer == Answer::No));
  }
  if (best.answer != Answer::Yes && !options.keepOtherPairs)
    best = startAfresh(start, feasibility.result);
  if (best.answer != Answer::Yes) return refused(gaveUp(scene));
  Repair repair;
  repair.scene = start;
  writeDifferences(repair.scene, best.filters);
  keepUnknownRows(start, repair.scene);
  decideWishes(repair.scene, /*typesToo=*/true);
  if (std::optional<Refusal> refusal = verify(repair.scene)) return refused(std::move(*refusal));
  repair.edits = editsBetween(scene, repair.scene);
  repair.sideEffects = sideEffects(scene, repair.scene);
  repair.changes = bodyChanges(scene, repair.scene);
  // More steps than spare layers might have been fewer with more of those.
  repair.fewest = best.provenGoals > 0 && (!infoOf(scene.engine).layered ||
                                           stepsOf(scene, repair.edits).size() <= kSpareLayers + 1);
  return repair;
}

}  // namespace masklab::design
