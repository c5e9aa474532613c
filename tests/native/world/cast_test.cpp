#include "world_fixtures.h"

namespace masklab::test {
namespace {

TEST(Cast, EveryObservedRowComesOutOfARealRayCast) {
  for (QueryObservation run : queryObservations()) {
    run.body.name = "b";
    run.body.position = Vec2{0, 0};
    run.query.ray = Ray{{-5, 0}, {5, 0}};
    const World world = worldOf({.engine = run.engine, .bodies = {run.body}, .arena = false});
    EXPECT_EQ(world.cast(run.query)->size(), run.hits ? 1U : 0U)
        << infoOf(run.engine).id << ' ' << run.row;
  }
}

TEST(Cast, ALongRayTellsAHitOnASmallCircleFromANearMiss) {
  const World world = worldOf(R"({"arena": false, "bodies": [
    {"name": "pea", "position": [0, 0], "shape": {"circle": 0.1}}]})");
  const auto castFrom = [&](double x, double y) {
    Query query;
    query.ray = Ray{{x, y}, {5, y}};
    return *world.cast(query);
  };
  for (int start = 0; start < 100; ++start) {
    const double x = -1000 - 0.37 * start;
    EXPECT_TRUE(castFrom(x, 0.12).empty()) << x;
    const std::vector<RayHit> found = castFrom(x, 0.06);
    ASSERT_EQ(found.size(), 1U) << x;
    EXPECT_NEAR(found[0].point.x, -0.08, 1e-3);
    EXPECT_NEAR(found[0].normal.y, 0.6, 1e-3);
  }
  EXPECT_TRUE(castFrom(0, 0).empty());
}

TEST(Cast, GivesHitsNearestFirstAndNeverTheArena) {
  World world = worldOf(sceneOf(R"({"engine": "godot4",
    "bodies": [{"name": "far", "position": [6, 1], "shape": {"circle": 1}},
               {"name": "glass", "position": [4, 1], "category": 2},
               {"name": "near", "position": [2, 1]}, {"name": "around", "position": [0, 1]}],
    "queries": [{"name": "sight", "collision": 1, "from": [0, 1], "to": [100, 1]}]})"));
  const std::vector<RayHit> found = *world.cast("sight");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(world.nameOf(found[0].body), "near");
  EXPECT_NEAR(found[0].point.x, 1.5, 0.01);
  EXPECT_EQ(found[0].normal, (Vec2{-1, 0}));
  EXPECT_NEAR(found[1].fraction, 0.05, 1e-4);

  ASSERT_FALSE(world.setCategoryBitmask(1, 1));
  EXPECT_EQ(world.cast("sight")->size(), 3U);
  EXPECT_FALSE(world.cast("sihgt"));
  EXPECT_TRUE(world.cast(Query{"point", Ray{{2, 1}, {2, 1}}})->empty());
}

TEST(Cast, WithoutARayCrossesTheBodies) {
  const World world = worldOf(sceneOf(R"({"bodies": [{"name": "a", "position": [0, 1]},
    {"name": "b", "position": [3, 4]}, {"name": "c", "position": [6, 7]}]})"));
  EXPECT_EQ(world.cast(Query{})->size(), 3U);
}

}  // namespace
}  // namespace masklab::test
