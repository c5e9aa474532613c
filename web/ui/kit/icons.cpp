#include "ui/kit/icons.h"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace masklab::ui {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

// Draws in a square from -8 to 8. Filled shapes go round clockwise, as ImGui's smoothing needs.
struct Pen {
  ImDrawList& list;
  ImVec2 centre;
  float scale;
  ImVec2 turn;
  Colour colour;

  void add(ImVec2 point) const {
    list.PathLineTo({centre.x + scale * (point.x * turn.x - point.y * turn.y),
                     centre.y + scale * (point.x * turn.y + point.y * turn.x)});
  }
  void addArc(ImVec2 about, float radius, float from, float to) const {
    const int pieces = 2 + static_cast<int>(std::abs(to - from) * 3);
    for (int piece = 0; piece <= pieces; ++piece) {
      const float angle =
          from + (to - from) * static_cast<float>(piece) / static_cast<float>(pieces);
      add({about.x + radius * std::cos(angle), about.y + radius * std::sin(angle)});
    }
  }
  void stroke(std::initializer_list<ImVec2> points = {}) const {
    for (const ImVec2 point : points) add(point);
    list.PathStroke(colour, 0, 1.6F * scale);
  }
  void fill(std::initializer_list<ImVec2> points = {}) const {
    for (const ImVec2 point : points) add(point);
    list.PathFillConvex(colour);
  }
  void block(float left, float top, float right, float bottom) const {
    fill({{left, top}, {right, top}, {right, bottom}, {left, bottom}});
  }
  void hook(float side) const {
    stroke({{-2.5F * side, -6}, {-6 * side, -2.5F}, {-2.5F * side, 1}});
    add({-6 * side, -2.5F});
    addArc({1.5F * side, 1.5F}, 4, -kPi / 2, -kPi / 2 + kPi * side);
    stroke({{-2 * side, 5.5F}});
  }
};

}  // namespace

void drawIcon(ImDrawList& list, Icon icon, Rect box, Colour colour, ImVec2 turn) {
  const Pen pen = {list, box.centre(), std::min(box.width, box.height) / 16, turn, colour};
  switch (icon) {
    case Icon::None: break;
    case Icon::Play: pen.fill({{-4, -6}, {6, 0}, {-4, 6}}); break;
    case Icon::Pause:
      pen.block(-5, -5.5F, -1.5F, 5.5F);
      pen.block(1.5F, -5.5F, 5, 5.5F);
      break;
    case Icon::Step:
      pen.fill({{-5.5F, -5.5F}, {2.5F, 0}, {-5.5F, 5.5F}});
      pen.block(3, -5.5F, 5.5F, 5.5F);
      break;
    case Icon::Replay:
      pen.addArc({0, 0}, 5.5F, -0.8F * kPi, 0.85F * kPi);
      pen.stroke();
      pen.fill({{-6.8F, -6.5F}, {-1.5F, -1.6F}, {-6.8F, -1}});
      break;
    case Icon::Undo: pen.hook(1); break;
    case Icon::Redo: pen.hook(-1); break;
    case Icon::Dots:
      for (const float x : {-5.0F, 0.0F, 5.0F}) pen.block(x - 1.1F, -1.1F, x + 1.1F, 1.1F);
      break;
    case Icon::Plus:
      pen.stroke({{-5, 0}, {5, 0}});
      pen.stroke({{0, -5}, {0, 5}});
      break;
    case Icon::Cross:
      pen.stroke({{-4, -4}, {4, 4}});
      pen.stroke({{4, -4}, {-4, 4}});
      break;
    case Icon::Tick: pen.stroke({{-5, 0.5F}, {-1.5F, 4}, {5, -4}}); break;
    case Icon::ChevronDown: pen.stroke({{-4, -2}, {0, 2}, {4, -2}}); break;
    case Icon::ChevronUp: pen.stroke({{-4, 2}, {0, -2}, {4, 2}}); break;
    case Icon::ChevronLeft: pen.stroke({{2, -4}, {-2, 0}, {2, 4}}); break;
    case Icon::ChevronRight: pen.stroke({{-2, -4}, {2, 0}, {-2, 4}}); break;
    case Icon::Warning:
      pen.stroke({{0, 6}, {-7, 6}, {0, -6.5F}, {7, 6}, {0, 6}});
      pen.stroke({{0, -2}, {0, 1.7F}});
      pen.block(-0.8F, 2.8F, 0.8F, 4.3F);
      break;
    case Icon::Note:
      pen.addArc({0, 0}, 6.5F, 0, 2 * kPi);
      pen.stroke();
      pen.stroke({{0, -0.8F}, {0, 3.5F}});
      pen.block(-0.8F, -3.8F, 0.8F, -2.2F);
      break;
    case Icon::Collide:
      pen.fill({{-7.5F, -5}, {-1.2F, 0}, {-7.5F, 5}});
      pen.fill({{7.5F, 5}, {1.2F, 0}, {7.5F, -5}});
      pen.block(-0.8F, -6.5F, 0.8F, 6.5F);
      break;
    case Icon::Push:
      pen.block(-7, -1.4F, 1, 1.4F);
      pen.fill({{0, -5.5F}, {7.5F, 0}, {0, 5.5F}});
      break;
    case Icon::PassThrough:
      for (int dash = 0; dash < 6; ++dash) {
        const float from = static_cast<float>(dash) * kPi / 3;
        pen.addArc({0, 0}, 5.2F, from, from + kPi / 5);
        pen.stroke();
      }
      break;
    case Icon::Hit:
      pen.stroke({{-7.5F, 0}, {1, 0}});
      pen.addArc({3, 0}, 4, 0, 1.9F * kPi);
      pen.fill();
      break;
    case Icon::Bell:
      pen.addArc({0, -2.4F}, 4.2F, kPi, 2 * kPi);
      pen.fill({{4.2F, 2}, {-4.2F, 2}});
      pen.fill({{-4.2F, 1}, {4.2F, 1}, {6.5F, 4}, {-6.5F, 4}});
      pen.addArc({0, 5}, 2, 0, kPi);
      pen.fill();
      break;
  }
}

}  // namespace masklab::ui
