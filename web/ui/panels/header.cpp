#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

void drawTitle(View& view, Rect box) {
  constexpr float kChevron = 30;
  Kit& kit = view.kit;
  const Preset* lesson = view.session.lesson();
  const bool chooses = view.panels.has(Panel::Edit);
  const char* title = kit.tr(lesson != nullptr ? lesson->title
                             : chooses         ? Phrase{"Your scene", "你的场景"}
                                               : Phrase{"Collision masks", "碰撞掩码"});
  Font font = Font::Title;
  for (const Font smaller : {Font::Strong, Font::SmallStrong}) {
    if (kit.paint.widthOf(title, font) + (chooses ? kChevron - 5 : 0) > box.width) font = smaller;
  }
  if (!chooses) return kit.label(box, title, {font, kit.theme.text});

  std::vector<std::string> options;
  for (const Preset& preset : presets()) options.emplace_back(kit.tr(preset.title));
  const auto empty = static_cast<int>(options.size());
  options.emplace_back(kit.tr(Phrase{"Empty scene", "空场景"}));
  if (lesson == nullptr) options.emplace_back(title);
  box = {box.x - 5, box.y, std::min(box.width + 5, kit.paint.widthOf(title, font) + kChevron),
         box.height};
  const std::optional<int> picked =
      kit.select("lesson", box, kit.tr(Phrase{"Lesson", "示例"}), std::move(options),
                 lesson != nullptr ? static_cast<int>(lesson - presets().data()) : empty + 1, {},
                 Look::Quiet, font);
  if (!picked || *picked > empty) return;
  view.act([index = *picked, empty](Session& session) {
    index == empty ? session.open(Scene{.engine = session.scene().engine})
                   : session.open(presets()[index]);
  });
}

void drawHistory(View& view, Rect row) {
  Kit& kit = view.kit;
  if (kit.button("undo", row.cutLeft(row.height),
                 {.icon = Icon::Undo,
                  .label = kit.tr(Phrase{"Undo", "撤销"}),
                  .look = Look::Quiet,
                  .disabled = !view.session.canUndo()})) {
    view.act([](Session& session) { session.undo(); });
  }
  if (kit.button("redo", row,
                 {.icon = Icon::Redo,
                  .label = kit.tr(Phrase{"Redo", "重做"}),
                  .look = Look::Quiet,
                  .disabled = !view.session.canRedo()})) {
    view.act([](Session& session) { session.redo(); });
  }
}

// As wide for any engine, so that it keeps still while one is chosen.
float widthOfEngines(Kit& kit, Font font) {
  float widest = 0;
  for (const EngineInfo& each : engines())
    widest = std::max(widest, kit.paint.widthOf(each.label, font));
  return widest + 33;
}

float widthOfEvidence(Kit& kit) {
  float widest = 0;
  for (const EngineInfo& each : engines())
    widest = std::max(widest, kit.paint.widthOf(kit.tr(evidenceInWords(each)), Font::Small));
  return widest + 17;
}

constexpr Phrase kRules = {"Rules: ", "规则："};

float widthOfEngineChoice(Kit& kit) {
  return kit.paint.widthOf(kit.tr(kRules), Font::Body) + widthOfEngines(kit, Font::Body) + 8 +
         widthOfEvidence(kit);
}

// At the right of `row`. Where that is short, the evidence is only an icon.
void drawEngineChoice(View& view, Rect row) {
  Kit& kit = view.kit;
  const EngineInfo& engine = view.session.engine();
  const std::string prefix = kit.tr(kRules);
  const float full = kit.paint.widthOf(prefix, Font::Body) + widthOfEngines(kit, Font::Body);
  const bool roomy = widthOfEngineChoice(kit) <= row.width;
  const Font font = widthOfEngines(kit, Font::Body) + 19 <= row.width ? Font::Body : Font::Small;
  Rect badge = row.cutRight(roomy ? widthOfEvidence(kit) : 15, roomy ? 8 : 4);
  const Rect box = row.cutRight(std::min(roomy ? full : widthOfEngines(kit, font), row.width), 8);

  std::vector<std::string> options;
  const std::vector<const EngineInfo*> sorted = sortedEngines();
  int current = 0;
  for (const EngineInfo* each : sorted) {
    if (each->engine == engine.engine) current = static_cast<int>(options.size());
    options.push_back(kit.tr({"{0} ({1})", "{0}（{1}）"}, {each->label, each->alsoKnownAs}));
  }
  if (const std::optional<int> picked =
          kit.select("engine", box, kit.tr(Phrase{"Engine", "引擎"}), std::move(options), current,
                     (roomy ? prefix : "") + engine.label, Look::Plain, font)) {
    view.act(
        [chosen = sorted[*picked]->engine](Session& session) { session.switchEngine(chosen); });
  }

  const bool observed = engine.evidence == Evidence::Observed && !engine.partlyObserved;
  const char* evidence = kit.tr(evidenceInWords(engine));
  const std::string detail = kit.tr({"{0}: {1}", "{0}：{1}"}, {evidence, engine.evidenceDetail});
  if (kit.custom("evidence", {Role::Text, badge, detail}).pointedAt) kit.tooltip(badge, detail);
  const Colour colour = observed ? kit.theme.good : kit.theme.notify;
  kit.paint.icon(observed ? Icon::Tick : Icon::Note, badge.cutLeft(13, 4), colour);
  if (roomy) kit.paint.line(badge, evidence, {Font::Small, colour});
}

}  // namespace

void drawHeader(View& view, Column& column, bool narrow) {
  const Scope scope("header");
  const float height = view.kit.controlHeight();
  Rect row = column.take(height, view.compact ? 2 : 4);
  const Rect engine = row.cutRight(
      narrow ? 0 : std::min(widthOfEngineChoice(view.kit), row.width * 0.45F), narrow ? 0 : 8);
  const Rect history = row.cutRight(2 * height);
  drawTitle(view, row);
  if (view.panels.has(Panel::Edit) || view.session.canUndo() || view.session.canRedo())
    drawHistory(view, history);
  if (!narrow) drawEngineChoice(view, engine);
}

void drawToolRow(View& view, Rect row) {
  const Scope scope("header");
  drawEngineChoice(view, view.panels.has(Panel::World) ? drawPlayback(view, row) : row);
}

// An edit may make the caption untrue. Its room is kept, so that nothing moves under the pointer.
void drawCaption(View& view, Column& column) {
  Kit& kit = view.kit;
  const Preset* lesson = view.session.lesson();
  if (lesson == nullptr) {
    column.y += 2;
    return;
  }
  const Scope scope("caption");
  const TextStyle style = {view.compact ? Font::Small : Font::Body, kit.theme.muted};
  const char* caption = kit.tr(lesson->caption);
  const Rect room =
      column.take(std::max(kit.paint.heightOf(caption, style.font, column.width), 24.0F), 6);
  Column inside = room.column();
  if (!view.session.isEdited()) return kit.paragraph(inside, caption, style);

  Rect line = inside.take(24);
  const char* edited = kit.tr(Phrase{"You have changed this lesson.", "你已修改了这个示例。"});
  kit.label(line.cutLeft(kit.paint.widthOf(edited, style.font), 6), edited, style);
  const Button restore = {.text = kit.tr(Phrase{"Restore", "还原"}), .font = Font::Small};
  if (kit.button("restore", line.cutLeft(kit.widthOf(restore) + 4), restore))
    view.act([lesson](Session& session) { session.open(*lesson); });
}

}  // namespace masklab::ui
