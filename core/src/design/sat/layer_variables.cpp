#include "design/sat/layer_variables.h"

namespace masklab::design {

LayerVariables::LayerVariables(Sat& sat, const LayerMatrix& start, Mask usable, Mask locked)
    : usable(usable), sat_(sat), start_(start) {
  const Mask free = usable & ~locked;
  for (int b = 0; b < kMaskBits; ++b) {
    for (int a = 0; a <= b; ++a) {
      const bool on = start.meet(a, b);
      cells_.push_back((free >> a & free >> b & 1) != 0 ? sat.fresh(on) : constant(on));
    }
  }
}

Lits LayerVariables::rowOf(const Lits& category) {
  sat_.require(category);
  int keptLayer = 0;
  for (int b = 0; b < kMaskBits; ++b) {
    if (sat_.kept(category[b])) keptLayer = b;
    for (int a = 0; a < b; ++a) sat_.require({negated(category[a]), negated(category[b])});
  }

  Lits row(kMaskBits, kFalse);  // No body can be on the other layers, so their bits never match.
  for (int other = 0; other < kMaskBits; ++other) {
    if ((usable >> other & 1) == 0) continue;
    row[other] = sat_.fresh(sat_.kept(cell(keptLayer, other)));
    for (int own = 0; own < kMaskBits; ++own) {
      for (const bool on : {false, true})
        sat_.require({negated(category[own]), is(cell(own, other), !on), is(row[other], on)});
    }
  }
  return row;
}

Lits LayerVariables::uneditedCells() const {
  Lits unedited;
  for (int b = 0; b < kMaskBits; ++b) {
    for (int a = 0; a <= b; ++a) unedited.push_back(is(cell(a, b), start_.meet(a, b)));
  }
  return unedited;
}

LayerMatrix LayerVariables::found() const {
  LayerMatrix matrix = start_;
  for (int b = 0; b < kMaskBits; ++b) {
    for (int a = 0; a <= b; ++a) matrix.set(a, b, sat_.found(cell(a, b)));
  }
  return matrix;
}

}  // namespace masklab::design
