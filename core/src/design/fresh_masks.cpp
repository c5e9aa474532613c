#include "design/fresh_masks.h"

#include <bit>
#include <utility>

#include "design/bits.h"
#include "design/twins.h"
#include "design/write_back.h"

namespace masklab::design {
namespace {

Plan planOf(const Problem& problem, Filters filters) {
  Plan plan = {Rules(problem.scene.engine, problem.start), std::move(filters), {}, {}};
  for (int b = 0; b < static_cast<int>(plan.filters.size()); ++b) {
    for (int a = 0; a <= b; ++a) {
      const PairFeatures features = featuresIn(plan.rules, problem, plan.filters, a, b);
      Outcomes achieved;
      for (const Goal& goal : problem.goals) {
        const Outcomes need = goal.pairs.empty() ? Outcomes{} : goal.pairs[pairIndex(a, b)];
        if (plan.rules.tableFor(plan.filters[b]).outcomesFor(features).hasAll(need))
          achieved |= need;
      }
      plan.features.push_back(features);
      plan.needs.push_back(achieved);
    }
  }
  return plan;
}

// The scene's own masks, as a start for a search.
Filters ownFilters(const Scene& scene) {
  Filters own = filtersOf(scene);
  for (Filter& filter : own) {
    filter.include = filter.exclude = 0;
    filter.hasMasks = true;
  }
  return infoOf(scene.engine).layered ? withWholeMatrix(scene.engine, std::move(own)) : own;
}

// For when sharing by rule of thumb needs more bits than there are: a search over the masks
// themselves, from those or from the scene's own, whichever miss less.
SearchResult searchMasks(const Scene& scene, const Plan& plan, Filters shared,
                         const Requirements& musts) {
  Filters own = ownFilters(scene);
  const bool ownIsNearer =
      countMisses(scene.engine, own, plan.needs) < countMisses(scene.engine, shared, plan.needs);
  Problem problem = {scene, std::move(ownIsNearer ? own : shared), anyMasks(), {{plan.needs}}};
  problem.options.ownBits = false;
  SearchResult result = search(problem);
  if (result.answer == Answer::Yes) return result;
  problem.goals = {{musts}, {plan.needs}};
  result = search(problem);
  if (result.answer == Answer::Yes) return result;
  const bool startWillDo = countMisses(scene.engine, problem.start, musts) == 0;
  return {startWillDo ? Answer::Yes : Answer::GaveUp, std::move(problem.start), 0};
}

Scene withFilters(const Scene& before, Filters filters) {
  const EngineInfo& info = infoOf(before.engine);
  Scene scene = before;
  scene.categories = nameBits(before, filters);
  // Where a project's matrix starts full, the cells of empty layers stay ticked.
  const Mask untouched =
      info.layered && info.defaultCollision == kAllBits ? ~categoriesInUse(filters) : 0;
  for (int index = 0; index < scene.entryCount(); ++index) {
    if (!filters[index].isQuery) filters[index].collision |= untouched;
    for (const Field field : kFields) {
      if (!scene.entry(index).hasIn(scene.engine, field) || !(isMask(field) || isNumber(field)))
        continue;
      // The three masks are spelled out even if they equal a default, and the rest only if needed.
      scene.set(index, field,
                field <= Field::Contact ? std::optional(filters[index].get(field)) : std::nullopt);
    }
  }
  writeDifferences(scene, filters);
  return scene;
}

}  // namespace

SearchOptions anyMasks() {
  SearchOptions options = {.ownBits = true};
  options.fixed.set(Field::Type);
  return options;
}

Filters plainFilters(const Scene& scene) {
  Filters filters = filtersOf(scene);
  for (Filter& filter : filters) {
    filter.group = filter.priority = 0;
    filter.include = filter.exclude = 0;
    filter.hasMasks = true;
  }
  return filters;
}

FreshMasks freshMasks(const Scene& whole, std::vector<Goal> goals, bool minimal) {
  Scene scene = whole;
  // Where the bits suffice, each body is to have its own.
  const bool isCrowded = countBitOwners(whole) > infoOf(whole.engine).bits;
  const std::vector<int> standIns = isCrowded ? mergeTwins(scene, goals) : std::vector<int>{};
  const Problem problem = {scene, plainFilters(scene), anyMasks(), std::move(goals)};
  SearchResult result = search(problem);
  if (result.answer != Answer::Yes) return {result.answer};
  Plan plan = planOf(problem, std::move(result.filters));

  const EngineInfo& info = infoOf(scene.engine);
  Filters filters = info.layered ? withSharedLayers(plan) : withSharedBits(plan);
  bool sharingWorks = countMisses(scene.engine, filters, plan.needs) == 0;
  // The author's own sharing may be better than the rule of thumb's.
  Filters own = ownFilters(scene);
  if (countMisses(scene.engine, own, plan.needs) == 0 &&
      (!sharingWorks ||
       std::popcount(categoriesInUse(own)) < std::popcount(categoriesInUse(filters)))) {
    filters = std::move(own);
    sharingWorks = true;
  }
  const bool sharesBits =
      countBitOwners(scene) > info.bits || ((minimal || isCrowded) && sharingWorks);
  if (!sharesBits) {
    filters = withOwnBits(scene, plan);
  } else if (!sharingWorks) {
    result = searchMasks(scene, plan, std::move(filters), problem.goals[0].pairs);
    if (result.answer != Answer::Yes) return {Answer::GaveUp};
    filters = std::move(result.filters);
    const Requirements outcomes = presentOutcomes(scene.engine, filters);
    for (std::size_t pair = 0; pair < outcomes.size(); ++pair) plan.needs[pair] &= outcomes[pair];
  }
  const bool fewest = minimal && squeezeBits(scene, plan.needs, filters);
  if (info.layered && (sharesBits || minimal)) avoidBuiltInLayers(info, filters);
  Filters ofAll = isCrowded ? Filters{} : filters;
  for (const int standIn : standIns) ofAll.push_back(filters[standIn]);
  return {Answer::Yes, withFilters(whole, std::move(ofAll)),
          std::popcount(categoriesInUse(filters)), fewest};
}

}  // namespace masklab::design
