// The panels that scroll, and the bar that leads to each.
#include "support/number.h"
#include "ui/panels/panels.h"

namespace masklab::ui {
namespace {

struct Tab {
  Panel panel;
  Phrase title;
};

constexpr Tab kTabs[] = {
    {Panel::Bits, {"Bodies", "刚体"}},     {Panel::Pair, {"Why", "原因"}},
    {Panel::Matrix, {"Matrix", "矩阵"}},   {Panel::Lint, {"Lint", "检查"}},
    {Panel::Engines, {"Engines", "引擎"}}, {Panel::Code, {"Code", "代码"}},
    {Panel::Edit, {"Scene", "场景"}},
};

void drawInCard(View& view, Column& column, Panel panel, float paneHeight) {
  if (panel == Panel::Edit) return drawSceneSettings(view, column);
  if (view.session.bodyCount() == 0) {
    return view.kit.paragraph(
        column, view.kit.tr(Phrase{"The scene has no bodies yet.", "场景里还没有刚体。"}),
        view.kit.small(), 4);
  }
  switch (panel) {
    case Panel::Pair: return drawExplanation(view, column);
    case Panel::Lint: return drawLint(view, column);
    case Panel::Engines: return drawEngines(view, column);
    case Panel::Code: return drawCode(view, column);
    default: drawMatrix(view, column, paneHeight); return drawWishes(view, column);
  }
}

}  // namespace

std::vector<Panel> tabsOf(View& view) {
  std::vector<Panel> tabs;
  for (const Tab& tab : kTabs) {
    if (!view.panels.has(tab.panel)) continue;
    if (tab.panel > Panel::Log && !view.panels.has(view.state.tool)) view.state.tool = tab.panel;
    tabs.push_back(tab.panel);
  }
  return tabs;
}

const Phrase& titleOf(Panel panel) {
  return std::find_if(std::begin(kTabs), std::end(kTabs),
                      [&](const Tab& tab) { return tab.panel == panel; })
      ->title;
}

void drawTabBar(View& view, Rect& room, const std::vector<Panel>& tabs) {
  constexpr float kLeastPadding = 4;
  constexpr float kCountWidth = 20;  // Kept even for no findings, so that the tabs keep still.
  Kit& kit = view.kit;
  const Scope scope("tabs");
  const auto count = static_cast<float>(tabs.size());
  Column column = room.column();
  column.width -= kit.scrollBarWidth();
  float countWidth = kCountWidth;
  const auto widthOf = [&](Panel tab, Font font) {
    return kit.paint.widthOf(kit.tr(titleOf(tab)), font) + (tab == Panel::Lint ? countWidth : 0);
  };
  const auto paddingIn = [&](Font font) {
    float spare = column.width;
    for (const Panel tab : tabs) spare -= widthOf(tab, font);
    return std::floor(spare / count);
  };
  const Font font = paddingIn(Font::Body) >= 12 ? Font::Body : Font::Small;
  if (paddingIn(font) < 10) countWidth = 0;  // A dot then stands for the number.
  const float padding = std::clamp(paddingIn(font), kLeastPadding, 22.0F);

  Flow flow(column, kit.controlHeight(), 0);
  for (const Panel tab : tabs) {
    Rect box = flow.take(widthOf(tab, font) + padding);
    const char* title = kit.tr(titleOf(tab));
    const bool current = view.state.tabInView == tab;
    const std::size_t findings = tab == Panel::Lint ? view.session.analysis().findings().size() +
                                                          view.session.analysis().failures().size()
                                                    : 0;
    const std::string number = decimal(static_cast<std::int64_t>(findings));
    const ControlUse use =
        kit.custom(titleOf(tab).english, {.role = Role::Button,
                                          .box = box,
                                          .label = title,
                                          .on = current,
                                          .description = findings > 0 ? number : ""});
    if (use.activated) {
      view.act([&state = view.state, tab](Session&) {
        if (tab > Panel::Log) state.tool = tab;
        state.jumpTo = tab;
        state.longList = false;
      });
    }
    if (use.pointedAt) kit.paint.fill(box.inset(0, 2), faded(kit.theme.text, 0.07F));
    if (current)
      kit.paint.fill({box.x + 2, box.bottom() - 2, box.width - 4, 2}, kit.theme.accent, 0);
    if (findings > 0 && countWidth == 0) {
      kit.paint.fill({box.right() - 7, box.y + 6, 6, 6}, kit.theme.notify, 3);
    } else if (findings > 0) {
      const Rect badge = Rect::around({box.right() - padding / 2 - 6, box.centre().y}, 17)
                             .inset(findings > 9 ? -2 : 0, 0);
      kit.paint.fill(badge, faded(kit.theme.notify, 0.18F), 9);
      kit.paint.line(badge, findings > 9 ? "9+" : number,
                     {Font::SmallStrong, kit.theme.text, Align::Centre});
      box.width -= countWidth;
    }
    kit.paint.line(box, title, {font, current ? kit.theme.accent : kit.theme.muted, Align::Centre});
  }
  kit.paint.fill(column.take(1, 5), kit.theme.line, 0);
  room.cutTop(column.y - room.y);
}

void drawSection(View& view, ScrollArea& area, Panel panel) {
  if (panel == Panel::Bits) return drawBodies(view, area);
  const Scope scope(static_cast<int>(panel));
  Column inside = view.kit.beginCard(area.column);
  drawInCard(view, inside, panel, area.box().height);
  view.kit.endCard(area.column, inside);
}

}  // namespace masklab::ui
