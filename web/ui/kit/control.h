// What the front end tells its host about each thing that it drew. The host lays a real DOM control
// over each, and reports back when one is used.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/geometry.h"

namespace masklab::ui {

enum class Role : std::uint8_t { Text, Image, Button, Checkbox, Select, Field };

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
};

struct Activation {
  ImGuiID id = 0;
  std::string value = {};
};

}  // namespace masklab::ui
