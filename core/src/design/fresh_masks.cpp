#include "design/fresh_masks.h"

#include <bit>
#include <utility>

#include "design/bits.h"
#include "design/write_back.h"

namespace masklab::design {
namespace {

Plan planOf(const Problem& problem, Filters filters) {
  const RuleTable& rules = RuleTable::of(problem.scene.engine);
  Plan plan = {std::move(filters), {}, {}};
  for (int b = 0; b < static_cast<int>(plan.filters.size()); ++b) {
    for (int a = 0; a <= b; ++a) {
      const PairFeatures features = featuresIn(problem, plan.filters, a, b);
      Outcomes achieved;
      for (const Goal& goal : problem.goals) {
        const Outcomes need = goal.pairs.empty() ? Outcomes{} : goal.pairs[pairIndex(a, b)];
        if (rules.outcomesFor(features).hasAll(need)) achieved |= need;
      }
      plan.features.push_back(features);
      plan.needs.push_back(achieved);
    }
  }
  return plan;
}

// For when sharing by rule of thumb needs more bits than there are: a search over the masks
// themselves, from those or from the scene's own, whichever miss less.
SearchResult searchMasks(const Scene& scene, const Plan& plan, Filters shared,
                         const Requirements& musts) {
  Filters own = filtersOf(scene);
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

Scene withFilters(const Scene& before, const Filters& filters) {
  const EngineInfo& info = infoOf(before.engine);
  Scene scene = before;
  scene.categories = nameBits(before, filters);
  const Filter* filter = filters.data();
  for (Body& body : scene.bodies) {
    for (const Field field : kFields) {
      if (!info.has(field) || field > Field::Group) continue;
      // The three masks are spelled out even if they equal a default, and the rest only if needed.
      body.set(field, field <= Field::Contact ? std::optional(filter->get(field)) : std::nullopt);
    }
    ++filter;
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

Filters ungrouped(const Scene& scene) {
  Filters filters = filtersOf(scene);
  for (Filter& filter : filters) filter.group = 0;
  return filters;
}

FreshMasks freshMasks(const Scene& scene, std::vector<Goal> goals, bool minimal) {
  const Problem problem = {scene, ungrouped(scene), anyMasks(), std::move(goals)};
  SearchResult result = search(problem);
  if (result.answer != Answer::Yes) return {result.answer};
  Plan plan = planOf(problem, std::move(result.filters));

  const bool bitsSuffice = static_cast<int>(scene.bodies.size()) <= infoOf(scene.engine).bits;
  Filters filters = withSharedBits(scene.engine, plan);
  const bool sharingWorks = countMisses(scene.engine, filters, plan.needs) == 0;
  if (bitsSuffice && !(minimal && sharingWorks)) {
    filters = withOwnBits(scene, plan);
  } else if (!sharingWorks) {
    result = searchMasks(scene, plan, std::move(filters), problem.goals[0].pairs);
    if (result.answer != Answer::Yes) return {Answer::GaveUp};
    filters = std::move(result.filters);
    const Requirements outcomes = presentOutcomes(scene.engine, filters);
    for (std::size_t pair = 0; pair < outcomes.size(); ++pair) plan.needs[pair] &= outcomes[pair];
  }
  const bool fewest = minimal && squeezeBits(scene, plan.needs, filters);
  return {Answer::Yes, withFilters(scene, filters), std::popcount(categoriesInUse(filters)),
          fewest};
}

}  // namespace masklab::design
