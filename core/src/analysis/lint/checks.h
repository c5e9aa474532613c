// The lint checks. docs/lint.md lists their codes, and when each is a warning.
#pragma once

#include "analysis/lint/lint_context.h"

namespace masklab::lints {

void checkFields(LintContext& lint);      // What the engine lacks, and what is unknown.
void checkNumbers(LintContext& lint);     // Numbers that were not meant as bits.
void checkCategories(LintContext& lint);  // Categories of all bits or none.
void checkOneSided(LintContext& lint);    // One body's half of what takes both.
void checkSiblings(LintContext& lint);    // A bit that one of several like masks lacks.
void checkGroups(LintContext& lint);
void checkBodyTypes(LintContext& lint);
void checkLayers(LintContext& lint);  // That the layer matrix is whole.
void checkQueries(LintContext& lint);
void checkAssumptions(LintContext& lint);  // Verdicts on cases that are not established.

// Whether a body's category has several bits, and is written as a small number.
bool mayBeCounted(const LintContext& lint, int index);
// The bit that a mask would stand for if it were the number of a bit or layer, or 0.
Mask bitNumberedBy(const LintContext& lint, int index, Field field);

// Only the counting numbers and layer numbers.
std::vector<Finding> findSuspectNumbers(const Scene& scene);

}  // namespace masklab::lints
