#include "analysis/lint/checks.h"
#include "support/number.h"

namespace masklab::lints {
namespace {

using rules::Side;
using rules::Test;

// Past this, more findings about one mask of one body tell nothing new.
constexpr int kMostPartners = 3;

// Whether the engine asks for both of these masks, and the pair would fare otherwise with both.
bool waitsForAnswer(const Survey& survey, int a, int b, Field field) {
  const Filter& asker = survey.filters[a];
  rules::Trial trial(survey.scene.engine, asker, survey.filters[b]);
  if (!trial.sees(Side::A, field) || trial.sees(Side::B, field)) return false;
  const Verdict verdict = decide(trial);
  Filter answering = survey.filters[b];
  answering.set(field, kAllBits);
  return gateOf(trial, Test::BothMasks, field) != nullptr &&
         judge(survey.scene.engine, asker, answering) != verdict;
}

// The bits of a's mask that reach some body which lists a back.
Mask answeredBits(const Survey& survey, int a, Field field) {
  Mask answered = 0;
  for (int b = 0; b < survey.count; ++b) {
    const rules::Trial trial(survey.scene.engine, survey.filters[a], survey.filters[b]);
    if ((b != a || survey.body(a).count > 1) && trial.sees(Side::B, field)) {
      answered |= survey.filters[a].get(field) & survey.filters[b].get(rules::categoryFor(field));
    }
  }
  return answered;
}

// Nothing, where leaving the other body out is the usual way to filter.
std::optional<Severity> severityOf(const Survey& survey, int a, int b, Field field, Mask answered) {
  if (survey.names(a, b, field)) {
    const bool bitServesAnother =
        (answered & survey.filters[b].get(rules::categoryFor(field))) != 0;
    const bool onlyNotifies =
        field != Field::Contact &&
        judge(survey.scene.engine, survey.filters[a], survey.filters[b]).notifies();
    return warnIf(!bitServesAnother && !onlyNotifies);
  }
  // A contact mask is empty by default, so even a broad one was set in order to hear something.
  if (field == Field::Contact && answered == 0) return Severity::Warning;
  return std::nullopt;
}

void checkMask(Survey& survey, int a, Field field) {
  const Mask answered = answeredBits(survey, a, field);
  const Field category = rules::categoryFor(field);
  const char* code = field == Field::Contact ? "one-sided-contact" : "one-sided-mask";
  int partners = 0;
  for (int b = 0; b < survey.count; ++b) {
    if (!survey.isKnown(b) || !waitsForAnswer(survey, a, b, field)) continue;
    const std::optional<Severity> severity = severityOf(survey, a, b, field, answered);
    if (!severity || ++partners > kMostPartners) continue;
    const Mask mended =
        survey.body(b).valueIn(survey.scene.engine, field) | survey.filters[a].get(category);
    survey.report(code, *severity, {a, b},
                  say({"{0}'s {1} lists {2}, but {3} does not list {0} back, and {4} needs both.",
                       "{0} 的{1}列出了 {2}，但 {3} 没有反过来列出 {0}，而 {4} 要求双方都匹配。"},
                      {survey.name(a), nounOf(field), survey.name(b), survey.maskInWords(b, field),
                       survey.info.label}),
                  {{b, field, mended}});
  }
  if (partners <= kMostPartners) return;
  appendSentence(survey.findings.back().message,
                 say({"The same goes for {0} more.", "另有 {0} 个刚体也是如此。"},
                     {decimal(partners - kMostPartners)}));
}

void checkSensorEvents(Survey& survey, int sensor) {
  std::vector<int> missed;
  bool hearsAnother = false;
  for (int visitor = 0; visitor < survey.count; ++visitor) {
    if (visitor == sensor) continue;
    Filter a = survey.filters[sensor];
    Filter b = survey.filters[visitor];
    rules::Trial trial(survey.scene.engine, a, b);
    hearsAnother |= decide(trial).aHears;
    // Two sensors would find each other twice.
    if (a.events == b.events || (b.sensor && b.events) || !survey.isKnown(visitor) ||
        gateOf(trial, Test::BothEvents, Field::Events) == nullptr) {
      continue;
    }
    a.events = b.events = true;
    if (missed.size() < kMostPartners && judge(survey.scene.engine, a, b).aHears)
      missed.push_back(visitor);
  }

  for (const int visitor : missed) {
    const int on = survey.filters[sensor].events ? sensor : visitor;
    const int off = on == sensor ? visitor : sensor;
    survey.report("one-sided-events", warnIf(!hearsAnother), {on, off},
                  say({"{0} has events on, but {1} has not, and with a sensor {2} needs both.",
                       "{0} 开启了事件，但 {1} 没有，而有传感器时 {2} 要求双方都开启。"},
                      {survey.name(on), survey.name(off), survey.info.label}),
                  {{off, Field::Events, 1}});
  }
}

}  // namespace

void checkOneSided(Survey& survey) {
  for (int index = 0; index < survey.count; ++index) {
    // With no category, nothing can list it back, and that has a finding of its own.
    if (!survey.isKnown(index) || survey.filters[index].category == 0) continue;
    for (const Field field : {Field::Contact, Field::Collision, Field::SolverMask}) {
      const bool listable = survey.filters[index].get(rules::categoryFor(field)) != 0;
      if (listable && survey.isSet(index, field)) checkMask(survey, index, field);
    }
    if (survey.filters[index].sensor) checkSensorEvents(survey, index);
  }
}

}  // namespace masklab::lints
