#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>

namespace masklab::ui {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) {
  return IM_COL32(hex >> 16, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}

constexpr Colour faded(Colour colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | static_cast<Colour>(opacity * 255) << IM_COL32_A_SHIFT;
}

// Text colours keep a contrast of 4.5 to 1 on both backgrounds.
struct Theme {
  Colour background;
  Colour card;
  Colour line;
  Colour outline;  // Of a control.
  Colour text;
  Colour muted;
  Colour accent;
  Colour onFill;  // Text on the accent or on a body's colour.
  Colour good;
  Colour bad;
  Colour notify;
  std::array<Colour, 8> bodies;

  Colour body(int index) const { return bodies[index % bodies.size()]; }
};

inline constexpr Theme kLightTheme = {
    .background = rgb(0xF4F5F7),
    .card = rgb(0xFFFFFF),
    .line = rgb(0xE1E4E9),
    .outline = rgb(0xC2C8D1),
    .text = rgb(0x1B2230),
    .muted = rgb(0x5D6675),
    .accent = rgb(0x3B4FD8),
    .onFill = rgb(0xFFFFFF),
    .good = rgb(0x17794B),
    .bad = rgb(0xC22F3A),
    .notify = rgb(0x9A6200),
    .bodies = {rgb(0x2469D6), rgb(0xC4540C), rgb(0x12825B), rgb(0x8347D9), rgb(0xC72F7E),
               rgb(0x0B7C91), rgb(0x7E7200), rgb(0x94502F)},
};

inline constexpr Theme kDarkTheme = {
    .background = rgb(0x14171D),
    .card = rgb(0x1D212A),
    .line = rgb(0x2E3440),
    .outline = rgb(0x4A5262),
    .text = rgb(0xE8EBF0),
    .muted = rgb(0x9CA5B4),
    .accent = rgb(0x93A2FF),
    .onFill = rgb(0x11141A),
    .good = rgb(0x5BD199),
    .bad = rgb(0xFF8A8F),
    .notify = rgb(0xF5C453),
    .bodies = {rgb(0x6EA8FF), rgb(0xFFA15E), rgb(0x4FD0A0), rgb(0xBB96FF), rgb(0xFF8AC4),
               rgb(0x56CBE0), rgb(0xD3C75A), rgb(0xDDA488)},
};

}  // namespace masklab::ui
