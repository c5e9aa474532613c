#include "analysis/lint/checks.h"
#include "rules/rule_trace.h"

namespace masklab::lints {

// One finding for a body at most.
void checkAssumptions(LintContext& lint) {
  for (int a = 0; a < lint.count; ++a) {
    for (int b = 0; b < lint.count && lint.filters[a].hasOverride() && lint.isKnown(a); ++b) {
      rules::RuleTrace trace(lint.scene.engine, lint.filters[a], lint.filters[b]);
      trace.decide();
      const rules::Check* const assumption = trace.assumption();
      if (assumption == nullptr || assumption->side != rules::Side::A || !lint.isKnown(b)) continue;
      for (Reason& reason : explain(lint.scene, a, b).reasons) {
        if (std::string_view(reason.code) != rules::kAssumption) continue;
        lint.report(rules::kAssumption, Severity::Note, {a, b}, std::move(reason.text), {},
                    say({"Try this pair in the game, or avoid the case.",
                         "请在游戏中实际测试这一对，或避开这种情况。"}));
      }
      break;
    }
  }
}

}  // namespace masklab::lints
