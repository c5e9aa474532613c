#include "rules/rule_trace.h"

namespace masklab {
namespace rules {
namespace {

constexpr CheckKind kDisabled = {
    .code = "disabled",
    .field = Field::Enabled,
    .text = {"{0} is not enabled ({7}): it has no active shape, and meets nothing.",
             "{0} 未启用（{7}）：它没有生效的形状，不会与任何物体相遇。"}};

constexpr CheckKind kNoMask = {
    .code = "query-unfiltered",
    .field = Field::Collision,
    .passes = true,
    .text = {"In {2} a query takes no mask, so no mask can keep it from {1}.",
             "在 {2} 中查询不接受掩码，因此任何掩码都不能让它避开 {1}。"}};

constexpr CheckKind kMasksLeftOut = {
    .code = "query-unfiltered",
    .field = Field::Collision,
    .passes = true,
    .text = {"{0} gives no masks, so {2} does not look at those of {1}.",
             "{0} 没有给出掩码，所以 {2} 不检查 {1} 的掩码。"}};

constexpr CheckKind kSameGroup = {
    .code = "group-blocks",
    .field = Field::Group,
    .readsBoth = true,
    .text = {"{0} and {1} share the group {3}, so {2} skips {1}, whatever the masks.",
             "{0} 和 {1} 同属分组 {3}，所以无论掩码如何，{2} 都会跳过 {1}。"}};

constexpr CheckKind kTypeLeftOut = {.code = "query-types",
                                    .field = Field::Types,
                                    .text = {"{1} is {6}, and {0} leaves that type out ({7}).",
                                             "{1} 是{6}，而 {0} 不查找这种类型（{7}）。"}};

constexpr CheckKind kSensorsLeftOut = {
    .code = "query-sensors",
    .field = Field::Sensors,
    .text = {"{1} is not solid, and {0} skips such bodies ({7}).",
             "{1} 不是实体，而 {0} 会跳过这类刚体（{7}）。"}};

constexpr CheckKind kSolidsLeftOut = {.code = "query-solids",
                                      .field = Field::Solids,
                                      .text = {"{1} is solid, and {0} skips solid bodies ({7}).",
                                               "{1} 是实体，而 {0} 会跳过实体（{7}）。"}};

bool masksLetHit(RuleTrace& trace) {
  const QueryInfo& info = trace.engine.info.query;
  if (!info.has(Field::Collision)) return trace.note(kNoMask, Aspect::Both);
  if (!trace.a.hasMasks) return trace.note(kMasksLeftOut, Aspect::Both);
  return info.has(Field::Category) ? trace.bothSee(Field::Collision, Aspect::Both)
                                   : trace.seesForItself(Side::A, Aspect::Both);
}

}  // namespace

Verdict RuleTrace::decide() {
  bool enabled = true;
  for (const Side side : kSides)
    enabled &= unless(!(*this)[side].enabled, kDisabled, Aspect::Both, side);
  const Verdict verdict = engine.decide(*this);
  return enabled ? verdict : Verdict{};
}

// Engines differ only in the fields that their queries have, and one that is lacking is neutral.
bool RuleTrace::decideHit() {
  bool hit = unless(!b.enabled, kDisabled, Aspect::Both, Side::B);
  hit &= unless((a.types & typeSetOf(b.type)) == 0, kTypeLeftOut, Aspect::Both);
  hit &= b.sensor ? unless(!a.sensors, kSensorsLeftOut, Aspect::Both)
                  : unless(!a.solids, kSolidsLeftOut, Aspect::Both);
  hit &= unless(sharesGroup(), kSameGroup, Aspect::Both);
  return masksLetHit(*this) && hit;
}

bool RuleTrace::neededBoth(Field mask) const {
  for (const Check& check : checks()) {
    if (check.kind == nullptr && check.maskRule == MaskRule::Both && check.field == mask)
      return true;
  }
  return false;
}

const Check* RuleTrace::assumption() const {
  for (const Check& check : checks()) {
    if (check.kind != nullptr && std::string_view(check.kind->code) == kAssumption) return &check;
  }
  return nullptr;
}

}  // namespace rules

Verdict judge(Engine engine, const Filter& a, const Filter& b) {
  return rules::RuleTrace(engine, a, b).decide();
}

bool hits(Engine engine, const Filter& query, const Filter& body) {
  return rules::RuleTrace(engine, query, body).decideHit();
}

}  // namespace masklab
