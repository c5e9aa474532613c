#include "masklab/layers.h"

#include <bit>

namespace masklab {
namespace {

bool showsItsRow(const Body& body) {
  return !body.unknown.has(Field::Category) && !body.unknown.has(Field::Collision);
}

std::vector<Filter> knownFilters(const Scene& scene) {
  std::vector<Filter> filters;
  for (const Body& body : scene.bodies) {
    if (showsItsRow(body)) filters.push_back(filterOf(scene.engine, body));
  }
  return filters;
}

// The edits that give the bits `changed` of a layer's row, and of its column, the values in `row`.
std::vector<Edit> editsForRow(const Scene& scene, int layer, Mask changed, Mask row) {
  std::vector<Edit> edits;
  const Mask own = Mask{1} << layer;
  for (int index = 0; index < scene.bodyCount(); ++index) {
    const Body& body = scene.bodies[index];
    if (!showsItsRow(body)) continue;
    const Mask category = body.getCategoryBitmask(scene.engine);
    const Mask before = body.getCollisionBitmask(scene.engine);
    Mask after = before;
    if ((category & changed) != 0) after = (category & row) != 0 ? after | own : after & ~own;
    if ((category & own) != 0) after = (after & ~changed) | (row & changed);
    if (after != before) edits.push_back({index, Field::Collision, after});
  }
  return edits;
}

}  // namespace

int layerOf(Mask category) { return category == 0 ? 0 : std::countr_zero(category); }

LayerMatrix::LayerMatrix(const Scene& scene) : LayerMatrix(scene.engine, knownFilters(scene)) {}

LayerMatrix::LayerMatrix(Engine engine, std::span<const Filter> filters) {
  std::array<Mask, kMaskBits> shown;
  shown.fill(kAllBits);
  for (const Filter& filter : filters) {
    if (filter.isQuery) continue;
    inUse_ |= Mask{1} << layerOf(filter.category);
    shown[layerOf(filter.category)] &= filter.collision;
  }
  const Mask byDefault = infoOf(engine).defaultCollision;
  for (int a = 0; a < kMaskBits; ++a) {
    for (int b = 0; b <= a; ++b) {
      const bool isShown = ((inUse_ >> a | inUse_ >> b) & 1) != 0;
      set(a, b,
          ((isShown ? shown[a] >> b & shown[b] >> a : byDefault >> a & byDefault >> b) & 1) != 0);
    }
  }
}

void LayerMatrix::set(int a, int b, bool on) {
  if (meet(a, b) == on) return;
  rows_[a] ^= Mask{1} << b;
  if (a != b) rows_[b] ^= Mask{1} << a;
}

std::vector<Edit> editsForCell(const Scene& scene, int a, int b, bool on) {
  return editsForRow(scene, a, Mask{1} << b, on ? kAllBits : 0);
}

std::vector<Edit> withConsequences(const Scene& scene, const Edit& edit) {
  const bool inMatrix = edit.field == Field::Category || edit.field == Field::Collision;
  if (!infoOf(scene.engine).layered || !inMatrix || edit.body >= scene.bodyCount()) return {edit};
  const Body& body = scene.bodies[edit.body];
  const Mask before = body.valueIn(scene.engine, edit.field);
  const Mask after = Body(body).set(edit.field, edit.value).valueIn(scene.engine, edit.field);
  if (edit.field == Field::Collision) {
    if (!showsItsRow(body)) return {edit};
    return editsForRow(scene, layerOf(body.getCategoryBitmask(scene.engine)), before ^ after,
                       after);
  }

  // A body is always on some layer.
  if (after == 0) return {};
  const int layer = layerOf((after & ~before) != 0 ? after & ~before : after);
  std::vector<Edit> edits = {{edit.body, Field::Category, Mask{1} << layer}};
  const Mask row = LayerMatrix(scene).rowOf(layer);
  if (row != body.getCollisionBitmask(scene.engine) || body.unknown.has(Field::Collision))
    edits.push_back({edit.body, Field::Collision, row});
  return edits;
}

}  // namespace masklab
