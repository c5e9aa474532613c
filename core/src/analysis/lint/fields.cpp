#include "analysis/lint/checks.h"
#include "rules/mask_words.h"
#include "support/number.h"

namespace masklab::lints {
namespace {

void checkField(LintContext& lint, int index, Field field) {
  const EngineInfo& info = lint.info;
  const Entry body = lint.entry(index);
  const bool counts = body.hasIn(info.engine, field);
  if (body.unknown().has(field)) {
    if (!counts) return;
    return lint.report(
        "unknown-field", Severity::Note, {index},
        say({"{0}'s {1} is unknown, and so is every verdict that depends on it.",
             "{0} 的{1}未知，依赖它的判定也都未知。"},
            {body.name(), nounOf(field)}),
        {},
        say({"Supply the value that it has in the running game.", "请填入它在游戏运行时的值。"}));
  }

  const std::optional<FieldValue> value = body.get(field);
  if (!value) return;
  if (!counts && body.isQuery()) {
    return lint.report("query-unfiltered", Severity::Warning, {index},
                       say({"In {0} a query has no {1} (\"{2}\"), so {3}'s is ignored.",
                            "在 {0} 中查询没有{1}（\"{2}\"），{3} 的这项设置会被忽略。"},
                           {info.label, nounOf(field), keyOf(field), body.name()}),
                       {{index, field, std::nullopt}},
                       say(info.query.has(Field::Collision) || !isMask(field)
                               ? Phrase{"Skip the bodies that you do not want among its results.",
                                        "请在查询结果中跳过不需要的刚体。"}
                               : info.query.instead));
  }
  if (!counts) {
    return lint.report("ignored-field", Severity::Note, {index},
                       say({"{0} has no {1} (\"{2}\"), so {3}'s is ignored.",
                            "{0} 没有{1}（\"{2}\"），{3} 的这项设置会被忽略。"},
                           {info.label, nounOf(field), keyOf(field), body.name()}),
                       {{index, field, std::nullopt}},
                       say({"Remove it, unless the scene is also meant for another engine.",
                            "除非场景还要用于其他引擎，否则可以删掉它。"}));
  }

  // "all" and "~enemy" set every high bit, and mean nothing by it.
  const Mask beyond = *value & ~info.allBits();
  if (!isMask(field) || beyond == 0 || beyond == ~info.allBits()) return;
  const Mask kept = *value & info.allBits();
  lint.report("bit-past-width", Severity::Warning, {index},
              say({"{0} has {1}, but {2} has only {3} bits and drops the rest.",
                   "{0} 含有{1}，但 {2} 只有 {3} 位，多出的位会被丢弃。"},
                  {lint.maskInWords(index, field), rules::bitsInWords(info.engine, beyond),
                   info.label, decimal(info.bits)}),
              kept != 0 ? std::vector<Edit>{{index, field, kept}} : std::vector<Edit>{},
              say({"Use a bit from {0} to {1} in its place.", "请改用 {0} 到 {1} 之间的位。"},
                  {decimal(info.firstBitNumber), decimal(info.firstBitNumber + info.bits - 1)}));
}

void checkType(LintContext& lint, int index) {
  const BodyType type = lint.body(index).type();
  const BodyType nearest = lint.info.nearestType(type);
  if (nearest == type || !lint.isSet(index, Field::Type)) return;
  lint.report(
      "missing-type", Severity::Note, {index},
      say({"{0} has no {1} bodies, so {2} acts as {3}.", "{0} 没有{1}，所以 {2} 按{3}处理。"},
          {lint.info.label, nounOf(type), lint.name(index), nounOf(nearest)}),
      {{index, Field::Type, static_cast<FieldValue>(nearest)}});
}

}  // namespace

void checkFields(LintContext& lint) {
  for (int index = 0; index < lint.scene.entryCount(); ++index) {
    for (const Field field : lint.entry(index).fields()) checkField(lint, index, field);
    if (index < lint.count) checkType(lint, index);
  }
}

}  // namespace masklab::lints
