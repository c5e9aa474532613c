#include <algorithm>

#include "analysis/lint/checks.h"
#include "engines/definition.h"

namespace masklab {
namespace {

bool isIgnored(const Scene& scene, const Finding& finding) {
  return std::any_of(scene.ignore.begin(), scene.ignore.end(), [&](const Ignore& ignore) {
    // Each name has to be one that the finding is about.
    const auto isConcerned = [&](const std::string& name) {
      return std::any_of(finding.bodies.begin(), finding.bodies.end(),
                         [&](int index) { return scene.entry(index).name() == name; });
    };
    return ignore.code == finding.code &&
           std::all_of(ignore.bodies.begin(), ignore.bodies.end(), isConcerned);
  });
}

}  // namespace

std::vector<Finding> lint(const Scene& scene) {
  using namespace lints;
  LintContext context(scene);
  for (const LintCheck run : definitionOf(scene.engine).lint) run(context);
  for (const auto run :
       {checkFields, checkLayers, checkNumbers, checkCategories, checkOneSided, checkSiblings,
        checkGroups, checkBodyTypes, checkQueries, checkAssumptions}) {
    run(context);
  }
  std::vector<Finding> findings;
  for (const Severity severity : {Severity::Warning, Severity::Note}) {
    for (Finding& finding : context.findings) {
      if (finding.severity == severity && !isIgnored(scene, finding))
        findings.push_back(std::move(finding));
    }
  }
  return findings;
}

}  // namespace masklab
