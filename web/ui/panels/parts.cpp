#include "ui/panels/parts.h"

#include "support/number.h"
#include "support/words.h"
#include "ui/state/typed.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kLongestList = 150;
constexpr std::size_t kMostWords = 24;

bool isSeparator(char c) { return std::string_view("_-./ ").find(c) != std::string_view::npos; }

// With the separator before it. Digits, a capital and a character beyond ASCII each start a word.
std::string_view firstWord(std::string_view name) {
  constexpr std::size_t kLongest = 12;
  std::size_t end = name.size() > 1 && isSeparator(name[0]) ? 1 : 0;
  const char first = name[end];
  end += std::max<std::size_t>(sequenceLength(name.substr(end)), 1);
  const auto continues = [&](char c) {
    return isDigit(first) ? isDigit(c)
                          : (c >= 'a' && c <= 'z') ||
                                (toLower(c) != c && toLower(name[end - 1]) != name[end - 1]);
  };
  while (end < std::min(name.size(), kLongest) && continues(name[end])) ++end;
  return name.substr(0, end);
}

void drawResponse(Kit& kit, Rect box, Response response, Towards towards = {}) {
  switch (response) {
    case Response::PassThrough: return kit.paint.icon(Icon::PassThrough, box, kit.theme.muted);
    case Response::Collide: return kit.paint.icon(Icon::Collide, box, kit.theme.good);
    case Response::OnlyA: return kit.paint.icon(Icon::Push, box, kit.theme.accent, towards.a);
    case Response::OnlyB: return kit.paint.icon(Icon::Push, box, kit.theme.accent, towards.b);
  }
}

}  // namespace

void drawOutcome(Kit& kit, Rect box, const Outcome& outcome, Towards towards) {
  const auto& [response, verdict, unknown, hits] = outcome;
  const bool hasBell = verdict.notifies() || unknown.notification;
  const float size = std::min(box.width * (hasBell ? 0.5F : 0.6F), 16.0F);
  // In a square there is more room along the diagonal.
  const ImVec2 apart = hasBell ? ImVec2(size * 0.48F, box.width < 36 ? -size * 0.3F : 0) : ImVec2();
  const Rect mark = Rect::around(box.centre() - apart, size);
  const Rect bell = Rect::around(box.centre() + apart * 1.15F, size * 0.85F);
  if (unknown.response) {
    kit.paint.line(mark, "?", {Font::Strong, kit.theme.muted, Align::Centre});
  } else if (hits.value_or(false)) {
    kit.paint.icon(Icon::Hit, mark, kit.theme.good);
  } else {
    drawResponse(kit, mark, response, towards);
  }
  if (unknown.notification) {
    kit.paint.line(bell, "?", {Font::Strong, kit.theme.notify, Align::Centre});
  } else if (hasBell) {
    kit.paint.icon(Icon::Bell, bell, kit.theme.notify);
  }
  if (!unknown.notification && verdict.aHears != verdict.bHears) {
    const Rect below = Rect::around(bell.centre() + ImVec2(0, bell.height * 0.85F), 8);
    kit.paint.icon(Icon::Play, below, kit.theme.notify, verdict.aHears ? towards.a : towards.b);
  }
}

Phrase evidenceInWords(const EngineInfo& engine) {
  if (engine.partlyObserved) return {"partly observed", "部分实测"};
  if (engine.evidence == Evidence::Observed) return {"observed", "已实测"};
  return engine.evidence == Evidence::Source ? Phrase{"from source", "据源码"}
                                             : Phrase{"documented", "据文档"};
}

std::vector<const EngineInfo*> sortedEngines() {
  const auto keyOf = [](const EngineInfo& engine) {
    return toLower(engine.label[0]) + std::string(engine.label + 1);
  };
  std::vector<const EngineInfo*> sorted;
  for (const EngineInfo& engine : engines()) {
    sorted.insert(
        std::find_if(sorted.begin(), sorted.end(),
                     [&](const EngineInfo* other) { return keyOf(*other) > keyOf(engine); }),
        &engine);
  }
  return sorted;
}

std::string labelOf(View& view, int index, Field field) {
  return view.kit.tr({"{0} {1}", "{0} {1}"},
                     {view.nameOf(index), Text{keyOf(field), nounOf(field).chinese}});
}

void drawLegend(View& view, Column& column) {
  Kit& kit = view.kit;
  Flow flow(column, 17, column.width < 290 ? 6 : 10);
  const auto entry = [&](const Phrase& words) {
    Rect box = flow.take(kit.paint.widthOf(kit.tr(words), Font::Small) + 17);
    const Rect icon = box.cutLeft(13, 4);
    kit.paint.line(box, kit.tr(words), kit.small());
    return icon;
  };
  drawResponse(kit, entry({"collide", "碰撞"}), Response::Collide);
  drawResponse(kit, entry({"one-way", "单向"}), Response::OnlyB);
  drawResponse(kit, entry({"pass", "穿过"}), Response::PassThrough);
  kit.paint.icon(Icon::Bell, entry({"notify", "通知"}), kit.theme.notify);
  if (!view.session.scene().queries.empty())
    kit.paint.icon(Icon::Hit, entry({"hit", "命中"}), kit.theme.good);
}

