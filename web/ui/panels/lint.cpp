#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kFew = 20;

void drawFinding(View& view, Column& column, const Finding& finding) {
  Kit& kit = view.kit;
  const bool warns = finding.severity == Severity::Warning;
  const Phrase& phrase =
      warns ? Phrase{"Warning: {0}", "警告：{0}"} : Phrase{"Note: {0}", "提示：{0}"};
  kit.bullet(column, warns ? Icon::Warning : Icon::Note, warns ? kit.theme.bad : kit.theme.muted,
             kit.tr(phrase, {finding.message}), {Font::Small, kit.theme.text});

  Column advice = column.indented(21);
  kit.paragraph(advice, kit.tr(finding.suggestion), kit.small(), 4);
  Flow flow(advice, 24);
  const std::string label = kit.tr({"Apply: {0}", "应用：{0}"}, {finding.suggestion});
  if (!finding.edits.empty() &&
      kit.button("apply", flow,
                 {.text = kit.tr(Phrase{"Apply", "应用"}), .label = label, .font = Font::Small})) {
    view.act([edits = finding.edits](Session& session) {
      session.setAll(edits);
      session.replay();
    });
  }
  kit.label(flow.take(kit.paint.widthOf(finding.code, Font::Mono)), finding.code,
            {Font::Mono, kit.theme.muted});
  column.y = advice.y + 4;
}

}  // namespace

void drawLint(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scope scope("lint");
  const std::vector<WishFailure>& failures = view.session.analysis().failures();
  const std::vector<Finding>& findings = view.session.analysis().findings();
  if (failures.empty() && findings.empty()) {
    return kit.bullet(column, Icon::Tick, kit.theme.good,
                      kit.tr(Phrase{"Nothing looks wrong.", "没有发现问题。"}), kit.body());
  }

  for (std::size_t index = 0; index < shownOf(view, failures.size(), kFew); ++index) {
    const bool undecided = failures[index].undecided;
    kit.bullet(column, undecided ? Icon::Note : Icon::Cross,
               undecided ? kit.theme.muted : kit.theme.bad, kit.tr(failures[index].message),
               {Font::Small, kit.theme.text});
    column.y += 6;
  }
  for (std::size_t index = 0; index < shownOf(view, findings.size(), kFew); ++index) {
    const Scope item(static_cast<int>(index));
    drawFinding(view, column, findings[index]);
  }
  drawShowMore(view, column, std::max(failures.size(), findings.size()), kFew);
}

}  // namespace masklab::ui
