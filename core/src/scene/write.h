// Parts of a scene as its file has them.
#pragma once

#include <string>

#include "masklab/scene.h"

namespace masklab {

std::string jsonOf(Field field, FieldValue value);  // A mask as a number.
std::string jsonOf(const Wish& wish);

}  // namespace masklab
