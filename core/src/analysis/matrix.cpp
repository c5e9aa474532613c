#include "masklab/analysis.h"

namespace masklab {

std::vector<Cell> matrix(const Scene& scene) {
  std::vector<Filter> filters;
  filters.reserve(scene.bodies.size());
  for (const Body& body : scene.bodies) filters.push_back(filterOf(scene.engine, body));

  const int count = static_cast<int>(filters.size());
  std::vector<Cell> cells;
  cells.reserve(count * (count + 1) / 2);
  for (int a = 0; a < count; ++a) {
    for (int b = a; b < count; ++b) {
      cells.push_back({a, b, judge(scene.engine, filters[a], filters[b]),
                       doubtAbout(scene.engine, scene.bodies[a], scene.bodies[b])});
    }
  }
  return cells;
}

}  // namespace masklab
