// The queries of a scene, as rays in the picture of its world.
#pragma once

#include "ui/panels/camera.h"
#include "ui/view.h"

namespace masklab::ui {

// `taken` holds the labels that are drawn already, and gains those of the rays.
void drawRays(View& view, const World& world, const Camera& camera, Rect box,
              std::vector<Rect>& taken);

// Call right after the item that covers the world. True if the pointer is busy with a ray's end.
bool handleRayDragging(View& view, const World& world, const Camera& camera, Rect box);

}  // namespace masklab::ui
