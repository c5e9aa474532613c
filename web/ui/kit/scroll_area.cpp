#include "ui/kit/scroll_area.h"

namespace masklab::ui {
namespace {

constexpr float kFade = 14;
constexpr float kLeastInView = 36;

}  // namespace

ScrollArea::ScrollArea(Kit& kit, const char* key, Rect box, std::string label, Colour backdrop)
    : column{},
      kit_(kit),
      outer_(kit.area_),
      id_(ImGui::GetID(key)),
      box_(box),
      backdrop_(backdrop),
      next_(kit.interaction_.scrollOf(id_).offset),
      controlIndex_(kit.interaction_.controls.size()) {
  origin_ = box.low() - next_;
  column = {origin_.x, box.width - kit.scrollBarWidth(), origin_.y};
  kit.report({.role = Role::ScrollArea, .box = box, .label = std::move(label), .id = id_});
  kit.area_ = this;
  ImGui::PushClipRect(box.low(), box.high(), true);
}

ScrollArea::~ScrollArea() {
  const ImVec2 offset = box_.low() - origin_;
  ImVec2 content = {contentWidth, std::floor(column.y - origin_.y)};
  if (offset.y > 1) fadeEdge(box_.y, 1);
  if (column.y > box_.bottom() + 10) fadeEdge(box_.bottom(), -1);
  ImGui::PopClipRect();
  kit_.area_ = outer_;

  // A list may scroll past its end, so that content which shrinks does not pull the rest along.
  const bool isList = contentWidth == 0;
  const float bar = kit_.scrollBarWidth();
  const ImVec2 most = isList ? ImVec2(0, content.y - std::min(kLeastInView, box_.height))
                             : content - ImVec2(box_.width - bar, box_.height - bar);
  next_ = {std::max(std::min(next_.x, most.x), 0.0F), std::max(std::min(next_.y, most.y), 0.0F)};
  kit_.interaction_.scrollOf(id_) = {id_, next_, content.y};

  if (!kit_.isReporting()) return;
  if (isList && next_.y > 0) content.y = std::max(content.y, std::floor(next_.y + box_.height));
  Control& control = kit_.interaction_.controls[controlIndex_];
  control.offset = next_;
  control.contentSize = content;
}

float ScrollArea::contentHeightOf(Kit& kit, const char* key) {
  return kit.interaction_.scrollOf(ImGui::GetID(key)).contentHeight;
}

void ScrollArea::reveal(Rect target) {
  const ImVec2 low = target.low() - origin_;
  const ImVec2 high = target.high() - origin_ - ImVec2(column.width, box_.height);
  next_ = {std::min(std::max(next_.x, high.x), low.x), std::min(std::max(next_.y, high.y), low.y)};
}

// Says that there is more, where the system hides its scroll bars.
void ScrollArea::fadeEdge(float y, float towards) const {
  if (backdrop_ == 0) return;
  const Colour clear = faded(backdrop_, 0);
  kit_.paint.list.AddRectFilledMultiColor({box_.x, y}, {box_.right(), y + towards * kFade},
                                          backdrop_, backdrop_, clear, clear);
}

}  // namespace masklab::ui
