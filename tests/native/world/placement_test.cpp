// Where bodies start.
#include "world_fixtures.h"

namespace masklab::test {
namespace {

bool meetWithinThreeSeconds(const Scene& scene) {
  World world = worldOf(scene);
  for (int step = 0; step < 3 * kStepsPerSecond && world.touches().empty(); ++step) world.step();
  return !world.touches().empty();
}

std::vector<Body> bodiesOfEveryKind(const std::string& name) {
  std::vector<Body> bodies;
  for (const BodyType type :
       {BodyType::Dynamic, BodyType::Static, BodyType::Kinematic, BodyType::Character}) {
    for (const Shape shape : {Shape{}, Shape::circle(0.15), Shape::box(6, 0.3)}) {
      bodies.push_back(Body{.name = name, .shape = shape}.setType(type));
    }
  }
  return bodies;
}

const Scene kSettings[] = {{},
                           {.gravity = {0, 0}},
                           {.arena = false},
                           {.gravity = {0, 0}, .arena = false},
                           {.gravity = {3, 4}, .arena = false}};

TEST(WorldPlacement, AnyTwoBodiesWithoutPositionsMeet) {
  for (Scene scene : kSettings) {
    scene.engine = Engine::Godot4;
    for (Body a : bodiesOfEveryKind("a")) {
      for (const Mask mask : {kAllBits, Mask{0}}) {
        a.setCollisionBitmask(mask).setCategoryBitmask(mask).count = 1;
        for (const Body& b : bodiesOfEveryKind("b")) {
          scene.bodies = {a, b};
          EXPECT_TRUE(meetWithinThreeSeconds(scene)) << writeScene(scene);
        }
        a.count = 2;
        scene.bodies = {a};
        EXPECT_TRUE(meetWithinThreeSeconds(scene)) << writeScene(scene);
      }
    }
  }
}

TEST(WorldPlacement, ABodyWithoutAPositionMeetsOneThatHasOne) {
  for (Scene scene : kSettings) {
    for (Body a : bodiesOfEveryKind("a")) {
      a.position = {7, 5};
      for (const Body& b : bodiesOfEveryKind("b")) {
        scene.bodies = {a, b};
        EXPECT_TRUE(meetWithinThreeSeconds(scene)) << writeScene(scene);
      }
    }
  }
}

TEST(WorldPlacement, BodiesWithVelocitiesStartWhereTheirPathsCross) {
  for (Scene scene : kSettings) {
    scene.bodies = {{.name = "a", .velocity = Vec2{3, 0}}, {.name = "b", .velocity = Vec2{-2, 0}}};
    EXPECT_TRUE(meetWithinThreeSeconds(scene)) << writeScene(scene);
  }
}

TEST(WorldPlacement, AFewBodiesFitASmallFigure) {
  World world = worldOf(R"({"bodies": [{"name": "a"}, {"name": "b"}, {"name": "c"}]})");
  const Arena arena = world.arena().value_or(Arena{});
  EXPECT_EQ(arena.right - arena.left, 8);
  for (const BodyId id : world.bodies()) EXPECT_LT(world.poseOf(id).position.y, 5.5);
}

TEST(WorldPlacement, CopiesStartApartAndAreAddressedAlone) {
  for (const std::optional<Vec2> position : {std::optional<Vec2>{}, {{2, 3}}}) {
    World world =
        worldOf({.bodies = {{.name = "bat", .position = position, .angle = 0.7, .count = 50}}});
    EXPECT_TRUE(world.touches().empty());
    EXPECT_EQ(positionOf(world, "bat"), position.value_or(positionOf(world, "bat")));
    ASSERT_FALSE(world.setCategoryBitmask(idOf(world, "bat#50"), 4));
    EXPECT_EQ(world.getCategoryBitmask(49), 4U);
    EXPECT_EQ(world.getCategoryBitmask(48), kAllBits);
  }
}

TEST(WorldPlacement, BodiesAddedWithoutPositionsStartClearOfTheOthers) {
  World world = worldOf(Scene{});
  for (int i = 0; i < 200; ++i) ASSERT_TRUE(world.add({.name = std::to_string(i)}));
  EXPECT_TRUE(world.touches().empty());
}

}  // namespace
}  // namespace masklab::test
