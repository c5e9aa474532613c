// One search for edits that meet a scene's wishes. `fix` makes several, and ranks them.
#pragma once

#include "design/sat/search.h"

namespace masklab::design {

// Whether the wishes take a change of type, and to which. That is far quicker to tell than which
// edits are best.
struct Feasibility {
  SearchResult result;
  SearchOptions options;

  bool needsTypes() const { return !options.fixed.has(Field::Type); }
};

Feasibility feasibilityOf(const Scene& scene, const Requirements& wished);

// Edits `start`, which is `scene` or nearly so, and reports the result against `scene`.
Repair repairFrom(const Scene& scene, const Scene& start, const Feasibility& feasibility,
                  const FixOptions& options);

Repair refused(Refusal refusal);

}  // namespace masklab::design
