// The controls that panels are made of. One lasts for one frame.
//
// A control's `key` only has to be unique within ImGui's ID stack. Users' names never go there,
// since ImGui gives meaning to "##".
#pragma once

#include <functional>

#include "masklab/text.h"
#include "ui/kit/control.h"
#include "ui/kit/painter.h"

namespace masklab::ui {

struct Appearance {
  Language language = Language::English;
  bool dark = false;
  bool touch = false;
  float pixelRatio = 1;
};

// A use of a control that failed. A field goes on showing it until its value changes.
struct Refused {
  Activation activation;
  Text cause;
  std::string label = {};  // Of the control,
  std::string value = {};  // and what it held.
  bool inView = true;      // In the last pass.
};

struct Scroll {
  ImGuiID area;
  ImVec2 offset = {};
  float contentHeight = 0;
};

// What the kit keeps between frames.
struct Interaction {
  Activation activation;  // To be answered in this frame.
  ImGuiID focus = 0;      // Only while the keyboard is in use.
  Control used = {};      // The control that answered it. Its scroll area keeps it in place.
  std::optional<Refused> refused;
  std::vector<Scroll> scrolls;

  bool reporting = true;  // Whether this frame's controls are wanted.
  std::vector<Control> controls;
  // A panel never changes the state that it is drawing. This runs after the frame.
  std::function<Failure()> deferred;

  Scroll& scrollOf(ImGuiID area);
};

enum class Look : std::uint8_t { Plain, Quiet, Primary };

struct Button {
  std::string_view text = {};
  Icon icon = Icon::None;
  std::string_view label = {};  // If other than the text.
  Look look = Look::Plain;
  std::optional<bool> pressed = {};
  bool disabled = false;
  Font font = Font::Body;
};

struct ControlUse {
  bool activated;
  bool pointedAt;  // By the pointer, or by the keyboard's focus.
};

class Scope {
 public:
  explicit Scope(const char* key) { ImGui::PushID(key); }
  explicit Scope(int index) { ImGui::PushID(index); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;
  ~Scope() { ImGui::PopID(); }
};

class ScrollArea;

class Kit {
 public:
  Kit(Typeface& typeface, const Appearance& chosen, Interaction& interaction);
  ~Kit();

  const char* tr(const Phrase& phrase) const { return phrase.in(appearance.language); }
  const std::string& tr(const Text& text) const { return text.in(appearance.language); }
  std::string tr(const Phrase& phrase, std::initializer_list<Filler> fillers) const;

  TextStyle body() const { return {Font::Body, theme.text}; }
  TextStyle small() const { return {Font::Small, theme.muted}; }
  TextStyle heading() const { return {Font::Strong, theme.text}; }
  float controlHeight() const { return appearance.touch ? 36 : 30; }

  float scrollBarWidth() const { return appearance.touch ? 0 : 10; }

  // Text that is drawn, and that a screen reader can read.
  void label(Rect box, std::string_view text, TextStyle style);
  void paragraph(Column& column, std::string_view text, TextStyle style, float gap = 0);
  // For a screen reader alone, in place of something drawn in pieces.
  void describe(Rect box, std::string_view text);
  void bullet(Column& column, Icon icon, Colour colour, std::string_view text, TextStyle style);

  float widthOf(const Button& button);
  bool button(const char* key, Rect box, const Button& button);
  bool button(const char* key, Flow& flow, const Button& button);
  bool checkbox(const char* key, Flow& flow, std::string_view text, std::string label, bool on,
                bool muted = false);
  // `shown` is the text on its face, if other than the chosen option.
  std::optional<int> select(const char* key, Rect box, std::string label,
                            std::vector<std::string> options, int chosen,
                            std::string_view shown = {}, Look look = Look::Plain,
                            Font font = Font::Body);
  // Returns what was typed, once it is entered. An empty `value` shows the placeholder.
  // `shown` is the text on its face, if other than the value.
  std::optional<std::string> field(const char* key, Rect box, std::string label,
                                   std::string_view value, std::string_view placeholder = {},
                                   Font font = Font::Mono, Look look = Look::Plain,
                                   std::string_view shown = {});
  // Returns its text after every key.
  std::optional<std::string> searchField(const char* key, Rect box, const char* label,
                                         std::string_view value);
  // For a control that draws itself.
  ControlUse custom(const char* key, Control control);
  void drawTick(ImVec2 centre, bool on, Colour colour, bool pointedAt);

  void tooltip(Rect anchor, std::string_view text, Colour background = 0);

  // A card's background goes behind what was drawn in between.
  Column beginCard(const Column& outer) const;
  void endCard(Column& outer, const Column& inner, Colour border = 0);
  void drawCard(Rect box, Colour border = 0);

  void defer(std::function<Failure()> action) { interaction_.deferred = std::move(action); }
  bool isReporting() const { return interaction_.reporting; }

  // False for a control that this pass can skip: it is neither seen, reported nor being used.
  bool needs(Rect box) const {
    return isReporting() || interaction_.activation.id != 0 || paint.isVisible(box);
  }
  // A refusal whose control is scrolled away or gone, so that it must be told elsewhere.
  const Refused* unseenRefusal() const;
  void forgetRefusal() { interaction_.refused.reset(); }

  const Appearance& appearance;
  const Theme& theme;
  Painter paint;

 private:
  friend class ScrollArea;

  void report(Control control);
  void keepInPlace(const Control& control);
  void showRefusal(Control& control);
  void drawFrame(Rect box, Look look, bool pointedAt);

  Typeface& typeface_;
  Interaction& interaction_;
  ScrollArea* area_ = nullptr;  // The innermost one being drawn.
  bool refusalInView_ = false;
  int texts_ = 0;
};

}  // namespace masklab::ui
