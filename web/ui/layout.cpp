#include "ui/layout.h"

#include "support/number.h"
#include "ui/panels/panels.h"

namespace masklab::ui {
namespace {

constexpr float kGutter = 10;
constexpr float kTwoColumnsFrom = 600;
constexpr float kTwoDetailsFrom = 860;
constexpr int kMostKindsBesideThePair = 12;

struct Tab {
  Panel panel;
  Phrase title;
};

constexpr Tab kTabs[] = {
    {Panel::Matrix, {"Matrix", "矩阵"}},   {Panel::Lint, {"Lint", "检查"}},
    {Panel::Engines, {"Engines", "引擎"}}, {Panel::Code, {"Code", "代码"}},
    {Panel::Edit, {"Scene", "场景"}},
};

std::array<Column, 2> split(const Column& column, float rightWidth) {
  const float leftWidth = column.width - rightWidth - kGutter;
  return {Column{column.x, leftWidth, column.y},
          Column{column.x + leftWidth + kGutter, rightWidth, column.y}};
}

void drawStage(View& view, Column& column, float worldHeight, std::size_t logLines) {
  if (view.panels.has(Panel::World)) {
    drawWorld(view, column.take(std::round(worldHeight), 8));
    drawTransport(view, column);
  }
  if (view.panels.has(Panel::Log)) drawLog(view, column, logLines);
}

void drawWorldAndBits(View& view, Column& column, float width, float stretch) {
  const bool hasBits = view.panels.has(Panel::Bits);
  if (width < kTwoColumnsFrom || !hasBits || !view.panels.has(Panel::World)) {
    drawStage(view, column, std::clamp(width * 0.6F, 230.0F, 340.0F) + stretch, 2);
    if (hasBits) drawBodies(view, column);
    return;
  }

  const bool roomForAByte = view.session.insights().bitsInUse() > 4 && column.width > 960;
  auto [left, right] =
      split(column, roomForAByte ? 540 : std::clamp(column.width * 0.6F, 320.0F, 420.0F));
  const float below = view.kit.controlHeight() + 16 + (view.panels.has(Panel::Log) ? 103 : 0);
  drawStage(view, left, std::clamp(view.state.cardsHeight - below, 260.0F, 460.0F) + stretch, 3);
  drawBodies(view, right);
  if (view.state.fitting) view.state.cardsHeight = right.y - column.y;
  column.y = std::max(left.y, right.y);
}

void drawTabBar(View& view, Column& column) {
  Kit& kit = view.kit;
  Flow flow(column, kit.controlHeight(), 0);
  for (const Tab& tab : kTabs) {
    if (!view.panels.has(tab.panel)) continue;
    if (!view.panels.has(view.state.tab)) view.state.tab = tab.panel;
    std::string title = kit.tr(tab.title);
    Insights& insights = view.session.insights();
    const std::size_t count =
        tab.panel == Panel::Lint ? insights.findings().size() + insights.failures().size() : 0;
    if (count > 0) title += " (" + decimal(static_cast<std::int64_t>(count)) + ')';
    const Button button = {.text = title,
                           .label = kit.tr(tab.title),
                           .look = Look::Tab,
                           .pressed = view.state.tab == tab.panel};
    if (kit.button(tab.title.english, flow.take(kit.widthOf(button) - (column.width < 330 ? 4 : 0)),
                   button)) {
      view.state.tab = tab.panel;
      view.state.longList = false;
    }
  }
  kit.paint.fill(column.take(1, 10), kit.theme.line, 0);
}

void drawTabs(View& view, Column& column) {
  column.y -= 4;
  drawTabBar(view, column);
  if (view.state.tab == Panel::Edit) return drawSceneSettings(view, column);
  if (view.session.bodyCount() == 0) {
    return view.kit.paragraph(
        column, view.kit.tr(Phrase{"The scene has no bodies yet.", "场景里还没有刚体。"}),
        view.kit.small(), 4);
  }
  switch (view.state.tab) {
    case Panel::Lint: return drawLint(view, column);
    case Panel::Engines: return drawEngines(view, column);
    case Panel::Code: return drawCode(view, column);
    default: drawMatrix(view, column); return drawWishes(view, column);
  }
}

void drawDetails(View& view, Column& column, float width) {
  Kit& kit = view.kit;
  const bool hasPair = view.panels.has(Panel::Pair) && view.session.bodyCount() > 0;
  const bool hasTabs = std::any_of(std::begin(kTabs), std::end(kTabs),
                                   [&](const Tab& tab) { return view.panels.has(tab.panel); });
  const auto card = [&](Column& outer, void (*draw)(View&, Column&)) {
    Column inside = kit.beginCard(outer);
    draw(view, inside);
    return inside;
  };

  if (hasPair && hasTabs && width >= kTwoDetailsFrom &&
      view.session.bodyCount() <= kMostKindsBesideThePair) {
    auto [left, right] = split(column, 420);
    const Column pair = card(left, drawPair);
    const Column tabs = card(right, drawTabs);
    const float bottom = std::max(pair.y, tabs.y) + 6;
    kit.endCard(left, pair, 0, bottom);
    kit.endCard(right, tabs, 0, bottom);
    column.y = left.y;
    return;
  }
  if (hasPair) kit.endCard(column, card(column, drawPair));
  if (hasTabs) kit.endCard(column, card(column, drawTabs));
}

}  // namespace

float drawPanels(View& view, float width, float stretch) {
  const float margin = width < 400 ? 8 : 14;
  Column column = {margin, width - 2 * margin, margin - 2};
  drawHeader(view, column);
  drawNotice(view, column);
  drawWorldAndBits(view, column, width, stretch);
  drawDetails(view, column, width);
  return column.y + margin - 8;
}

}  // namespace masklab::ui
