// The chosen pair's numbers, under the rules of all nine engines.
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

void drawRow(View& view, Rect row, const EngineInfo& engine) {
  Kit& kit = view.kit;
  const Scope scope(engine.id);
  const Body& a = view.body(view.session.pair().a);
  const Body& b = view.body(view.session.pair().b);
  const Verdict verdict =
      judge(engine.engine, filterOf(engine.engine, a), filterOf(engine.engine, b));
  const Doubt doubt = doubtAbout(engine.engine, a, b);
  const Outcome outcome = outcomeOf(engine.engine, a, b, verdict);
  const Text brief = inBrief(engine.engine, a, b);
  const char* evidence = kit.tr(evidenceInWords(engine));

  const bool current = engine.engine == view.session.scene().engine;
  const Response response = kit.custom(
      "engine",
      {.role = Role::Button,
       .box = row,
       .label = kit.tr({"{0}: {1} ({2})", "{0}：{1}（{2}）"}, {engine.label, brief, evidence}),
       .on = current});
  if (response.activated)
    view.act([chosen = engine.engine](Session& session) { session.switchEngine(chosen); });
  if (response.pointedAt)
    kit.tooltip(row, kit.tr({"{0}: {1}. {2}", "{0}：{1}。{2}"},
                            {engine.label, engine.alsoKnownAs, engine.evidenceDetail}));
  if (current || response.pointedAt)
    kit.paint.fill(row, faded(current ? kit.theme.accent : kit.theme.text, 0.09F));

  row = row.inset(6, 0);
  kit.paint.line(row.cutLeft(70), engine.label,
                 {Font::SmallStrong, current ? kit.theme.accent : kit.theme.text});
  drawVerdict(kit, row.cutLeft(38, 4), outcome, verdict, doubt);
  if (row.width > 220)
    kit.paint.line(row.cutRight(76), evidence, {Font::Small, kit.theme.muted, Align::Right});
  kit.paint.line(row, kit.tr(brief), {Font::Small, kit.theme.text});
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
  for (const EngineInfo& engine : engines())
    drawRow(view, column.take(kit.controlHeight() - 2), engine);
  column.y += 4;
}

}  // namespace masklab::ui
