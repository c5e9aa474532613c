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

Rect Painter::clipBox() const {
  const ImVec2 low = list.GetClipRectMin();
  const ImVec2 size = list.GetClipRectMax() - low;
  return {low.x, low.y, size.x, size.y};
}

void Painter::fill(Rect box, Colour colour, float rounding) {
  if (!isVisible(box)) return;
  list.AddRectFilled({snap(box.x), snap(box.y)}, {snap(box.right()), snap(box.bottom())}, colour,
                     rounding);
}

void Painter::outline(Rect box, Colour colour, float rounding, float thickness) {
  if (!isVisible(box)) return;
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
  if (!isVisible(box)) return;
  const float spare = style.align == Align::Left
                          ? 0
                          : std::max(box.width - typeface_.widthOf(text, style.font), 0.0F);
  runs({box.x + (style.align == Align::Centre ? spare / 2 : spare), box.centre().y}, {1, 0},
       box.width, text, style);
}

void Painter::lineUpwards(Rect box, std::string_view text, TextStyle style) {
  runs({box.centre().x, box.bottom()}, {0, -1}, box.height, text, style);
}

void Painter::paragraph(Column& column, std::string_view text, TextStyle style, int mostLines) {
  for (int left = mostLines > 0 ? mostLines : mostLinesIn(style.font); !text.empty(); --left) {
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

std::string Painter::fitted(std::string_view text, Font font, float width) {
  if (typeface_.widthOf(text, font) <= width + 1) return std::string(text);
  width -= typeface_.spriteOf("…", font).advance;
  std::string start;
  while (!text.empty()) {
    const std::string_view run = firstRun(text, font);
    const float advance = typeface_.spriteOf(run, font).advance;
    if (advance > width) {
      // The last word keeps about the share of its characters that fits.
      auto length = static_cast<std::size_t>(static_cast<float>(run.size()) *
                                             std::max(width, 0.0F) / std::max(advance, 1.0F));
      while (length > 0 && isContinuationByte(run[length])) --length;
      start += run.substr(0, length);
      break;
    }
    start += run;
    width -= advance;
    text.remove_prefix(run.size());
  }
  return start + "…";
}

void Painter::runs(ImVec2 pen, ImVec2 direction, float room, std::string_view text,
                   TextStyle style) {
  const std::string shown = fitted(text, style.font, room);
  for (text = shown; !text.empty();) {
    const std::string_view run = firstRun(text, style.font);
    text.remove_prefix(run.size());
    const Sprite sprite = typeface_.spriteOf(run, style.font);
    if (run != " ") stamp(sprite, pen, direction, style.colour);
    pen += direction * sprite.advance;
  }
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
