#include "support/number.h"
#include "ui/panels/panels.h"

namespace masklab::ui {
namespace {

std::string secondsAt(std::uint32_t step) {
  const std::uint32_t hundredths = step * 100 / kStepsPerSecond;
  return decimal(hundredths / 100) + '.' + decimal(100 + hundredths % 100).substr(1) + " s";
}

void drawEntry(Kit& kit, Rect line, const Notification& entry) {
  const bool begins = entry.event.type == Event::Type::Begin;
  const Phrase& phrase = begins ? Phrase{"begin: {0} and {1}", "开始接触：{0} 和 {1}"}
                                : Phrase{"end: {0} and {1}", "结束接触：{0} 和 {1}"};
  kit.paint.icon(Icon::Bell, line.cutLeft(13, 8), begins ? kit.theme.notify : kit.theme.outline);
  kit.paint.line(line.cutRight(56, 4), secondsAt(entry.event.step),
                 {Font::Small, kit.theme.muted, Align::Right});
  kit.label(line, kit.tr(phrase, {entry.a, entry.b}),
            {Font::Small, begins ? kit.theme.text : kit.theme.muted});
}

}  // namespace

// Its height does not depend on the log, so that nothing below it moves while the world runs.
void drawLog(View& view, Column& column, std::size_t lines) {
  Kit& kit = view.kit;
  const Scope scope("log");
  const std::deque<Notification>& log = view.session.stage().log();
  Column inside = kit.beginCard(column);

  Rect title = inside.take(24);
  const Rect toggle = title.cutRight(24);
  kit.label(title, kit.tr(Phrase{"Notifications", "通知"}), kit.heading());
  bool& isLong = view.state.longLog;
  if (isLong || log.size() > lines) {
    isLong ^= kit.button("more", toggle,
                         {.icon = isLong ? Icon::ChevronUp : Icon::ChevronDown,
                          .label = kit.tr(isLong ? Phrase{"Shorter log", "收起日志"}
                                                 : Phrase{"Longer log", "展开日志"}),
                          .look = Look::Quiet});
  }

  for (std::size_t index = 0; index < (isLong ? Stage::kLogLength : lines); ++index) {
    const Rect line = inside.take(19);
    if (index < log.size()) drawEntry(kit, line, log[index]);
    if (index == 0 && log.empty())
      kit.label(line,
                kit.tr(Phrase{"None so far: the callback is silent.", "暂无：回调还没有被调用。"}),
                kit.small());
  }
  kit.endCard(column, inside);
}

}  // namespace masklab::ui
