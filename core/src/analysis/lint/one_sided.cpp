#include "analysis/lint/checks.h"
#include "rules/rule_trace.h"
#include "support/number.h"

namespace masklab::lints {
namespace {

using rules::Side;

// Whether the engine asks for both of these masks, and the pair would fare otherwise with both.
bool waitsForAnswer(const LintContext& lint, int a, int b, Field field) {
  const Filter& asker = lint.filters[a];
  rules::RuleTrace trace(lint.scene.engine, asker, lint.filters[b]);
  if (!trace.sees(Side::A, field) || trace.sees(Side::B, field)) return false;
  const Verdict verdict = trace.decide();
  Filter answering = lint.filters[b];
  answering.set(field, kAllBits);
  return trace.neededBoth(field) && judge(lint.scene.engine, asker, answering) != verdict;
}

// The bits of a's mask that reach some body which lists a back.
Mask answeredBits(const LintContext& lint, int a, Field field) {
  Mask answered = 0;
  for (int b = 0; b < lint.count; ++b) {
    const rules::RuleTrace trace(lint.scene.engine, lint.filters[a], lint.filters[b]);
    if ((b != a || lint.body(a).count > 1) && trace.sees(Side::B, field)) {
      answered |= lint.filters[a].get(field) & lint.filters[b].get(categoryFor(field));
    }
  }
  return answered;
}

// Nothing, where leaving the other body out is the usual way to filter.
std::optional<Severity> severityOf(const LintContext& lint, int a, int b, Field field,
                                   Mask answered) {
  if (lint.names(a, b, field)) {
    const bool bitServesAnother = (answered & lint.filters[b].get(categoryFor(field))) != 0;
    const bool onlyNotifies = field != Field::Contact &&
                              judge(lint.scene.engine, lint.filters[a], lint.filters[b]).notifies();
    return warnIf(!bitServesAnother && !onlyNotifies);
  }
  // A contact mask is empty by default, so even a broad one was set in order to hear something.
  if (field == Field::Contact && answered == 0) return Severity::Warning;
  return std::nullopt;
}

void checkMask(LintContext& lint, int a, Field field) {
  const Mask answered = answeredBits(lint, a, field);
  const Field category = categoryFor(field);
  const char* code = field == Field::Contact ? "one-sided-contact" : "one-sided-mask";
  const std::size_t earlier = lint.findings.size();
  int partners = 0;
  for (int b = 0; b < lint.count; ++b) {
    if (!lint.isKnown(b) || !waitsForAnswer(lint, a, b, field)) continue;
    const std::optional<Severity> severity = severityOf(lint, a, b, field, answered);
    if (!severity || lint.isWishedAsItIs(a, b) || ++partners > kMostPartners) continue;
    const Mask mended =
        lint.body(b).valueIn(lint.scene.engine, field) | lint.filters[a].get(category);
    lint.report(code, *severity, {a, b},
                say({"{0}'s {1} lists {2}, but {3} does not list {0} back, and {4} needs both.",
                     "{0} 的{1}列出了 {2}，但 {3} 没有反过来列出 {0}，而 {4} 要求双方都匹配。"},
                    {lint.name(a), nounOf(field), lint.name(b), lint.maskInWords(b, field),
                     lint.info.label}),
                {{b, field, mended}});
  }
  if (partners <= kMostPartners || lint.findings.size() == earlier) return;
  appendSentence(lint.findings.back().message,
                 say({"The same goes for {0} more.", "另有 {0} 个刚体也是如此。"},
                     {decimal(partners - kMostPartners)}));
}

}  // namespace

void checkOneSided(LintContext& lint) {
  if (lint.info.layered) return;
  for (int index = 0; index < lint.count; ++index) {
    // With no category, nothing can list it back, and that has a finding of its own.
    if (!lint.isKnown(index) || lint.filters[index].category == 0) continue;
    for (const Field field : {Field::Contact, Field::Collision, Field::SolverMask}) {
      const bool listable = lint.filters[index].get(categoryFor(field)) != 0;
      if (listable && lint.isSet(index, field)) checkMask(lint, index, field);
    }
  }
}

}  // namespace masklab::lints
