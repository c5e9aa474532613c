// Edits that reach further than one field: what else in a scene must change with a body.
#pragma once

#include "masklab/scene.h"
#include "ui/state/simulation.h"

namespace masklab::ui {

// It gets the next free name, and a bit that no body or name has taken.
void appendBody(Scene& scene);
// Its wishes go too, and so does the name of a bit that only it had and was named after.
void eraseBody(Scene& scene, int index);
// Its wishes follow, and so does the name of a bit that was named after it.
void renameBody(Scene& scene, int index, const std::string& name);
void nameBit(Scene& scene, std::size_t bit, std::string_view name);

// All that the scene wishes for a pair, with `a` and `b` in the pair's order.
Wish wishFor(const Scene& scene, Pair pair);
// Replaces one half of the pair's wish: `half` is `&Wish::collide` or `&Wish::notify`.
void setWish(Scene& scene, Pair pair, Wanted Wish::*half, Wanted wanted);

}  // namespace masklab::ui
