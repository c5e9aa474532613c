#include "support/number.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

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
  const bool expanded = view.state.expandedKey == view.session.keyOf(index);
  const Rect remove = row.cutRight(row.height);
  const Rect more = row.cutRight(row.height);
  const Rect type =
      row.cutRight(kit.paint.widthOf(kit.tr(nounOf(BodyType::Kinematic)), Font::Small) + 32, 2);
  drawSwatch(view, row.cutLeft(12), index);
  if (body.count > 1) {
    const std::string copies = "×" + decimal(body.count);
    kit.label(row.cutRight(kit.paint.widthOf(copies, Font::Small), 2), copies,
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
    view.state.expandedKey = expanded ? -1 : view.session.keyOf(index);
  }
  if (kit.button("remove", remove,
                 {.icon = Icon::Cross,
                  .label = kit.tr({"Remove {0}", "删除 {0}"}, {body.name}),
                  .look = Look::Quiet})) {
    if (expanded) view.state.expandedKey = -1;
    view.act([index](Session& session) { session.removeBody(index); });
  }
}

// With a contact mask the card is tall already, and its switches are seldom wanted.
bool switchesMatter(const EngineInfo& engine, const Body& body) {
  const auto isUsed = [&](Field field) { return body.get(field) || body.unknown.has(field); };
  return !engine.has(Field::Contact) || isUsed(Field::Group) || isUsed(Field::Sensor);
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

  const Mask mask = view.body(hint.body).valueIn(view.session.scene().engine, hint.field);
  const Mask bit = Mask{1} << hint.bit;
  std::string text = kit.tr(Phrase{"Click it again to compare, or try any other bit.",
                                   "再点一次可以对比，也可以试试其他位。"});
  if (((mask & bit) != 0) == hint.startsOn) {
    text = kit.tr({"Click the ringed bit to {0}.", "点击带圈的位，{0}。"},
                  {describe(view.session.scene(), {hint.body, hint.field, mask ^ bit})});
    if (heightOf(text) > inside.height)
      text = kit.tr(
          Phrase{"Click the ringed bit, and see what changes.", "点击带圈的位，看看有什么变化。"});
  }
  kit.paint.fill(room, faded(kit.theme.accent, 0.1F));
  Column lines = {inside.x, inside.width, room.centre().y - heightOf(text) / 2};
  kit.paragraph(lines, text, {Font::SmallStrong, kit.theme.accent});
}

void drawCard(View& view, ScrollArea& area, int index) {
  Kit& kit = view.kit;
  Column& column = area.column;
  const Scope scope(view.session.keyOf(index));
  const std::optional<Hint> hint = view.session.hint();
  const EngineInfo& engine = view.session.engine();
  Column inside = kit.beginCard(column);
  inside.y -= 2;
  drawTitleRow(view, inside.take(kit.controlHeight() - 4, 2), index);
  for (const Field field : kFields) {
    if (!isMask(field) || !engine.has(field)) continue;
    const float top = inside.y;
    drawMaskRow(view, inside, index, field);
    if (!hint || hint->body != index || hint->field != field) continue;
    drawHint(view, inside, *hint);
    if (view.state.startsOver) area.reveal({column.x, top - 4, 1, inside.y - top + 16});
  }
  const bool expanded = view.state.expandedKey == view.session.keyOf(index);
  if (expanded || switchesMatter(engine, view.body(index))) drawSwitches(view, inside, index);
  if (expanded) drawPlacement(view, inside, index);
  kit.endCard(column, inside, view.isHighlighted(index) ? view.colourOf(index) : 0);
}

void drawFooter(View& view, Column& column) {
  Kit& kit = view.kit;
  Flow flow(column, kit.controlHeight());
  const int count = view.session.bodyCount();
  if (kit.button("add", flow,
                 {.text = kit.tr(Phrase{"Add a body", "添加刚体"}),
                  .icon = Icon::Plus,
                  .look = count == 0 ? Look::Primary : Look::Plain})) {
    view.act([&state = view.state](Session& session) {
      state.bodyAdded = true;
      return session.addBody();
    });
  }
  const std::string allBits =
      kit.tr({"All {0} bits", "全部 {0} 位"}, {decimal(view.session.engine().bits)});
  view.state.allBits ^=
      kit.button("all-bits", flow, {.text = allBits, .pressed = view.state.allBits});
  if (count > kMostCardsUnasked && count <= kMostCards) {
    const std::string allBodies = kit.tr({"All {0} bodies", "全部 {0} 个刚体"}, {decimal(count)});
    view.state.allBodies ^=
        kit.button("all-bodies", flow, {.text = allBodies, .pressed = view.state.allBodies});
  }
  column.y += 2;
}

}  // namespace

void drawBodies(View& view, ScrollArea& area) {
  Column& column = area.column;
  const Scope scope("bodies");
  const Scope document(static_cast<int>(view.session.document()));
  const int count = view.session.bodyCount();
  if (count <= (view.state.allBodies ? kMostCards : kMostCardsUnasked)) {
    for (int index = 0; index < count; ++index) drawCard(view, area, index);
  } else {
    const Pair pair = view.session.pair();
    if (!view.panels.has(Panel::Pair) || view.compact)
      drawPairPicker(view, column.take(view.kit.controlHeight(), 8));
    drawCard(view, area, pair.a);
    if (pair.b != pair.a) drawCard(view, area, pair.b);
  }
  drawFooter(view, column);
  if (view.state.bodyAdded) area.reveal({column.x, column.y - 1, 1, 1});
}

}  // namespace masklab::ui
