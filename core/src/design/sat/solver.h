// A small satisfiability solver that learns from conflicts. The usual ones would each double the
// wasm; this one has only what masks need, and is bounded by work so that results repeat.
#pragma once

#include <cstdint>
#include <vector>

namespace masklab::design {

// Twice a variable's number, plus one if it is negated.
using Lit = int;
using Lits = std::vector<Lit>;
inline constexpr Lit kTrue = 0;
inline constexpr Lit kFalse = 1;
constexpr Lit negated(Lit lit) { return lit ^ 1; }
constexpr Lit constant(bool value) { return value ? kTrue : kFalse; }
// The literal that holds when `lit` has the given value.
constexpr Lit is(Lit lit, bool value) { return value ? lit : negated(lit); }

enum class Answer : std::uint8_t { Yes, No, GaveUp };

class Sat {
 public:
  Sat();

  Lit fresh(bool keptValue);
  // At least one of the literals must hold.
  void require(const Lits& clause);

  // Gates. Each folds what is already known, so a fixed mask costs nothing.
  Lit all(const Lits& inputs);
  Lit any(Lits inputs);
  Lit both(Lit a, Lit b);
  Lit either(Lit a, Lit b) { return negated(both(negated(a), negated(b))); }
  Lit differ(Lit a, Lit b) { return either(both(a, negated(b)), both(negated(a), b)); }

  Answer solve(const Lits& assumptions);
  // After No: assumptions that cannot hold together. Empty if the clauses alone cannot.
  const Lits& core() const { return core_; }
  // After Yes: the value in the assignment that was found.
  bool found(Lit lit) const { return variables_[lit >> 1].found != (lit & 1); }
  // Searches start from the kept assignment, and so stay near it.
  void keepFound();
  bool kept(Lit lit) const { return variables_[lit >> 1].kept != (lit & 1); }

  // A unit of work is about one look at a clause.
  void allow(int work) { work_ = work; }
  void spend(int work) { work_ = work_ < 0 ? work_ : work_ - work; }
  bool exhausted() const { return work_ < 0; }

 private:
  // All assumptions share one level, so that a conflict seldom undoes them.
  static constexpr int kAssumed = 1;

  struct Variable {
    int level = 0;
    int reason = 0;  // The clause that forced it, or 0.
    int older = 0;   // A list in order of the last part in a conflict: the newest is tried first.
    int newer = 0;
    int stamp = 0;
    bool phase = false;
    bool found = false;
    bool kept = false;
    bool seen = false;
  };

  bool holds(Lit lit) const { return holds_[lit] != 0; }
  bool fails(Lit lit) const { return holds(negated(lit)); }
  int level() const { return static_cast<int>(levelStarts_.size()); }

  int attach(const Lits& clause);
  void assign(Lit lit, int reason);
  void openLevel();
  void backtrack(int level);
  void moveToFront(int variable);
  int propagate();
  bool assume(const Lits& assumptions);
  void traceCore(int clause);
  bool isImplied(Lit lit) const;
  void learn(int conflict);
  Answer search(const Lits& assumptions);

  std::vector<Variable> variables_;
  std::vector<int> holds_;    // By literal.
  std::vector<int> watches_;  // By literal: the head of a list that runs through `clauses_`.
  std::vector<int> clauses_;  // Each is two links of watch lists, a size and the literals.
  Lits trail_;
  std::vector<int> levelStarts_;
  Lits core_;
  Lits scratch_;
  int propagated_ = 0;
  int newest_ = 0;
  int cursor_ = 0;  // No newer variable is unassigned.
  int stamp_ = 0;
  int work_ = 0;
  bool contradictory_ = false;
};

}  // namespace masklab::design
