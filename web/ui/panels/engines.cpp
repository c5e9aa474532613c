// The chosen pair's numbers under the rules of every engine. Engines that agree stand together.
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

struct Group {
  Outcome outcome;
  std::string brief;
  std::vector<const EngineInfo*> engines = {};
};

std::vector<Group> groupsOf(View& view) {
  const Pair pair = view.session.pair();
  std::vector<Group> groups;
  for (const EngineInfo* engine : sortedEngines()) {
    const Outcome outcome = outcomeOf(view.session.scene(), pair, engine->engine);
    const std::string brief =
        view.kit.tr(inBrief(outcome, view.nameOf(pair.a), view.nameOf(pair.b)));
    const auto found = std::find_if(groups.begin(), groups.end(),
                                    [&](const Group& group) { return group.brief == brief; });
    (found != groups.end() ? *found : groups.emplace_back(Group{outcome, brief}))
        .engines.push_back(engine);
  }
  return groups;
}

void drawEngine(View& view, Flow& flow, const EngineInfo& engine, const std::string& brief) {
  Kit& kit = view.kit;
  const std::string label =
      kit.tr({"{0}: {1} ({2})", "{0}：{1}（{2}）"}, {engine.label, brief, evidenceInWords(engine)});
  const Button button = {.text = engine.label,
                         .label = label,
                         .pressed = engine.engine == view.session.scene().engine,
                         .font = Font::Small};
  const Rect box = flow.take(kit.widthOf(button) + 4);
  if (kit.button(engine.id, box, button))
    view.act([chosen = engine.engine](Session& session) { session.switchEngine(chosen); });
  if (ImGui::IsItemHovered()) {
    kit.tooltip(box, kit.tr({"{0}: {1}. {2}", "{0}：{1}。{2}"},
                            {engine.label, engine.alsoKnownAs, engine.evidenceDetail}));
  }
}

}  // namespace

void drawEngines(View& view, Column& column) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  kit.paragraph(column,
                kit.tr({"{0} and {1}, with the same numbers in each engine:",
                        "{0} 和 {1} 用同样的数值，在各引擎中的结果："},
                       {view.nameOf(pair.a), view.nameOf(pair.b)}),
                kit.small(), 6);
  for (const Group& group : groupsOf(view)) {
    drawOutcome(kit, {column.x, column.y - 2, 38, 22}, group.outcome);
    Column words = column.indented(42);
    kit.paragraph(words, group.brief, {Font::SmallStrong, kit.theme.text}, 6);
    column.y = words.y;
    Flow flow(column, kit.controlHeight() - 4, 4);
    for (const EngineInfo* engine : group.engines) drawEngine(view, flow, *engine, group.brief);
    column.y += 8;
  }
}

}  // namespace masklab::ui
