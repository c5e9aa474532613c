// Small pictures, drawn as lines so that they are sharp at any size.
#pragma once

#include "ui/kit/geometry.h"
#include "ui/kit/theme.h"

namespace masklab::ui {

enum class Icon : std::uint8_t {
  None,
  Play,
  Pause,
  Step,
  Replay,
  Undo,
  Redo,
  Plus,
  Dots,
  Cross,
  Tick,
  ChevronDown,
  ChevronUp,
  ChevronLeft,
  ChevronRight,
  Warning,
  Note,
  // What a pair does. Each has a shape of its own, so that none relies on its colour.
  Collide,
  Push,
  PassThrough,
  Bell,
  Hit,
};

// An icon is drawn for a square of 16 pixels, and scaled to `box`. `turn` is where its right goes.
void drawIcon(ImDrawList& list, Icon icon, Rect box, Colour colour, ImVec2 turn = {1, 0});

}  // namespace masklab::ui
