// A box whose content scrolls. The host lays a real scrolling element over it, so the wheel, touch,
// the keyboard and the scroll bar all behave as they do in the rest of the page.
#pragma once

#include "ui/kit/kit.h"

namespace masklab::ui {

class ScrollArea {
 public:
  // Until it is destroyed, what is drawn is clipped to `box`. Its cut edges fade
  // into `backdrop`, unless that is 0.
  ScrollArea(Kit& kit, const char* key, Rect box, std::string label, Colour backdrop);
  ScrollArea(const ScrollArea&) = delete;
  ScrollArea& operator=(const ScrollArea&) = delete;
  ~ScrollArea();

  // How tall the content of the area `key` was when it was last drawn.
  static float contentHeightOf(Kit& kit, const char* key);

  // Each of these takes effect at the next pass. Places are where this pass drew them.
  void scrollToTop(float y) { next_.y = y - origin_.y; }
  void reveal(Rect target);

  const Rect& box() const { return box_; }

  // Hands out the content's room, and so measures it. It leaves room for a scroll bar.
  Column column;
  float contentWidth = 0;  // Set it to scroll sideways too.

 private:
  friend class Kit;

  void fadeEdge(float y, float towards) const;

  Kit& kit_;
  ScrollArea* outer_;
  ImGuiID id_;
  Rect box_;
  Colour backdrop_;
  ImVec2 origin_;  // Where the content's top left corner is drawn.
  ImVec2 next_;    // The offset for the next pass.
  std::size_t controlIndex_;
};

}  // namespace masklab::ui
