// Scenes and wishes for the tests of solve, fix and port, and an oracle that tries everything.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "../fixtures.h"
#include "masklab/design.h"

namespace masklab::test {

class OnEveryEngine : public testing::TestWithParam<EngineInfo> {
 protected:
  Engine engine() const { return GetParam().engine; }
};

// In a layered engine its matrix is whole.
Scene randomScene(Random& random, Engine engine, int bodies, int queries = 0);
bool hasWholeMatrix(const Scene& scene);  // Always, outside a layered engine.
// The same bodies with nothing but their types and whether they are enabled, and the same wishes.
Scene blank(const Scene& scene);
// Wishes that the scene meets, on about one pair in `oneIn`. Some are on one half only.
std::vector<Wish> wishesReadOff(const Scene& scene, Random& random, int oneIn = 1);
// Wishes for exactly what every pair and every query does.
std::vector<Wish> wholeBehaviour(const Scene& scene);
// Wishes that may or may not be possible.
std::vector<Wish> randomWishes(const Scene& scene, Random& random, int count);

Verdict verdictOn(const Scene& scene, int a, int b);
bool meetsWishes(const Scene& scene);
// How many pairs that have no wish behave differently.
int otherPairsChanged(const Scene& before, const Scene& after);
std::vector<std::string> messagesOf(const std::vector<PairChange>& changes);

// Whether any switches and groups, with a bit for each body, meet the wishes.
bool possibleByBruteForce(const Scene& scene);

}  // namespace masklab::test
