// Rectangles in CSS pixels, and the two ways of handing them out.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <vector>

namespace masklab::ui {

struct Column;

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(ImVec2 centre, float size) {
    return {centre.x - size / 2, centre.y - size / 2, size, size};
  }

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  ImVec2 low() const { return {x, y}; }
  ImVec2 high() const { return {right(), bottom()}; }
  ImVec2 centre() const { return {x + width / 2, y + height / 2}; }
  Rect inset(float by) const { return inset(by, by); }
  Rect inset(float dx, float dy) const { return {x + dx, y + dy, width - 2 * dx, height - 2 * dy}; }
  bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  bool overlapsAny(const std::vector<Rect>& others) const {
    return std::any_of(others.begin(), others.end(),
                       [&](const Rect& other) { return overlaps(other); });
  }

  bool contains(const Rect& other) const {
    return x <= other.x && other.right() <= right() && y <= other.y && other.bottom() <= bottom();
  }

  // Each takes a slice off one end, and a gap with it.
  Rect cutLeft(float size, float gap = 0) {
    const Rect slice = {x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return slice;
  }
  Rect cutRight(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }
  Rect cutTop(float size, float gap = 0) {
    const Rect slice = {x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return slice;
  }
  Rect cutBottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }

  Column column() const;  // From its top.
};

inline Rect keptInside(Rect box, Rect room) {
  box.x = std::max(std::min(box.x, room.right() - box.width), room.x);
  box.y = std::max(std::min(box.y, room.bottom() - box.height), room.y);
  return box;
}

// Hands out full-width rectangles from top to bottom.
struct Column {
  float x;
  float width;
  float y;

  Rect take(float height, float gap = 0) {
    y += height + gap;
    return {x, y - height - gap, width, height};
  }
  Column indented(float by) const { return {x + by, width - by, y}; }
};

inline Column Rect::column() const { return {x, width, y}; }

// Hands out rectangles from left to right, on as many lines of a column as they need.
class Flow {
 public:
  Flow(Column& column, float height, float gap = 6) : column_(column), height_(height), gap_(gap) {}

  Rect take(float width) {
    width = std::min(width, column_.width);
    if (width > line_.width + 0.5F) line_ = column_.take(height_, std::min(gap_, 6.0F));
    return line_.cutLeft(width, gap_);
  }
  void breakLine() { line_.width = -1; }

 private:
  Column& column_;
  float height_;
  float gap_;
  Rect line_ = {0, 0, -1, 0};
};

}  // namespace masklab::ui
