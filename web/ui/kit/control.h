// What the front end tells its host about each thing that it drew. The host lays a real DOM control
// over each, and reports back when one is used.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/geometry.h"

namespace masklab::ui {

enum class Role : std::uint8_t { Text, Image, Button, Checkbox, Select, Field, Search, ScrollArea };

struct Control {
  Role role;
  Rect box;
  std::string label = {};
  ImGuiID id = 0;
  std::optional<bool> on = {};  // Checked, or pressed.
  bool disabled = false;
  std::string value = {};  // A field's text, or the index of a select's choice.
  std::vector<std::string> options = {};
  ImGuiID group = 0;  // The arrow keys move within a group, which is one tab stop.
  std::string description = {};
  bool invalid = false;
  ImGuiID parent = 0;        // The scroll area that it is in,
  ImVec2 parentOrigin = {};  // and where that area's content starts.
  ImVec2 offset = {};        // How far a scroll area is scrolled,
  ImVec2 contentSize = {};   // and over how much.
};

struct Activation {
  ImGuiID id = 0;
  std::string value = {};
};

}  // namespace masklab::ui
