// Which bodies and queries a wish is about.
#pragma once

#include <vector>

#include "scene/name_index.h"

namespace masklab {

// Refuses a wish that names something which the scene lacks.
Failure checkWish(const Scene& scene, const NameIndex& names, const Wish& wish);

// One of the pairs that a wish is about.
struct WishedPair {
  int a;  // For `Scene::entry`.
  int b;
  bool surely;  // False if a body's category is unknown, so that the wish may not be about it.
};

// One pair, or any number for a wish by category. None for a wish that `checkWish` refuses.
std::vector<WishedPair> pairsOf(const Scene& scene, const NameIndex& names, const Wish& wish);

// The wish about just that pair.
Wish narrowedTo(const Scene& scene, Wish wish, WishedPair pair);

}  // namespace masklab
