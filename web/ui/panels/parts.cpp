#include "ui/panels/parts.h"

#include "support/json.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kLongestList = 150;

Result<std::vector<double>> readNumbers(std::string typed, std::size_t count) {
  std::replace(typed.begin(), typed.end(), ',', ' ');
  std::vector<double> numbers;
  bool wellFormed = true;
  for (std::size_t at = 0; (at = typed.find_first_not_of(' ', at)) != std::string::npos;) {
    const std::string_view word = std::string_view(typed).substr(at, typed.find(' ', at) - at);
    const Result<json::Value> value = json::parse(word);
    wellFormed &= value && value->kind == json::Kind::Number;
    numbers.push_back(wellFormed ? value->number() : 0);
    at += word.size();
  }
  if (numbers.empty() || (wellFormed && numbers.size() == count)) return numbers;
  return Error{say(
      count == 1 ? Phrase{"Type one number, such as 1.5.", "请输入一个数字，例如 1.5。"}
                 : Phrase{"Type two numbers, such as 0, 2.5.", "请输入两个数字，例如 0, 2.5。"})};
}

}  // namespace

Outcome outcomeOf(Engine engine, const Body& a, const Body& b, Verdict verdict) {
  if (!verdict.collides()) return Outcome::PassThrough;
  if (meetsCollide(engine, filterOf(engine, a), filterOf(engine, b), verdict, Wanted::Yes))
    return Outcome::Collide;
  return verdict.aAffected ? Outcome::PushesA : Outcome::PushesB;
}

Text inBrief(Engine engine, const Body& a, const Body& b) {
  constexpr Phrase kUnknown = {"unknown", "未知"};
  constexpr Phrase kResponses[] = {{"pass through", "穿过"},
                                   {"collide", "碰撞"},
                                   {"{0} is pushed", "{0} 被推动"},
                                   {"{1} is pushed", "{1} 被推动"}};
  constexpr Phrase kHearers[] = {{"silent", "不通知"},
                                 {"{0} hears", "通知 {0}"},
                                 {"{1} hears", "通知 {1}"},
                                 {"notify", "通知"}};
  const Verdict verdict = judge(engine, filterOf(engine, a), filterOf(engine, b));
  const Doubt doubt = doubtAbout(engine, a, b);
  const Outcome outcome = outcomeOf(engine, a, b, verdict);
  const auto named = [&](const Phrase& phrase) {
    return say(phrase, {abridged(a.name), abridged(b.name)});
  };
  Text brief = named(doubt.response ? kUnknown : kResponses[static_cast<int>(outcome)]);
  appendItem(brief, named(doubt.notification
                              ? kUnknown
                              : kHearers[(verdict.aHears ? 1 : 0) + (verdict.bHears ? 2 : 0)]));
  return brief;
}

void drawOutcome(Kit& kit, Rect box, Outcome outcome, Towards towards) {
  switch (outcome) {
    case Outcome::PassThrough: return kit.paint.icon(Icon::PassThrough, box, kit.theme.muted);
    case Outcome::Collide: return kit.paint.icon(Icon::Collide, box, kit.theme.good);
    case Outcome::PushesA: return kit.paint.icon(Icon::Push, box, kit.theme.accent, towards.a);
    case Outcome::PushesB: return kit.paint.icon(Icon::Push, box, kit.theme.accent, towards.b);
  }
}

void drawVerdict(Kit& kit, Rect box, Outcome outcome, Verdict verdict, Doubt doubt,
                 Towards towards) {
  const bool hasBell = verdict.notifies() || doubt.notification;
  const float size = std::min(box.width * (hasBell ? 0.5F : 0.6F), 16.0F);
  // In a square there is more room along the diagonal.
  const ImVec2 apart = hasBell ? ImVec2(size * 0.48F, box.width < 36 ? -size * 0.3F : 0) : ImVec2();
  const Rect response = Rect::around(box.centre() - apart, size);
  const Rect bell = Rect::around(box.centre() + apart * 1.15F, size * 0.85F);
  if (doubt.response) {
    kit.paint.line(response, "?", {Font::Strong, kit.theme.muted, Align::Centre});
  } else {
    drawOutcome(kit, response, outcome, towards);
  }
  if (doubt.notification) {
    kit.paint.line(bell, "?", {Font::Strong, kit.theme.notify, Align::Centre});
  } else if (hasBell) {
    kit.paint.icon(Icon::Bell, bell, kit.theme.notify);
  }
  if (!doubt.notification && verdict.aHears != verdict.bHears) {
    const Rect below = Rect::around(bell.centre() + ImVec2(0, bell.height * 0.85F), 8);
    kit.paint.icon(Icon::Play, below, kit.theme.notify, verdict.aHears ? towards.a : towards.b);
  }
}

Phrase evidenceInWords(const EngineInfo& engine) {
  return engine.evidence == Evidence::Observed ? Phrase{"observed", "已实测"}
                                               : Phrase{"documented", "据文档"};
}

void drawLegend(Kit& kit, Column& column) {
  Flow flow(column, 17, column.width < 290 ? 6 : 10);
  const auto entry = [&](const Phrase& words) {
    Rect box = flow.take(kit.paint.widthOf(kit.tr(words), Font::Small) + 17);
    const Rect icon = box.cutLeft(13, 4);
    kit.paint.line(box, kit.tr(words), kit.small());
    return icon;
  };
  drawOutcome(kit, entry({"collide", "碰撞"}), Outcome::Collide);
  drawOutcome(kit, entry({"one-way", "单向"}), Outcome::PushesB);
  drawOutcome(kit, entry({"pass", "穿过"}), Outcome::PassThrough);
  kit.paint.icon(Icon::Bell, entry({"notify", "通知"}), kit.theme.notify);
}

void drawSwatch(View& view, Rect box, int index) {
  const bool round = view.body(index).shape.value_or(Shape{}).kind == Shape::Kind::Circle;
  view.kit.paint.fill(Rect::around(box.centre(), 11), view.kit.theme.body(index), round ? 5.5F : 2);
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
      kit.field(key, captioned(kit, flow, kit.tr(caption), count == 1 ? 56 : 96),
                owner + ' ' + kit.tr(caption), value, placeholder);
  return acceptNumbers(view, typed, count);
}

std::optional<std::vector<double>> acceptNumbers(View& view,
                                                 const std::optional<std::string>& typed,
                                                 std::size_t count) {
  if (!typed) return std::nullopt;
  Result<std::vector<double>> read = readNumbers(*typed, count);
  if (read) return *std::move(read);
  view.refuse(read.error());
  return std::nullopt;
}

}  // namespace masklab::ui
