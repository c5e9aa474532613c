#include "analysis/lint/checks.h"
#include "engines/definition.h"

namespace masklab {

std::vector<Finding> lint(const Scene& scene) {
  using namespace lints;
  LintContext context(scene);
  for (const LintCheck run : definitionOf(scene.engine).lint) run(context);
  for (const auto run :
       {checkFields, checkNumbers, checkCategories, checkOneSided, checkGroups, checkBodyTypes}) {
    run(context);
  }
  std::vector<Finding> findings;
  for (const Severity severity : {Severity::Warning, Severity::Note}) {
    for (Finding& finding : context.findings) {
      if (finding.severity == severity) findings.push_back(std::move(finding));
    }
  }
  return findings;
}

}  // namespace masklab
