#include "masklab/analysis.h"

namespace masklab {

std::vector<Cell> matrix(const Scene& scene) {
  const std::vector<Filter> filters = filtersOf(scene);
  const int count = scene.bodyCount();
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

std::vector<QueryCell> queryMatrix(const Scene& scene) {
  const std::vector<Filter> filters = filtersOf(scene);
  std::vector<QueryCell> cells;
  for (int query = 0; query < static_cast<int>(scene.queries.size()); ++query) {
    for (int body = 0; body < scene.bodyCount(); ++body) {
      cells.push_back({query, body,
                       hits(scene.engine, filters[scene.bodyCount() + query], filters[body]),
                       isUncertain(scene.engine, scene.queries[query], scene.bodies[body])});
    }
  }
  return cells;
}

}  // namespace masklab
