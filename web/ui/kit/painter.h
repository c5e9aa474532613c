// Marks on ImGui's draw list: boxes, icons and text. Nothing here reacts to anyone.
#pragma once

#include <cmath>
#include <string_view>

#include "ui/kit/geometry.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"
#include "ui/kit/typeface.h"

namespace masklab::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Font font;
  Colour colour;
  Align align = Align::Left;
};

// Until it is destroyed, nothing outside the box is drawn or hovered.
class Clip {
 public:
  explicit Clip(Rect box) { ImGui::PushClipRect(box.low(), box.high(), true); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
  ~Clip() { ImGui::PopClipRect(); }
};

class Painter {
 public:
  Painter(ImDrawList& drawList, Typeface& typeface, float pixelRatio);

  Rect clipBox() const;
  bool isVisible(Rect box) const { return clipBox().overlaps(box); }

  void fill(Rect box, Colour colour, float rounding = 6);
  void outline(Rect box, Colour colour, float rounding = 6, float thickness = 1);
  void dashes(ImVec2 from, ImVec2 to, Colour colour, float thickness = 1);
  void icon(Icon icon, Rect box, Colour colour, ImVec2 turn = {1, 0}) {
    if (isVisible(box)) drawIcon(list, icon, box, colour, turn);
  }

  // One line, centred in the box's height, and cut short with an ellipsis if it does not fit.
  void line(Rect box, std::string_view text, TextStyle style);
  // The same, reading upwards from the box's bottom.
  void lineUpwards(Rect box, std::string_view text, TextStyle style);
  // Wrapped to the column's width, on at most `mostLines` if that is not 0.
  void paragraph(Column& column, std::string_view text, TextStyle style, int mostLines = 0);

  float widthOf(std::string_view text, Font font) {
    return std::ceil(typeface_.widthOf(text, font));
  }
  // The text, or as much of its start as fits with an ellipsis.
  std::string fitted(std::string_view text, Font font, float width);
  float heightOf(std::string_view text, Font font, float width);

  ImDrawList& list;

 private:
  float snap(float position) const;
  void runs(ImVec2 pen, ImVec2 direction, float room, std::string_view text, TextStyle style);
  void stamp(const Sprite& sprite, ImVec2 pen, ImVec2 direction, Colour colour);

  Typeface& typeface_;
  float pixelRatio_;
};

}  // namespace masklab::ui
