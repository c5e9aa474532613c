// One mask of a body or a query: its name in the engine, its bits, its value, and all and none.
#include "rules/mask_words.h"
#include "support/number.h"
#include "support/words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/state/typed.h"

namespace masklab::ui {
namespace {

constexpr float kBitGap = 3;

class MaskRow {
 public:
  MaskRow(View& view, int index, Field field)
      : view_(view),
        kit_(view.kit),
        engine_(view.session.engine()),
        entry_(view.entry(index)),
        index_(index),
        field_(field),
        inverse_(rules::listsIgnored(engine_.engine, entry_, field) ? engine_.allBits() : 0),
        mask_(entry_.valueIn(engine_.engine, field) ^ inverse_),
        unknown_(entry_.unknown().has(field)),
        name_(labelOf(view, index, field)),
        bits_(view.state.allBits ? engine_.bits : view.session.bitsShown()),
        valueWidth_(kit_.paint.widthOf(hexOf(kAllBits), Font::Mono) + 10),
        all_{.text = kit_.tr(Phrase{"all", "全选"}), .look = Look::Quiet, .font = Font::Small},
        none_{.text = kit_.tr(Phrase{"none", "清空"}), .look = Look::Quiet, .font = Font::Small} {}

  // On one line if there is room. Else the name goes above, and then the value with it.
  void draw(Column& column) {
    const float nameWidth = widthOfNames();
    const float cell = kit_.appearance.touch ? 34 : 26;
    const float bitsWidth = static_cast<float>(bits_) * (cell + kBitGap) + 3;
    const float buttons = kit_.widthOf(all_) + kit_.widthOf(none_);
    if (nameWidth + bitsWidth + valueWidth_ + buttons <= column.width) {
      Rect line = column.take(cell, 4);
      drawName(line.cutLeft(nameWidth));
      drawBits(line.cutLeft(bitsWidth), 0, bits_, cell);
      drawValue(line.cutLeft(valueWidth_));
      return drawButtons(line);
    }
    if (bitsWidth + valueWidth_ + buttons <= column.width) {
      drawName(column.take(16, 1));
      Rect line = column.take(cell, 4);
      drawBits(line.cutLeft(bitsWidth), 0, bits_, cell);
      drawValue(line.cutLeft(valueWidth_));
      return drawButtons(line);
    }

    // The value goes beside the bits if they leave room, and else beside the name.
    const bool valueBesideBits = bitsWidth + valueWidth_ <= column.width;
    const bool nameAbove = nameWidth + (valueBesideBits ? 0 : valueWidth_) + buttons > column.width;
    if (nameAbove) drawName(column.take(16, 1));
    Rect line = column.take(26, 2);
    const Rect buttonsBox = line.cutRight(buttons);
    const Rect value = valueBesideBits ? Rect{column.x + bitsWidth, column.y, valueWidth_, cell}
                                       : line.cutRight(valueWidth_);
    if (!nameAbove) drawName(line);
    const int perLine = std::min(bits_, column.width >= 16 * (cell + kBitGap) ? 16 : 8);
    const float size =
        std::min(cell, (column.width + kBitGap) / static_cast<float>(perLine) - kBitGap);
    for (int first = 0; first < bits_; first += perLine) {
      drawBits(column.take(cell, kBitGap), first, std::min(perLine, bits_ - first), size);
    }
    drawValue(value);
    drawButtons(buttonsBox);
    column.y += 3;
  }

 private:
  // The field of other bodies that this one's bits stand for.
  Field category() const {
    const bool isCategory = field_ == Field::Category || field_ == Field::SolverCategory;
    return isCategory ? field_ : categoryFor(field_);
  }

  float widthOfNames() const {
    float widest = 0;
    for (const Field field : entry_.fields()) {
      if (isMask(field) && entry_.hasIn(engine_.engine, field))
        widest = std::max(widest, kit_.paint.widthOf(captionOf(field), Font::Small));
    }
    return widest + 8;
  }

  std::string captionOf(Field field) const {
    const char* name = entry_.nameIn(engine_.engine, field);
    return rules::listsIgnored(engine_.engine, entry_, field)
               ? kit_.tr({"{0} (ignores)", "{0}（忽略）"}, {name})
               : name;
  }

  // A body is on exactly one layer, so all and none would mean nothing.
  bool isOneLayer() const {
    return engine_.layered && !entry_.isQuery() && field_ == Field::Category;
  }
  // Its users list the numbers of the bits, and never see a mask's value.
  bool isList() const { return engine_.maskListsIgnored && !entry_.isQuery(); }

  void set(Mask shown) { view_.set(index_, field_, shown ^ inverse_); }

  void drawName(Rect box) {
    const bool isDefault = !entry_.get(field_) && !unknown_;
    const std::string name = captionOf(field_);
    const std::string full = isDefault ? kit_.tr({"{0} (default)", "{0}（默认）"}, {name}) : name;
    if (!isDefault || kit_.paint.widthOf(full, Font::Small) <= box.width - 8 || box.height < 24) {
      return kit_.label(box, full, {Font::Small, isDefault ? kit_.theme.muted : kit_.theme.text});
    }
    kit_.describe(box, full);
    kit_.paint.line({box.x, box.centre().y - 14, box.width, 16}, name, kit_.small());
    kit_.paint.line({box.x, box.centre().y + 3, box.width, 10}, kit_.tr(Phrase{"default", "默认"}),
                    {Font::Tiny, kit_.theme.muted});
  }

