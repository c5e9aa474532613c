#include "support/number.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr int kMostCards = 40;

bool isExpanded(const View& view, int index) {
  return view.state.expandedKey == view.session.keyOf(index);
}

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
  drawHintRing(view, box.inset(2), index, Field::Type);
}

void drawTitleRow(View& view, Rect row, int index) {
  Kit& kit = view.kit;
  const std::string& name = view.nameOf(index);
  const bool isQuery = view.entry(index).isQuery();
  const bool expanded = isExpanded(view, index);
  const Rect remove = row.cutRight(row.height);
  const Rect more = row.cutRight(row.height);
  const Rect type =
      row.cutRight(kit.paint.widthOf(kit.tr(nounOf(BodyType::Kinematic)), Font::Small) + 32, 2);
  drawSwatch(view, row.cutLeft(12), index);
  if (!isQuery && view.body(index).count > 1) {
    const std::string copies = "×" + decimal(view.body(index).count);
    kit.label(row.cutRight(kit.paint.widthOf(copies, Font::Small), 2), copies,
              {Font::Small, kit.theme.muted, Align::Right});
  }

  if (const std::optional<std::string> typed =
          kit.field("name", row, kit.tr({"{0} name", "{0} 名称"}, {name}), name, {}, Font::Strong,
                    Look::Quiet, shortName(view, index, Font::Strong, row.width - 8))) {
    view.act([index, typed](Session& session) { return session.rename(index, *typed); });
  }
  if (isQuery) {
    kit.label(type.inset(8, 0), kit.tr(Phrase{"query", "查询"}),
              {Font::Small, kit.theme.muted, Align::Right});
  } else {
    drawTypeChoice(view, type, index);
  }
  if (kit.button("more", more,
                 {.icon = expanded ? Icon::ChevronUp : Icon::Dots,
                  .label = kit.tr({"More about {0}", "{0} 的更多设置"}, {name}),
                  .look = Look::Quiet})) {
    view.state.expandedKey = expanded ? -1 : view.session.keyOf(index);
  }
  if (kit.button("remove", remove,
                 {.icon = Icon::Cross,
                  .label = kit.tr({"Remove {0}", "删除 {0}"}, {name}),
                  .look = Look::Quiet})) {
    if (expanded) view.state.expandedKey = -1;
    view.act([index](Session& session) { session.remove(index); });
  }
}

void drawCard(View& view, ScrollArea& area, int index) {
  Kit& kit = view.kit;
  Column& column = area.column;
  const Scope scope(view.session.keyOf(index));
  const std::optional<Hint> hint = view.session.hint();
  const Entry entry = view.entry(index);
  const bool expanded = isExpanded(view, index);
  Column inside = kit.beginCard(column);
  inside.y -= 2;
  const auto drawAnyHint = [&](Field field, float top) {
    if (!hint || hint->entry != index || hint->field != field) return;
    drawHint(view, inside, *hint);
    if (view.state.startsOver) area.reveal({column.x, top - 4, 1, inside.y - top + 16});
  };

  drawTitleRow(view, inside.take(kit.controlHeight() - 4, 2), index);
  drawAnyHint(Field::Type, column.y);
  for (const Field field : entry.fields()) {
    if (!isMask(field) || !showsField(view, index, field, expanded)) continue;
    const float top = inside.y;
    drawMaskRow(view, inside, index, field);
    drawAnyHint(field, top);
  }
  const EngineInfo& engine = view.session.engine();
  if (entry.isQuery() && !engine.query.has(Field::Collision)) {
    kit.bullet(inside, Icon::Note, kit.theme.muted,
               kit.tr({"In {0} a query has no mask. {1}", "{0} 的查询没有掩码。{1}"},
                      {engine.label, engine.query.instead}),
               kit.small());
  }
  drawSwitches(view, inside, index, expanded);
  if (expanded) (entry.isQuery() ? drawRayEnds : drawPlacement)(view, inside, index);
  kit.endCard(column, inside, view.isHighlighted(index) ? view.colourOf(index) : 0);
}

void drawFooter(View& view, Column& column) {
  Kit& kit = view.kit;
  Flow flow(column, kit.controlHeight());
  const int count = view.session.entryCount();
  if (kit.button("add", flow,
                 {.text = kit.tr(Phrase{"Add a body", "添加刚体"}),
                  .icon = Icon::Plus,
                  .look = count == 0 ? Look::Primary : Look::Plain})) {
    view.act([&state = view.state](Session& session) {
      state.entryAdded = true;
      return session.addBody();
    });
  }
  if (kit.button("add-query", flow,
                 {.text = kit.tr(Phrase{"Add a ray", "添加射线"}),
                  .icon = Icon::Plus,
                  .disabled = view.session.bodyCount() == 0})) {
    view.act([&state = view.state](Session& session) {
      state.entryAdded = true;
      return session.addQuery();
    });
  }
  const std::string allBits =
      kit.tr({"All {0} bits", "全部 {0} 位"}, {decimal(view.session.engine().bits)});
  view.state.allBits ^=
      kit.button("all-bits", flow, {.text = allBits, .pressed = view.state.allBits});
  if (count > kMostCardsUnasked && count <= kMostCards) {
    const std::string allBodies = kit.tr({"All {0} cards", "全部 {0} 张卡片"}, {decimal(count)});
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
  const int count = view.session.entryCount();
  if (count <= (view.state.allBodies ? kMostCards : kMostCardsUnasked)) {
    for (int index = 0; index < count; ++index) drawCard(view, area, index);
  } else if (view.session.bodyCount() > 0) {
    const Pair pair = view.session.pair();
    if (!view.panels.has(Panel::Pair) || view.compact)
      drawPairPicker(view, column.take(view.kit.controlHeight(), 8));
    drawCard(view, area, pair.a);
    if (pair.b != pair.a) drawCard(view, area, pair.b);
  }
  drawFooter(view, column);
  if (view.state.entryAdded) area.reveal({column.x, column.y - 1, 1, 1});
}

}  // namespace masklab::ui
