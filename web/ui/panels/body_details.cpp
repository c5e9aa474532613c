// The fields of a body or a query other than its masks.
#include <cmath>

#include "support/number.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/state/typed.h"

namespace masklab::ui {
namespace {

// Nothing, after a refusal, if it is no whole number.
std::optional<std::int32_t> wholeNumber(View& view, double number) {
  if (number == std::floor(number) && number >= INT32_MIN && number <= INT32_MAX)
    return static_cast<std::int32_t>(number);
  view.refuse({say({"Type a whole number.", "请输入整数。"})});
  return std::nullopt;
}

std::vector<double> numbersOf(const std::optional<Vec2>& vector) {
  return vector ? std::vector{vector->x, vector->y} : std::vector<double>{};
}

std::optional<Vec2> vectorOf(const std::vector<double>& numbers) {
  return numbers.empty() ? std::nullopt : std::optional(Vec2{numbers[0], numbers[1]});
}

// True if `body` was changed.
bool editShape(View& view, Flow& flow, Body& body) {
  Kit& kit = view.kit;
  const Shape shape = body.shape.value_or(Shape{});
  const bool round = shape.kind == Shape::Kind::Circle;
  const std::optional<int> kind =
      kit.select("shape", flow.take(84), kit.tr({"{0} shape", "{0} 形状"}, {body.name}),
                 {kit.tr(Phrase{"box", "矩形"}), kit.tr(Phrase{"circle", "圆形"})}, round ? 1 : 0,
                 {}, Look::Plain, Font::Small);
  if (kind)
    body.shape = *kind == 1 ? Shape::circle(shape.radius()) : Shape::box(shape.width, shape.height);

  const std::vector<double> sizes =
      round ? std::vector{shape.radius()} : std::vector{shape.width, shape.height};
  const auto typed =
      numbersField(view, flow, "size", round ? Phrase{"radius", "半径"} : Phrase{"size", "尺寸"},
                   body.name, body.shape ? sizes : std::vector<double>{}, sizes.size(), "1, 1");
  if (typed && typed->empty()) body.shape.reset();
  if (typed && !typed->empty())
    body.shape = round ? Shape::circle(typed->front()) : Shape::box(typed->front(), typed->back());
  return kind || typed;
}

void drawNumber(View& view, Flow& flow, int index, Field field) {
  Kit& kit = view.kit;
  const Entry entry = view.entry(index);
  const bool unknown = entry.unknown().has(field);
  const std::string value =
      entry.get(field) && !unknown ? decimal(static_cast<std::int32_t>(*entry.get(field))) : "";
  const char* caption = entry.nameIn(view.session.scene().engine, field);
  const std::optional<std::string> typed =
      kit.field(keyOf(field), captioned(kit, flow, caption, 48), labelOf(view, index, field), value,
                unknown ? "?" : "0");
  const std::optional<std::vector<double>> numbers = acceptNumbers(view, typed, 1);
  if (!numbers) return;
  if (numbers->empty()) return view.set(index, field, std::nullopt);
  if (const auto number = wholeNumber(view, numbers->front()))
    view.set(index, field, static_cast<FieldValue>(*number));
}

// `bits` are those of the field's value that it switches.
void drawCheckbox(View& view, Flow& flow, int index, Field field, FieldValue bits,
                  const std::string& text, std::string label) {
  const Entry entry = view.entry(index);
  const bool unknown = entry.unknown().has(field);
  const FieldValue value = unknown ? 0 : filterOf(view.session.scene().engine, entry).get(field);
  const Scope scope(static_cast<int>(bits));
  if (view.kit.checkbox(keyOf(field), flow, unknown ? text + " ?" : text, std::move(label),
                        (value & bits) != 0, !entry.get(field)))
    view.set(index, field, value ^ bits);
}

void drawTypes(View& view, Flow& flow, int index) {
  const EngineInfo& engine = view.session.engine();
  for (const BodyType type : {BodyType::Dynamic, BodyType::Static, BodyType::Kinematic}) {
    // A box stands for every type that the engine does not tell from its own.
    TypeSet types = 0;
    for (int each = 0; each < kBodyTypeCount; ++each) {
      BodyType like = engine.nearestType(static_cast<BodyType>(each));
      if (like == BodyType::Kinematic && engine.query.kinematicIsDynamic) like = BodyType::Dynamic;
      if (like == type) types |= typeSetOf(static_cast<BodyType>(each));
    }
    if (types == 0) continue;
    const std::string text = view.kit.tr(nounOf(type));
    drawCheckbox(view, flow, index, Field::Types, types, text,
                 labelOf(view, index, Field::Types) + ' ' + text);
  }
}

bool isSeldomUsed(const EngineInfo& engine, Entry entry, Field field) {
  if (isOverride(field) || field == Field::Priority || field == Field::Enabled) return true;
  // With a contact mask the card is tall already.
  return !isMask(field) && !entry.isQuery() && engine.has(Field::Contact);
}

}  // namespace

bool showsField(View& view, int index, Field field, bool all) {
  const EngineInfo& engine = view.session.engine();
  const Entry entry = view.entry(index);
  return entry.hasIn(engine.engine, field) && (all || !isSeldomUsed(engine, entry, field) ||
                                               entry.get(field) || entry.unknown().has(field));
}

void drawSwitches(View& view, Column& column, int index, bool all) {
  const Entry entry = view.entry(index);
  Flow flow(column, view.kit.controlHeight() - 4);
  for (const Field field : entry.fields()) {
    if (!showsField(view, index, field, all)) continue;
    if (isNumber(field)) drawNumber(view, flow, index, field);
    if (field == Field::Types) drawTypes(view, flow, index);
    if (isSwitch(field)) {
      drawCheckbox(view, flow, index, field, 1, entry.nameIn(view.session.scene().engine, field),
                   labelOf(view, index, field));
    }
  }
}

void drawRayEnds(View& view, Column& column, int index) {
  const Query& query = view.session.scene().queries[index - view.session.bodyCount()];
  Flow flow(column, view.kit.controlHeight() - 4);
  const auto drawEnd = [&](Vec2 Ray::*end, const Phrase& caption) {
    const auto typed = numbersField(view, flow, caption.english, caption, query.name,
                                    query.ray ? numbersOf(*query.ray.*end) : numbersOf({}), 2,
                                    view.kit.tr(Phrase{"auto", "自动"}));
    if (!typed) return;
    std::optional<Ray> ray;
    if (const std::optional<Vec2> point = vectorOf(*typed))
      ray.emplace(view.session.simulation().rayOf(query)).*end = *point;
    view.act([index, ray](Session& session) { return session.moveRay(index, ray); });
  };
  drawEnd(&Ray::from, {"from", "起点"});
  drawEnd(&Ray::to, {"to", "终点"});
}

void drawPlacement(View& view, Column& column, int index) {
  Kit& kit = view.kit;
  Body body = view.body(index);
  Flow flow(column, kit.controlHeight() - 4);
  bool changed = editShape(view, flow, body);

  if (const auto typed =
          numbersField(view, flow, "position", {"position", "位置"}, body.name,
                       numbersOf(body.position), 2, kit.tr(Phrase{"auto", "自动"}))) {
    body.position = vectorOf(*typed);
    changed = true;
  }
  if (const auto typed = numbersField(view, flow, "velocity", {"velocity", "速度"}, body.name,
                                      numbersOf(body.velocity), 2, "0, 0")) {
    body.velocity = vectorOf(*typed);
    changed = true;
  }
  const char* angle = kit.tr(Phrase{"angle", "角度"});
  if (const auto typed =
          kit.field("angle", captioned(kit, flow, angle, 72), body.name + ' ' + angle,
                    body.angle ? writeAngle(*body.angle) : "", "0°")) {
    const Result<std::optional<double>> radians = readTypedAngle(*typed);
    if (radians) body.angle = *radians;
    if (!radians) view.refuse(radians.error());
    changed = static_cast<bool>(radians);
  }
  if (const auto typed = numbersField(view, flow, "count", {"count", "数量"}, body.name,
                                      {static_cast<double>(body.count)}, 1, "1")) {
    const std::optional<std::int32_t> count =
        typed->empty() ? 1 : wholeNumber(view, typed->front());
    body.count = count.value_or(body.count);
    changed = count.has_value();
  }
  if (changed) view.changeBody(index, body);
}

}  // namespace masklab::ui
