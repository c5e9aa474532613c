// The explained pair: its choice, the reasons for its verdict, and the ANDs behind them.
#include "rules/mask_words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr float kDigitWidth = 9;
constexpr float kByteGap = 6;
constexpr float kLineHeight = 17;
constexpr Phrase kMatch = {"= not 0: a match", "= 非 0：匹配"};

float widthOfDigits(int bits, float digit) {
  const int gaps = (bits - 1) / 8;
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
             Mask shared, int bits, bool labelAbove) {
  const float digit =
      std::min(kDigitWidth, (column.width - widthOfDigits(bits, 0)) / static_cast<float>(bits));
  const float width = widthOfDigits(bits, digit);
  if (labelAbove) kit.paint.line(column.take(kLineHeight), label, {Font::Small, colour});
  Rect line = column.take(kLineHeight);
  const std::string digits = binaryOf(mask, bits);
  kit.describe(line, std::string(label) + ' ' + digits);

  Rect row = line.cutRight(width, 6);
  if (!labelAbove) kit.paint.line(line, label, {Font::Small, colour});
  for (int bit = bits - 1; bit >= 0; --bit) {
    const Rect cell = row.cutLeft(digit, bit % 8 == 0 ? kByteGap : 0);
    const bool on = (mask >> bit & 1U) != 0;
    if ((shared >> bit & 1U) != 0) kit.paint.fill(cell, faded(kit.theme.good, 0.2F), 0);
    kit.paint.line(
        cell, on ? "1" : "0",
        {Font::Mono, on ? kit.theme.text : faded(kit.theme.muted, 0.75F), Align::Centre});
  }
}

std::array<std::string, 2> labelsOf(View& view, const Operands& operands) {
  const Pair pair = view.session.pair();
  const auto labelOf = [&](const Phrase& phrase, bool ofA, Field field) {
    const int index = ofA ? pair.a : pair.b;
    const Text noun = rules::listsIgnored(view.session.scene().engine, view.entry(index), field)
                          ? say({"not ignored", "未忽略"})
                          : Text{keyOf(field), nounOf(field).chinese};
    return view.kit.tr(phrase, {shortName(view, index, Font::Small, 130), noun});
  };
  return {labelOf({"{0} {1}", "{0} {1}"}, operands.maskIsOfA, operands.maskField),
          labelOf({"& {0} {1}", "& {0} {1}"}, !operands.maskIsOfA, operands.categoryField)};
}

void drawAnd(View& view, Column& column, const Operands& operands, int bits, bool labelsAbove) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  const int owner = operands.maskIsOfA ? pair.a : pair.b;
  const int other = operands.maskIsOfA ? pair.b : pair.a;
  const std::array<std::string, 2> labels = labelsOf(view, operands);
  const Mask result = operands.result();
  const float top = column.y;
  Column inside = {column.x + 8, column.width - 16, top + 5};
  drawRow(kit, inside, labels[0], view.colourOf(owner), operands.mask, result, bits, labelsAbove);
  drawRow(kit, inside, labels[1], view.colourOf(other), operands.category, result, bits,
          labelsAbove);
  kit.paint.fill(inside.take(1), kit.theme.outline, 0);
  const char* outcome = kit.tr(result != 0 ? kMatch : Phrase{"= 0: no match", "= 0：不匹配"});
  drawRow(kit, inside, outcome, result != 0 ? kit.theme.good : kit.theme.bad, result, result, bits,
          labelsAbove);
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

  const int bits = view.state.allBits ? view.session.engine().bits : view.session.bitsShown();
  float labelWidth = view.kit.paint.widthOf(view.kit.tr(kMatch), Font::Small);
  for (const Operands* operands : ands) {
    for (const std::string& label : labelsOf(view, *operands))
      labelWidth = std::max(labelWidth, view.kit.paint.widthOf(label, Font::Small));
  }
  const float narrowest = labelWidth + widthOfDigits(bits, kDigitWidth) + 28;
  const std::size_t across = column.width >= 4 * narrowest   ? 4
                             : column.width >= 2 * narrowest ? 2
                                                             : 1;
  const float width = (column.width + 6) / static_cast<float>(across) - 6;
  float top = column.y;
  for (std::size_t index = 0; index < ands.size(); ++index) {
    if (index % across == 0) top = column.y;
    Column cell = {column.x + static_cast<float>(index % across) * (width + 6), width, top};
    drawAnd(view, cell, *ands[index], bits, narrowest - 6 > width);
    column.y = cell.y;
  }
}

