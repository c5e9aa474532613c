#pragma once

#include "ui/view.h"

namespace masklab::ui {

// Arranges the chosen panels for this width, and returns their height. `stretch` is added to the
// world's height. shell/element/reserve.ts foretells the result, so that the page can keep room.
float drawPanels(View& view, float width, float stretch, float reservedHeight);

}  // namespace masklab::ui
