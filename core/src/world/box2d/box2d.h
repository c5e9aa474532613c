// Box2D's headers, inside namespace masklab so that its symbols clash with no other copy of it.
#pragma once

// Every system header that Box2D includes, so that none of them lands in the namespace.
// NOLINTBEGIN(modernize-deprecated-headers)
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
// NOLINTEND(modernize-deprecated-headers)

#include <cstdint>
#include <initializer_list>
#include <new>

#define B2_USER_SETTINGS

namespace masklab {
#include "include/box2d/b2_circle_shape.h"
#include "include/box2d/b2_distance.h"
#include "include/box2d/b2_dynamic_tree.h"
#include "include/box2d/b2_polygon_shape.h"
#include "include/box2d/b2_time_of_impact.h"
}  // namespace masklab
