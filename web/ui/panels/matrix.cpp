// Every pair once, as the lower half of a table whose heads stay in view. A search shows whole
// rows.
#include "support/number.h"
#include "support/words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr float kSmallestCell = 26;
constexpr float kLargestCell = 56;
constexpr int kSearchFrom = 9;  // Bodies.
// Of a larger table, the host gets controls only for about this many rows and columns at a time.
constexpr int kReported = 32;

struct Range {
  int first;
  int end;
};

Range rangeAround(float scrolled, float visible, float step, int count) {
  const int first =
      std::clamp(static_cast<int>(scrolled / step) - 4, 0, std::max(count - kReported, 0));
  const int last = static_cast<int>((scrolled + visible) / step);
  return {first, std::min(std::max(first + kReported, last + 5), count)};
}

bool containsIgnoringCase(std::string_view text, std::string_view part) {
  for (std::size_t at = 0; at + part.size() <= text.size(); ++at) {
    if (equalIgnoringCase(text.substr(at, part.size()), part)) return true;
  }
  return false;
}

// The column's body is a, and the row's is b.
void drawCell(View& view, Rect box, Pair pair, bool missesWish, ImGuiID group) {
  Kit& kit = view.kit;
  const Scope scope(view.session.keyOf(pair.b) * limits::kSceneBodies + view.session.keyOf(pair.a));
  const Engine engine = view.session.scene().engine;
  const Body& a = view.body(pair.a);
  const Body& b = view.body(pair.b);
  const Verdict verdict = verdictOn(view.session.scene(), pair);
  const Uncertainty unknown = doubtAbout(engine, a, b);
  const Response response = responseBetween(engine, a, b, verdict);
  const auto words = [&] {
    Text text = summarize(verdict, unknown, a.name, b.name, response == Response::Collide);
    if (missesWish) appendSentence(text, Phrase{"A wish is not met.", "有期望未满足。"});
    return kit.tr(text);
  };

  const bool chosen = view.session.pair().sameAs(pair);
  const ControlUse use = kit.custom("cell", {.role = Role::Button,
                                             .box = box,
                                             .label = kit.isReporting() ? words() : "",
                                             .on = chosen,
                                             .group = group});
  if (use.activated) {
    view.act([pair](Session& session) {
      session.choose(pair);
      if (session.simulation().playing) session.reset();
    });
  }
  if (use.pointedAt) {
    kit.tooltip(box, words());
    view.state.highlighted = {pair.a, pair.b};
  }

  const Colour tint = unknown.response || response == Response::PassThrough ? kit.theme.muted
                      : response == Response::Collide                       ? kit.theme.good
                                                                            : kit.theme.accent;
  const Rect face = box.inset(1);
  kit.paint.fill(
      face, faded(tint, (tint == kit.theme.muted ? 0.06F : 0.14F) + (use.pointedAt ? 0.1F : 0)), 4);
  // An arrow points at a name: up to the column's, or left to the row's.
  drawVerdict(kit, face, response, verdict, unknown, {{0, -1}, {-1, 0}});
  if (missesWish) {
    kit.paint.list.AddTriangleFilled(face.low(), face.low() + ImVec2(11, 0),
                                     face.low() + ImVec2(0, 11), kit.theme.bad);
    kit.paint.outline(face, kit.theme.bad, 4, 1.5F);
  }
  if (chosen) kit.paint.outline(box, kit.theme.text, 5, 2);
}

class Table {
 public:
  Table(View& view, std::string_view search)
      : view_(view), kit_(view.kit), count_(view.session.bodyCount()), wholeRows_(!search.empty()) {
    for (int index = 0; index < count_; ++index) {
      if (containsIgnoringCase(view.body(index).name, search)) rows_.push_back(index);
    }
  }

  void draw(Column& column, float mostHeight) {
    if (rows_.empty()) {
      return kit_.paragraph(
          column, kit_.tr(Phrase{"No body has that in its name.", "没有名称匹配的刚体。"}),
          kit_.small(), 4);
    }
    measure(column.width, mostHeight);
    Rect heads = column.take(headHeight_, 4);
    heads.cutLeft(namesWidth_ + 6);
    const bool sideways = static_cast<float>(count_) * cell_ > heads.width;
    const float height =
        static_cast<float>(rows_.size()) * rowHeight_ + (sideways ? kit_.scrollBarWidth() : 0);
    Rect cells =
        column.take(std::min(height, std::max(mostHeight - headHeight_, 3.5F * rowHeight_)), 6);
    const Rect names = cells.cutLeft(namesWidth_, 6);
    cells.width += 8;

    const ImVec2 origin = drawCells(cells);
    drawColumnHeads(heads, origin.x);
    drawRowHeads(names, origin.y);
  }

 private:
  void measure(float width, float mostHeight) {
    float longest = 0;
    for (int index = 0; index < count_; ++index)
      longest = std::max(longest, kit_.paint.widthOf(view_.body(index).name, Font::SmallStrong));
    const auto cellBeside = [&](float names) {
      return std::floor(std::clamp((width - names - 6) / static_cast<float>(count_),
                                   kit_.appearance.touch ? 32 : kSmallestCell, kLargestCell));
    };
    namesWidth_ = std::min(longest, std::round(width * 0.38F));
    upright_ = longest > cellBeside(namesWidth_) - 4;
    headHeight_ = upright_ ? std::min(longest, kTallestHead) : 17;
    // Where upright names would take the cells' room, the rows' numbers stand for them.
    numbered_ = headHeight_ > std::max(mostHeight * 0.3F, 17.0F);
    if (numbered_) {
      upright_ = false;
      headHeight_ = 17;
      namesWidth_ += kNumberWidth;
    }
    cell_ = cellBeside(namesWidth_);
    rowHeight_ = std::min(cell_, kit_.appearance.touch ? 34.0F : 30.0F);
  }

