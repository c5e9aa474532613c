#pragma once

#include "ui/view.h"

namespace masklab::ui {

// Arranges the chosen panels for this width, and returns their height. `stretch` is added to the
// world's height.
float drawPanels(View& view, float width, float stretch, float reservedHeight);

}  // namespace masklab::ui
