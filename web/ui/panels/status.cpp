// What stays in view under the world. Its height depends on no verdict and no log, so that nothing
// moves while they change.
#include "support/number.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr float kLogLine = 19;
constexpr float kPadding = 6;

Font verdictFont(const View& view) { return view.compact ? Font::SmallStrong : Font::Strong; }

float heightOfVerdict(View& view, float width) {
  if (!view.panels.has(Panel::Pair)) return 0;
  const float lines = !view.compact && width < 380 ? 3 : 2;
  return lines * lineHeightOf(verdictFont(view)) +
         (view.compact ? 0 : view.kit.controlHeight() + 12);
}

float heightOfLog(const View& view) {
  if (!view.panels.has(Panel::Log)) return 0;
  if (!view.panels.has(Panel::World)) return 4 * kLogLine;
  return view.compact ? kLogLine : 3 * kLogLine;
}

void drawPairVerdict(View& view, Rect box) {
  Kit& kit = view.kit;
  if (view.session.bodyCount() == 0) {
    Column inside = box.inset(0, 4).column();
    return kit.paragraph(inside, kit.tr(Phrase{"Add a body to begin.", "请先添加一个刚体。"}),
                         kit.small());
  }
  if (!view.compact) drawPairPicker(view, box.cutTop(kit.controlHeight() + 8).inset(0, 4));
  const Pair pair = view.session.pair();
  const Scene& scene = view.session.scene();
  const Outcome outcome = outcomeOf(scene, pair);
  drawOutcome(kit, box.cutLeft(view.compact ? 30 : 38, 6), outcome);
  const std::optional<HeldRay>& held = view.state.heldRay;
  const bool uncrossed =
      view.panels.has(Panel::World) &&
      view.session.explainsUncrossed(held ? std::optional(held->ray) : std::nullopt);
  std::string text =
      kit.tr(uncrossed ? summaryOfUncrossed(outcome, view.nameOf(pair.a), view.nameOf(pair.b))
                       : explanationOf(scene, pair).summary);
  kit.describe(box, text);

  // A long one gives up, in turn: the large font, the whole names, and the whole sentences.
  Font font = verdictFont(view);
  const auto height = [&] { return kit.paint.heightOf(text, font, box.width); };
  if (height() > box.height) font = Font::SmallStrong;
  if (height() > box.height) {
    const std::string a = shortName(view, pair.a, font, box.width * 0.42F, pair.b);
    const std::string b = shortName(view, pair.b, font, box.width * 0.42F, pair.a);
    text = kit.tr((uncrossed ? summaryOfUncrossed : summaryOf)(outcome, a, b));
    if (height() > box.height && !uncrossed)
      text = kit.tr({"{0} and {1}: {2}", "{0} 和 {1}：{2}"}, {a, b, inBrief(outcome, a, b)});
  }
  Column inside = {box.x, box.width, box.centre().y - std::min(height(), box.height) / 2};
  kit.paint.paragraph(inside, text, {font, kit.theme.text},
                      static_cast<int>(box.height / lineHeightOf(font)));
}

std::string secondsAt(std::uint32_t step) {
  const std::uint32_t hundredths = step * 100 / kStepsPerSecond;
  return decimal(hundredths / 100) + '.' + decimal(100 + hundredths % 100).substr(1) + " s";
}

void drawEntry(View& view, Rect line, const Event& event) {
  Kit& kit = view.kit;
  const Simulation& simulation = view.session.simulation();
  const bool begins = event.type == Event::Type::Begin;
  const Phrase& phrase = begins ? Phrase{"begin: {0} and {1}", "开始接触：{0} 和 {1}"}
                                : Phrase{"end: {0} and {1}", "结束接触：{0} 和 {1}"};
  kit.paint.icon(Icon::Bell, line.cutLeft(13, 8), begins ? kit.theme.notify : kit.theme.outline);
  const std::string time = secondsAt(event.step);
  kit.paint.line(line.cutRight(kit.paint.widthOf(time, Font::Small), 6), time, kit.small());
  kit.describe(line, kit.tr(phrase, {simulation.nameOf(event.a), simulation.nameOf(event.b)}));
  const auto name = [&](BodyId id) {
    return shortName(view, simulation.kindOf(id), Font::Small, line.width / 2 - 40) +
           simulation.copyOf(id);
  };
  kit.paint.line(line, kit.tr(phrase, {name(event.a), name(event.b)}),
                 {Font::Small, begins ? kit.theme.text : kit.theme.muted});
}

void drawLog(View& view, Rect box) {
  Kit& kit = view.kit;
  const Scope scope("log");
  box.width += kit.scrollBarWidth() - 2;
  ScrollArea area(kit, "entries", box, kit.tr(Phrase{"Notifications", "通知"}), 0);
  const std::deque<Event>& log = view.session.simulation().log();
  if (log.empty()) {
    area.scrollToTop(area.column.y);
    Rect line = area.column.take(kLogLine);
    kit.paint.icon(Icon::Bell, line.cutLeft(13, 8), kit.theme.outline);
    kit.label(line, kit.tr(Phrase{"No notification so far.", "暂时还没有通知。"}), kit.small());
  }
  for (const Event& event : log) drawEntry(view, area.column.take(kLogLine), event);
}

}  // namespace

float heightOfStatus(View& view, float width) {
  const float verdict = heightOfVerdict(view, width);
  const float log = heightOfLog(view);
  if (verdict + log == 0) return 0;
  return verdict + log + 2 * kPadding + 8 + (verdict > 0 && log > 0 && !view.compact ? 9 : 0);
}

void drawStatus(View& view, Rect box) {
  Kit& kit = view.kit;
  const Scope scope("status");
  kit.drawCard(box);
  Rect inside = box.inset(10, kPadding);
  const float verdict = heightOfVerdict(view, box.width);
  if (verdict > 0) drawPairVerdict(view, inside.cutTop(verdict));
  if (!view.panels.has(Panel::Log)) return;
  if (verdict > 0 && !view.compact) kit.paint.fill(inside.cutTop(9).inset(0, 4), kit.theme.line, 0);
  drawLog(view, inside);
}

}  // namespace masklab::ui
