// The chosen pair's numbers, under the rules of all nine engines.
#include "support/words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

// {0} is a and {1} is b.
Text inBrief(Outcome outcome, Verdict verdict, Doubt doubt, std::initializer_list<Filler> names) {
  constexpr Phrase kUnknown = {"unknown", "未知"};
  constexpr Phrase kResponses[] = {{"pass through", "穿过"},
                                   {"collide", "碰撞"},
                                   {"{0} is pushed", "{0} 被推动"},
                                   {"{1} is pushed", "{1} 被推动"}};
  constexpr Phrase kHearers[] = {{"silent", "不通知"},
                                 {"{0} hears", "通知 {0}"},
                                 {"{1} hears", "通知 {1}"},
                                 {"notify", "通知"}};
  Text brief = say(doubt.response ? kUnknown : kResponses[static_cast<int>(outcome)], names);
  appendItem(brief,
             say(doubt.notification ? kUnknown
                                    : kHearers[(verdict.aHears ? 1 : 0) + (verdict.bHears ? 2 : 0)],
                 names));
  return brief;
}

void drawRow(View& view, Rect row, const EngineInfo& engine) {
  Kit& kit = view.kit;
  const Scope scope(engine.id);
  const Body& a = view.body(view.session.pair().a);
  const Body& b = view.body(view.session.pair().b);
  const Verdict verdict =
      judge(engine.engine, filterOf(engine.engine, a), filterOf(engine.engine, b));
  const Doubt doubt = doubtAbout(engine.engine, a, b);
  const Outcome outcome = outcomeOf(engine.engine, a, b, verdict);
  const Text brief = inBrief(outcome, verdict, doubt, {abridged(a.name), abridged(b.name)});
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
