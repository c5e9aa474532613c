#pragma once

#include "masklab/scene.h"
#include "support/json.h"

namespace masklab {

// A mask in a scene file: a number, an expression, or an array of those.
Result<Mask> maskFrom(const json::Value& value, const Categories& categories);

}  // namespace masklab
