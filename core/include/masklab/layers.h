// The layer matrix of an engine that is `layered`.
//
// A scene holds it in its bodies: a category is the body's one layer, and a collision mask is that
// layer's row. So the matrix is whole if each category has one bit, the bodies of a layer have one
// row, and the rows are symmetric.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "masklab/analysis.h"

namespace masklab {

// A category with several bits counts as its lowest, and an empty one as layer 0.
int layerOf(Mask category);

class LayerMatrix {
 public:
  // Where bodies disagree on a cell, it is off. One that no body shows has the engine's default.
  LayerMatrix(Engine engine, std::span<const Filter> filters);
  // Leaves out the bodies whose layer or row is unknown.
  explicit LayerMatrix(const Scene& scene);

  Mask layersInUse() const { return inUse_; }
  Mask rowOf(int layer) const { return rows_[layer]; }
  bool meet(int a, int b) const { return (rows_[a] >> b & 1) != 0; }
  void set(int a, int b, bool on);

 private:
  std::array<Mask, kMaskBits> rows_ = {};
  Mask inUse_ = 0;
};

// "layer 8", or "Ground (layer 8)" if the scene names it.
Text nameOfLayer(Engine engine, const Categories& categories, int layer);

// The edits that switch one cell, in every body of either layer.
std::vector<Edit> editsForCell(const Scene& scene, int a, int b, bool on);

// The edit with all that must go with it. In a layered engine a new category bit moves the body to
// that layer, and a change of its collision mask is one of the matrix. Elsewhere it is the edit.
std::vector<Edit> withConsequences(const Scene& scene, const Edit& edit);

}  // namespace masklab
