// The chosen pair's numbers, under the rules of every engine.
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

void drawRow(View& view, Rect row, const EngineInfo& engine, float labelWidth) {
  Kit& kit = view.kit;
  const Scope scope(engine.id);
  const Body& a = view.body(view.session.pair().a);
  const Body& b = view.body(view.session.pair().b);
  const Verdict verdict =
      judge(engine.engine, filterOf(engine.engine, a), filterOf(engine.engine, b));
  const Uncertainty unknown = doubtAbout(engine.engine, a, b);
  const Response response = responseBetween(engine.engine, a, b, verdict);
  const Text brief = inBrief(engine.engine, a, b);
  const char* evidence = kit.tr(evidenceInWords(engine));

  const bool current = engine.engine == view.session.scene().engine;
  const ControlUse use = kit.custom(
      "engine",
      {.role = Role::Button,
       .box = row,
       .label = kit.tr({"{0}: {1} ({2})", "{0}：{1}（{2}）"}, {engine.label, brief, evidence}),
       .on = current});
  if (use.activated)
    view.act([chosen = engine.engine](Session& session) { session.switchEngine(chosen); });
  if (use.pointedAt)
    kit.tooltip(row, kit.tr({"{0}: {1}. {2}", "{0}：{1}。{2}"},
                            {engine.label, engine.alsoKnownAs, engine.evidenceDetail}));
  if (current || use.pointedAt)
    kit.paint.fill(row, faded(current ? kit.theme.accent : kit.theme.text, 0.09F));

  row = row.inset(6, 0);
  kit.paint.line(row.cutLeft(labelWidth), engine.label,
                 {Font::SmallStrong, current ? kit.theme.accent : kit.theme.text});
  drawVerdict(kit, row.cutLeft(38, 4), response, verdict, unknown);
  const float evidenceWidth = kit.paint.widthOf(evidence, Font::Small);
  if (kit.paint.widthOf(kit.tr(brief), Font::Small) + evidenceWidth + 8 <= row.width &&
      row.width > 210)
    kit.paint.line(row.cutRight(evidenceWidth), evidence, kit.small());
  const float height = std::min(kit.paint.heightOf(kit.tr(brief), Font::Small, row.width), 34.0F);
  Column words = {row.x, row.width, row.centre().y - height / 2};
  kit.paint.paragraph(words, kit.tr(brief), {Font::Small, kit.theme.text}, 2);
}

}  // namespace

void drawEngines(View& view, Column& column) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  kit.paragraph(column,
                kit.tr({"{0} and {1}, with the same numbers in each engine:",
                        "{0} 和 {1} 用同样的数值，在各引擎中的结果："},
                       {view.body(pair.a).name, view.body(pair.b).name}),
                kit.small(), 4);
  float widest = 0;
  for (const EngineInfo& engine : engines())
    widest = std::max(widest, kit.paint.widthOf(engine.label, Font::SmallStrong));
  for (const EngineInfo& engine : engines())
    drawRow(view, column.take(column.width < 340 ? 36 : kit.controlHeight()), engine, widest + 4);
  column.y += 4;
}

}  // namespace masklab::ui
