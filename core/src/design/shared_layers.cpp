// Hands out layers. Two bodies can share one if nothing has to tell them apart.
#include <bit>

#include "design/match_grid.h"
#include "masklab/layers.h"

namespace masklab::design {
namespace {

bool clash(char a, char b) { return a != b && a != kAllowed && b != kAllowed; }
char stricter(char a, char b) { return a == kAllowed ? b : a; }

// One cell serves both bodies of a pair. A query has only its own mask.
Grid cellsOf(const Plan& plan) {
  Grid grid = gridOf(plan, 0, 1);
  for (int b = 0; b < grid.rows; ++b) {
    for (int a = 0; a < b; ++a)
      grid.at(a, b) = grid.at(b, a) = stricter(grid.at(b, a), grid.at(a, b));
  }
  return grid;
}

// Makes the row and column of `leader` stand for `body` too, if that asks nothing contradictory.
bool merge(Grid& grid, int leader, int body) {
  const char within = stricter(grid.at(leader, leader), grid.at(body, body));
  if (clash(within, grid.at(body, body)) || clash(within, grid.at(leader, body))) return false;
  for (int other = 0; other < grid.rows; ++other) {
    if (clash(grid.at(leader, other), grid.at(body, other))) return false;
  }
  grid.at(leader, leader) = stricter(within, grid.at(leader, body));
  for (int other = 0; other < grid.rows; ++other) {
    grid.at(leader, other) = grid.at(other, leader) =
        stricter(grid.at(leader, other), grid.at(body, other));
    grid.at(body, other) = grid.at(other, body) = kAllowed;
  }
  return true;
}

}  // namespace

Filters withSharedLayers(const Plan& plan) {
  Grid grid = cellsOf(plan);
  Filters filters = plan.filters;
  std::vector<int> leaders;  // By layer: its first body.
  for (int body = 0; body < grid.rows && !filters[body].isQuery; ++body) {
    std::size_t layer = 0;
    while (layer < leaders.size() && !merge(grid, leaders[layer], body)) ++layer;
    if (layer == leaders.size() && layer < kMaskBits) leaders.push_back(body);
    filters[body].category = Mask{1} << layer % kMaskBits;
  }
  for (int entry = 0; entry < grid.rows; ++entry) {
    Filter& filter = filters[entry];
    const int row = filter.isQuery ? entry : leaders[layerOf(filter.category)];
    filter.collision = 0;
    for (std::size_t layer = 0; layer < leaders.size(); ++layer) {
      if (grid.at(row, leaders[layer]) == kRequired) filter.collision |= Mask{1} << layer;
    }
  }
  return filters;
}

Filters withWholeMatrix(Engine engine, Filters filters) {
  const LayerMatrix matrix(engine, filters);
  for (Filter& filter : filters) {
    if (filter.isQuery) continue;
    filter.collision = matrix.rowOf(layerOf(filter.category));
    filter.category = Mask{1} << layerOf(filter.category);
  }
  return filters;
}

void avoidBuiltInLayers(const EngineInfo& info, Filters& filters) {
  const Mask used = categoriesInUse(filters);
  Mask targets = ~info.builtInLayers;
  while (std::popcount(targets) < std::popcount(used)) targets |= targets + 1;
  for (Filter& filter : filters) {
    for (Mask* mask : {&filter.category, &filter.collision}) {
      // The lowest layer in use goes to the lowest target, and so on.
      Mask moved = 0;
      for (Mask from = used, to = targets; from != 0; from &= from - 1, to &= to - 1) {
        if ((*mask >> std::countr_zero(from) & 1) != 0) moved |= Mask{1} << std::countr_zero(to);
      }
      *mask = moved;
    }
  }
}

}  // namespace masklab::design
