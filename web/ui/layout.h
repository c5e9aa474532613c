#pragma once

#include "ui/view.h"

namespace masklab::ui {

// Arranges the chosen panels in a box. The world, the verdict and the log keep their place, and the
// other panels scroll beside or below them. Returns how much taller the box would have to be for
// nothing to scroll.
float drawWorkspace(View& view, Rect box);

}  // namespace masklab::ui
