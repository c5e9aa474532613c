#include <utility>

#include "analysis/lint/checks.h"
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
  Scene marked = scene;
  decideWishes(marked, /*typesToo=*/true);
  for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
    FieldSet needed;
    for (const Field field : kFields) {
      needed.set(field, scene.bodies[index].unknown.has(field) &&
                            !marked.bodies[index].unknown.has(field));
    }
    marked.bodies[index] = scene.bodies[index];
    marked.bodies[index].unknown = needed;
  }
  return marked;
}

SearchResult searchEdits(const Scene& scene, const Requirements& wished, bool typesToo,
                         FixOptions options) {
  const Scene marked = withNeededUnknowns(scene);
  const Unwished unwished = unwishedBehaviour(scene, wished);
  Problem problem = {marked,
                     filtersOf(scene),
                     {},
                     {{wished},
                      {.bodies = typeUnedited},
                      {.bodies = fieldsUnedited},
                      {unwished.pairs},
                      {.bodies = noNewSensor},
                      {.bodies = bitsUnchanged},
                      {.bodies = nothingSurprising},
                      {unwished.halves},
                      {.bodies = narrowCategories},
                      {.bodies = lowFreeBits, .inOrder = true}}};
  problem.options.fixed.set(Field::Type, !typesToo);
  if (options.keepOtherPairs) std::swap(problem.goals[2], problem.goals[3]);
  // The first goal after the wishes has to be one that holds the search near the start.
  if (!typesToo) problem.goals.erase(problem.goals.begin() + 1);
  SearchResult result = search(problem);
  result.provenGoals -= (typesToo ? 1 : 0) + (options.keepOtherPairs ? 1 : 0);
  return result;
}

std::vector<Edit> editsBetween(const Scene& before, const Scene& after) {
  std::vector<Edit> edits;
  for (int index = 0; index < static_cast<int>(before.bodies.size()); ++index) {
    const Body& old = before.bodies[index];
    const Body& now = after.bodies[index];
    for (const Field field : kFields) {
      if (old.get(field) != now.get(field) || old.unknown.has(field) != now.unknown.has(field)) {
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
  Problem problem = {scene, ungrouped(scene), anyMasks(), {{wished}, {.bodies = typeUnedited}}};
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

Repair refused(Refusal refusal) {
  Repair repair;
  repair.refusal = std::move(refusal);
  return repair;
}

// Edits `start`, which is `scene` or nearly so, and reports the result against `scene`.
Repair repairFrom(const Scene& scene, const Scene& start, const Feasibility& feasibility,
                  FixOptions options) {
  SearchResult best = searchEdits(start, requirementsOf(scene), feasibility.needsTypes(), options);
  if (best.answer != Answer::Yes) best = startAfresh(start, feasibility.result);
  if (best.answer != Answer::Yes) return refused(gaveUp(scene));
  Repair repair;
  repair.scene = start;
  writeDifferences(repair.scene, best.filters);
  decideWishes(repair.scene, /*typesToo=*/true);
  if (std::optional<Refusal> refusal = verify(repair.scene)) return refused(std::move(*refusal));
  repair.edits = editsBetween(scene, repair.scene);
  repair.sideEffects = sideEffects(scene, repair.scene);
  repair.fewest = best.provenGoals > 0;
  return repair;
}

bool editsOneOf(const Repair& repair, const std::vector<int>& bodies) {
  for (const Edit& edit : repair.edits) {
    for (const int body : bodies) {
      if (edit.body == body) return true;
    }
  }
  return false;
}

// A mask of 20 that was meant as layer 20 is better replaced than added to, though that changes
// more bits. Returns nothing if the repair is about no such number.
std::optional<Scene> withNumbersCorrected(const Scene& scene, const Repair& repair) {
  std::optional<Scene> corrected;
  for (const Finding& finding : lints::findSuspectNumbers(scene)) {
    if (finding.severity != Severity::Warning || !editsOneOf(repair, finding.bodies)) continue;
    for (const Edit& edit : finding.edits) {
      if (!corrected) corrected = scene;
      corrected->bodies[edit.body].set(edit.field, edit.value);
    }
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
    const Body& body = scene.bodies[edit.body];
    if (!body.unknown.has(edit.field)) continue;
    repair.fewest = false;
    appendSentence(caution, say({"{0}'s {1} is unknown, so look at its real value first.",
                                 "{0} 的{1}是未知的，请先查看它的实际值。"},
                                {body.name, nounOf(edit.field)}));
  }
  // The fewest edits may work round a mistake and leave it in place.
  for (const Finding& finding : lints::findSuspectNumbers(repair.scene)) {
    if (!editsOneOf(repair, {finding.bodies[0]})) continue;
    appendSentence(caution, finding.message);
    appendSentence(caution, finding.suggestion);
  }
}

}  // namespace
}  // namespace design

Repair fix(const Scene& scene) { return fix(scene, {}); }

Repair fix(const Scene& scene, FixOptions options) {
  using namespace design;
  const Feasibility feasibility = feasibilityOf(scene, requirementsOf(scene));
  if (feasibility.result.answer == Answer::No)
    return refused(findConflict(scene, feasibility.options));

  Repair repair = repairFrom(scene, scene, feasibility, options);
  if (repair.refusal) return repair;
  if (const std::optional<Scene> corrected = withNumbersCorrected(scene, repair)) {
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
