#include "support/number.h"
#include "ui/panels/panels.h"

namespace masklab::ui {
namespace {

FieldValue valueOf(const View& view, const Hint& hint) {
  return view.entry(hint.entry).valueIn(view.session.scene().engine, hint.field);
}

// `briefly` is for where the whole sentence does not fit.
std::string wordsFor(View& view, const Hint& hint, bool briefly) {
  Kit& kit = view.kit;
  const FieldValue value = valueOf(view, hint);
  if (hint.isFollowedBy(value)) {
    if (hint.code != nullptr) {
      return kit.tr(
          {"Type {0} again to compare, or try any bit.", "再输入 {0} 可以对比，也可以试试各个位。"},
          {decimal(hint.start)});
    }
    return kit.tr(hint.isBit() ? Phrase{"Click it again to compare, or try any other bit.",
                                        "再点一次可以对比，也可以试试其他位。"}
                               : Phrase{"Change it back to compare, or try another type.",
                                        "改回去可以对比，也可以试试其他类型。"});
  }
  if (hint.code != nullptr) {
    if (briefly)
      return kit.tr({"Type {0} in the ringed field.", "在带圈的输入框中输入 {0}。"},
                    {decimal(hint.choice)});
    return kit.tr(
        {"Type {0} in the ringed field: that is {1}.", "在带圈的输入框中输入 {0}，也就是 {1}。"},
        {decimal(hint.choice), hint.code});
  }
  if (hint.isBit() && briefly) {
    return kit.tr(
        Phrase{"Click the ringed bit, and see what changes.", "点击带圈的位，看看有什么变化。"});
  }
  const Edit edit = {hint.entry, hint.field, hint.appliedTo(value)};
  return kit.tr(hint.isBit() ? Phrase{"Click the ringed bit to {0}.", "点击带圈的位，{0}。"}
                             : Phrase{"Use the ringed list to {0}.", "用带圈的列表，{0}。"},
                {describe(view.session.scene(), edit)});
}

}  // namespace

void drawHintRing(View& view, Rect box, int index, Field field, int bit) {
  const std::optional<Hint> hint = view.session.hint();
  if (!hint || hint->entry != index || hint->field != field) return;
  if (bit != (hint->isBit() ? hint->choice : -1)) return;
  const float opacity = hint->isFollowedBy(valueOf(view, *hint)) ? 0.4F : 1;
  view.kit.paint.outline(box.inset(-3), faded(view.kit.theme.accent, opacity), 8, 2.5F);
}

// As tall whatever it says, so that the bits keep still.
void drawHint(View& view, Column& column, const Hint& hint) {
  Kit& kit = view.kit;
  column.y += 2;
  const Rect room = column.take(2 * lineHeightOf(Font::SmallStrong) + 8, 5);
  const Rect inside = room.inset(8, 4);
  const auto heightOf = [&](const std::string& text) {
    return kit.paint.heightOf(text, Font::SmallStrong, inside.width);
  };

  std::string text = wordsFor(view, hint, false);
  if (heightOf(text) > inside.height) text = wordsFor(view, hint, true);
  kit.paint.fill(room, faded(kit.theme.accent, 0.1F));
  Column lines = {inside.x, inside.width, room.centre().y - heightOf(text) / 2};
  kit.paragraph(lines, text, {Font::SmallStrong, kit.theme.accent});
}

}  // namespace masklab::ui
