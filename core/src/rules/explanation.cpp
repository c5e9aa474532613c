// Puts the checks of a rule into words.
#include <bit>

#include "masklab/layers.h"
#include "rules/mask_words.h"
#include "rules/rule_trace.h"
#include "support/number.h"

namespace masklab {
namespace {

using namespace rules;

const char* codeForMasks(const Check& check) {
  const bool both = check.maskRule == MaskRule::Both;
  if (check.maskRule == MaskRule::Own) return "collision-own";
  if (check.field == Field::SolverMask) return "solver-both";
  if (check.field == Field::Contact) return both ? "contact-both" : "contact-either";
  return both ? "collision-both" : "collision-either";
}

// {0} says what the masks share or lack, {1} and {2} are the bodies, and {3} is the engine.
Phrase phraseForMasks(const Check& check, bool oneSided) {
  if (check.maskRule == MaskRule::Own) {
    if (check.aspect == Aspect::Notification) {
      return {"{0}, and in {3} only a sensor's own mask lets it hear.",
              "{0}，而在 {3} 中传感器能否收到通知取决于它自己的掩码。"};
    }
    if (check.passes) {
      return {"{0}, and in {3} that alone lets {1} be pushed.",
              "{0}，在 {3} 中仅凭这一点 {1} 就可以被推动。"};
    }
    return {"{0}, so {1} ignores {2}: in {3} each body goes by its own mask.",
            "{0}，所以 {1} 无视 {2}：在 {3} 中每个刚体只看自己的掩码。"};
  }
  if (check.maskRule == MaskRule::Either) {
    if (!check.passes)
      return {"{0}, and {3} needs one of them to match.", "{0}，而 {3} 要求至少一方匹配。"};
    if (!oneSided) return {"{0}.", "{0}。"};
    return {"{1} does not list {2}, but {0}, and in {3} either is enough.",
            "{1} 没有列出 {2}，但 {0}，而在 {3} 中任意一方匹配即可。"};
  }
  if (check.passes) return {"{0}.", "{0}。"};
  if (!oneSided) return {"{0}; {3} needs both to match.", "{0}；{3} 要求双方都匹配。"};
  return {"{1} lists {2}, but {0}, and {3} needs both.",
          "{1} 列出了 {2}，但 {0}，而 {3} 要求双方都匹配。"};
}

// The field of the other body that a check of this one also reads, if it is a different one.
std::optional<Field> fieldReadWith(Field field) {
  if (isOverride(field)) return Field::Category;
  if (field == Field::Types) return Field::Type;
  if (field == Field::Sensors || field == Field::Solids) return Field::Sensor;
  return std::nullopt;
}

class Narrator {
 public:
  Narrator(const RuleTrace& trace, Entry a, Entry b, const Categories& categories)
      : trace_(trace), info_(trace.engine.info), a_(a), b_(b), categories_(categories) {}

  std::string_view name(Side side) const {
    if (!entry(side).name().empty()) return entry(side).name();
    if (entry(side).isQuery()) return "query";
    return side == Side::A ? "a" : "b";
  }

  std::vector<Reason> tellAll(bool withUnknownFields) const {
    std::vector<Reason> reasons;
    if (withUnknownFields) tellUnknownFields(reasons);
    for (const Check& check : trace_.checks()) {
      if (std::optional<Reason> reason = tell(check)) reasons.push_back(std::move(*reason));
    }
    return reasons;
  }

 private:
  void tellUnknownFields(std::vector<Reason>& reasons) const {
    for (const Side side : kSides) {
      for (const Field field : entry(side).fields()) {
        if (!isUnknown(side, field) || (side == Side::B && a_ == b_)) continue;
        reasons.push_back(
            {"unknown-field",
             Aspect::Both,
             false,
             say({"{0}'s {1} is unknown.", "{0} 的{1}未知。"}, {name(side), nounOf(field)}),
             {}});
      }
    }
  }

