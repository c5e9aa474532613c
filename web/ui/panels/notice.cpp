// A result that would otherwise be out of sight. It rises from the bottom, and moves only the
// control that raised it, if it would hide that.
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kFew = 12;

void drawContent(View& view, Column& column) {
  Kit& kit = view.kit;
  const TextStyle style = {view.compact ? Font::Small : Font::Body, kit.theme.text};
  if (const Refused* refused = kit.unseenRefusal()) {
    return kit.bullet(column, Icon::Warning, kit.theme.bad,
                      kit.tr({"{0}: {1}", "{0}：{1}"}, {refused->label, refused->cause}), style);
  }
  const std::optional<Notice>& notice = view.session.notice();
  if (!notice) return drawWishOutcome(view, column);
  kit.paragraph(column, kit.tr(notice->headline), style, 4);
  for (std::size_t index = 0; index < shownOf(view, notice->details.size(), kFew); ++index) {
    kit.bullet(column, Icon::Note, kit.theme.muted, kit.tr(notice->details[index]),
               {Font::Small, kit.theme.text});
  }
  drawShowMore(view, column, notice->details.size(), kFew);
}

void drawPortChoice(View& view, Rect row) {
  Kit& kit = view.kit;
  Button numbers = {kit.tr(Phrase{"Keep the numbers", "保持数值"})};
  Button behaviour = {.text = kit.tr(Phrase{"Keep the behaviour", "保持行为"}),
                      .look = Look::Primary};
  if (kit.widthOf(numbers) + kit.widthOf(behaviour) + 6 > row.width)
    numbers.font = behaviour.font = Font::Small;
  if (kit.button("numbers", row.cutLeft(kit.widthOf(numbers), 6), numbers))
    view.act([](Session& session) { session.dismissNotice(); });
  if (kit.button("port", row.cutLeft(kit.widthOf(behaviour)), behaviour))
    view.act([](Session& session) { session.keepBehaviour(); });
}

}  // namespace

bool drawNotice(View& view, Rect& room) {
  constexpr float kPadding = 10;
  Kit& kit = view.kit;
  const bool refused = kit.unseenRefusal() != nullptr;
  if (!refused && !view.session.notice() && !view.showsWishOutcomeAsNotice()) return false;

  const Scope scope("notice");
  const bool offersPort = !refused && view.session.portFrom();
  const float buttons = offersPort ? kit.controlHeight() + 2 : 0;
  const float wanted = ScrollArea::contentHeightOf(kit, "text") + buttons + 2 * kPadding - 4;
  // Above it, the tabs and a row of the panel stay in view if that leaves it room to be read.
  const float most = std::max(room.height - 130,
                              std::min(room.height, std::clamp(room.height - 88, 96.0F, 150.0F)));
  Rect box = room.cutBottom(std::min(std::max(wanted, 42.0F), most), 6);
  box.width -= kit.scrollBarWidth();
  kit.drawCard(box, refused ? kit.theme.bad : kit.theme.accent);

  Rect inside = box.inset(kPadding, kPadding - 2);
  const Rect choice = inside.cutBottom(buttons);
  const Rect close = Rect::around({box.right() - 20, box.y + 20}, 30);
  if (!offersPort) inside.width -= 26;
  {
    ScrollArea area(kit, "text", inside, kit.tr(Phrase{"Notice", "提示"}), kit.theme.card);
    if (view.state.answersVisitor) area.scrollToTop(area.column.y);
    drawContent(view, area.column);
  }
  if (offersPort) {
    drawPortChoice(view, choice.inset(0, 1));
  } else if (kit.button(
                 "dismiss", close,
                 {.icon = Icon::Cross, .label = kit.tr(Phrase{"OK", "好"}), .look = Look::Quiet})) {
    view.state.wishNoticeFor.reset();
    refused ? kit.forgetRefusal() : view.act([](Session& session) { session.dismissNotice(); });
  }
  view.state.noticeBox = box;
  return true;
}

}  // namespace masklab::ui