  // Written as a number is, with bit 0 last, except where the engine's editor does otherwise.
  void drawBits(Rect line, int first, int count, float size) {
    for (int place = first; place < first + count; ++place) {
      drawBit(line.cutLeft(size, kBitGap), engine_.numbersItsBits() ? place : bits_ - 1 - place);
    }
  }

  void drawBit(Rect box, int bit) {
    if (!kit_.needs(box)) return;
    const Scope scope(bit);
    const bool on = !unknown_ && (mask_ >> bit & 1U) != 0;
    const std::vector<int> owners = view_.session.analysis().ownersOf(bit, category());
    Control control = {.role = Role::Checkbox, .box = box, .on = on, .group = group_};
    if (kit_.isReporting()) {
      control.label = kit_.tr({"{0} bit {1}", "{0} 第 {1} 位"}, {name_, decimal(bit)});
      control.description = meaningOf(bit, owners);
    }
    const ControlUse use = kit_.custom("bit", std::move(control));
    if (use.activated) set((unknown_ ? 0 : mask_) ^ Mask{1} << bit);
    if (use.pointedAt) {
      kit_.tooltip(box, meaningOf(bit, owners));
      view_.state.highlighted = owners;
    }

    const Theme& theme = kit_.theme;
    const bool hasOwner =
        !owners.empty() && (view_.body(owners[0]).getCategoryBitmask(engine_.engine) &
                            engine_.allBits()) != engine_.allBits();
    const Colour colour = hasOwner ? view_.colourOf(owners[0]) : theme.muted;
    const bool solid = on && entry_.get(field_);
    kit_.paint.fill(box, faded(colour, solid ? 1 : on ? 0.28F : use.pointedAt ? 0.16F : 0), 5);
    if (!solid) kit_.paint.outline(box, hasOwner ? faded(colour, 0.55F) : theme.outline, 5);
    const Colour ink = solid ? theme.onFill : on ? theme.text : theme.muted;
    kit_.paint.line({box.x + 2, box.y + 2, box.width, box.height - 1},
                    unknown_ ? "?"
                    : on     ? "1"
                             : "0",
                    {on ? Font::Strong : Font::Body, ink, Align::Centre});
    kit_.paint.line({box.x + 2.5F, box.y + 1, 12, 10}, decimal(bit + engine_.firstBitNumber),
                    {Font::Tiny, faded(ink, 0.8F)});
    drawHintRing(view_, box, index_, field_, bit);
  }

  std::string meaningOf(int bit, const std::vector<int>& owners) const {
    constexpr std::size_t kMostNames = 4;
    const Categories& categories = view_.session.scene().categories;
    Text what = nameOfBit(engine_.engine, bit);
    appendItem(what, hexOf(Mask{1} << bit));
    if (static_cast<std::size_t>(bit) < categories.size())
      appendItem(what, abridged(categories[bit]));
    Text who;
    for (std::size_t at = 0; at < std::min(owners.size(), kMostNames); ++at)
      appendItem(who, abridged(view_.body(owners[at]).name));
    if (owners.size() > kMostNames) appendItem(who, "…");
    if (owners.empty()) return kit_.tr({"{0}: no body has it", "{0}：没有刚体使用"}, {what});
    return kit_.tr({"{0}: stands for {1}", "{0}：代表 {1}"}, {what, who});
  }

  void drawValue(Rect box) {
    const bool numbered = isList() || isOneLayer();
    const std::string text = numbered ? writeBitNumbers(mask_, engine_) : hexOf(mask_);
    const Phrase& label = isOneLayer() ? Phrase{"{0} layer number", "{0} 层号"}
                          : isList()   ? Phrase{"{0} numbers", "{0} 编号"}
                                       : Phrase{"{0} hex value", "{0} 十六进制值"};
    const bool written = entry_.get(field_) && !unknown_;
    const std::optional<std::string> typed = kit_.field("value", box, kit_.tr(label, {name_}),
                                                        written ? text : "", unknown_ ? "?" : text);
    if (typed) enter(*typed);
    drawHintRing(view_, box.inset(1), index_, field_);
  }

  void drawButtons(Rect line) {
    if (isOneLayer()) return;
    const std::string allLabel = name_ + ' ' + std::string(all_.text);
    const std::string noneLabel = name_ + ' ' + std::string(none_.text);
    Button all = all_;
    Button none = none_;
    all.label = allLabel;
    none.label = noneLabel;
    if (kit_.button("all", line.cutLeft(kit_.widthOf(all)), all)) set(engine_.allBits());
    if (kit_.button("none", line.cutLeft(kit_.widthOf(none)), none)) set(0);
  }

  void enter(const std::string& typed) {
    if (trimmed(typed).empty()) return view_.set(index_, field_, std::nullopt);
    const Result<Mask> mask = isOneLayer() ? readTypedLayer(typed, view_.session.scene())
                              : isList()   ? readTypedBitNumbers(typed, engine_)
                                         : readTypedMask(typed, view_.session.scene(), category());
    if (!mask) return view_.refuse(mask.error());
    set(*mask);
  }

  View& view_;
  Kit& kit_;
  const EngineInfo& engine_;
  Entry entry_;
  int index_;
  Field field_;
  Mask inverse_;  // All bits if the mask is shown as what it leaves out, and else none.
  Mask mask_;     // As shown.
  bool unknown_;
  std::string name_;
  int bits_;
  float valueWidth_;
  Button all_;
  Button none_;
  ImGuiID group_ = ImGui::GetID("bits");
};

}  // namespace

void drawMaskRow(View& view, Column& column, int index, Field field) {
  const Scope scope(keyOf(field));
  MaskRow(view, index, field).draw(column);
}

}  // namespace masklab::ui
