// Edits that reach further than one field: what else in a scene must change with a body or a query.
#pragma once

#include "masklab/scene.h"
#include "ui/state/pair.h"

namespace masklab::ui {

// It gets the next free name, and a bit that no body or name has taken.
void appendBody(Scene& scene);
void appendQuery(Scene& scene);
// Its wishes go too, and so does the name of a bit that only it had and was named after.
void eraseEntry(Scene& scene, int index);
// Its wishes follow, and so does the name of a bit that was named after it.
void renameEntry(Scene& scene, int index, const std::string& name);
// Wishes about that category follow.
void nameBit(Scene& scene, std::size_t bit, std::string_view name);

// All that the scene wishes for a pair by name, with `a` and `b` in the pair's order.
Wish wishFor(const Scene& scene, Pair pair);
// Replaces what the scene wishes for the two that `wish` names.
void setWish(Scene& scene, const Wish& wish);

}  // namespace masklab::ui
