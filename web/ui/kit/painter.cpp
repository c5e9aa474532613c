#include "ui/kit/painter.h"

#include "support/words.h"

namespace masklab::ui {
namespace {

// A name can be of any length, and a canvas cannot.
int mostLinesIn(Font font) { return font == Font::Mono ? 400 : 24; }

}  // namespace

Painter::Painter(ImDrawList& drawList, Typeface& typeface, float pixelRatio)
    : list(drawList), typeface_(typeface), pixelRatio_(pixelRatio) {
  list._FringeScale = 1 / pixelRatio;
}

float Painter::snap(float position) const {
  return std::round(position * pixelRatio_) / pixelRatio_;
}

void Painter::fill(Rect box, Colour colour, float rounding) {
  list.AddRectFilled({snap(box.x), snap(box.y)}, {snap(box.right()), snap(box.bottom())}, colour,
                     rounding);
}

void Painter::outline(Rect box, Colour colour, float rounding, float thickness) {
  const float half = thickness / 2;
  list.PathRect({snap(box.x) + half, snap(box.y) + half},
                {snap(box.right()) - half, snap(box.bottom()) - half}, rounding - half);
  list.PathStroke(colour, ImDrawFlags_Closed, thickness);
}

void Painter::dashes(ImVec2 from, ImVec2 to, Colour colour, float thickness) {
  const ImVec2 span = to - from;
  const float length = std::sqrt(span.x * span.x + span.y * span.y);
  const int count = static_cast<int>(std::clamp(length / 8, 1.0F, 200.0F));
  const ImVec2 period = span / (static_cast<float>(count) - 0.4F);
  for (int dash = 0; dash < count; ++dash) {
    const ImVec2 start = from + period * static_cast<float>(dash);
    list.PathLineTo(start);
    list.PathLineTo(start + period * 0.6F);
    list.PathStroke(colour, 0, thickness);
  }
}

void Painter::line(Rect box, std::string_view text, TextStyle style) {
  const float spare = style.align == Align::Left
                          ? 0
                          : std::max(box.width - typeface_.widthOf(text, style.font), 0.0F);
  runs({box.x + (style.align == Align::Centre ? spare / 2 : spare), box.centre().y}, {1, 0},
       box.width, text, style);
}

void Painter::lineUpwards(Rect box, std::string_view text, TextStyle style) {
  runs({box.centre().x, box.bottom()}, {0, -1}, box.height, text, style);
}

void Painter::paragraph(Column& column, std::string_view text, TextStyle style) {
  for (int left = mostLinesIn(style.font); !text.empty(); --left) {
    const std::size_t length =
        left > 1 ? typeface_.lineLength(text, style.font, column.width) : text.size();
    std::string_view shown = text.substr(0, length);
    while (!shown.empty() && isSpace(shown.back())) shown.remove_suffix(1);
    line(column.take(lineHeightOf(style.font)), shown, style);
    text.remove_prefix(length);
  }
}

float Painter::heightOf(std::string_view text, Font font, float width) {
  int lines = 0;
  for (; !text.empty() && lines < mostLinesIn(font); ++lines) {
    text.remove_prefix(typeface_.lineLength(text, font, width));
  }
  return static_cast<float>(lines) * lineHeightOf(font);
}

void Painter::runs(ImVec2 pen, ImVec2 direction, float room, std::string_view text,
                   TextStyle style) {
  const bool fits = typeface_.widthOf(text, style.font) <= room + 1;
  const Sprite ellipsis = typeface_.spriteOf("…", style.font);
  if (!fits) room -= ellipsis.advance;
  while (!text.empty()) {
    std::string_view run = firstRun(text, style.font);
    text.remove_prefix(run.size());
    // The last word keeps about the share of its characters that fits.
    if (const float advance = typeface_.spriteOf(run, style.font).advance;
        !fits && advance > room) {
      auto length =
          static_cast<std::size_t>(static_cast<float>(run.size()) * std::max(room, 0.0F) / advance);
      while (length > 0 && isContinuationByte(run[length])) --length;
      run = run.substr(0, length);
      text = {};
      if (run.empty()) break;
    }
    const Sprite sprite = typeface_.spriteOf(run, style.font);
    if (run != " ") stamp(sprite, pen, direction, style.colour);
    pen += direction * sprite.advance;
    room -= sprite.advance;
  }
  if (!fits) stamp(ellipsis, pen, direction, style.colour);
}

// On whole device pixels, so that the atlas is copied and not resampled.
void Painter::stamp(const Sprite& sprite, ImVec2 pen, ImVec2 direction, Colour colour) {
  const ImVec2 along = direction / pixelRatio_;
  const ImVec2 down = {-along.y, along.x};
  const ImVec2 corner = ImVec2(snap(pen.x), snap(pen.y)) - along * sprite.padding -
                        down * std::round(sprite.height / 2);
  const ImVec2 across = along * sprite.width;
  const ImVec2 tall = down * sprite.height;
  const float right = sprite.x + sprite.width;
  const float bottom = sprite.y + sprite.height;
  list.PrimReserve(6, 4);
  list.PrimQuadUV(corner, corner + across, corner + across + tall, corner + tall,
                  {sprite.x, sprite.y}, {right, sprite.y}, {right, bottom}, {sprite.x, bottom},
                  sprite.keepsColours != 0 ? colour | ~IM_COL32_A_MASK : colour);
}

}  // namespace masklab::ui
