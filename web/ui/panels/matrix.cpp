// What every pair does, and every query to every body. A search shows whole rows.
#include "support/words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/panels/table.h"

namespace masklab::ui {
namespace {

constexpr int kSearchFrom = 9;  // Bodies.

bool containsIgnoringCase(std::string_view text, std::string_view part) {
  for (std::size_t at = 0; at + part.size() <= text.size(); ++at) {
    if (equalIgnoringCase(text.substr(at, part.size()), part)) return true;
  }
  return false;
}

Colour tintOf(const Theme& theme, const Outcome& outcome) {
  if (outcome.unknown.response) return theme.muted;
  if (outcome.hits.value_or(outcome.response == Response::Collide)) return theme.good;
  return outcome.response == Response::PassThrough ? theme.muted : theme.accent;
}

// A column is a body. A row is a body or, after those, a query.
class PairTable final : public Table {
 public:
  PairTable(View& view, std::string_view search)
      : Table(view.kit, view.state, view.session.bodyCount(), {"Every pair", "所有刚体对"}),
        view_(view) {
    wholeRows = !search.empty();
    for (int index = 0; index < view.session.entryCount(); ++index) {
      if (containsIgnoringCase(view.nameOf(index), search)) rows.push_back(index);
    }
  }

 private:
  std::string nameOf(int index) override { return view_.nameOf(index); }
  std::string shortNameOf(int index, float width) override {
    return shortName(view_, index, Font::SmallStrong, width);
  }
  Colour colourOf(int index) override { return view_.colourOf(index); }

  bool missesWish(Pair pair) {
    const int row = std::max(pair.a, pair.b);
    if (std::exchange(rowOfMissed_, row) != row) {
      missed_ = view_.session.analysis().missedPairs();
      std::erase_if(missed_, [&](Pair each) { return !each.has(row); });
    }
    return std::any_of(missed_.begin(), missed_.end(),
                       [&](Pair each) { return each.sameAs(pair); });
  }

  void drawCell(Rect box, int column, int row, ImGuiID group) override {
    Kit& kit = view_.kit;
    const Scope outer(view_.session.keyOf(row));
    const Scope inner(view_.session.keyOf(column));
    const Pair pair = pairOf(view_.session.scene(), column, row);
    const Outcome outcome = outcomeOf(view_.session.scene(), pair);
    const bool missed = missesWish(pair);
    const auto words = [&] {
      Text text = summaryOf(outcome, view_.nameOf(pair.a), view_.nameOf(pair.b));
      if (missed) appendSentence(text, Phrase{"A wish is not met.", "有期望未满足。"});
      return kit.tr(text);
    };

    const bool chosen = view_.session.pair().sameAs(pair);
    const ControlUse use = kit.custom("cell", {.role = Role::Button,
                                               .box = box,
                                               .label = kit.isReporting() ? words() : "",
                                               .on = chosen,
                                               .group = group});
    if (use.activated) {
      view_.act([pair](Session& session) {
        session.choose(pair);
        if (session.simulation().playing && !session.explainsQuery()) session.reset();
      });
    }
    if (use.pointedAt) {
      kit.tooltip(box, words());
      view_.state.highlighted = {pair.a, pair.b};
    }

    const Colour tint = tintOf(kit.theme, outcome);
    const Rect face = box.inset(1);
    kit.paint.fill(
        face, faded(tint, (tint == kit.theme.muted ? 0.06F : 0.14F) + (use.pointedAt ? 0.1F : 0)),
        4);
    // An arrow points at a name: up to the column's, or left to the row's.
    drawOutcome(kit, face, outcome, {{0, -1}, {-1, 0}});
    if (missed) {
      kit.paint.list.AddTriangleFilled(face.low(), face.low() + ImVec2(11, 0),
                                       face.low() + ImVec2(0, 11), kit.theme.bad);
      kit.paint.outline(face, kit.theme.bad, 4, 1.5F);
    }
    if (chosen) kit.paint.outline(box, kit.theme.text, 5, 2);
  }

  View& view_;
  int rowOfMissed_ = -1;
  std::vector<Pair> missed_;
};

void drawChoiceOfTable(View& view, Column& column) {
  Kit& kit = view.kit;
  Flow flow(column, kit.controlHeight() - 2, 4);
  for (const bool layers : {true, false}) {
    const Phrase& title = layers ? Phrase{"Layer matrix", "层碰撞矩阵"}
                                 : Phrase{"What each pair does", "每一对的行为"};
    if (kit.button(title.english, flow,
                   {.text = kit.tr(title),
                    .pressed = view.state.showsLayers == layers,
                    .font = Font::Small})) {
      view.act([&state = view.state, layers](Session&) { state.showsLayers = layers; });
    }
  }
}

}  // namespace

void drawMatrix(View& view, Column& column, float paneHeight) {
  constexpr float kRoomForWishes = 190;
  Kit& kit = view.kit;
  const Scope scope("matrix");
  const float top = column.y;
  // A short pane shows the table or the wishes, and a tall one both.
  const auto room = [&] {
    return paneHeight - (column.y - top) - (paneHeight > 520 ? kRoomForWishes : 24);
  };
  if (view.session.engine().layered) {
    drawChoiceOfTable(view, column);
    if (view.state.showsLayers) return drawLayerMatrix(view, column, room());
  }
  const bool searches = view.session.entryCount() >= kSearchFrom;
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
  PairTable table(view, searches ? trimmed(view.state.search) : "");
  if (table.rows.empty()) {
    kit.paragraph(column, kit.tr(Phrase{"No body has that in its name.", "没有名称匹配的刚体。"}),
                  kit.small(), 4);
  } else {
    table.draw(column, room());
  }
  drawLegend(view, column);
  column.y += 2;
}

}  // namespace masklab::ui
