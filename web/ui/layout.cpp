#include "ui/layout.h"

#include "support/number.h"
#include "ui/panels/panels.h"

namespace masklab::ui {
namespace {

constexpr float kGutter = 10;
constexpr float kTwoColumnsFrom = 640;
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

// Spare room beyond this would look worse than the shift that giving it up causes.
float reaching(float bottom, float floor) {
  return floor > bottom && floor - bottom <= 160 ? floor : bottom;
}

void drawStage(View& view, Column& column, float worldHeight) {
  drawWorld(view, column.take(std::round(worldHeight), 8));
  drawTransport(view, column);
}

float widthForCards(View& view, float room) {
  if (view.session.insights().bitsInUse() > 4 && room > 960) return 540;  // A byte on one line.
  return room >= 760 ? 420 : 304;
}

void drawWorldAndBits(View& view, Column& column, float width, float stretch) {
  const bool hasWorld = view.panels.has(Panel::World);
  const bool hasBits = view.panels.has(Panel::Bits);
  const bool hasLog = view.panels.has(Panel::Log);
  if (width < kTwoColumnsFrom || !hasBits || !hasWorld) {
    // The bits come first, to be on one screen with the world.
    if (hasWorld) drawStage(view, column, std::clamp(width * 0.6F, 230.0F, 340.0F) + stretch);
    if (hasBits) drawBodies(view, column);
    if (hasLog) drawLog(view, column, 3);
    return;
  }

  auto [left, right] = split(column, widthForCards(view, column.width));
  const float below = view.kit.controlHeight() + 16 + (hasLog ? 103 : 0);
  const float tallest = std::clamp(left.width, 260.0F, 460.0F);
  drawStage(view, left, std::clamp(view.state.cardsHeight - below, 260.0F, tallest) + stretch);
  if (hasLog) drawLog(view, left, 3);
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

// The last card reaches down to `floor`, if that is near.
void drawDetails(View& view, Column& column, float width, float floor) {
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
    const float bottom = reaching(std::max(pair.y, tabs.y) + 6, floor);
    kit.endCard(left, pair, 0, bottom);
    kit.endCard(right, tabs, 0, bottom);
    column.y = left.y;
    return;
  }
  if (hasPair && hasTabs) kit.endCard(column, card(column, drawPair));
  if (!hasPair && !hasTabs) return;
  const Column last = card(column, hasTabs ? drawTabs : drawPair);
  kit.endCard(column, last, 0, reaching(last.y + 6, floor));
}

}  // namespace

float drawPanels(View& view, float width, float stretch, float reservedHeight) {
  const float margin = width < 400 ? 8 : 14;
  Column column = {margin, width - 2 * margin, margin - 2};
  drawHeader(view, column);
  drawNotice(view, column);
  drawWorldAndBits(view, column, width, stretch);
  drawDetails(view, column, width, reservedHeight - margin);
  return reaching(column.y + margin - 8, reservedHeight);
}

}  // namespace masklab::ui
