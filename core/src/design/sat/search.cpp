#include "design/sat/search.h"

#include <utility>

#include "support/require.h"

namespace masklab::design {
namespace {

// For each goal. A million units take about 20 ms in wasm.
constexpr int kExactWork = 12'000'000;
constexpr int kGreedyWork = 4'000'000;
constexpr int kWorkPerPair = 4;
constexpr int kMostGoals = 16;

class Search {
 public:
  explicit Search(const Problem& problem);
  SearchResult run() {
    const Answer answer = pursueGoals();
    return {answer, std::move(best_), provenGoals_};
  }

 private:
  struct Stage {
    const Goal* goal;
    std::vector<int> posed;  // By pair: whether the solver has been told of it.
  };

  // "Fewer than so many of these aims are missed". A plain aim has no `missed`.
  struct Bound {
    Lit holds;
    Lits missed = {};
    Lits reached = {};  // For each prefix of `missed`: that the limit is reached within it.
  };

  Outcomes outcomesOf(const Filters& filters, int a, int b) const;
  void addAim(Lit aim, int stage);
  void poseBody(int body, int stage);
  void open(int body);
  void posePair(int a, int b, int stage);
  bool checkPair(const Filters& candidate, int a, int b, bool& fine);
  bool poseWhatFails(const Filters& candidate);
  Answer attempt(Lit extra = kTrue);
  Bound loosened(Bound bound);
  Answer minimize(bool exactly);
  void settleGreedily();
  Answer pursueGoals();

