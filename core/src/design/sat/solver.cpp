#include "design/sat/solver.h"

#include <utility>

namespace masklab::design {
namespace {

constexpr int kSizeAt = 2;
constexpr int kLitsAt = 3;
constexpr int kWorkPerClause = 8;
constexpr int kConflictsPerRestart = 64;

}  // namespace

Sat::Sat() : clauses_(1) { assign(fresh(true), 0); }

Lit Sat::fresh(bool keptValue) {
  const int variable = static_cast<int>(variables_.size());
  variables_.push_back(
      {.older = newest_, .stamp = ++stamp_, .found = keptValue, .kept = keptValue});
  variables_[newest_].newer = variable;
  newest_ = cursor_ = variable;
  holds_.resize(holds_.size() + 2);
  watches_.resize(holds_.size());
  return 2 * variable;
}

void Sat::require(const Lits& clause) {
  spend(kWorkPerClause);
  scratch_.clear();
  for (const Lit lit : clause) {
    if (holds(lit)) return;
    bool needed = !fails(lit);
    for (const Lit earlier : scratch_) needed = needed && earlier != lit;
    if (needed) scratch_.push_back(lit);
  }
  if (scratch_.size() > 1) {
    attach(scratch_);
    return;
  }
  if (!scratch_.empty()) assign(scratch_[0], 0);
  if (scratch_.empty() || propagate() != 0) contradictory_ = true;
}

Lit Sat::all(const Lits& inputs) {
  Lits failing;
  bool keptValue = true;
  for (const Lit input : inputs) {
    if (fails(input)) return kFalse;
    if (!holds(input)) failing.push_back(negated(input));
    keptValue = keptValue && kept(input);
  }
  if (failing.size() <= 1) return failing.empty() ? kTrue : negated(failing[0]);
  const Lit output = fresh(keptValue);
  Lits implication = {negated(output), kTrue};
  for (const Lit lit : failing) {
    implication[1] = negated(lit);
    require(implication);
  }
  failing.push_back(output);
  require(failing);
  return output;
}

Lit Sat::any(Lits inputs) {
  for (Lit& input : inputs) input = negated(input);
  return negated(all(inputs));
}

Lit Sat::both(Lit a, Lit b) {
  if (fails(a) || fails(b) || a == negated(b)) return kFalse;
  return a == b ? a : all({a, b});
}

void Sat::keepFound() {
  for (Variable& variable : variables_) variable.kept = variable.found;
}

// Watches the first two literals.
int Sat::attach(const Lits& clause) {
  const int start = static_cast<int>(clauses_.size());
  for (int side = 0; side < 2; ++side) {
    clauses_.push_back(std::exchange(watches_[clause[side]], 2 * start + side));
  }
  clauses_.push_back(static_cast<int>(clause.size()));
  for (const Lit lit : clause) clauses_.push_back(lit);
  return start;
}

void Sat::assign(Lit lit, int reason) {
  Variable& variable = variables_[lit >> 1];
  variable.level = level();
  variable.reason = reason;
  variable.phase = (lit & 1) == 0;
  holds_[lit] = 1;
  trail_.push_back(lit);
}

void Sat::openLevel() { levelStarts_.push_back(static_cast<int>(trail_.size())); }

void Sat::backtrack(int toLevel) {
  if (level() <= toLevel) return;
  propagated_ = levelStarts_[toLevel];
  for (int at = static_cast<int>(trail_.size()) - 1; at >= propagated_; --at) {
    const Lit lit = trail_[at];
    holds_[lit] = 0;
    if (variables_[lit >> 1].stamp > variables_[cursor_].stamp) cursor_ = lit >> 1;
  }
  trail_.resize(propagated_);
  levelStarts_.resize(toLevel);
}

void Sat::moveToFront(int variable) {
  if (variable == newest_) return;
  Variable& moved = variables_[variable];
  variables_[moved.older].newer = moved.newer;
  variables_[moved.newer].older = moved.older;
  moved.older = newest_;
  moved.stamp = ++stamp_;
  variables_[newest_].newer = variable;
  newest_ = variable;
}

// Returns a clause that fails, or 0.
int Sat::propagate() {
  int* const clauses = clauses_.data();
  const int* const holds = holds_.data();
  int conflict = 0;
  int looks = 0;
  while (conflict == 0 && propagated_ < static_cast<int>(trail_.size())) {
    int* link = &watches_[negated(trail_[propagated_++])];
    for (++looks; *link != 0 && conflict == 0; ++looks) {
      const int clause = *link >> 1;
      const int side = *link & 1;
      int* const next = clauses + clause + side;
      Lit* const lits = clauses + clause + kLitsAt;
      const Lit other = lits[side ^ 1];
      if (holds[other] == 0) {
        const int size = clauses[clause + kSizeAt];
        int spare = 2;
        while (spare < size && holds[lits[spare] ^ 1] != 0) ++spare;
        looks += spare / 8;
        if (spare < size) {
          std::swap(lits[side], lits[spare]);
          const int watch = std::exchange(*link, *next);
          *next = std::exchange(watches_[lits[side]], watch);
          continue;
        }
        if (holds[other ^ 1] != 0) {
          conflict = clause;
        } else {
          assign(other, clause);
        }
      }
      link = next;
    }
  }
  spend(looks);
  return conflict;
}

bool Sat::assume(const Lits& assumptions) {
  openLevel();
  for (const Lit lit : assumptions) {
    if (fails(lit)) {
      core_.push_back(lit);
      variables_[lit >> 1].seen = variables_[lit >> 1].level > 0;
      traceCore(0);
      return false;
    }
    if (holds(lit)) continue;
    assign(lit, 0);
    if (const int conflict = propagate()) {
      traceCore(conflict);
      return false;
    }
  }
  return true;
}

// Follows reasons from a failing clause, or from what is marked as seen, back to the assumptions.
void Sat::traceCore(int clause) {
  const auto mark = [this](int reason) {
    for (int i = 0; i < clauses_[reason + kSizeAt]; ++i) {
      Variable& variable = variables_[clauses_[reason + kLitsAt + i] >> 1];
      variable.seen = variable.level > 0;
    }
  };
  if (clause != 0) mark(clause);
  for (int at = static_cast<int>(trail_.size()) - 1; at >= levelStarts_[0]; --at) {
    Variable& variable = variables_[trail_[at] >> 1];
    if (!variable.seen) continue;
    if (variable.reason == 0) {
      core_.push_back(trail_[at]);
    } else {
      mark(variable.reason);
    }
    variable.seen = false;
  }
}

// Whether the other literals of the clause being learnt make this one needless.
bool Sat::isImplied(Lit lit) const {
  const int reason = variables_[lit >> 1].reason;
  if (reason == 0) return false;
  for (int i = 0; i < clauses_[reason + kSizeAt]; ++i) {
    const Variable& cause = variables_[clauses_[reason + kLitsAt + i] >> 1];
    if (!cause.seen && cause.level > 0) return false;
  }
  return true;
}

// Resolves until one literal of the present level is left, then jumps back and asserts it.
void Sat::learn(int conflict) {
  scratch_.clear();
  int open = 0;
  int at = static_cast<int>(trail_.size());
  for (int clause = conflict;; clause = variables_[trail_[at] >> 1].reason) {
    spend(clauses_[clause + kSizeAt]);
    for (int i = 0; i < clauses_[clause + kSizeAt]; ++i) {
      const Lit lit = clauses_[clause + kLitsAt + i];
      Variable& variable = variables_[lit >> 1];
      if (variable.seen || variable.level == 0) continue;
      variable.seen = true;
      moveToFront(lit >> 1);
      scratch_.push_back(lit);
      if (variable.level == level()) ++open;
    }
    do --at;
    while (!variables_[trail_[at] >> 1].seen);
    if (--open == 0) break;
  }

  Lits learnt = {negated(trail_[at])};
  int backTo = 0;
  for (const Lit lit : scratch_) {
    const int itsLevel = variables_[lit >> 1].level;
    if (itsLevel == level() || isImplied(lit)) continue;
    learnt.push_back(lit);
    if (itsLevel > backTo) {
      backTo = itsLevel;
      std::swap(learnt[1], learnt.back());
    }
  }
  for (const Lit lit : scratch_) variables_[lit >> 1].seen = false;
  backtrack(backTo);
  cursor_ = newest_;
  assign(learnt[0], learnt.size() > 1 ? attach(learnt) : 0);
}

Answer Sat::search(const Lits& assumptions) {
  for (int conflicts = 0; !exhausted();) {
    if (const int conflict = propagate()) {
      if (level() <= kAssumed) {
        contradictory_ = level() == 0;
        if (!contradictory_) traceCore(conflict);
        return Answer::No;
      }
      learn(conflict);
      ++conflicts;
    } else if (level() == 0) {
      if (!assume(assumptions)) return Answer::No;
    } else if (conflicts >= kConflictsPerRestart) {
      conflicts = 0;
      backtrack(kAssumed);
    } else {
      while (cursor_ != 0 && (holds(2 * cursor_) || fails(2 * cursor_))) {
        cursor_ = variables_[cursor_].older;
      }
      if (cursor_ == 0) return Answer::Yes;
      openLevel();
      assign(is(2 * cursor_, variables_[cursor_].phase), 0);
    }
  }
  return Answer::GaveUp;
}

Answer Sat::solve(const Lits& assumptions) {
  core_.clear();
  if (contradictory_) return Answer::No;
  spend(static_cast<int>(variables_.size() / 4 + assumptions.size()));
  for (Variable& variable : variables_) variable.phase = variable.kept;
  const Answer answer = search(assumptions);
  if (answer == Answer::Yes) {
    for (const Lit lit : trail_) variables_[lit >> 1].found = (lit & 1) == 0;
  }
  backtrack(0);
  // A search that ran out of work may have left a learnt outcome without its consequences.
  if (propagate() != 0) contradictory_ = true;
  return answer;
}

}  // namespace masklab::design
