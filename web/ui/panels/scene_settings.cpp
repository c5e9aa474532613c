// What a scene holds besides its bodies.
#include "support/number.h"
#include "support/words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/state/scene_edits.h"

namespace masklab::ui {
namespace {

void drawPhysics(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scene& scene = view.session.scene();
  Flow flow(column, kit.controlHeight() - 4);
  const auto gravity =
      numbersField(view, flow, "gravity", {"gravity", "重力"}, kit.tr(Phrase{"Scene", "场景"}),
                   {scene.gravity.x, scene.gravity.y}, 2, {});
  const char* arenaText = kit.tr(Phrase{"floor and walls (arena)", "地面和墙壁（arena）"});
  const char* latchText =
      kit.tr(Phrase{"keep a verdict while touching (latch)", "分开前保持判定不变（latch）"});
  const bool arena = kit.checkbox("arena", flow, arenaText, arenaText, scene.arena);
  const bool latch = kit.checkbox("latch", flow, latchText, latchText, scene.latch);
  if (!gravity && !arena && !latch) return;

  Scene next = scene;
  if (gravity)
    next.gravity = gravity->empty() ? kDefaultGravity : Vec2{gravity->front(), gravity->back()};
  next.arena ^= arena;
  next.latch ^= latch;
  view.changeScene(next);
}

void drawCategories(View& view, Column& column) {
  Kit& kit = view.kit;
  const Categories& names = view.session.scene().categories;
  const EngineInfo& engine = view.session.engine();
  kit.paragraph(column, kit.tr(Phrase{"Names of the bits", "各位的名称"}), kit.heading(), 4);
  Flow flow(column, kit.controlHeight() - 4);
  const std::size_t bits = view.state.allBits ? engine.bits : view.session.bitsShown();
  for (std::size_t bit = 0; bit < std::max(bits, names.size()); ++bit) {
    const Scope scope(static_cast<int>(bit));
    const std::string number = decimal(static_cast<int>(bit) + engine.firstBitNumber);
    Rect box = flow.take(130);
    kit.paint.line(box.cutLeft(16, 6), number, {Font::Small, kit.theme.muted, Align::Right});
    const std::optional<std::string> typed = kit.field(
        "name", box,
        kit.tr({"Name of {0}", "{0}的名称"}, {nameOfBit(engine.engine, static_cast<int>(bit))}),
        bit < names.size() ? std::string_view(names[bit]) : "", {}, Font::Body);
    if (!typed) continue;

    Scene next = view.session.scene();
    nameBit(next, bit, trimmed(*typed));
    view.changeScene(next);
  }
}

void drawWishList(View& view, Column& column) {
  constexpr std::size_t kFew = 20;
  Kit& kit = view.kit;
  const Scope scope("wishes");
  const std::vector<Wish>& wishes = view.session.scene().expect;
  kit.paragraph(column, kit.tr(Phrase{"Wishes", "期望"}), kit.heading(), 4);
  if (wishes.empty()) {
    kit.paragraph(
        column,
        kit.tr(Phrase{"None yet. Make one under the matrix.", "暂无。可以在矩阵下方添加。"}),
        kit.small(), 4);
  }
  for (std::size_t index = 0; index < shownOf(view, wishes.size(), kFew); ++index) {
    const Scope item(static_cast<int>(index));
    const Text wish = describe(wishes[index]);
    const float height = kit.paint.heightOf(kit.tr(wish), Font::Small, column.width - 30);
    Rect line = column.take(height + 10);
    const Rect remove = line.cutRight(26, 4).cutTop(26);
    Column words = line.inset(0, 5).column();
    kit.paragraph(words, kit.tr(wish), {Font::Small, kit.theme.text});
    if (!kit.button("remove", remove,
                    {.icon = Icon::Cross,
                     .label = kit.tr({"Remove the wish: {0}", "删除期望：{0}"}, {wish}),
                     .look = Look::Quiet})) {
      continue;
    }
    Scene next = view.session.scene();
    next.expect.erase(next.expect.begin() + static_cast<std::ptrdiff_t>(index));
    view.changeScene(next);
  }
  drawShowMore(view, column, wishes.size(), kFew);
}

}  // namespace

void drawSceneSettings(View& view, Column& column) {
  const Scope scope("scene");
  drawPhysics(view, column);
  column.y += 4;
  drawCategories(view, column);
  column.y += 4;
  drawWishList(view, column);
}

}  // namespace masklab::ui
