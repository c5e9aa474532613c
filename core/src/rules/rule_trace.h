// A rule at work on one pair. It notes each check as it is tried, so that a verdict and its
// reasons come from the same lines of code.
#pragma once

#include <array>
#include <span>

#include "engines/definition.h"
#include "support/require.h"

namespace masklab::rules {

enum class Side : std::uint8_t { A, B };
inline constexpr std::array<Side, 2> kSides = {Side::A, Side::B};
constexpr Side opposite(Side side) { return side == Side::A ? Side::B : Side::A; }

// One way that a check can come out, and the sentence that says so.
struct CheckKind {
  const char* code;  // Stable; docs/engines.md lists them.
  Field field;       // What it reads.
  bool passes = false;
  bool readsBoth = false;  // It reads that field of both bodies.
  // {0} is the body that it is about, {1} the other and {2} the engine. {3} and {4} are their
  // numbers in the field, {5} and {6} their types, {7} is the engine's name for the field, {8}
  // the layer of {1}, and {9} the engine's word for a sensor.
  Phrase text;
};

// The code of a check that says what masklab assumes, where the engine's rule is not established.
inline constexpr const char* kAssumption = "assumption";

// Whose mask has to list the other body.
enum class MaskRule : std::uint8_t { Both, Either, Own };

struct Check {
  const CheckKind* kind;  // Null for a test of masks, which has a `maskRule` instead.
  MaskRule maskRule;
  Aspect aspect;
  Field field;
  Side side;  // Whom it is about, if about one body.
  bool passes;
};

class RuleTrace {
 public:
  RuleTrace(Engine which, const Filter& a, const Filter& b)
      : engine(definitionOf(which)), a(a), b(b) {}

  // Runs the engine's rule for two bodies, or its rule for the query `a` and the body `b`.
  Verdict decide();
  bool decideHit();
  std::span<const Check> checks() const { return {checks_.data(), count_}; }
  bool neededBoth(Field mask) const;
  const Check* assumption() const;

  // Notes a check, and returns whether it passes.
  bool note(const CheckKind& kind, Aspect aspect, Side side = Side::A) {
    return add({&kind, {}, aspect, kind.field, side, kind.passes});
  }
  // The same for a check that is only worth a mention when it fails.
  bool unless(bool fails, const CheckKind& kind, Aspect aspect, Side side = Side::A) {
    return !fails || note(kind, aspect, side);
  }

  bool sees(Side side, Field mask) const {
    return ((*this)[side].get(mask) & (*this)[opposite(side)].get(categoryFor(mask))) != 0;
  }
  bool bothSee(Field mask, Aspect aspect) {
    const bool passes = sees(Side::A, mask) && sees(Side::B, mask);
    return add({nullptr, MaskRule::Both, aspect, mask, Side::A, passes});
  }
  bool eitherSees(Field mask, Aspect aspect) {
    const bool passes = sees(Side::A, mask) || sees(Side::B, mask);
    return add({nullptr, MaskRule::Either, aspect, mask, Side::A, passes});
  }
  bool seesForItself(Side side, Aspect aspect) {
    const bool passes = sees(side, Field::Collision);
    return add({nullptr, MaskRule::Own, aspect, Field::Collision, side, passes});
  }

  const Filter& operator[](Side side) const { return side == Side::A ? a : b; }
  // The first body that has the switch on.
  Side whoHas(Field aSwitch) const { return a.get(aSwitch) != 0 ? Side::A : Side::B; }
  bool hasSensor() const { return a.sensor || b.sensor; }
  bool hasDynamic() const { return a.type == BodyType::Dynamic || b.type == BodyType::Dynamic; }
  bool bothStatic() const { return a.type == BodyType::Static && b.type == BodyType::Static; }
  bool sharesGroup() const { return a.group != 0 && a.group == b.group; }

  const EngineDefinition& engine;
  const Filter& a;
  const Filter& b;

 private:
  static constexpr std::size_t kMostChecks = 16;

  bool add(const Check& check) {
    require(count_ < kMostChecks);
    checks_[count_++] = check;
    return check.passes;
  }

  std::array<Check, kMostChecks> checks_;
  std::size_t count_ = 0;
};

}  // namespace masklab::rules
