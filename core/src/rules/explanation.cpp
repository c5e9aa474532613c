// Puts the gates of a trial into words.
#include "masklab/judge.h"
#include "rules/gate_words.h"
#include "rules/trial.h"
#include "rules/wording.h"
#include "support/number.h"

namespace masklab {
namespace {

using namespace rules;

class Narrator {
 public:
  Narrator(const Trial& trial, const Body& a, const Body& b)
      : trial_(trial), info_(infoOf(trial.engine())), a_(a), b_(b) {}

  std::string_view name(Side side) const {
    if (!body(side).name.empty()) return body(side).name;
    return side == Side::A ? "a" : "b";
  }

  void tellUnknownFields(std::vector<Reason>& reasons) const {
    for (const Side side : kSides) {
      for (const Field field : kFields) {
        if (!isUnknown(side, field) || (side == Side::B && &a_ == &b_)) continue;
        reasons.push_back(
            {"unknown-field",
             Aspect::Both,
             false,
             say({"{0}'s {1} is unknown.", "{0} 的{1}未知。"}, {name(side), nounOf(field)}),
             {}});
      }
    }
  }

  // Nothing, if the gate hangs on an unknown field.
  std::optional<Reason> tell(const Gate& gate) const {
    if (isMask(gate.field)) return tellMasks(gate);
    const bool aboutBoth = gate.test <= Test::GroupsDiffer || gate.test == Test::NothingMoves ||
                           (gate.test >= Test::NeedsDynamic && gate.test <= Test::BothEvents);
    if (isUnknown(gate.side, gate.field)) return std::nullopt;
    if (aboutBoth && isUnknown(opposite(gate.side), gate.field)) return std::nullopt;

    Side side = gate.side;
    // Of two switches, speak of the one that decides.
    if (aboutBoth && isSwitch(gate.field) && (trial_[side].get(gate.field) != 0) != gate.open) {
      side = opposite(side);
    }
    const Filter& own = trial_[side];
    const Filter& other = trial_[opposite(side)];
    const auto [code, phrase] = wordsFor(gate, !own.events && !other.events);
    return Reason{code,
                  gate.aspect,
                  gate.open,
                  say(phrase, {name(side), name(opposite(side)), info_.label, decimal(own.group),
                               decimal(other.group), nounOf(own.type), nounOf(other.type),
                               info_.nameOf(gate.field)}),
                  {}};
  }

 private:
  const Body& body(Side side) const { return side == Side::A ? a_ : b_; }
  bool isUnknown(Side side, Field field) const {
    return body(side).unknown.has(field) && info_.has(field);
  }

  // The AND of one body's mask, unless an unknown operand could change whether it is 0.
  std::optional<Operands> operandsOf(Side side, Field field) const {
    const Field category = categoryFor(field);
    const Operands operands = {side == Side::A, field, category, trial_[side].get(field),
                               trial_[opposite(side)].get(category)};
    const bool knowsMask = !isUnknown(side, field);
    const bool knowsCategory = !isUnknown(opposite(side), category);
    const bool surelyZero =
        (knowsMask && operands.mask == 0) || (knowsCategory && operands.category == 0);
    return (knowsMask && knowsCategory) || surelyZero ? std::optional(operands) : std::nullopt;
  }

  // "box2's collision mask 0x01 lacks box3's category 0x04", or what the two share.
  Text clause(const Operands& operands) const {
    const Side side = operands.maskIsOfA ? Side::A : Side::B;
    const Side other = opposite(side);
    const Text mask = maskInWords(info_.engine, body(side), name(side), operands.maskField);
    const Text category =
        maskInWords(info_.engine, body(other), name(other), operands.categoryField);
    if (operands.result() != 0) {
      return say({"{0} shares {1} with {2}", "{0} 与 {2} 共有{1}"},
                 {mask, bitsInWords(info_.engine, operands.result()), category});
    }
    if (isUnknown(other, operands.categoryField))
      return say({"{0} lists nothing", "{0} 不含任何位"}, {mask});
    if (isUnknown(side, operands.maskField))
      return say({"{0} is in no mask", "{0} 不在任何掩码中"}, {category});
    const Mask written = body(side).valueIn(info_.engine, operands.maskField) &
                         body(other).valueIn(info_.engine, operands.categoryField);
    if (written != 0) {
      return say({"{0} meets {1} only past the engine's {2} bits",
                  "{0} 与 {1} 只在引擎的 {2} 位之外有交集"},
                 {mask, category, decimal(info_.bits)});
    }
    return say({"{0} lacks {1}", "{0} 不含 {1}"}, {mask, category});
  }

  std::optional<Reason> tellMasks(const Gate& gate) const {
    Reason reason = {codeForMasks(gate), gate.aspect, gate.open, {}, {}};
    Text deciding;  // The clauses that agree with the gate.
    std::optional<Side> dissenter;
    bool complete = true;
    for (const Side side : kSides) {
      if (gate.test == Test::OwnMask && side != gate.side) continue;
      const std::optional<Operands> operands = operandsOf(side, gate.field);
      complete &= operands.has_value();
      if (!operands) continue;
      reason.operands.push_back(*operands);
      if ((operands->result() != 0) != gate.open) {
        dissenter = side;
      } else if (deciding.empty()) {
        deciding = clause(*operands);
      } else if (&a_ != &b_) {
        deciding = say({"{0}, and {1}", "{0}，且 {1}"}, {deciding, clause(*operands)});
      }
    }
    const bool oneIsEnough = (gate.test == Test::EitherMask) == gate.open;
    if (deciding.empty() || (!complete && !oneIsEnough)) return std::nullopt;

    const Side subject = dissenter.value_or(gate.side);
    reason.text = say(phraseForMasks(gate, dissenter.has_value()),
                      {deciding, name(subject), name(opposite(subject)), info_.label});
    return reason;
  }

  const Trial& trial_;
  const EngineInfo& info_;
  const Body& a_;
  const Body& b_;
};

}  // namespace

Explanation judge(Engine engine, const Body& a, const Body& b) {
  const Filter filterA = filterOf(engine, a);
  const Filter filterB = filterOf(engine, b);
  Trial trial(engine, filterA, filterB);
  const Narrator narrator(trial, a, b);

  Explanation explanation = {decide(trial), doubtAbout(engine, a, b), {}, {}};
  const bool oneIsImmovable =
      !canBeAffected(engine, filterA, filterB) || !canBeAffected(engine, filterB, filterA);
  explanation.summary = summarize(explanation.verdict, explanation.unknown, narrator.name(Side::A),
                                  narrator.name(Side::B), oneIsImmovable);
  if (explanation.unknown.any()) narrator.tellUnknownFields(explanation.reasons);
  for (const Gate& gate : trial.gates()) {
    if (std::optional<Reason> reason = narrator.tell(gate)) {
      explanation.reasons.push_back(std::move(*reason));
    }
  }
  return explanation;
}

}  // namespace masklab
