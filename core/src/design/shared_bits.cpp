// A bit is a rectangle: every mask that lists it matches every body that has it. Few rectangles
// that cover just the right matches are first built greedily, and then thinned out by search.
#include <bit>

#include "design/match_grid.h"

namespace masklab::design {
namespace {

struct Cover {
  std::vector<Mask> rows;
  std::vector<Mask> columns;
  int bits = 0;
};

Grid transposed(Grid grid) {
  Grid turned = {grid.columns, grid.rows, grid.cells};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column)
      turned.at(column, row) = grid.at(row, column);
  }
  return turned;
}

// Of the columns that are not yet covered, the one that requires least, or -1.
int sparsestColumn(Grid& grid) {
  int sparsest = -1;
  int least = grid.rows + 1;
  for (int column = 0; column < grid.columns; ++column) {
    int required = 0;
    bool covered = true;
    for (int row = 0; row < grid.rows; ++row) {
      if (grid.at(row, column) >= kRequired) ++required;
      covered = covered && grid.at(row, column) != kRequired;
    }
    if (covered || required >= least) continue;
    sparsest = column;
    least = required;
  }
  return sparsest;
}

// Spends a bit on the largest rectangle that covers the whole of one column.
void addRectangle(Grid& grid, int seed, Cover& cover) {
  std::vector<int> columns;
  for (int column = 0; column < grid.columns; ++column) {
    bool fits = true;
    bool gains = false;
    for (int row = 0; row < grid.rows && fits; ++row) {
      if (grid.at(row, seed) < kRequired) continue;
      fits = grid.at(row, column) != kForbidden;
      gains = gains || grid.at(row, column) == kRequired;
    }
    if (fits && gains) columns.push_back(column);
  }
  const Mask bit = 1U << cover.bits++;
  for (int row = 0; row < grid.rows; ++row) {
    bool fits = true;
    for (const int column : columns) fits = fits && grid.at(row, column) != kForbidden;
    for (const int column : columns) {
      if (!fits || grid.at(row, column) != kRequired) continue;
      grid.at(row, column) = kCovered;
      cover.rows[row] |= bit;
      cover.columns[column] |= bit;
    }
  }
}

// If `width` bits are too few, the cover is partial and claims one more.
Cover coverByColumns(Grid grid, int width) {
  Cover cover = {std::vector<Mask>(grid.rows), std::vector<Mask>(grid.columns)};
  int seed = sparsestColumn(grid);
  for (; seed >= 0 && cover.bits < width; seed = sparsestColumn(grid))
    addRectangle(grid, seed, cover);
  if (seed >= 0) ++cover.bits;
  return cover;
}

Cover coverOf(const Grid& grid, int width) {
  Cover byColumns = coverByColumns(grid, width);
  Cover byRows = coverByColumns(transposed(grid), width);
  byRows.rows.swap(byRows.columns);
  return byRows.bits < byColumns.bits ? byRows : byColumns;
}

// Closes the gaps between the bits that both a mask and a category have, and drops the others.
int packBits(const EngineInfo& info, Filters& filters) {
  Mask listed = info.layered ? kAllBits : 0;  // A body needs a layer even if it meets nothing.
  for (const Filter& filter : filters) listed |= filter.collision | filter.contact;
  const Mask used = listed & categoriesInUse(filters);
  for (Filter& filter : filters) {
    for (Mask* mask : {&filter.category, &filter.collision, &filter.contact}) {
      Mask packed = 0;
      for (int bit = kMaskBits - 1; bit >= 0; --bit) {
        if ((used >> bit & 1) != 0) packed = packed << 1 | (*mask >> bit & 1);
      }
      *mask = packed;
    }
  }
  return std::popcount(used);
}

}  // namespace

Filters withSharedBits(const Plan& plan) {
  const RuleTable& rules = plan.rules.pairs;
  const int count = static_cast<int>(plan.filters.size());
  const int tests = static_cast<int>(rules.maskTests.size());
  Filters filters = plan.filters;
  for (int first = 0, end = 0; first < tests; first = end) {
    const Field category = rules.maskTests[first].category();
    while (end < tests && rules.maskTests[end].category() == category) ++end;
    const Grid grid = gridOf(plan, first, end - first);
    const bool atRest = rules.maskTests[first].use == MaskTest::Use::Rarely &&
                        grid.cells.find(char{kForbidden}) == std::string::npos;
    const Cover cover = coverOf(grid, rules.info.bits);
    const Mask rest = atRest ? rules.info.allBits() : 0;
    for (int row = 0; row < grid.rows; ++row) {
      filters[row % count].set(rules.maskTests[first + row / count].mask, cover.rows[row] | rest);
      filters[row % count].set(category, cover.columns[row % count] | rest);
    }
  }
  return filters;
}

bool squeezeBits(const Scene& scene, const Requirements& needs, Filters& filters) {
  const EngineInfo& info = infoOf(scene.engine);
  Problem problem = {scene, {}, {}, {{needs}}};
  for (const Field field : kAnyFields) problem.options.fixed.set(field, field > Field::Contact);
  for (int bits = packBits(info, filters); bits > 1; bits = packBits(info, filters)) {
    problem.options.bits = bits - 1;
    problem.start = filters;
    for (Filter& filter : problem.start) filter.category &= ~(1U << (bits - 1));
    if (info.layered) problem.start = withWholeMatrix(scene.engine, std::move(problem.start));
    const SearchResult result = search(problem);
    if (result.answer != Answer::Yes) return result.answer == Answer::No;
    filters = result.filters;
  }
  return true;
}

}  // namespace masklab::design