  // Returns where the first cell lies.
  ImVec2 drawCells(Rect box) {
    ScrollArea area(kit_, "cells", box, kit_.tr(Phrase{"Every pair", "所有刚体对"}),
                    kit_.theme.card);
    area.contentWidth = static_cast<float>(count_) * cell_;
    const ImVec2 origin = area.column.take(static_cast<float>(rows_.size()) * rowHeight_).low();
    const auto boxOf = [&](int line, int index) {
      return Rect{origin.x + static_cast<float>(index) * cell_,
                  origin.y + static_cast<float>(line) * rowHeight_, cell_, rowHeight_};
    };
    if (view_.state.startsOver || view_.state.searchChanged) area.reveal(boxOf(0, 0));

    lines_ = rangeAround(box.y - origin.y, box.height, rowHeight_, static_cast<int>(rows_.size()));
    columns_ = rangeAround(box.x - origin.x, box.width, cell_, count_);
    const ImGuiID group = ImGui::GetID("group");
    for (int line = lines_.first; line < lines_.end; ++line) {
      const int row = rows_[line];
      const std::vector<int> missed = missedWishesOf(row);
      for (int index = columns_.first;
           index < std::min(columns_.end, wholeRows_ ? count_ : row + 1); ++index) {
        if (!kit_.needs(boxOf(line, index))) continue;
        drawCell(view_, boxOf(line, index), {index, row},
                 std::find(missed.begin(), missed.end(), index) != missed.end(), group);
      }
    }
    return origin;
  }

  // The bodies with which this one fails a wish.
  std::vector<int> missedWishesOf(int row) const {
    const Scene& scene = view_.session.scene();
    std::vector<int> others;
    for (const WishFailure& failure : view_.session.analysis().failures()) {
      if (failure.undecided) continue;
      const Wish& wish = scene.expect[failure.wish];
      if (scene.bodies[row].name == wish.a) others.push_back(scene.indexOf(wish.b));
      if (scene.bodies[row].name == wish.b) others.push_back(scene.indexOf(wish.a));
    }
    return others;
  }

  void drawColumnHeads(Rect box, float x) {
    const Clip clip(box);
    for (int index = columns_.first; index < columns_.end; ++index) {
      const Rect head = {x + static_cast<float>(index) * cell_, box.y, cell_, box.height};
      if (!kit_.paint.isVisible(head)) continue;
      const TextStyle style = {Font::SmallStrong, view_.colourOf(index), Align::Centre};
      const std::string& name = view_.body(index).name;
      if (upright_) {
        kit_.paint.lineUpwards(head, shortName(view_, index, style.font, head.height), style);
      } else {
        kit_.paint.line(head, numbered_ ? decimal(index + 1) : name, style);
      }
      if (ImGui::IsMouseHoveringRect(head.low(), head.high())) kit_.tooltip(head, name);
    }
  }

  void drawRowHeads(Rect box, float y) {
    const Clip clip(box);
    for (int line = lines_.first; line < lines_.end; ++line) {
      const int row = rows_[line];
      Rect head = {box.x, y + static_cast<float>(line) * rowHeight_, box.width, rowHeight_};
      if (!kit_.paint.isVisible(head)) continue;
      if (ImGui::IsMouseHoveringRect(head.low(), head.high()))
        kit_.tooltip(head, view_.body(row).name);
      if (numbered_) {
        kit_.paint.line(head.cutRight(kNumberWidth), decimal(row + 1),
                        {Font::Small, kit_.theme.muted, Align::Right});
      }
      kit_.paint.line(head, shortName(view_, row, Font::SmallStrong, head.width),
                      {Font::SmallStrong, view_.colourOf(row), Align::Right});
    }
  }

  static constexpr float kNumberWidth = 24;
  static constexpr float kTallestHead = 104;

  View& view_;
  Kit& kit_;
  int count_;
  bool wholeRows_;
  std::vector<int> rows_;
  Range lines_ = {};  // Indices in `rows_`.
  Range columns_ = {};
  float namesWidth_ = 0;
  float headHeight_ = 0;
  float cell_ = 0;
  float rowHeight_ = 0;
  bool upright_ = false;
  bool numbered_ = false;
};

}  // namespace

void drawMatrix(View& view, Column& column, float paneHeight) {
  constexpr float kRoomForWishes = 190;
  Kit& kit = view.kit;
  const Scope scope("matrix");
  const float top = column.y;
  const bool searches = view.session.bodyCount() >= kSearchFrom;
  if (searches) {
    const char* label = kit.tr(Phrase{"Find a body", "查找刚体"});
    if (const std::optional<std::string> typed = kit.searchField(
            "search", column.take(kit.controlHeight(), 6), label, view.state.search)) {
      view.act([&state = view.state, text = *typed](Session&) {
        state.search = text;
        state.searchChanged = true;
      });
    }
  }
  // A short pane shows the table or the wishes, and a tall one both.
  const float room = paneHeight - (column.y - top) - (paneHeight > 520 ? kRoomForWishes : 24);
  Table(view, searches ? trimmed(view.state.search) : "").draw(column, room);
  drawLegend(kit, column);
  column.y += 2;
}

}  // namespace masklab::ui
