// Every pair once, as the lower half of a table. A large one is shown a page at a time.
#include "support/number.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr float kSmallestCell = 26;
constexpr float kLargestCell = 56;
constexpr int kMostRows = 32;

struct Page {
  int first;
  int end;
};

Page pageOf(int& first, int size, int count) {
  first = std::clamp(first, 0, count - 1) / size * size;
  return {first, std::min(first + size, count)};
}

void drawPager(Kit& kit, Flow& flow, const char* key, const Phrase& what, int& first, int size,
               int count) {
  if (count <= size) return;
  const Scope scope(key);
  const std::string range =
      kit.tr({"{0} {1}–{2}", "{0} {1}–{2}"},
             {what, decimal(first + 1), decimal(std::min(first + size, count))});
  Rect box = flow.take(2 * kit.controlHeight() + 124);
  const Rect next = box.cutRight(box.height);
  if (kit.button("previous", box.cutLeft(box.height),
                 {.icon = Icon::ChevronLeft,
                  .label = kit.tr({"Previous {0}", "上一页{0}"}, {what}),
                  .disabled = first == 0})) {
    first -= size;
  }
  kit.label(box, range, {Font::Small, kit.theme.muted, Align::Centre});
  if (kit.button("next", next,
                 {.icon = Icon::ChevronRight,
                  .label = kit.tr({"Next {0}", "下一页{0}"}, {what}),
                  .disabled = first + size >= count})) {
    first += size;
  }
}

// The column's body is a, and the row's is b.
void drawCell(View& view, Rect box, Pair pair, bool missesWish, ImGuiID group) {
  Kit& kit = view.kit;
  const Scope scope(pair.b * limits::kSceneBodies + pair.a);
  const Engine engine = view.session.scene().engine;
  const Body& a = view.body(pair.a);
  const Body& b = view.body(pair.b);
  const Verdict verdict = judge(engine, filterOf(engine, a), filterOf(engine, b));
  const Doubt doubt = doubtAbout(engine, a, b);
  const Outcome outcome = outcomeOf(engine, a, b, verdict);
  const auto words = [&] {
    Text text = summarize(verdict, doubt, a.name, b.name, outcome == Outcome::Collide);
    if (missesWish) appendSentence(text, Phrase{"A wish is not met.", "有期望未满足。"});
    return kit.tr(text);
  };

  const bool chosen = view.session.pair().sameAs(pair);
  const Response response = kit.custom("cell", {.role = Role::Button,
                                                .box = box,
                                                .label = kit.isReporting() ? words() : "",
                                                .on = chosen,
                                                .group = group});
  if (response.activated)
    view.act([pair](Session& session) {
      session.choose(pair);
      session.reset();
    });
  if (response.pointedAt) {
    kit.tooltip(box, words());
    view.state.spotlight = {pair.a, pair.b};
  }

  const Colour tint = doubt.response || outcome == Outcome::PassThrough ? kit.theme.muted
                      : outcome == Outcome::Collide                     ? kit.theme.good
                                                                        : kit.theme.accent;
  const Rect face = box.inset(1);
  kit.paint.fill(
      face,
      faded(tint, (tint == kit.theme.muted ? 0.06F : 0.14F) + (response.pointedAt ? 0.1F : 0)), 4);
  // An arrow points at a name: up to the column's, or left to the row's.
  drawVerdict(kit, face, outcome, verdict, doubt, {{0, -1}, {-1, 0}});
  if (missesWish) {
    kit.paint.list.AddTriangleFilled(face.low(), face.low() + ImVec2(11, 0),
                                     face.low() + ImVec2(0, 11), kit.theme.bad);
    kit.paint.outline(face, kit.theme.bad, 4, 1.5F);
  }
  if (chosen) kit.paint.outline(box, kit.theme.text, 5, 2);
}

std::vector<Pair> pairsThatMissAWish(View& view, Page rows) {
  const Scene& scene = view.session.scene();
  std::vector<Pair> pairs;
  for (const WishFailure& failure : view.session.insights().failures()) {
    const Wish& wish = scene.expect[failure.wish];
    for (int row = rows.first; row < rows.end && !failure.undecided; ++row) {
      if (scene.bodies[row].name == wish.a) pairs.push_back({row, scene.indexOf(wish.b)});
      if (scene.bodies[row].name == wish.b) pairs.push_back({row, scene.indexOf(wish.a)});
    }
  }
  return pairs;
}

}  // namespace

void drawMatrix(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scope scope("matrix");
  const int count = view.session.bodyCount();
  const Page rows = pageOf(view.state.firstRow, kMostRows, count);

  float longestName = 0;
  for (int row = rows.first; row < rows.end; ++row)
    longestName = std::max(longestName, kit.paint.widthOf(view.body(row).name, Font::SmallStrong));
  const float names = std::min(longestName, std::min(column.width * 0.27F, 130.0F));
  const float room = column.width - names - 8;
  const float cell = std::floor(std::clamp(
      room / static_cast<float>(count), kit.appearance.touch ? 32 : kSmallestCell, kLargestCell));
  const float rowHeight = std::min(cell, 36.0F);
  const int across = std::clamp(static_cast<int>(room / cell), 1, kMostRows);
  const Page columns = pageOf(view.state.firstColumn, across, rows.end);

  Flow pagers(column, kit.controlHeight());
  drawPager(kit, pagers, "rows", {"rows", "行"}, view.state.firstRow, kMostRows, count);
  drawPager(kit, pagers, "columns", {"columns", "列"}, view.state.firstColumn, across, rows.end);

  const bool upright = names > cell - 2;
  Rect heads = column.take(upright ? names : 17, 4);
  heads.cutLeft(names + 8);
  for (int index = columns.first; index < columns.end; ++index) {
    const TextStyle style = {Font::SmallStrong, kit.theme.body(index), Align::Centre};
    const Rect head = heads.cutLeft(cell);
    upright ? kit.paint.lineUpwards(head, view.body(index).name, style)
            : kit.paint.line(head, view.body(index).name, style);
  }

  const std::vector<Pair> missed = pairsThatMissAWish(view, rows);
  const ImGuiID group = ImGui::GetID("cells");
  for (int row = std::max(rows.first, columns.first); row < rows.end; ++row) {
    Rect line = column.take(rowHeight);
    kit.paint.line(line.cutLeft(names, 8), view.body(row).name,
                   {Font::SmallStrong, kit.theme.body(row), Align::Right});
    for (int index = columns.first; index < std::min(columns.end, row + 1); ++index) {
      const Pair pair = {index, row};
      const bool misses =
          std::any_of(missed.begin(), missed.end(), [&](Pair each) { return each.sameAs(pair); });
      drawCell(view, line.cutLeft(cell), pair, misses, group);
    }
  }
  column.y += 8;
  drawLegend(kit, column);
  kit.paragraph(
      column,
      kit.tr({"{0} An arrow points at who alone is pushed, or hears.",
              "{0}箭头指向唯一被推动或收到通知的一方。"},
             {missed.empty()
                  ? Phrase{"Click a cell to watch that pair.", "点击格子即可观看这一对。"}
                  : Phrase{"A red corner marks a wish that is not met.", "红角表示期望未满足。"}}),
      kit.small(), 8);
}

}  // namespace masklab::ui
