// What people type into a field, read generously.
#pragma once

#include <vector>

#include "masklab/scene.h"

namespace masklab::ui {

// `count` numbers, parted by commas or spaces, or none if the text is blank.
Result<std::vector<double>> readTypedNumbers(std::string_view typed, std::size_t count);

// Radians, or degrees with their unit. Nothing if the text is blank.
Result<std::optional<double>> readTypedAngle(std::string_view typed);
// In degrees if that is a short number, and else in radians.
std::string writeAngle(double radians);

// The numbers of an engine's bits, as in LÖVE's `setMask(2, 3)`.
Result<Mask> readTypedBitNumbers(std::string_view typed, const EngineInfo& engine);
std::string writeBitNumbers(Mask mask, const EngineInfo& engine);

// What `readMask` takes, and also bare hex that is no word, and a body's name for its `category`.
Result<Mask> readTypedMask(std::string_view typed, const Scene& scene, Field category);

// The bit of one layer, from its number, or else from a mask such as its name or `1 << 3`.
Result<Mask> readTypedLayer(std::string_view typed, const Scene& scene);

}  // namespace masklab::ui
