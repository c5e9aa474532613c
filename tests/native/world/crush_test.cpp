#include <gmock/gmock.h>

#include "world_fixtures.h"

namespace masklab::test {
namespace {

TEST(Crush, ABodyJammedByAFewCentimetresComesFree) {
  for (int centimetres = 2; centimetres <= 10; ++centimetres) {
    const Body crate = {.name = "crate", .shape = Shape{.width = 3}, .position = Vec2{0, 0.5}};
    Body press = {.name = "press", .position = Vec2{0, 1.5 - centimetres / 100.0}};
    press.set(Field::Type, static_cast<FieldValue>(BodyType::Kinematic));
    World world = worldOf({.engine = Engine::Box2d, .bodies = {crate, press}});
    world.step(2 * kStepsPerSecond);
    EXPECT_TRUE(world.atRest()) << centimetres;
  }
}

TEST(Crush, ABodyCaughtBetweenAPusherAndTheArenaComesFreeAndRests) {
  const char* const scenes[] = {
      R"({"engine": "spritekit", "bodies": [
        {"name": "pusher", "category": 1, "collision": 1, "shape": {"circle": 0.8}, "position": [-3, 0.8], "velocity": [3, 0]},
        {"name": "victim", "category": 2, "shape": {"box": [0.5, 0.5]}, "position": [0.5, 1.5], "count": 4}]})",
      R"({"engine": "spritekit", "bodies": [
        {"name": "pusher", "category": 1, "collision": 1, "shape": {"box": [2, 2]}, "position": [1, 1], "velocity": [7, 0]},
        {"name": "victim", "category": 2, "shape": {"box": [0.5, 0.5]}, "position": [2.6, 0.25]}]})",
      R"({"engine": "godot4", "bodies": [
        {"name": "pusher", "category": 1, "collision": 0, "shape": {"box": [5, 1]}, "position": [0, 3]},
        {"name": "victim", "category": 2, "collision": 1, "shape": {"box": [1, 0.4]}, "position": [0, 0.2]}]})",
      R"({"engine": "box2d", "bodies": [
        {"name": "pusher", "type": "static", "shape": {"box": [7.9, 2]}, "position": [0, 1.2]},
        {"name": "victim", "position": [0, 0.5]}]})",
  };
  for (const char* scene : scenes) {
    SCOPED_TRACE(scene);
    World world = worldOf(scene);
    world.step(20 * kStepsPerSecond);
    EXPECT_TRUE(world.atRest());
    const Vec2 pusher = positionOf(world, "pusher");
    const Shape shape = world.shapeOf(idOf(world, "pusher"));
    for (const BodyId id : world.bodies().subspan(1)) {
      const Vec2 at = world.poseOf(id).position;
      const double dx = std::abs(at.x - pusher.x) / (shape.width / 2);
      const double dy = std::abs(at.y - pusher.y) / (shape.height / 2);
      EXPECT_GT(shape.kind == Shape::Kind::Circle ? std::hypot(dx, dy) : std::max(dx, dy), 1.1);
      EXPECT_GT(at.y, 0.15);
      EXPECT_LT(at.x, world.arena()->right);
    }
  }
}

TEST(Crush, ABodyThatIsOnlyPushedAlongNeverJumps) {
  World world = worldOf(R"({"engine": "box2d", "bodies": [
    {"name": "pusher", "type": "kinematic", "position": [-3, 0.5], "velocity": [1, 0]},
    {"name": "crate", "position": [-1.9, 0.5]}]})");
  for (int step = 0; step < 4 * kStepsPerSecond; ++step) {
    world.step();
    ASSERT_NEAR(positionOf(world, "crate").y, 0.5, 0.02) << step;
  }
}

}  // namespace
}  // namespace masklab::test
