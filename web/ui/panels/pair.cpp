// The chosen pair: its verdict, the ANDs behind it, and the reasons.
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr float kDigitWidth = 9;
constexpr float kByteGap = 6;
constexpr float kLabelWidth = 118;
constexpr float kLineHeight = 18;

float widthOfDigits(int bits, float digit) {
  const int gaps = bits / 8 - 1;
  return static_cast<float>(bits) * digit + static_cast<float>(gaps) * kByteGap;
}

std::string binaryOf(Mask mask, int bits) {
  std::string digits;
  for (int bit = bits - 1; bit >= 0; --bit) {
    digits += (mask >> bit & 1U) != 0 ? '1' : '0';
    if (bit % 8 == 0 && bit > 0) digits += ' ';
  }
  return digits;
}

// `shared` are the bits to point out, the same in all three rows of an AND.
void drawRow(Kit& kit, Column& column, std::string_view label, Colour colour, Mask mask,
             Mask shared, int bits) {
  const float digit =
      std::min(kDigitWidth, (column.width - widthOfDigits(bits, 0)) / static_cast<float>(bits));
  const float width = widthOfDigits(bits, digit);
  if (width + kLabelWidth > column.width)
    kit.paint.line(column.take(kLineHeight), label, {Font::Small, colour});
  Rect line = column.take(kLineHeight);
  const std::string digits = binaryOf(mask, bits);
  kit.describe(line, std::string(label) + ' ' + digits);

  Rect row = line.cutRight(width, 6);
  if (width + kLabelWidth <= column.width) kit.paint.line(line, label, {Font::Small, colour});
  for (int bit = bits - 1; bit >= 0; --bit) {
    const Rect cell = row.cutLeft(digit, bit % 8 == 0 ? kByteGap : 0);
    const bool on = (mask >> bit & 1U) != 0;
    if ((shared >> bit & 1U) != 0) kit.paint.fill(cell, faded(kit.theme.good, 0.2F), 0);
    kit.paint.line(
        cell, on ? "1" : "0",
        {Font::Mono, on ? kit.theme.text : faded(kit.theme.muted, 0.75F), Align::Centre});
  }
}

void drawAnd(View& view, Column& column, const Operands& operands, int bits) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  const int owner = operands.maskIsOfA ? pair.a : pair.b;
  const int other = operands.maskIsOfA ? pair.b : pair.a;
  const auto labelOf = [&](const Phrase& phrase, int index, Field field) {
    return kit.tr(phrase, {view.body(index).name, Text{keyOf(field), nounOf(field).chinese}});
  };
  const Mask result = operands.result();
  const float top = column.y;
  Column inside = {column.x + 8, column.width - 16, top + 5};
  drawRow(kit, inside, labelOf({"{0} {1}", "{0} {1}"}, owner, operands.maskField),
          kit.theme.body(owner), operands.mask, result, bits);
  drawRow(kit, inside, labelOf({"& {0} {1}", "& {0} {1}"}, other, operands.categoryField),
          kit.theme.body(other), operands.category, result, bits);
  kit.paint.fill(inside.take(1), kit.theme.outline, 0);
  const char* outcome = kit.tr(result != 0 ? Phrase{"= not 0: a match", "= 非 0：匹配"}
                                           : Phrase{"= 0: no match", "= 0：不匹配"});
  drawRow(kit, inside, outcome, result != 0 ? kit.theme.good : kit.theme.bad, result, result, bits);
  kit.paint.outline(column.take(inside.y + 4 - top, 6), kit.theme.line);
}

void drawAnds(View& view, Column& column, const Explanation& explanation) {
  std::vector<const Operands*> ands;
  for (const Reason& reason : explanation.reasons) {
    for (const Operands& operands : reason.operands) {
      const auto isSame = [&](const Operands* seen) {
        return seen->maskIsOfA == operands.maskIsOfA && seen->maskField == operands.maskField;
      };
      if (std::none_of(ands.begin(), ands.end(), isSame)) ands.push_back(&operands);
    }
  }

  const int bits = view.state.allBits ? view.session.engine().bits
                                      : (view.session.insights().bitsInUse() + 7) / 8 * 8;
  const float narrowest = kLabelWidth + widthOfDigits(bits, kDigitWidth) + 22;
  const std::size_t across = column.width >= 4 * narrowest   ? 4
                             : column.width >= 2 * narrowest ? 2
                                                             : 1;
  const float width = (column.width + 6) / static_cast<float>(across) - 6;
  float top = column.y;
  for (std::size_t index = 0; index < ands.size(); ++index) {
    if (index % across == 0) top = column.y;
    Column cell = {column.x + static_cast<float>(index % across) * (width + 6), width, top};
    drawAnd(view, cell, *ands[index], bits);
    column.y = cell.y;
  }
}

std::optional<int> drawBodyChoice(View& view, Flow& flow, const char* key, const Phrase& label,
                                  int chosen) {
  Kit& kit = view.kit;
  std::vector<std::string> names;
  for (const Body& body : view.session.scene().bodies) names.push_back(body.name);
  const float width = std::min(kit.paint.widthOf(names[chosen], Font::Body), 110.0F) + 36;
  const Rect box = flow.take(std::max(width, 76.0F));
  const std::optional<int> picked = kit.select(key, box, kit.tr(label), std::move(names), chosen);
  kit.paint.fill({box.x + 6, box.bottom() - 3, box.width - 12, 2}, kit.theme.body(chosen), 1);
  return picked;
}

}  // namespace

void drawPairPicker(View& view, Flow& flow) {
  const Pair pair = view.session.pair();
  const std::optional<int> a =
      drawBodyChoice(view, flow, "a", {"First body of the pair", "刚体对中的第一个"}, pair.a);
  const std::optional<int> b =
      drawBodyChoice(view, flow, "b", {"Second body of the pair", "刚体对中的第二个"}, pair.b);
  if (a || b)
    view.act([next = Pair{a.value_or(pair.a), b.value_or(pair.b)}](Session& session) {
      session.choose(next);
    });
}

void drawPair(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scope scope("pair");
  const Pair pair = view.session.pair();
  const Engine engine = view.session.scene().engine;
  const Explanation explanation = judge(engine, view.body(pair.a), view.body(pair.b));

  column.y += 2;
  Flow flow(column, kit.controlHeight());
  drawPairPicker(view, flow);
  const bool alone = view.session.stage().only().has_value();
  if (view.panels.has(Panel::World) &&
      kit.button("alone", flow,
                 {.text = kit.tr(Phrase{"Only this pair", "只看这一对"}), .pressed = alone})) {
    view.act([alone](Session& session) { session.showOnlyThePair(!alone); });
  }

  column.y += 2;
  kit.paragraph(column, kit.tr(explanation.summary), kit.heading(), 8);
  drawAnds(view, column, explanation);
  column.y += 2;
  for (const Reason& reason : explanation.reasons) {
    kit.bullet(column, reason.open ? Icon::Tick : Icon::Cross,
               reason.open ? kit.theme.good : kit.theme.bad, kit.tr(reason.text),
               {Font::Small, kit.theme.text});
  }
}

}  // namespace masklab::ui
