#include "design/conflict.h"

#include <utility>

#include "design/fresh_masks.h"

namespace masklab::design {
namespace {

constexpr int kWorkPerSolve = 12'000'000;
constexpr int kWorkForSmallest = 6'000'000;
constexpr int kWorkPerWish = 8;
constexpr int kMostDisjointConflicts = 16;

using Wishes = std::vector<int>;  // Indices in `wishesOf(scene)`.

class ConflictFinder {
 public:
  ConflictFinder(const Scene& scene, const SearchOptions& options)
      : scene_(scene),
        options_(options),
        wishes_(wishesOf(scene)),
        wished_(requirementsOf(scene)),
        near_(plainFilters(scene)),
        rules_(scene.engine, near_),
        ruledOut_(wishes_.size()) {}

  Refusal find();

 private:
  Answer tryToMeet(const Wishes& wishes, Filters& found, Wishes* core = nullptr);
  Wishes someConflict();
  void dropNeedless(Wishes& conflict);
  Wishes missedBy(const Filters& filters, const Wishes& chosen) const;
  bool growIntoConflict(Wishes& chosen, std::size_t size);

  const Scene& scene_;
  const SearchOptions& options_;
  std::vector<PairRequirement> wishes_;
  Requirements wished_;
  Filters near_;  // Bodies that meet most wishes, so that searches from them branch little.
  Rules rules_;
  std::vector<int> ruledOut_;
  int work_ = kWorkForSmallest;
};

Answer ConflictFinder::tryToMeet(const Wishes& wishes, Filters& found, Wishes* core) {
  Encoding encoding(scene_, near_, options_);
  encoding.sat.allow(kWorkPerSolve);
  Lits switches;
  for (const int index : wishes) {
    const PairRequirement& wish = wishes_[index];
    encoding.open(wish.a);
    encoding.open(wish.b);
    switches.push_back(encoding.sat.fresh(true));
    encoding.demand(wish.a, wish.b, wish.need, switches.back());
  }
  const Answer answer = encoding.sat.solve(switches);
  if (answer == Answer::Yes) found = encoding.found();
  for (std::size_t i = 0; core != nullptr && i < switches.size(); ++i) {
    for (const Lit lit : encoding.sat.core()) {
      if (lit == switches[i]) core->push_back(wishes[i]);
    }
  }
  work_ -= static_cast<int>(wished_.size() / 8 + wishes.size() * 100);
  return answer;
}

// Sets aside one conflict after another until the other wishes can be met.
Wishes ConflictFinder::someConflict() {
  Wishes rest;
  for (const PairRequirement& wish : wishes_)
    rest.push_back(static_cast<int>(&wish - wishes_.data()));
  Wishes smallest;
  for (int round = 0; round < kMostDisjointConflicts && work_ > kWorkForSmallest / 2; ++round) {
    Wishes core;
    if (tryToMeet(rest, near_, &core) != Answer::No) break;
    for (const int wish : core) std::erase(rest, wish);
    dropNeedless(core);
    if (smallest.empty() || core.size() < smallest.size()) smallest = core;
    if (smallest.size() == 1) break;
  }
  return smallest;
}

void ConflictFinder::dropNeedless(Wishes& conflict) {
  Filters unused;
  for (const int wish : Wishes(conflict)) {
    Wishes others = conflict;
    std::erase(others, wish);
    if (tryToMeet(others, unused) == Answer::No) conflict = others;
  }
}

Wishes ConflictFinder::missedBy(const Filters& filters, const Wishes& chosen) const {
  Wishes missed;
  for (const PairRequirement& wish : wishes_) {
    const RuleTable& rules = rules_.tableFor(filters[wish.b]);
    std::array<Outcomes, 2> needs = {Outcomes{}, wished_[pairIndex(wish.a, wish.b)]};
    for (const int index : chosen) {
      if (wishes_[index].a == wish.a && wishes_[index].b == wish.b) needs[0] |= wishes_[index].need;
    }
    const PairFeatures features =
        rules.withBestMatches(rules.featuresOf(filters[wish.a], filters[wish.b]),
                              matchesAlike(rules.info, filters, wish.a, wish.b), needs);
    const int index = static_cast<int>(&wish - wishes_.data());
    if (!rules.outcomesFor(features).hasAll(wish.need) && ruledOut_[index] == 0)
      missed.push_back(index);
  }
  return missed;
}

// Whatever bodies meet the chosen wishes, a conflict holds one of the wishes that those miss.
bool ConflictFinder::growIntoConflict(Wishes& chosen, std::size_t size) {
  Filters found;
  const Answer answer = tryToMeet(chosen, found);
  if (answer != Answer::Yes || chosen.size() == size) return answer == Answer::No;
  work_ -= static_cast<int>(wishes_.size()) * kWorkPerWish;
  const Wishes missed = missedBy(found, chosen);
  for (const int wish : missed) {
    if (work_ < 0) break;
    chosen.push_back(wish);
    if (growIntoConflict(chosen, size)) return true;
    chosen.pop_back();
    ruledOut_[wish] = 1;
  }
  for (const int wish : missed) ruledOut_[wish] = 0;
  return false;
}

Refusal ConflictFinder::find() {
  Wishes conflict = someConflict();
  for (std::size_t size = 1; size < conflict.size(); ++size) {
    Wishes chosen;
    if (growIntoConflict(chosen, size)) conflict = chosen;
  }
  for (std::size_t i = 1; i < conflict.size(); ++i) {
    for (std::size_t j = i; j > 0 && conflict[j] < conflict[j - 1]; --j) {
      std::swap(conflict[j], conflict[j - 1]);
    }
  }
  if (conflict.empty()) return gaveUp(scene_);
  std::vector<PairRequirement> pairs;
  for (const int wish : conflict) pairs.push_back(wishes_[wish]);
  Refusal refusal = refusalFor(scene_, pairs);
  // The search counted pairs, and one wish by category may cover several.
  refusal.smallest =
      refusal.conflict.size() == 1 || (work_ >= 0 && wishes_.size() == scene_.expect.size());
  return refusal;
}

}  // namespace

Refusal findConflict(const Scene& scene, const SearchOptions& options) {
  const Refusal refusal = ConflictFinder(scene, options).find();

  // A proof that rests on a guessed type is none.
  const std::optional<Refusal> unknown = refusalOfUnknownType(scene, refusal.conflict);
  return unknown && options.fixed.has(Field::Type) ? *unknown : refusal;
}

}  // namespace masklab::design