void drawSwatch(View& view, Rect box, int index) {
  if (view.entry(index).isQuery())
    return view.kit.paint.icon(Icon::Hit, Rect::around(box.centre(), 13), view.colourOf(index));
  const bool round = view.body(index).shape.value_or(Shape{}).kind == Shape::Kind::Circle;
  view.kit.paint.fill(Rect::around(box.centre(), 11), view.colourOf(index), round ? 5.5F : 2);
}

std::string shortName(View& view, int index, Font font, float width, int beside) {
  constexpr int kNeighbours = 32;  // On each side: the bodies whose names it must differ from.
  const std::string& name = view.nameOf(index);
  if (view.kit.paint.widthOf(name, font) <= width) return name;

  struct Word {
    std::string_view text;
    int sharers;  // The bodies that have it too, or -1 once it is left out.
  };
  std::vector<Word> words;
  for (std::string_view rest = name; !rest.empty() && words.size() < kMostWords;) {
    Word& word = words.emplace_back(Word{firstWord(rest), 0});
    rest.remove_prefix(word.text.size());
    const int end = std::min(index + kNeighbours, view.session.entryCount());
    for (int other = std::max(index - kNeighbours, 0); other < end; ++other)
      word.sharers += view.nameOf(other).find(word.text) != std::string::npos ? 1 : 0;
    if (beside >= 0 && beside != index && view.nameOf(beside).find(word.text) != std::string::npos)
      word.sharers += 2 * kNeighbours;
  }

  std::string shown = name;
  for (std::size_t left = words.size(); left > 1 && view.kit.paint.widthOf(shown, font) > width;
       --left) {
    Word* commonest = &words.back();
    for (Word& word : words) {
      if (word.sharers > commonest->sharers) commonest = &word;
    }
    if (commonest->sharers == 1) break;  // All that is left is its own, and is best cut at the end.
    commonest->sharers = -1;
    shown.clear();
    for (const Word& word : words) {
      const bool afterGap = shown.ends_with("…");
      if (word.sharers < 0) {
        if (!afterGap) shown += "…";
      } else {
        shown +=
            word.text.substr(afterGap && word.text.size() > 1 && isSeparator(word.text[0]) ? 1 : 0);
      }
    }
  }
  return view.kit.paint.fitted(shown, font, width);
}

std::size_t shownOf(const View& view, std::size_t count, std::size_t few) {
  return std::min(count, view.state.longList ? kLongestList : few);
}

void drawShowMore(View& view, Column& column, std::size_t count, std::size_t few) {
  if (count <= few) return;
  Kit& kit = view.kit;
  const std::string hidden = decimal(static_cast<std::int64_t>(count - shownOf(view, count, few)));
  if (view.state.longList && count > kLongestList) {
    kit.paragraph(column, kit.tr({"{0} more are not shown.", "另有 {0} 项未显示。"}, {hidden}),
                  kit.small());
  }
  const std::string text = view.state.longList
                               ? kit.tr(Phrase{"Show less", "收起"})
                               : kit.tr({"Show {0} more", "再显示 {0} 项"}, {hidden});
  Flow flow(column, 26);
  view.state.longList ^=
      kit.button("more", flow, {.text = text, .look = Look::Quiet, .font = Font::Small});
}

Rect captioned(Kit& kit, Flow& flow, std::string_view caption, float width) {
  const float captionWidth = kit.paint.widthOf(caption, Font::Small);
  Rect box = flow.take(captionWidth + 6 + width + 4);
  kit.paint.line(box.cutLeft(captionWidth, 6), caption, kit.small());
  box.width -= 4;
  return box;
}

std::optional<std::vector<double>> numbersField(View& view, Flow& flow, const char* key,
                                                const Phrase& caption, const std::string& owner,
                                                const std::vector<double>& numbers,
                                                std::size_t count, std::string_view placeholder) {
  Kit& kit = view.kit;
  std::string value;
  for (const double number : numbers) value += (value.empty() ? "" : ", ") + real(number);
  const std::optional<std::string> typed =
      kit.field(key, captioned(kit, flow, kit.tr(caption), count == 1 ? 64 : 104),
                owner + ' ' + kit.tr(caption), value, placeholder);
  return acceptNumbers(view, typed, count);
}

std::optional<std::vector<double>> acceptNumbers(View& view,
                                                 const std::optional<std::string>& typed,
                                                 std::size_t count) {
  if (!typed) return std::nullopt;
  Result<std::vector<double>> read = readTypedNumbers(*typed, count);
  if (read) return *std::move(read);
  view.refuse(read.error());
  return std::nullopt;
}

}  // namespace masklab::ui
