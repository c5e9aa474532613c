#include "analysis/lint/checks.h"

namespace masklab {

std::vector<Finding> lint(const Scene& scene) {
  using namespace lints;
  Survey survey(scene);
  for (const auto run :
       {checkFields, checkNumbers, checkCategories, checkOneSided, checkGroups, checkBodyTypes}) {
    run(survey);
  }
  std::vector<Finding> findings;
  for (const Severity severity : {Severity::Warning, Severity::Note}) {
    for (Finding& finding : survey.findings) {
      if (finding.severity == severity) findings.push_back(std::move(finding));
    }
  }
  return findings;
}

}  // namespace masklab
