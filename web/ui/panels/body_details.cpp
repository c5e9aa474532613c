// A body's fields other than its masks.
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

}  // namespace

void drawSwitches(View& view, Column& column, int index) {
  Kit& kit = view.kit;
  const EngineInfo& engine = view.session.engine();
  const Body& body = view.body(index);
  const Filter filter = filterOf(engine.engine, body);
  Flow flow(column, kit.controlHeight() - 4);

  if (engine.has(Field::Group)) {
    const bool unknown = body.unknown.has(Field::Group);
    const std::string value = body.get(Field::Group) && !unknown ? decimal(filter.group) : "";
    const std::optional<std::string> typed =
        kit.field("group", captioned(kit, flow, engine.nameOf(Field::Group), 48),
                  kit.tr({"{0} group", "{0} 分组"}, {body.name}), value, unknown ? "?" : "0");
    const std::optional<std::vector<double>> numbers = acceptNumbers(view, typed, 1);
    if (numbers && numbers->empty()) view.set(index, Field::Group, std::nullopt);
    if (numbers && !numbers->empty()) {
      if (const auto group = wholeNumber(view, numbers->front()))
        view.set(index, Field::Group, static_cast<FieldValue>(*group));
    }
  }
  for (const Field field : kFields) {
    if (!isSwitch(field) || !engine.has(field)) continue;
    const bool unknown = body.unknown.has(field);
    const bool on = !unknown && filter.get(field) != 0;
    const std::string text =
        std::string(engine.nameOf(field, filter.sensor)) + (unknown ? " ?" : "");
    const std::string label =
        kit.tr({"{0} {1}", "{0} {1}"}, {body.name, Text{keyOf(field), nounOf(field).chinese}});
    if (kit.checkbox(keyOf(field), flow, text, label, on, !body.get(field)))
      view.set(index, field, on ? 0 : 1);
  }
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
