#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {

void drawCode(View& view, Column& column) {
  constexpr std::size_t kFewLines = 60;
  Kit& kit = view.kit;
  const Scope scope("code");
  const std::span<const CodeTarget> targets = codeTargets(view.session.scene().engine);
  int& chosen = view.state.codeTarget;
  if (chosen >= static_cast<int>(targets.size())) chosen = 0;

  std::vector<std::string> labels;
  float widest = 0;
  for (const CodeTarget& target : targets)
    widest = std::max(widest, kit.paint.widthOf(labels.emplace_back(target.label), Font::Body));
  Flow flow(column, kit.controlHeight());
  if (const std::optional<int> picked =
          kit.select("language", flow.take(std::min(widest + 36, column.width)),
                     kit.tr(Phrase{"Language", "语言"}), std::move(labels), chosen)) {
    chosen = *picked;
    view.state.copiedRevision.reset();
  }

  const std::string& code = view.session.analysis().code(targets[chosen].id);
  const bool copied = view.state.copiedRevision == view.session.revision();
  if (kit.button("copy", flow,
                 {.text = kit.tr(Phrase{"Copy code", "复制代码"}),
                  .icon = copied ? Icon::Tick : Icon::None})) {
    view.state.clipboard = code;
    view.state.copiedRevision.reset();
  }
  if (view.state.copyRefused) {
    kit.bullet(column, Icon::Warning, kit.theme.bad,
               kit.tr(Phrase{"The browser did not allow copying.", "浏览器不允许复制。"}),
               kit.small());
  }

  const auto lines = static_cast<std::size_t>(std::count(code.begin(), code.end(), '\n'));
  std::size_t end = 0;
  for (std::size_t line = 0; line < shownOf(view, lines, kFewLines); ++line)
    end = code.find('\n', end) + 1;
  const std::string_view shown = lines == 0 ? code : std::string_view(code).substr(0, end);
  const Rect block = column.take(kit.paint.heightOf(shown, Font::Mono, column.width - 16) + 12, 4);
  kit.paint.fill(block, kit.theme.background);
  Column inside = {block.x + 8, block.width - 16, block.y + 6};
  kit.paragraph(inside, shown, {Font::Mono, kit.theme.text});
  drawShowMore(view, column, lines, kFewLines);
}

}  // namespace masklab::ui