  const Problem& problem_;
  Encoding encoding_;
  Sat& sat_;
  std::vector<Stage> stages_;
  std::vector<int> fineAtStart_;  // By pair: the last stage up to which it needs no change.
  int current_ = 0;
  int settled_ = 0;  // No result may be worse than `best_` in a stage up to this one.
  Lits aims_;        // Of the current stage.
  std::vector<Bound> bounds_;
  Filters best_;
  bool found_ = false;
  int provenGoals_ = 0;
};

Search::Search(const Problem& problem)
    : problem_(problem),
      encoding_(problem.scene, problem.start, problem.options),
      sat_(encoding_.sat),
      fineAtStart_(problem.goals[0].pairs.size()),
      best_(problem.start) {
  for (const Goal& goal : problem.goals) {
    stages_.push_back({&goal, std::vector<int>(goal.pairs.size())});
  }
}

Outcomes Search::outcomesOf(const Filters& filters, int a, int b) const {
  return encoding_.rules.tableFor(filters[b])
      .outcomesFor(featuresIn(encoding_.rules, problem_, filters, a, b));
}

void Search::addAim(Lit aim, int stage) {
  if (aim == kTrue) return;
  if (stage > settled_) {
    aims_.push_back(aim);
    bounds_.push_back({aim});
  } else if (sat_.kept(aim)) {
    sat_.require({aim});
  }
}

void Search::poseBody(int body, int stage) {
  if (stages_[stage].goal->bodies == nullptr) return;
  Lits aims;
  stages_[stage].goal->bodies(encoding_, body, aims);
  for (const Lit aim : aims) addAim(aim, stage);
}

void Search::open(int body) {
  if (!encoding_.open(body)) return;
  for (int stage = 0; stage <= current_; ++stage) poseBody(body, stage);
}

void Search::posePair(int a, int b, int stage) {
  const int pair = pairIndex(a, b);
  const Outcomes need = stages_[stage].goal->pairs[pair];
  if (need.empty() || std::exchange(stages_[stage].posed[pair], 1) != 0) return;
  open(a);
  open(b);
  const Lit aim = stage <= settled_ ? kTrue : sat_.fresh(false);
  encoding_.demand(a, b, need, aim);
  addAim(aim, stage);
}

// Returns whether the solver was told something new. `fine` is cleared if the pair misses an aim.
bool Search::checkPair(const Filters& candidate, int a, int b, bool& fine) {
  const RuleTable& rules = encoding_.rules.tableFor(candidate[b]);
  const int pair = pairIndex(a, b);
  const Outcomes outcomes = outcomesOf(candidate, a, b);
  bool posed = false;
  for (int stage = 0; stage <= current_; ++stage) {
    const Requirements& needs = stages_[stage].goal->pairs;
    if (needs.empty() || outcomes.hasAll(needs[pair])) continue;
    const bool hopeless = stage > 0 && encoding_.options.fixed.has(Field::Type) &&
                          !rules.canMeet(needs[pair], candidate[a].type, candidate[b].type);
    if (hopeless) continue;
    fine = false;
    if (stages_[stage].posed[pair] != 0) continue;
    const bool givenUp =
        stage > 0 && stage <= settled_ && !outcomesOf(best_, a, b).hasAll(needs[pair]);
    if (givenUp) continue;
    // Free matches are bound by nothing else, so all that outranks this aim has to be posed with
    // it.
    for (int earlier = 0; encoding_.options.ownBits && earlier < stage; ++earlier) {
      const Requirements& higher = stages_[earlier].goal->pairs;
      if (!higher.empty() && outcomes.hasAll(higher[pair])) posePair(a, b, earlier);
    }
    posePair(a, b, stage);
    posed = true;
  }
  return posed;
}

bool Search::poseWhatFails(const Filters& candidate) {
  const int count = static_cast<int>(candidate.size());
  std::vector<int> changed(count);
  for (int body = 0; body < count; ++body) {
    changed[body] = candidate[body] == encoding_.start[body] ? 0 : 1;
  }
  bool posed = false;
  int looks = 0;
  for (int b = 0; b < count; ++b) {
    for (int a = 0; a <= b; ++a) {
      const bool asAtStart = changed[a] + changed[b] == 0;
      int& fineUpTo = fineAtStart_[pairIndex(a, b)];
      if (asAtStart && fineUpTo > current_) continue;
      // One first look at each pair is free, or a large scene could not even be checked.
      if (!asAtStart || fineUpTo < 0) ++looks;
      bool fine = true;
      posed = checkPair(candidate, a, b, fine) || posed;
      if (asAtStart) fineUpTo = fine ? current_ + 1 : -1;
      if (posed && sat_.exhausted()) return true;
    }
  }
  sat_.spend(looks * kWorkPerPair + pairCount(count) / 4);
  return posed;
}

// Looks for bodies that are within all bounds. They become the best.
Answer Search::attempt(Lit extra) {
  for (;;) {
    Lits assumptions = {extra};
    for (const Bound& bound : bounds_) assumptions.push_back(bound.holds);
    const Answer answer = sat_.solve(assumptions);
    if (answer != Answer::Yes) return answer;
    Filters candidate = encoding_.found();
    if (poseWhatFails(candidate)) continue;
    sat_.keepFound();
    best_ = std::move(candidate);
    found_ = true;
    return Answer::Yes;
  }
}

// Allows one more miss: the next row of a sequential counter.
Search::Bound Search::loosened(Bound bound) {
  Lit reached = kFalse;
  Lit reachedBefore = constant(bound.reached.empty());
  bound.reached.resize(bound.missed.size(), reachedBefore);
  for (std::size_t i = 0; i < bound.missed.size(); ++i) {
    reached = sat_.either(reached, sat_.both(reachedBefore, bound.missed[i]));
    reachedBefore = std::exchange(bound.reached[i], reached);
  }
  bound.holds = negated(reached);
  return bound;
}

// Each conflict among the bounds costs one miss. Unless `exactly`, all its bounds are dropped.
Answer Search::minimize(bool exactly) {
  std::vector<Bound> postponed;  // Conflicts among the rest are smaller, so those are found first.
  for (;;) {
    const bool complete = postponed.empty();
    Answer answer = Answer::Yes;
    if (complete) {
      answer = attempt();
    } else {
      Lits assumptions;
      for (const Bound& bound : bounds_) assumptions.push_back(bound.holds);
      answer = sat_.solve(assumptions);
    }
    if (answer == Answer::Yes && !complete) {
      for (Bound& bound : postponed) bounds_.push_back(loosened(std::move(bound)));
      postponed.clear();
      continue;
    }
    if (answer != Answer::No || sat_.core().empty()) return answer;

    Bound sum = {kTrue};
    for (const Lit lit : sat_.core()) {
      Bound* bound = bounds_.data();
      while (bound->holds != lit) ++bound;
      sum.missed.push_back(negated(lit));
      std::swap(*bound, bounds_.back());
      if (exactly && !bounds_.back().missed.empty()) postponed.push_back(std::move(bounds_.back()));
      bounds_.pop_back();
    }
    if (exactly && sum.missed.size() > 1) postponed.push_back(loosened(std::move(sum)));
  }
}

void Search::settleGreedily() {
  bounds_.clear();
  settled_ = current_;
  if (!stages_[current_].goal->inOrder) {
    for (const Lit aim : aims_) addAim(aim, current_);
  }
  for (const Lit aim : aims_) {
    if (sat_.kept(aim) || (!sat_.exhausted() && attempt(aim) == Answer::Yes)) sat_.require({aim});
  }
}

Answer Search::pursueGoals() {
  const int last = static_cast<int>(stages_.size()) - 1;
  // The first goal keeps the search near the start, so the musts are not tried without it.
  for (current_ = last > 0 ? 1 : 0; current_ <= last; settled_ = current_++) {
    aims_.clear();
    for (const int body : encoding_.opened()) poseBody(body, current_);
    const bool exactSoFar = provenGoals_ >= current_ - 1;
    sat_.allow(exactSoFar ? kExactWork : kGreedyWork);
    const Answer answer = stages_[current_].goal->inOrder ? Answer::GaveUp : minimize(true);
    if (answer == Answer::Yes) {
      for (const Bound& bound : bounds_) sat_.require({bound.holds});
      bounds_.clear();
      if (exactSoFar) provenGoals_ = current_;
      continue;
    }
    if (!found_ && (answer == Answer::No || last == 0)) return answer;
    sat_.allow(found_ ? kGreedyWork : kExactWork);
    if (!found_) {
      bounds_.clear();
      for (const Lit aim : aims_) bounds_.push_back({aim});
      if (const Answer rough = minimize(false); rough != Answer::Yes) return rough;
    }
    settleGreedily();
  }
  return Answer::Yes;
}

}  // namespace

SearchResult search(const Problem& problem) { return Search(problem).run(); }

PairFeatures featuresIn(const Rules& rules, const Problem& problem, const Filters& filters, int a,
                        int b) {
  const RuleTable& table = rules.tableFor(filters[b]);
  const PairFeatures features = table.featuresOf(filters[a], filters[b]);
  if (!problem.options.ownBits) return features;
  require(problem.goals.size() <= kMostGoals);
  std::array<Outcomes, kMostGoals> needs;
  std::size_t count = 0;
  for (const Goal& goal : problem.goals) {
    if (!goal.pairs.empty()) needs[count++] = goal.pairs[pairIndex(a, b)];
  }
  return table.withBestMatches(features, matchesAlike(table.info, filters, a, b),
                               {needs.data(), count});
}

}  // namespace masklab::design
