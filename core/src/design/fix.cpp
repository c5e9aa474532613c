#include <utility>

#include "analysis/lint/checks.h"
#include "design/bits.h"
#include "design/changes.h"
#include "design/conflict.h"
#include "design/fresh_masks.h"
#include "design/objectives.h"
#include "design/write_back.h"

namespace masklab {
namespace design {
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

// Whether the wishes take a change of type, and to which. That is far quicker to tell than which
// edits are best.
struct Feasibility {
  SearchResult result;
  SearchOptions options;

  bool needsTypes() const { return !options.fixed.has(Field::Type); }
};

Feasibility feasibilityOf(const Scene& scene, const Requirements& wished) {
  Problem problem = {scene, plainFilters(scene), anyMasks(), {{wished}, {.bodies = typeUnedited}}};
  SearchResult result = search(problem);
  if (result.answer == Answer::No) {
    problem.options.fixed = {};
    result = search(problem);
  }
  return {std::move(result), problem.options};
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

Repair refused(Refusal refusal) {
  Repair repair;
  repair.refusal = std::move(refusal);
  return repair;
}

// Edits `start`, which is `scene` or nearly so, and reports the result against `scene`.
Repair repairFrom(const Scene& scene, const Scene& start, const Feasibility& feasibility,
                  const FixOptions& options) {
  SearchResult best = searchEdits(start, requirementsOf(scene), feasibility.needsTypes(), options);
  if (!options.lock.empty()) {
    if (best.answer == Answer::No)
      best = searchEdits(start, requirementsOf(scene), /*typesToo=*/true, options);
    if (best.answer != Answer::Yes) return refused(lockedOut(best.answer == Answer::No));
  }
  if (best.answer != Answer::Yes) best = startAfresh(start, feasibility.result);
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

bool editsOneOf(const std::vector<Edit>& edits, const std::vector<int>& bodies) {
  for (const Edit& edit : edits) {
    for (const int body : bodies) {
      if (edit.body == body) return true;
    }
  }
  return false;
}

// A mask of 20 that was meant as layer 20 is better replaced than added to, though that changes
// more bits. Returns nothing if the repair is about no such number.
std::optional<Scene> withNumbersCorrected(const Scene& scene, const Repair& repair,
                                          const std::vector<int>& locked) {
  std::optional<Scene> corrected;
  for (const Finding& finding : lints::findSuspectNumbers(scene)) {
    if (finding.severity != Severity::Warning || !editsOneOf(repair.edits, finding.bodies))
      continue;
    if (finding.edits.empty() || editsOneOf(finding.edits, locked)) continue;
    if (!corrected) corrected = scene;
    applyEdits(*corrected, finding.edits);
  }
  return corrected;
}

void addCautions(const Scene& scene, bool changesTypes, Repair& repair) {
  Text& caution = repair.caution;
  if (changesTypes) {
    const Refusal otherwise = findConflict(scene, anyMasks());
    caution = say({"Changing a type is the last resort, since it changes how the body moves.",
                   "更改类型是最后的办法，因为它会改变刚体的运动方式。"});
    if (otherwise.proven) {
      appendSentence(caution,
                     say({"As the types are: {0}", "若保持现有类型：{0}"}, {otherwise.why}));
      appendSentence(caution, otherwise.workaround);
    }
  }
  for (const Edit& edit : repair.edits) {
    const Entry body = scene.entry(edit.body);
    if (!body.unknown().has(edit.field)) continue;
    repair.fewest = false;
    appendSentence(caution, say({"{0}'s {1} is unknown, so look at its real value first.",
                                 "{0} 的{1}是未知的，请先查看它的实际值。"},
                                {body.name(), nounOf(edit.field)}));
  }
  // The fewest edits may work round a mistake and leave it in place.
  for (const Finding& finding : lints::findSuspectNumbers(repair.scene)) {
    if (!editsOneOf(repair.edits, {finding.bodies[0]})) continue;
    appendSentence(caution, finding.message);
    appendSentence(caution, finding.suggestion);
  }
}

}  // namespace
}  // namespace design

Repair fix(const Scene& scene) { return fix(scene, {}); }

Repair fix(const Scene& scene, const FixOptions& options) {
  using namespace design;
  if (check(scene).empty())
    return {.refusal = {},
            .scene = scene,
            .edits = {},
            .sideEffects = {},
            .fewest = true,
            .caution = {}};
  const Feasibility feasibility = feasibilityOf(scene, requirementsOf(scene));
  if (feasibility.result.answer == Answer::No)
    return refused(findConflict(scene, feasibility.options));

  Repair repair = repairFrom(scene, scene, feasibility, options);
  if (repair.refusal) return repair;
  if (const std::optional<Scene> corrected = withNumbersCorrected(scene, repair, options.lock)) {
    Repair other = repairFrom(scene, *corrected, feasibility, options);
    other.fewest = repair.fewest;
    if (!other.refusal && other.edits.size() <= repair.edits.size() &&
        other.sideEffects.size() <= repair.sideEffects.size()) {
      repair = std::move(other);
    }
  }
  addCautions(scene, feasibility.needsTypes(), repair);
  return repair;
}

}  // namespace masklab
