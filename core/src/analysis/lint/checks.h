// The lint checks. docs/lint.md lists their codes, and when each is a warning.
#pragma once

#include "analysis/lint/survey.h"

namespace masklab::lints {

void checkFields(Survey& survey);      // What the engine lacks, and what is unknown.
void checkNumbers(Survey& survey);     // Numbers that were not meant as bits.
void checkCategories(Survey& survey);  // Categories of all bits or none.
void checkOneSided(Survey& survey);    // One body's half of what takes both.
void checkGroups(Survey& survey);
void checkBodyTypes(Survey& survey);

// Only the counting numbers and layer numbers.
std::vector<Finding> findSuspectNumbers(const Scene& scene);

constexpr Severity warnIf(bool almostSurely) {
  return almostSurely ? Severity::Warning : Severity::Note;
}

}  // namespace masklab::lints
