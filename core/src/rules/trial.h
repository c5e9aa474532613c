// The gates that rule sets are built from. A trial notes each gate as it is tried, so a verdict and
// its reasons come from the same lines of code.
#pragma once

#include <array>
#include <span>

#include "masklab/judge.h"

namespace masklab::rules {

enum class Side : std::uint8_t { A, B };
inline constexpr std::array<Side, 2> kSides = {Side::A, Side::B};
constexpr Side opposite(Side side) { return side == Side::A ? Side::B : Side::A; }

// The category that a mask is held against.
constexpr Field categoryFor(Field mask) {
  return mask == Field::SolverMask ? Field::SolverCategory : Field::Category;
}

enum class Test : std::uint8_t {
  GroupForces,
  GroupBlocks,
  GroupsDiffer,
  BothMasks,
  EitherMask,
  OwnMask,
  Sensor,
  NothingMoves,
  Immovable,
  InfiniteInertia,
  NeedsDynamic,
  NeedsDynamicOrAllTypes,
  BothStatic,
  EitherEvents,
  BothEvents,
  Monitoring,
  ContactMonitor,
  DeafType,
  UnheardArea,
};

struct Gate {
  Test test;
  Aspect aspect;
  Field field;  // What it reads.
  Side side;    // Whom it is about, if about one body.
  bool open;
};

class Trial {
 public:
  Trial(Engine engine, const Filter& a, const Filter& b) : engine_(engine), a_(a), b_(b) {}

  Engine engine() const { return engine_; }
  const Filter& operator[](Side side) const { return side == Side::A ? a_ : b_; }
  std::span<const Gate> gates() const { return {gates_.data(), count_}; }

  // Notes a gate, and returns whether it is open.
  bool gate(Test test, Aspect aspect, Field field, bool open, Side side = Side::A) {
    gates_[count_++] = {test, aspect, field, side, open};
    return open;
  }

  // The same for a gate that is only worth a mention when it is shut.
  bool unless(bool shut, Test test, Aspect aspect, Field field, Side side = Side::A) {
    return !shut || gate(test, aspect, field, false, side);
  }

  bool sees(Side side, Field mask) const {
    return ((*this)[side].get(mask) & (*this)[opposite(side)].get(categoryFor(mask))) != 0;
  }
  bool bothSee(Field mask, Aspect aspect) {
    return gate(Test::BothMasks, aspect, mask, sees(Side::A, mask) && sees(Side::B, mask));
  }
  bool eitherSees(Field mask, Aspect aspect) {
    return gate(Test::EitherMask, aspect, mask, sees(Side::A, mask) || sees(Side::B, mask));
  }
  bool seesForItself(Side side, Aspect aspect) {
    return gate(Test::OwnMask, aspect, Field::Collision, sees(side, Field::Collision), side);
  }

  bool hasSensor() const { return a_.sensor || b_.sensor; }
  bool hasDynamic() const { return a_.type == BodyType::Dynamic || b_.type == BodyType::Dynamic; }
  bool bothStatic() const { return a_.type == BodyType::Static && b_.type == BodyType::Static; }
  bool sharesGroup() const { return a_.group != 0 && a_.group == b_.group; }

 private:
  Engine engine_;
  const Filter& a_;
  const Filter& b_;
  std::array<Gate, 12> gates_;
  std::size_t count_ = 0;
};

// Runs the rule set of the trial's engine.
Verdict decide(Trial& trial);

}  // namespace masklab::rules
