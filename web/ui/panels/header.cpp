#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

void drawTitle(View& view, Rect box) {
  Kit& kit = view.kit;
  const Preset* lesson = view.session.lesson();
  const char* title =
      kit.tr(lesson != nullptr ? lesson->title : Phrase{"Collision masks", "碰撞掩码"});
  if (!view.panels.has(Panel::Edit)) return kit.label(box, title, {Font::Title, kit.theme.text});

  std::vector<std::string> options;
  for (const Preset& preset : presets()) options.emplace_back(kit.tr(preset.title));
  const auto own = static_cast<int>(options.size());
  if (lesson == nullptr) options.emplace_back(title = kit.tr(Phrase{"Your scene", "你的场景"}));
  box = {box.x - 5, box.y, std::min(box.width + 5, kit.paint.widthOf(title, Font::Title) + 30),
         box.height};
  const std::optional<int> picked =
      kit.select("lesson", box, kit.tr(Phrase{"Lesson", "示例"}), std::move(options),
                 lesson != nullptr ? static_cast<int>(lesson - presets().data()) : own, {},
                 Look::Quiet, Font::Title);
  if (picked && *picked < own)
    view.act([index = *picked](Session& session) { session.open(presets()[index]); });
}

void drawHistory(View& view, Rect& row) {
  Kit& kit = view.kit;
  const Rect redo = row.cutRight(row.height);
  if (kit.button("undo", row.cutRight(row.height, 4),
                 {.icon = Icon::Undo,
                  .label = kit.tr(Phrase{"Undo", "撤销"}),
                  .look = Look::Quiet,
                  .disabled = !view.session.canUndo()})) {
    view.act([](Session& session) { session.undo(); });
  }
  if (kit.button("redo", redo,
                 {.icon = Icon::Redo,
                  .label = kit.tr(Phrase{"Redo", "重做"}),
                  .look = Look::Quiet,
                  .disabled = !view.session.canRedo()})) {
    view.act([](Session& session) { session.redo(); });
  }
}

void drawEngineChoice(View& view, Rect box) {
  Kit& kit = view.kit;
  const EngineInfo& engine = view.session.engine();
  const bool observed = engine.evidence == Evidence::Observed;
  const char* evidence = kit.tr(evidenceInWords(engine));
  Rect badge = box.cutRight(88, 8);

  std::vector<std::string> options;
  for (const EngineInfo& each : engines())
    options.push_back(kit.tr({"{0} ({1})", "{0}（{1}）"}, {each.label, each.alsoKnownAs}));
  const std::string face = kit.tr({"Rules: {0}", "规则：{0}"}, {engine.label});
  if (const std::optional<int> picked =
          kit.select("engine", box, kit.tr(Phrase{"Engine", "引擎"}), std::move(options),
                     static_cast<int>(engine.engine), face)) {
    view.act(
        [chosen = engines()[*picked].engine](Session& session) { session.switchEngine(chosen); });
  }

  const std::string detail = kit.tr({"{0}: {1}", "{0}：{1}"}, {evidence, engine.evidenceDetail});
  if (kit.custom("evidence", {Role::Text, badge, detail}).pointedAt)
    kit.tooltip(badge, kit.tr(engine.evidenceDetail));
  const Colour colour = observed ? kit.theme.good : kit.theme.notify;
  kit.paint.icon(observed ? Icon::Tick : Icon::Note, badge.cutLeft(13, 4), colour);
  kit.paint.line(badge, evidence, {Font::Small, colour});
}

// An edit may make the caption untrue. Its room is kept, so that nothing moves under the pointer.
void drawCaption(View& view, Column& column, const Preset& lesson) {
  Kit& kit = view.kit;
  const char* caption = kit.tr(lesson.caption);
  if (!view.session.isEdited())
    return kit.paragraph(column, caption, {Font::Body, kit.theme.muted}, 8);

  Rect line = column.take(kit.paint.heightOf(caption, Font::Body, column.width), 8);
  line.height = lineHeightOf(Font::Body);
  const char* edited = kit.tr(Phrase{"You have changed this lesson.", "你已修改了这个示例。"});
  kit.label(line.cutLeft(kit.paint.widthOf(edited, Font::Body), 6), edited,
            {Font::Body, kit.theme.muted});
  const Button restore = {.text = kit.tr(Phrase{"Restore", "还原"}), .font = Font::Small};
  if (kit.button("restore", line.cutLeft(kit.widthOf(restore) + 4).inset(0, -2), restore)) {
    view.act([&lesson](Session& session) { session.open(lesson); });
  }
}

}  // namespace

void drawHeader(View& view, Column& column) {
  constexpr float kEngineWidth = 256;
  const Scope scope("header");
  const float height = view.kit.controlHeight();
  Rect row = column.take(height, 6);
  const bool oneRow = column.width > 560;
  const Rect engine = oneRow ? row.cutRight(kEngineWidth, 8) : column.take(height, 6);
  Rect history = row.cutRight(2 * height, 4);
  drawTitle(view, row);
  if (view.panels.has(Panel::Edit) || view.session.canUndo() || view.session.canRedo())
    drawHistory(view, history);
  drawEngineChoice(view, engine);
  if (const Preset* lesson = view.session.lesson()) drawCaption(view, column, *lesson);
  column.y += 2;
}

void drawNotice(View& view, Column& column) {
  constexpr std::size_t kFew = 4;
  const std::optional<Notice>& notice = view.session.notice();
  if (!notice) return;
  Kit& kit = view.kit;
  const Scope scope("notice");
  Column inside = kit.beginCard(column);
  kit.paragraph(inside, kit.tr(notice->headline), kit.body(), 6);
  for (std::size_t index = 0; index < shownOf(view, notice->details.size(), kFew); ++index) {
    kit.bullet(inside, Icon::Note, kit.theme.muted, kit.tr(notice->details[index]), kit.small());
  }
  drawShowMore(view, inside, notice->details.size(), kFew);

  Flow flow(inside, kit.controlHeight());
  const char* dismiss =
      kit.tr(view.session.portFrom() ? Phrase{"Keep the numbers", "保持数值"} : Phrase{"OK", "好"});
  if (kit.button("dismiss", flow, {dismiss}))
    view.act([](Session& session) { session.dismissNotice(); });
  if (view.session.portFrom() &&
      kit.button(
          "port", flow,
          {.text = kit.tr(Phrase{"Keep the behaviour", "保持行为"}), .look = Look::Primary})) {
    view.act([](Session& session) { session.keepBehaviour(); });
  }
  kit.endCard(column, inside, kit.theme.accent);
}

}  // namespace masklab::ui