std::optional<int> drawBodyChoice(View& view, Rect box, const char* key, const Phrase& label,
                                  int chosen, int other, int count) {
  Kit& kit = view.kit;
  std::vector<std::string> names;
  names.reserve(count);
  for (int index = 0; index < count; ++index) names.push_back(view.nameOf(index));
  const Font font = box.width < 110 ? Font::Small : Font::Body;
  const std::optional<int> picked =
      kit.select(key, box, kit.tr(label), std::move(names), chosen,
                 shortName(view, chosen, font, box.width - 32, other), Look::Plain, font);
  kit.paint.fill({box.x + 6, box.bottom() - 3, box.width - 12, 2}, view.colourOf(chosen), 1);
  return picked;
}

}  // namespace

void drawPairPicker(View& view, Rect row) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  const bool alone = view.session.simulation().only().has_value();
  const Button only = {.text = kit.tr(Phrase{"Only this pair", "只看这一对"}),
                       .pressed = alone,
                       .disabled = view.session.explainsQuery(),
                       .font = row.width < 380 ? Font::Small : Font::Body};
  const float onlyWidth = view.panels.has(Panel::World) ? kit.widthOf(only) + 4 : 0;
  const float width = std::min(std::floor((row.width - onlyWidth) / 2) - 6, 180.0F);
  const std::optional<int> a = drawBodyChoice(view, row.cutLeft(width, 6), "a",
                                              {"First body of the pair", "刚体对中的第一个"},
                                              pair.a, pair.b, view.session.entryCount());
  const std::optional<int> b = drawBodyChoice(view, row.cutLeft(width, 6), "b",
                                              {"Second body of the pair", "刚体对中的第二个"},
                                              pair.b, pair.a, view.session.bodyCount());
  if (a || b) {
    view.act([next = Pair{a.value_or(pair.a), b.value_or(pair.b)}](Session& session) {
      session.choose(next);
    });
  }
  if (onlyWidth > 0 && kit.button("alone", row.cutLeft(onlyWidth), only))
    view.act([alone](Session& session) { session.showOnlyThePair(!alone); });
}

void drawExplanation(View& view, Column& column) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  const Explanation explanation = explanationOf(view.session.scene(), pair);
  if (view.compact) {
    drawPairPicker(view, column.take(kit.controlHeight(), 8));
  } else {
    const auto name = [&](int body, int other) {
      return shortName(view, body, Font::Strong, column.width / 2 - 50, other);
    };
    kit.paragraph(column,
                  kit.tr({"Why: {0} and {1}", "原因：{0} 和 {1}"},
                         {name(pair.a, pair.b), name(pair.b, pair.a)}),
                  kit.heading(), 4);
  }
  for (const Reason& reason : explanation.reasons) {
    kit.bullet(column, reason.open ? Icon::Tick : Icon::Cross,
               reason.open ? kit.theme.good : kit.theme.bad, kit.tr(reason.text),
               {Font::Small, kit.theme.text});
  }
  column.y += 2;
  drawAnds(view, column, explanation);
  const Text caveat =
      (view.session.explainsQuery() ? caveatOnQueries : caveatOn)(view.session.scene().engine);
  if (!caveat.empty()) kit.bullet(column, Icon::Note, kit.theme.muted, kit.tr(caveat), kit.small());
}

}  // namespace masklab::ui
