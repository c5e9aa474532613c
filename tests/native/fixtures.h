// What many tests share: scenes from text, the observed tables, and seeded random bodies.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "masklab/judge.h"
#include "masklab/scene.h"

namespace masklab::test {

// Ends the test run if the text is not a valid scene.
Scene sceneOf(std::string_view text);
Body bodyOf(std::string_view text);
Query queryOf(std::string_view text);

// A file of tests/data.
std::string readData(const std::string& name);

// One run of a real engine.
struct Observation {
  Engine engine;
  std::string row;
  Body a;
  Body b;
  bool aAffected;
  bool bAffected;
  bool notifies;
};
std::vector<Observation> observations();

// One query of a real engine.
struct QueryObservation {
  Engine engine;
  std::string row;
  Query query;
  Body body;
  bool hits;
};
std::vector<QueryObservation> queryObservations();

// A mistake from a public bug report.
struct Mistake {
  std::string id;
  Scene scene;
};
std::vector<Mistake> mistakes();

// Names a test's case after its engine.
inline constexpr auto nameOfEngine = [](const auto& info) {
  std::string name = info.param.id;
  std::erase(name, '-');
  return name;
};

// The same numbers on every platform, which <random>'s distributions do not give.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  std::uint32_t next();
  int below(int limit) { return static_cast<int>(next() % static_cast<std::uint32_t>(limit)); }
  bool oneIn(int chances) { return below(chances) == 0; }

  // Drawn from few bits and groups, so that matches and misses are both common.
  FieldValue valueOf(Field field);
  // Sets any of the fields, whether or not an engine has them.
  Body body(std::string name);
  Query query(std::string name);

 private:
  std::uint64_t state_;
};

}  // namespace masklab::test
