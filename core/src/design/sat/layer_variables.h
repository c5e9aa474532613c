// The cells of a layer matrix as variables, and the clauses that tie a body to its layer's row.
#pragma once

#include <span>

#include "design/sat/solver.h"
#include "masklab/layers.h"

namespace masklab::design {

// A search may move bodies to this many empty layers. More would only make its proofs slow.
inline constexpr int kSpareLayers = 6;

class LayerVariables {
 public:
  // Cells can change if both of their layers are `usable`, and neither is `locked`.
  LayerVariables(Sat& sat, const LayerMatrix& start, Mask usable, Mask locked);

  // Requires the category to have just one bit, and returns the row of that layer.
  Lits rowOf(const Lits& category);
  Lits uneditedCells() const;
  LayerMatrix found() const;

  const Mask usable;

 private:
  Lit cell(int a, int b) const { return a <= b ? cells_[b * (b + 1) / 2 + a] : cell(b, a); }

  Sat& sat_;
  LayerMatrix start_;
  Lits cells_;
};

}  // namespace masklab::design
