#include <utility>

#include "design/changes.h"
#include "design/conflict.h"
#include "design/fresh_masks.h"
#include "design/taste.h"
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

Outcome searchEdits(const Scene& scene, const Needs& wished, bool typesToo, FixOptions options) {
  const Scene marked = withNeededUnknowns(scene);
  const Unwished unwished = unwishedBehaviour(scene, wished);
  Problem problem = {marked,
                     filtersOf(scene),
                     {},
                     {{wished},
                      {.bodies = typeUnedited},
                      {.bodies = fieldsUnedited},
                      {unwished.pairs},
                      {.bodies = bitsUnchanged},
                      {.bodies = nothingSurprising},
                      {unwished.halves},
                      {.bodies = narrowCategories},
                      {.bodies = lowFreeBits, .inOrder = true}}};
  problem.freedom.fixed.set(Field::Type, !typesToo);
  if (options.keepOtherPairs) std::swap(problem.goals[2], problem.goals[3]);
  // The first goal after the wishes has to be one that holds the search near the start.
  if (!typesToo) problem.goals.erase(problem.goals.begin() + 1);
  Outcome outcome = search(problem);
  outcome.provenGoals -= (typesToo ? 1 : 0) + (options.keepOtherPairs ? 1 : 0);
  return outcome;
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

Text cautionAboutTypes(const Scene& scene) {
  const Refusal otherwise = findConflict(scene, anyMasks());
  Text caution = say({"Changing a type is the last resort, since it changes how the body moves.",
                      "更改类型是最后的办法，因为它会改变物体的运动方式。"});
  appendSentence(caution, otherwise.why);
  appendSentence(caution, otherwise.workaround);
  return caution;
}

Repair refused(Refusal refusal) {
  Repair repair;
  repair.refusal = std::move(refusal);
  return repair;
}

}  // namespace
}  // namespace design

Repair fix(const Scene& scene) { return fix(scene, {}); }

Repair fix(const Scene& scene, FixOptions options) {
  using namespace design;
  const Needs wished = wishedNeeds(scene);

  // Whether there is any way is far quicker to tell than which way is best.
  Problem anyWay = {scene, ungrouped(scene), anyMasks(), {{wished}, {.bodies = typeUnedited}}};
  Outcome possible = search(anyWay);
  const bool typesToo = possible.answer == Answer::No;
  if (typesToo) {
    anyWay.freedom.fixed = {};
    possible = search(anyWay);
    if (possible.answer == Answer::No) return refused(findConflict(scene, anyWay.freedom));
  }

  Outcome best = searchEdits(scene, wished, typesToo, options);
  if (best.answer != Answer::Yes) {
    if (possible.answer != Answer::Yes) return refused(gaveUp(scene));
    // So much is wrong that fresh masks are the way.
    Scene retyped = scene;
    Filters filters = filtersOf(scene);
    for (std::size_t i = 0; i < filters.size(); ++i) filters[i].type = possible.filters[i].type;
    writeDifferences(retyped, filters);
    const Solution solution = solve(retyped);
    if (solution.refusal) return refused(gaveUp(scene));
    best = {Answer::Yes, filtersOf(solution.scene), 0};
  }

  Repair repair;
  repair.scene = scene;
  writeDifferences(repair.scene, best.filters);
  decideWishes(repair.scene, /*typesToo=*/true);
  if (const std::optional<Refusal> refusal = verify(repair.scene)) return refused(*refusal);
  repair.edits = editsBetween(scene, repair.scene);
  repair.sideEffects = sideEffects(scene, repair.scene);
  repair.fewest = best.provenGoals > 0;
  if (typesToo) repair.caution = cautionAboutTypes(scene);
  for (const Edit& edit : repair.edits) {
    const Body& body = scene.bodies[edit.body];
    if (!body.unknown.has(edit.field)) continue;
    repair.fewest = false;
    appendSentence(repair.caution, say({"{0}'s {1} is unknown, so look at its real value first.",
                                        "{0} 的{1}是未知的，请先查看它的实际值。"},
                                       {body.name, nounOf(edit.field)}));
  }
  return repair;
}

}  // namespace masklab
