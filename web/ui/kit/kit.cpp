#include "ui/kit/kit.h"

#include "support/number.h"
#include "ui/kit/scroll_area.h"

namespace masklab::ui {
namespace {

constexpr int kBackLayer = 0;
constexpr int kFrontLayer = 1;
constexpr float kCardPadding = 10;
constexpr float kIconSize = 16;

}  // namespace

Scroll& Interaction::scrollOf(ImGuiID area) {
  for (Scroll& scroll : scrolls) {
    if (scroll.area == area) return scroll;
  }
  return scrolls.emplace_back(Scroll{area});
}

Kit::Kit(Typeface& typeface, const Appearance& chosen, Interaction& interaction)
    : appearance(chosen),
      theme(chosen.dark ? kDarkTheme : kLightTheme),
      paint(*ImGui::GetWindowDrawList(), typeface, chosen.pixelRatio),
      typeface_(typeface),
      interaction_(interaction) {
  if (isReporting()) interaction_.controls.clear();
  paint.list.ChannelsSplit(2);
  paint.list.ChannelsSetCurrent(kFrontLayer);
}

Kit::~Kit() {
  paint.list.ChannelsMerge();
  if (interaction_.refused) interaction_.refused->inView = refusalInView_;
}

const Refused* Kit::unseenRefusal() const {
  return interaction_.refused && !interaction_.refused->inView ? &*interaction_.refused : nullptr;
}

void Kit::report(Control control) {
  if (!isReporting()) return;
  if (area_ != nullptr) {
    control.parent = area_->id_;
    control.parentOrigin = area_->origin_;
  }
  interaction_.controls.push_back(std::move(control));
}

std::string Kit::tr(const Phrase& phrase, std::initializer_list<Filler> fillers) const {
  return tr(say(phrase, fillers));
}

void Kit::describe(Rect box, std::string_view text) {
  if (!isReporting() || text.empty()) return;
  const Scope scope(++texts_);
  report({Role::Text, box, std::string(text), ImGui::GetID("text")});
}

void Kit::label(Rect box, std::string_view text, TextStyle style) {
  paint.line(box, text, style);
  describe(box, text);
}

void Kit::paragraph(Column& column, std::string_view text, TextStyle style, float gap) {
  const float top = column.y;
  paint.paragraph(column, text, style);
  describe({column.x, top, column.width, column.y - top}, text);
  column.y += gap;
}

void Kit::bullet(Column& column, Icon icon, Colour colour, std::string_view text, TextStyle style) {
  paint.icon(icon, Rect::around({column.x + 7, column.y + lineHeightOf(style.font) / 2}, 14),
             colour);
  Column beside = column.indented(21);
  paragraph(beside, text, style, 4);
  column.y = beside.y;
}

ControlUse Kit::custom(const char* key, Control control) {
  const Rect box = control.box;
  const ImGuiID id = control.id = ImGui::GetID(key);
  ImGui::SetCursorScreenPos(box.low());
  ImGui::InvisibleButton(key, {std::max(box.width, 1.0F), std::max(box.height, 1.0F)});
  const bool usable = !control.disabled;
  const ControlUse use = {usable && interaction_.activation.id == id,
                          usable && (ImGui::IsItemHovered() || interaction_.focus == id)};
  if (use.activated) interaction_.used = control;
  if (interaction_.used.id == id) keepInPlace(control);
  if (interaction_.refused && interaction_.refused->activation.id == id) showRefusal(control);
  report(std::move(control));
  return use;
}

// If using a control made what is above it grow or shrink, its pane scrolls by as much.
void Kit::keepInPlace(const Control& control) {
  ScrollArea* pane = area_;
  while (pane != nullptr && pane->outer_ != nullptr) pane = pane->outer_;
  if (pane != nullptr) pane->next_.y += control.box.y - interaction_.used.box.y;
}

void Kit::showRefusal(Control& control) {
  const Refused& refused = *interaction_.refused;
  if (control.value != refused.value) return forgetRefusal();
  control.invalid = true;
  control.description = tr(refused.cause);
  if (control.role == Role::Field) control.value = refused.activation.value;
  refusalInView_ = paint.isVisible(control.box);
  tooltip(control.box, control.description, theme.bad);
}

void Kit::drawFrame(Rect box, Look look, bool pointedAt) {
  if (look == Look::Plain) paint.fill(box, theme.card);
  if (look == Look::Primary) paint.fill(box, theme.accent);
  if (pointedAt) paint.fill(box, faded(theme.text, look == Look::Primary ? 0.18F : 0.07F));
  if (look == Look::Plain) paint.outline(box, theme.outline);
}

float Kit::widthOf(const Button& button) {
  if (button.text.empty()) return controlHeight();
  const float padding = button.font == Font::Small ? 12 : 20;
  return paint.widthOf(button.text, button.font) + padding +
         (button.icon == Icon::None ? 0 : kIconSize + 4);
}

bool Kit::button(const char* key, Rect box, const Button& button) {
  const std::string_view name = button.label.empty() ? button.text : button.label;
  const ControlUse use = custom(key, {.role = Role::Button,
                                      .box = box,
                                      .label = std::string(name),
                                      .on = button.pressed,
                                      .disabled = button.disabled});
  drawFrame(box, button.look, use.pointedAt);

  Colour colour = button.look == Look::Primary ? theme.onFill
                  : button.look == Look::Plain ? theme.text
                                               : theme.muted;
  if (button.pressed.value_or(false)) {
    colour = theme.accent;
    paint.fill(box, faded(colour, 0.12F));
    paint.outline(box, colour, 6, 2);
  }
  if (button.disabled) colour = faded(colour, 0.35F);

  if (button.text.empty()) {
    paint.icon(button.icon, Rect::around(box.centre(), kIconSize), colour);
    if (use.pointedAt) tooltip(box, name);
  } else {
    Rect face = box.inset(button.font == Font::Small ? 2 : 8, 0);
    if (button.icon != Icon::None) paint.icon(button.icon, face.cutLeft(kIconSize, 2), colour);
    paint.line(face, button.text, {button.font, colour, Align::Centre});
  }
  return use.activated;
}

bool Kit::button(const char* key, Flow& flow, const Button& button) {
  return this->button(key, flow.take(widthOf(button)), button);
}

void Kit::drawTick(ImVec2 centre, bool on, Colour colour, bool pointedAt) {
  const Rect mark = Rect::around(centre, kIconSize);
  if (!on) return paint.outline(mark, pointedAt ? theme.text : theme.muted, 4);
  paint.fill(mark, colour, 4);
  paint.icon(Icon::Tick, mark.inset(1.5F), theme.onFill);
}

bool Kit::checkbox(const char* key, Flow& flow, std::string_view text, std::string label, bool on,
                   bool muted) {
  Rect box = flow.take(paint.widthOf(text, Font::Small) + kIconSize + 12);
  const ControlUse use =
      custom(key, {.role = Role::Checkbox, .box = box, .label = std::move(label), .on = on});
  drawTick(box.cutLeft(kIconSize + 2, 4).centre(), on, muted ? theme.muted : theme.accent,
           use.pointedAt);
  paint.line(box, text, {Font::Small, muted ? theme.muted : theme.text});
  return use.activated;
}

std::optional<int> Kit::select(const char* key, Rect box, std::string label,
                               std::vector<std::string> options, int chosen, std::string_view shown,
                               Look look, Font font) {
  const std::string face(shown.empty() ? options[chosen] : shown);
  const auto count = static_cast<double>(options.size());
  const ControlUse use = custom(key, {.role = Role::Select,
                                      .box = box,
                                      .label = std::move(label),
                                      .value = decimal(chosen),
                                      .options = std::move(options)});
  drawFrame(box, look, use.pointedAt);
  Rect inside = box.inset(look == Look::Plain ? 8 : 5, 0);
  paint.icon(Icon::ChevronDown, inside.cutRight(13, 3), theme.muted);
  paint.line(inside, face,
             {font, font == Font::Small && look == Look::Quiet ? theme.muted : theme.text});
  const double picked = use.activated ? readReal(interaction_.activation.value) : -1;
  return picked >= 0 && picked < count ? std::optional(static_cast<int>(picked)) : std::nullopt;
}

std::optional<std::string> Kit::field(const char* key, Rect box, std::string label,
                                      std::string_view value, std::string_view placeholder,
                                      Font font, Look look, std::string_view shown) {
  const ControlUse use = custom(key, {.role = Role::Field,
                                      .box = box,
                                      .label = std::move(label),
                                      .value = std::string(value),
                                      .options = {std::string(placeholder)}});
  drawFrame(box, look, use.pointedAt);
  if (interaction_.refused && interaction_.refused->activation.id == ImGui::GetID(key)) {
    paint.outline(box, theme.bad, 6, 2);
    shown = value = interaction_.refused->activation.value;
  }
  if (shown.empty()) shown = value.empty() ? placeholder : value;
  paint.line(box.inset(paint.widthOf(shown, font) > box.width - 12 ? 4 : 6, 0), shown,
             {font, value.empty() ? theme.muted : theme.text});
  return use.activated ? std::optional(interaction_.activation.value) : std::nullopt;
}

std::optional<std::string> Kit::searchField(const char* key, Rect box, const char* label,
                                            std::string_view value) {
  const ControlUse use = custom(key, {.role = Role::Search,
                                      .box = box,
                                      .label = label,
                                      .value = std::string(value),
                                      .options = {label}});
  drawFrame(box, Look::Plain, use.pointedAt);
  paint.line(box.inset(6, 0), value.empty() ? label : value,
             {Font::Body, value.empty() ? theme.muted : theme.text});
  return use.activated ? std::optional(interaction_.activation.value) : std::nullopt;
}

void Kit::tooltip(Rect anchor, std::string_view text, Colour background) {
  if (!paint.isVisible(anchor)) return;
  Painter above(*ImGui::GetForegroundDrawList(), typeface_, appearance.pixelRatio);
  const float screen = ImGui::GetIO().DisplaySize.x;
  const float width = std::min({above.widthOf(text, Font::Small), 300.0F, screen - 28}) + 16;
  const float height = above.heightOf(text, Font::Small, width - 16) + 10;
  const float x = std::max(std::min(anchor.centre().x - width / 2, screen - width - 6), 6.0F);
  const Rect box = {x, anchor.y > height + 10 ? anchor.y - height - 5 : anchor.bottom() + 5, width,
                    height};
  above.fill(box, background != 0 ? background : theme.text);
  Column inside = {box.x + 8, width - 16, box.y + 5};
  above.paragraph(inside, text, {Font::Small, theme.card});
}

Column Kit::beginCard(const Column& outer) const {
  return {outer.x + kCardPadding, outer.width - 2 * kCardPadding, outer.y + kCardPadding - 2};
}

void Kit::endCard(Column& outer, const Column& inner, Colour border) {
  drawCard(outer.take(inner.y + kCardPadding - 4 - outer.y, 8), border);
}

void Kit::drawCard(Rect box, Colour border) {
  paint.list.ChannelsSetCurrent(kBackLayer);
  paint.fill(box, theme.card, 10);
  paint.outline(box, border != 0 ? border : theme.line, 10);
  paint.list.ChannelsSetCurrent(kFrontLayer);
}

}  // namespace masklab::ui
