#pragma once

#include "ui/kit/geometry.h"
#include "ui/state/simulation.h"

namespace masklab::ui {

// Fits a part of the world into a box, standing on the box's bottom. The world's y points up.
class Camera {
 public:
  Camera(const Bounds& bounds, Rect box)
      : scale_(std::min(box.width / (bounds.high.x - bounds.low.x),
                        box.height / (bounds.high.y - bounds.low.y))),
        origin_{box.centre().x - scale_ * (bounds.low.x + bounds.high.x) / 2,
                box.bottom() + scale_ * bounds.low.y} {}

  float pixels(double metres) const { return static_cast<float>(metres * scale_); }
  ImVec2 toScreen(Vec2 point) const {
    return {static_cast<float>(origin_.x + point.x * scale_),
            static_cast<float>(origin_.y - point.y * scale_)};
  }
  Vec2 toWorld(ImVec2 point) const {
    return {(point.x - origin_.x) / scale_, (origin_.y - point.y) / scale_};
  }

 private:
  double scale_;
  Vec2 origin_;
};

}  // namespace masklab::ui