  // Nothing, if the check hangs on an unknown field.
  std::optional<Reason> tell(const Check& check) const {
    if (check.kind == nullptr) return tellMasks(check);
    const Side side = check.side;
    const Field field = check.field;
    if (isUnknown(side, field) || (check.kind->readsBoth && isUnknown(opposite(side), field)))
      return std::nullopt;
    if (const std::optional<Field> also = fieldReadWith(field);
        also && isUnknown(opposite(side), *also))
      return std::nullopt;
    const Filter& own = trace_[side];
    const Filter& other = trace_[opposite(side)];
    const auto numberOf = [field](const Filter& filter) {
      return decimal(static_cast<std::int32_t>(filter.get(field)));
    };
    const char* const ownName = entry(side).nameIn(info_.engine, field);
    return Reason{check.kind->code,
                  check.aspect,
                  check.passes,
                  say(check.kind->text, {name(side), name(opposite(side)), info_.label,
                                         numberOf(own), numberOf(other), nounOf(own.type),
                                         nounOf(other.type), ownName != nullptr ? ownName : "",
                                         layerOn(opposite(side)), info_.sensorNoun}),
                  {}};
  }

  Entry entry(Side side) const { return side == Side::A ? a_ : b_; }
  bool isUnknown(Side side, Field field) const {
    return entry(side).unknown().has(field) && entry(side).hasIn(info_.engine, field);
  }
  Text layerOn(Side side) const {
    return nameOfLayer(info_.engine, categories_, layerOf(trace_[side].category));
  }

  // The AND of one body's mask, unless an unknown operand could change whether it is 0.
  std::optional<Operands> operandsOf(Side side, Field field) const {
    const Field category = categoryFor(field);
    const Operands operands = {side == Side::A, field, category, trace_[side].get(field),
                               trace_[opposite(side)].get(category)};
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
    const Text mask = maskInWords(info_.engine, entry(side), name(side), operands.maskField);
    const Text category =
        maskInWords(info_.engine, entry(other), name(other), operands.categoryField);
    if (listsIgnored(info_.engine, entry(side), operands.maskField) && operands.category != 0 &&
        !isUnknown(side, operands.maskField) && !isUnknown(other, operands.categoryField)) {
      return say(operands.result() != 0 ? Phrase{"{0} does not ignore {1}", "{0} 没有忽略 {1}"}
                                        : Phrase{"{0} ignores {1}", "{0} 忽略了 {1}"},
                 {mask, category});
    }
    if (operands.result() != 0) {
      return say({"{0} shares {1} with {2}", "{0} 与 {2} 共有{1}"},
                 {mask, bitsInWords(info_.engine, operands.result()), category});
    }
    if (isUnknown(other, operands.categoryField))
      return say({"{0} lists nothing", "{0} 不含任何位"}, {mask});
    if (isUnknown(side, operands.maskField))
      return say({"{0} is in no mask", "{0} 不在任何掩码中"}, {category});
    const Mask written = entry(side).valueIn(info_.engine, operands.maskField) &
                         entry(other).valueIn(info_.engine, operands.categoryField);
    if (written != 0) {
      return say({"{0} meets {1} only past the engine's {2} bits",
                  "{0} 与 {1} 只在引擎的 {2} 位之外有交集"},
                 {mask, category, decimal(info_.bits)});
    }
    return say({"{0} lacks {1}", "{0} 不含 {1}"}, {mask, category});
  }

  std::optional<Reason> tellMasks(const Check& check) const {
    Reason reason = {codeForMasks(check), check.aspect, check.passes, {}, {}};
    Text deciding;  // The clauses that agree with the check.
    std::optional<Side> dissenter;
    bool complete = true;
    for (const Side side : kSides) {
      if (check.maskRule == MaskRule::Own && side != check.side) continue;
      const std::optional<Operands> operands = operandsOf(side, check.field);
      complete &= operands.has_value();
      if (!operands) continue;
      reason.operands.push_back(*operands);
      if ((operands->result() != 0) != check.passes) {
        dissenter = side;
      } else if (deciding.empty()) {
        deciding = clause(*operands);
      } else if (a_ != b_) {
        deciding = say({"{0}, and {1}", "{0}，且 {1}"}, {deciding, clause(*operands)});
      }
    }
    const bool oneIsEnough = (check.maskRule == MaskRule::Either) == check.passes;
    if (deciding.empty() || (!complete && !oneIsEnough)) return std::nullopt;

    if (complete && !dissenter && isOneCell()) return asCell(std::move(reason));
    const Side subject = dissenter.value_or(check.side);
    reason.text = say(phraseFor(check, dissenter.has_value()),
                      {deciding, name(subject), name(opposite(subject)), info_.label});
    return reason;
  }

