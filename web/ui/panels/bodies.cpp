#include "support/number.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/panels/suggestion.h"

namespace masklab::ui {
namespace {

constexpr int kFewBodies = 6;
constexpr int kMostCards = 40;

void drawTypeChoice(View& view, Rect box, int index) {
  Kit& kit = view.kit;
  const Body& body = view.body(index);
  std::vector<BodyType> types;
  std::vector<std::string> options;
  int chosen = 0;
  for (const BodyType type :
       {BodyType::Dynamic, BodyType::Static, BodyType::Kinematic, BodyType::Character}) {
    if (type == body.type()) chosen = static_cast<int>(types.size());
    if (type != body.type() && view.session.engine().nearestType(type) != type) continue;
    types.push_back(type);
    options.emplace_back(kit.tr(nounOf(type)));
  }
  if (body.unknown.has(Field::Type)) {
    chosen = static_cast<int>(options.size());
    options.emplace_back(kit.tr(Phrase{"unknown", "未知"}));
  }
  box = box.cutRight(std::min(box.width, kit.paint.widthOf(options[chosen], Font::Small) + 27));
  const std::optional<int> picked =
      kit.select("type", box, kit.tr({"{0} type", "{0} 类型"}, {body.name}), std::move(options),
                 chosen, {}, Look::Quiet, Font::Small);
  if (picked && *picked < static_cast<int>(types.size()))
    view.set(index, Field::Type, static_cast<FieldValue>(types[*picked]));
}

void drawTitleRow(View& view, Rect row, int index) {
  Kit& kit = view.kit;
  const Body& body = view.body(index);
  const bool expanded = view.state.expandedBody == index;
  const Rect remove = row.cutRight(row.height);
  const Rect more = row.cutRight(row.height);
  const Rect type = row.cutRight(88, 2);
  drawSwatch(view, row.cutLeft(12), index);
  if (body.count > 1) {
    kit.label(row.cutRight(48, 2), "×" + decimal(body.count),
              {Font::Small, kit.theme.muted, Align::Right});
  }

  if (const std::optional<std::string> name =
          kit.field("name", row, kit.tr({"{0} name", "{0} 名称"}, {body.name}), body.name, {},
                    Font::Strong, Look::Quiet)) {
    view.act([index, typed = *name](Session& session) { return session.rename(index, typed); });
  }
  drawTypeChoice(view, type, index);
  if (kit.button("more", more,
                 {.icon = expanded ? Icon::ChevronUp : Icon::Dots,
                  .label = kit.tr({"More about {0}", "{0} 的更多设置"}, {body.name}),
                  .look = Look::Quiet})) {
    view.state.expandedBody = expanded ? -1 : index;
  }
  if (kit.button("remove", remove,
                 {.icon = Icon::Cross,
                  .label = kit.tr({"Remove {0}", "删除 {0}"}, {body.name}),
                  .look = Look::Quiet})) {
    view.state.expandedBody = -1;
    view.act([index](Session& session) { session.removeBody(index); });
  }
}

// With a contact mask the card is tall already, and its switches are seldom wanted.
bool switchesMatter(const EngineInfo& engine, const Body& body) {
  const auto isUsed = [&](Field field) { return body.get(field) || body.unknown.has(field); };
  return !engine.has(Field::Contact) || isUsed(Field::Group) || isUsed(Field::Sensor);
}

void drawCard(View& view, Column& column, int index) {
  Kit& kit = view.kit;
  const Scope scope(index);
  const EngineInfo& engine = view.session.engine();
  Column inside = kit.beginCard(column);
  inside.y -= 2;
  drawTitleRow(view, inside.take(kit.controlHeight() - 4, 2), index);
  for (const Field field : kFields) {
    if (isMask(field) && engine.has(field)) drawMaskRow(view, inside, index, field);
  }
  const bool expanded = view.state.expandedBody == index;
  if (expanded || switchesMatter(engine, view.body(index))) drawSwitches(view, inside, index);
  if (expanded) drawPlacement(view, inside, index);
  const bool lit =
      std::find(view.spotlight.begin(), view.spotlight.end(), index) != view.spotlight.end();
  kit.endCard(column, inside, lit ? kit.theme.body(index) : 0);
}

// As tall whatever it says, so that the bits stay put when its words change.
void drawHint(View& view, Column& column) {
  Kit& kit = view.kit;
  const Rect room = column.take(column.width < 500 ? 44 : 30, 8);
  const float width = room.width - 20;
  TextStyle style = {Font::SmallStrong, kit.theme.accent};
  std::string hint;
  if (const std::optional<Suggestion> suggestion = suggestionFor(view.session)) {
    hint = kit.tr({"Click the ringed bit to {0}.", "点击带圈的位，{0}。"},
                  {describe(view.session.scene(), suggestion->edit)});
  }
  if (hint.empty() || kit.paint.heightOf(hint, style.font, width) > room.height) {
    style = {Font::Small, kit.theme.text};
    hint = kit.tr(
        view.session.isEdited() && view.panels.has(Panel::World)
            ? Phrase{"A change acts at once. Replay to watch the bodies meet again.",
                     "修改会立即生效。点击“重放”可以再看一次相遇。"}
            : Phrase{"Click any bit to flip it. Its colour is that of the body it stands for.",
                     "点击任意一位即可翻转。它的颜色就是它所代表的刚体的颜色。"});
  }
  kit.paint.fill(room, faded(kit.theme.accent, 0.1F), 10);
  Column inside = {room.x + 10, width,
                   room.centre().y - kit.paint.heightOf(hint, style.font, width) / 2};
  kit.paragraph(inside, hint, style);
}

void drawFooter(View& view, Column& column) {
  Kit& kit = view.kit;
  Flow flow(column, kit.controlHeight());
  if (kit.button("add", flow, {kit.tr(Phrase{"Add a body", "添加刚体"}), Icon::Plus})) {
    view.act([](Session& session) { return session.addBody(); });
  }
  const std::string allBits =
      kit.tr({"All {0} bits", "全部 {0} 位"}, {decimal(view.session.engine().bits)});
  view.state.allBits ^=
      kit.button("all-bits", flow, {.text = allBits, .pressed = view.state.allBits});
  const int count = view.session.bodyCount();
  if (count > kFewBodies && count <= kMostCards) {
    const std::string allBodies = kit.tr({"All {0} bodies", "全部 {0} 个刚体"}, {decimal(count)});
    view.state.allBodies ^=
        kit.button("all-bodies", flow, {.text = allBodies, .pressed = view.state.allBodies});
  }
  column.y += 2;
}

}  // namespace

void drawBodies(View& view, Column& column) {
  const Scope scope("bodies");
  const int count = view.session.bodyCount();
  drawHint(view, column);
  if (count <= (view.state.allBodies ? kMostCards : kFewBodies)) {
    for (int index = 0; index < count; ++index) drawCard(view, column, index);
  } else {
    const Pair pair = view.session.pair();
    if (!view.panels.has(Panel::Pair)) {
      Flow flow(column, view.kit.controlHeight());
      drawPairPicker(view, flow);
    }
    drawCard(view, column, pair.a);
    if (pair.b != pair.a) drawCard(view, column, pair.b);
  }
  drawFooter(view, column);
}

}  // namespace masklab::ui
