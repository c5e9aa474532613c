#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "analysis/lint/checks.h"
#include "design/bits.h"
#include "design/conflict.h"
#include "design/fresh_masks.h"
#include "design/odd_values.h"
#include "design/repair.h"

namespace masklab {
namespace design {
namespace {

constexpr std::size_t kMostAlternatives = 3;
// With more, a way round the best edit takes an edit for each, and is slow to find and of no use.
constexpr std::size_t kFewFailures = 8;

bool editsOneOf(const std::vector<Edit>& edits, const std::vector<int>& bodies) {
  return std::ranges::any_of(
      edits, [&](const Edit& edit) { return std::ranges::count(bodies, edit.body) > 0; });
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

// The repairs that were found, the best first.
class Ranking {
 public:
  Ranking(const Scene& scene, const FixOptions& options, const Repair& shortest)
      : scene_(scene),
        options_(options),
        wished_(requirementsOf(scene)),
        fewestSteps_(stepsIn(shortest)) {
    add(shortest);
  }

  void add(Repair repair) {
    if (repair.refusal) return;
    const auto same = std::ranges::find(repairs_, repair.edits, &Repair::edits);
    if (same != repairs_.end()) {
      if (!repair.mendsOddValue) return;
      repairs_.erase(same);
    }
    const Cost cost = costOf(repair);
    const auto worse =
        std::ranges::find_if(repairs_, [&](const Repair& each) { return cost < costOf(each); });
    repairs_.insert(worse, std::move(repair));
  }

  // From now on the fewest other pairs come first, among repairs with no more side effects than the
  // best so far.
  void keepOtherPairs() {
    mostSideEffects_ = static_cast<int>(best().sideEffects.size());
    for (Repair& repair : std::exchange(repairs_, {})) add(std::move(repair));
  }

  const Repair& best() const { return repairs_.front(); }

  std::vector<Repair> take(bool fewestIsProven) {
    repairs_.resize(std::min(repairs_.size(), 1 + kMostAlternatives));
    for (Repair& repair : repairs_)
      repair.fewest = fewestIsProven && stepsIn(repair) <= fewestSteps_;
    return std::move(repairs_);
  }

 private:
  using Cost = std::array<int, 8>;

  int stepsIn(const Repair& repair) const {
    return static_cast<int>(stepsOf(scene_, repair.edits).size());
  }

  Cost costOf(const Repair& repair) const {
    const int steps = stepsIn(repair);
    int types = 0;
    int sensors = 0;
    for (const Edit& edit : repair.edits) {
      types += edit.field == Field::Type ? 1 : 0;
      sensors += edit.field == Field::Sensor && edit.value != 0 ? 1 : 0;
    }
    int others = 0;
    int felt = 0;
    for (const PairChange& change : repair.sideEffects) {
      if (!wished_[eitherWay(change.a, change.b)].empty()) continue;
      ++others;
      if (change.a != change.b || scene_.bodies[change.a].count > 1) ++felt;
    }
    // These include the half of a wished pair's verdict that the wish leaves open.
    const int effects = static_cast<int>(repair.sideEffects.size());
    if (mostSideEffects_)
      return {effects > *mostSideEffects_ ? 1 : 0, types, others, effects, steps};
    if (options_.fewestEdits) return {types, steps, others};
    // Nobody would make a dozen edits to spare one pair, nor two to spare a body its own company.
    const int isLong = steps > 2 * fewestSteps_ + 2 ? 1 : 0;
    const int mends = repair.mendsOddValue ? 0 : 1;
    const int oddValues = mends * oddValuesMade(scene_, repair.edits);
    return {types, isLong, mends, oddValues, felt, steps, sensors, effects};
  }

  const Scene& scene_;
  const FixOptions& options_;
  Requirements wished_;
  int fewestSteps_;
  std::optional<int> mostSideEffects_;  // Set once other pairs come first.
  std::vector<Repair> repairs_;
};

}  // namespace
}  // namespace design

Repair fix(const Scene& scene) { return fix(scene, {}); }

Repair fix(const Scene& scene, const FixOptions& options) {
  using namespace design;
  const std::size_t failures = check(scene).size();
  if (failures == 0)
    return {.refusal = {},
            .scene = scene,
            .edits = {},
            .sideEffects = {},
            .fewest = true,
            .caution = {}};
  const Feasibility feasibility = feasibilityOf(scene, requirementsOf(scene));
  if (feasibility.result.answer == Answer::No)
    return refused(findConflict(scene, feasibility.options));

  FixOptions plain = {.lock = options.lock};
  Repair shortest = repairFrom(scene, scene, feasibility, plain);
  if (shortest.refusal) return shortest;
  Ranking ranking(scene, options, shortest);
  for (const std::vector<Edit>& edits : correctionsOf(scene)) {
    if (options.fewestEdits || editsOneOf(edits, options.lock)) continue;
    Scene corrected = scene;
    applyEdits(corrected, edits);
    if (check(corrected).size() > std::max(failures / 2, kFewFailures)) continue;
    Repair repair = repairFrom(scene, corrected, feasibility, plain);
    repair.mendsOddValue = std::ranges::count(repair.edits, edits[0]) > 0;
    ranking.add(std::move(repair));
  }
  // What follows from switching a body on, or letting it move, is no side effect to be undone.
  const bool wakesABody = std::ranges::any_of(shortest.edits, [](const Edit& edit) {
    return edit.field == Field::Type || edit.field == Field::Enabled || edit.field == Field::Events;
  });
  const auto addCareful = [&] {
    if (!shortest.sideEffects.empty())
      ranking.add(repairFrom(scene, scene, feasibility, {true, options.lock}));
  };
  if (!wakesABody) addCareful();
  // The next best leaves alone what the best edits first.
  if (failures <= kFewFailures && !ranking.best().edits.empty()) {
    plain.lock.push_back(ranking.best().edits[0].body);
    ranking.add(repairFrom(scene, scene, feasibility, plain));
  }
  if (options.keepOtherPairs) {
    ranking.keepOtherPairs();
    if (wakesABody) addCareful();
  }

  std::vector<Repair> repairs = ranking.take(shortest.fewest);
  for (Repair& repair : repairs) {
    addCautions(scene, std::ranges::count(repair.edits, Field::Type, &Edit::field) > 0, repair);
  }
  Repair best = std::move(repairs.front());
  repairs.erase(repairs.begin());
  best.alternatives = std::move(repairs);
  return best;
}

}  // namespace masklab