  Phrase phraseFor(const Check& check, bool oneSided) const {
    if (a_.isQuery() && check.maskRule == MaskRule::Own) return {"{0}.", "{0}。"};
    if (!check.passes && listsIgnored(info_.engine, a_, check.field)) {
      return {
          "{0}. In {3} that call lists what to ignore, and one body's list is enough to keep a "
          "pair apart.",
          "{0}。在 {3} 中，这个调用列出的是要忽略的类别，只要一方忽略，两者就不会相遇。"};
    }
    return phraseForMasks(check, oneSided);
  }

  bool isOneCell() const {
    return info_.layered && !a_.isQuery() && std::has_single_bit(trace_.a.category) &&
           std::has_single_bit(trace_.b.category);
  }

  Reason asCell(Reason reason) const {
    reason.code = "layer-matrix";
    reason.text = say(reason.open ? Phrase{"{0} is on {1} and {2} on {3}, and that cell of the "
                                           "collision matrix is ticked.",
                                           "{0} 在{1}，{2} 在{3}，碰撞矩阵中对应的格子已勾选。"}
                                  : Phrase{"{0} is on {1} and {2} on {3}, and that cell of the "
                                           "collision matrix is not ticked.",
                                           "{0} 在{1}，{2} 在{3}，碰撞矩阵中对应的格子没有勾选。"},
                      {name(Side::A), layerOn(Side::A), name(Side::B), layerOn(Side::B)});
    return reason;
  }

  const RuleTrace& trace_;
  const EngineInfo& info_;
  Entry a_;
  Entry b_;
  const Categories& categories_;
};

Explanation explainPair(Engine engine, const Body& a, const Body& b, const Categories& categories) {
  const Filter filterA = filterOf(engine, a);
  const Filter filterB = filterOf(engine, b);
  RuleTrace trace(engine, filterA, filterB);
  const Narrator narrator(trace, a, b, categories);

  Explanation explanation = {trace.decide(), doubtAbout(engine, a, b), {}, {}};
  const bool oneIsImmovable =
      !canBeAffected(engine, filterA, filterB) || !canBeAffected(engine, filterB, filterA);
  explanation.summary = summarize(explanation.verdict, explanation.unknown, narrator.name(Side::A),
                                  narrator.name(Side::B), oneIsImmovable);
  if (trace.assumption() != nullptr)
    appendSentence(explanation.summary,
                   Phrase{"This rests on an assumption.", "这一结论基于一个假设。"});
  explanation.reasons = narrator.tellAll(explanation.unknown.any());
  return explanation;
}

}  // namespace

Explanation judge(Engine engine, const Body& a, const Body& b) {
  return explainPair(engine, a, b, {});
}

Explanation explain(const Scene& scene, int a, int b) {
  return explainPair(scene.engine, scene.bodies[a], scene.bodies[b], scene.categories);
}

QueryExplanation hits(Engine engine, const Query& query, const Body& body) {
  const Filter queryFilter = filterOf(engine, query);
  const Filter bodyFilter = filterOf(engine, body);
  RuleTrace trace(engine, queryFilter, bodyFilter);
  const Categories none;
  const Narrator narrator(trace, query, body, none);

  QueryExplanation explanation = {trace.decideHit(), isUncertain(engine, query, body), {}, {}};
  explanation.summary = summarizeHit(explanation.hits, explanation.unknown, narrator.name(Side::A),
                                     narrator.name(Side::B));
  explanation.reasons = narrator.tellAll(explanation.unknown);
  const QueryInfo& info = infoOf(engine).query;
  if (!info.has(Field::Collision)) appendSentence(explanation.reasons.back().text, info.instead);
  return explanation;
}

}  // namespace masklab
