// How bodies move: one-way pushes, characters, fast bodies, the arena and dragging.
#include <cmath>

#include "world_fixtures.h"

namespace masklab::test {
namespace {

TEST(WorldMotion, AOneWayPusherFliesExactlyAsItWouldAlone) {
  for (const char* engine : {"spritekit", "godot4"}) {
    Scene scene = sceneOf(R"({"arena": false, "bodies": [
      {"name": "pusher", "collision": 0, "position": [-2, 0.3], "velocity": [3, 1], "angle": 0.4},
      {"name": "pushed", "position": [0, 0.5], "shape": {"box": [2, 2]}}]})");
    scene.engine = *findEngine(engine);
    World together = worldOf(scene);
    scene.bodies.pop_back();
    World alone = worldOf(scene);
    for (int step = 0; step < 120; ++step) {
      together.step();
      alone.step();
      ASSERT_EQ(together.poseOf(0).position, alone.poseOf(0).position);
      ASSERT_EQ(together.poseOf(0).angle, alone.poseOf(0).angle);
    }
    EXPECT_GT(together.velocityOf(1).x, 1);
  }
}

TEST(WorldMotion, ABodyCrushedByAOneWayPusherIsSqueezedOutAboveTheFloor) {
  World world = worldOf(R"({"engine": "spritekit", "bodies": [
    {"name": "crushed", "position": [0, 0.5]},
    {"name": "pusher", "position": [0.3, 3], "collision": 0}]})");
  world.step(600);
  EXPECT_NEAR(positionOf(world, "pusher").y, 0.5, 0.01);
  EXPECT_NEAR(positionOf(world, "crushed").y, 0.5, 0.01);
  EXPECT_GT(std::abs(positionOf(world, "crushed").x - positionOf(world, "pusher").x), 0.98);
  EXPECT_TRUE(world.atRest());
}

TEST(WorldMotion, NotifyingChangesNoPath) {
  Scene scene = sceneOf(R"({"bodies": [
    {"name": "crate", "category": 1, "collision": 1, "count": 12},
    {"name": "ball", "category": 2, "collision": 2, "count": 12, "shape": {"circle": 0.4}}]})");
  World silent = worldOf(scene);
  for (Body& body : scene.bodies) body.setContactTestBitmask(kAllBits);
  World loud = worldOf(scene);
  EXPECT_TRUE(silent.step(300).empty());
  EXPECT_GT(loud.step(300).size(), 24U);
  for (const BodyId id : loud.bodies()) {
    EXPECT_EQ(loud.poseOf(id).position, silent.poseOf(id).position);
  }
}

TEST(WorldMotion, AStackStandsAtItsTrueHeight) {
  Scene scene;
  for (int i = 0; i < 10; ++i) {
    scene.bodies.push_back({.name = std::to_string(i), .position = Vec2{0, 0.5 + i}});
  }
  World world = worldOf(scene);
  world.step(600);
  EXPECT_NEAR(positionOf(world, "9").y, 9.5, 0.02);
  EXPECT_NEAR(positionOf(world, "9").x, 0, 0.02);
  EXPECT_TRUE(world.atRest());
}

TEST(WorldMotion, AColumnOfTinyBoxesStands) {
  Scene scene;
  for (int i = 0; i < 12; ++i) {
    scene.bodies.push_back({.name = std::to_string(i),
                            .shape = Shape{.width = 0.05, .height = 0.05},
                            .position = Vec2{0, 0.025 + 0.05 * i}});
  }
  World world = worldOf(scene);
  world.step(600);
  EXPECT_NEAR(positionOf(world, "11").y, 0.575, 0.01);
}

TEST(WorldMotion, AFreeBodyKeepsItsSpeedAndAnImpulseDividesByItsMass) {
  World world = worldOf(R"({"gravity": [0, 0], "arena": false, "bodies": [
    {"name": "a", "position": [0, 0], "velocity": [600, 0], "shape": {"box": [2, 2]}}]})");
  ASSERT_FALSE(world.applyImpulse(0, {0, 4}));
  world.step(60);
  EXPECT_EQ(world.velocityOf(0), (Vec2{600, 1}));
  EXPECT_NEAR(positionOf(world, "a").x, 600, 0.01);
}

TEST(WorldMotion, AFastBodyIsStoppedByAThinWallOnlyIfTheMasksSaySo) {
  for (const Mask mask : {kAllBits, Mask{0}}) {
    World world = worldOf(R"({"gravity": [0, 0], "arena": false, "bodies": [
      {"name": "bullet", "position": [0, 0], "velocity": [500, 0], "shape": {"circle": 0.05}},
      {"name": "wall", "type": "static", "position": [20, 0], "shape": {"box": [0.05, 4]}}]})");
    ASSERT_FALSE(world.setCollisionBitmask(0, mask));
    world.step(6);
    EXPECT_NEAR(positionOf(world, "bullet").x, mask == 0 ? 50 : 19.93, 0.05);
  }
}

TEST(WorldMotion, AFastBoxThatHitsAWallWithACornerDoesNotSpinThroughIt) {
  for (const double speed : {20, 100, 300}) {
    for (int tenths = 0; tenths < 31; ++tenths) {
      Scene scene = sceneOf(R"({"gravity": [0, 0], "arena": false, "bodies": [
        {"name": "plank", "position": [-3, 0], "shape": {"box": [1.1, 0.1]}},
        {"name": "wall", "type": "static", "position": [0, 0], "shape": {"box": [0.09, 500]}}]})");
      scene.bodies[0].angle = tenths / 10.0;
      scene.bodies[0].velocity = {speed, 0};
      World world = worldOf(scene);
      world.step(40);
      EXPECT_LT(positionOf(world, "plank").x, 0) << speed << " m/s, angle " << tenths / 10.0;
    }
  }
}

TEST(WorldMotion, AFastBodyIsStoppedByAWallThatComesToMeetIt) {
  for (const double speed : {2, 5, 20}) {
    for (int place = 0; place < 50; ++place) {
      Scene scene = sceneOf(R"({"gravity": [0, 0], "arena": false, "bodies": [
        {"name": "ball", "velocity": [60, 0], "shape": {"circle": 0.05}},
        {"name": "wall", "type": "kinematic", "position": [0, 0], "shape": {"box": [0.1, 20]}}]})");
      scene.bodies[0].position = Vec2{-3 - 0.03 * place, 0};
      scene.bodies[1].velocity = {-speed, 0};
      World world = worldOf(scene);
      world.step(30);
      EXPECT_LT(positionOf(world, "ball").x, positionOf(world, "wall").x)
          << speed << " m/s, " << place;
    }
  }
}

TEST(WorldCharacter, KeepsItsOwnPaceWhenAWallOvertakesIt) {
  World world = worldOf(R"({"engine": "godot4", "arena": false, "gravity": [0, 0], "bodies": [
    {"name": "hero", "type": "character", "position": [0, 0], "velocity": [1, 0]},
    {"name": "wall", "type": "kinematic", "position": [-2, 0], "velocity": [2, 0],
     "shape": {"box": [0.5, 2]}}]})");
  world.step(3 * kStepsPerSecond);
  EXPECT_NEAR(positionOf(world, "hero").x, 3, 0.05);
}

TEST(WorldCharacter, LandsOnACrateWithoutTurningOrSinkingAndSleeps) {
  World world = worldOf(R"({"engine": "godot4", "bodies": [
    {"name": "crate", "position": [0, 0.5]},
    {"name": "hero", "type": "character", "position": [0.3, 4]}]})");
  world.step(300);
  EXPECT_NEAR(positionOf(world, "hero").y, 1.5, 0.03);
  EXPECT_NEAR(positionOf(world, "hero").x, 0.3, 0.01);
  EXPECT_EQ(world.poseOf(1).angle, 0);
  EXPECT_TRUE(world.atRest());
}

TEST(WorldCharacter, StaysOnACrateThatItFallsWith) {
  for (const char* height : {"3", "3.3", "5"}) {
    World world = worldOf(std::string(R"({"engine": "godot4", "bodies": [
      {"name": "crate", "position": [0, 2], "shape": {"box": [3, 1]}},
      {"name": "hero", "type": "character", "position": [0, )") +
                          height + "]}]}");
    world.step(300);
    EXPECT_NEAR(positionOf(world, "hero").x, 0, 0.01) << height;
    EXPECT_TRUE(world.atRest()) << height;
  }
}

TEST(WorldCharacter, IsNeverPushed) {
  for (const char* type : {"dynamic", "kinematic", "character"}) {
    Scene scene = sceneOf(R"({"engine": "godot4", "gravity": [0, 0], "arena": false, "bodies": [
      {"name": "hero", "type": "character", "position": [0, 0]}]})");
    scene.bodies.push_back(
        bodyOf(std::string(R"({"name": "ram", "position": [-3, 0.2], "type": ")") + type +
               R"(", "velocity": [5, 0], "shape": {"box": [3, 3]}})"));
    World world = worldOf(scene);
    world.step(60);
    EXPECT_EQ(positionOf(world, "hero"), Vec2{}) << type;
    EXPECT_EQ(positionOf(world, "ram").x < -1.9, std::string(type) != "kinematic") << type;
  }
}

TEST(WorldCharacter, ShovesACrateInGodot3AndIsStoppedByItInGodot4) {
  Scene scene = sceneOf(R"({"bodies": [
    {"name": "hero", "type": "character", "position": [-2, 0.5], "velocity": [2, 0]},
    {"name": "crate", "position": [0, 0.5]}]})");
  for (const auto& [engine, x] : {std::pair{Engine::Godot3, 1.0}, {Engine::Godot4, -1.0}}) {
    scene.engine = engine;
    World world = worldOf(scene);
    world.step(90);
    EXPECT_NEAR(positionOf(world, "hero").x, x, 0.05);
    EXPECT_NEAR(positionOf(world, "crate").x, x + 1, 0.05);
  }
}

TEST(WorldArena, StopsWhatFallsWhateverItsMasksAndNeverNotifies) {
  for (const EngineInfo& engine : engines()) {
    Scene scene = sceneOf(R"({"bodies": [{"name": "a", "category": 0, "collision": 0,
      "contact": "all", "sensor": true, "events": true, "velocity": [300, -300], "position": [0, 9]}]})");
    scene.engine = engine.engine;
    World world = worldOf(scene);
    EXPECT_TRUE(world.step(900).empty());
    EXPECT_TRUE(world.touches().empty());
    EXPECT_NEAR(positionOf(world, "a").y, 0.5, 0.01) << engine.id;
    EXPECT_LT(std::abs(positionOf(world, "a").x), 3.51);
  }
}

TEST(WorldArena, WidensForABodyPutOutsideIt) {
  World world = worldOf(R"({"bodies": [{"name": "a", "position": [0, 1]}]})");
  ASSERT_TRUE(world.add({.name = "b", .position = Vec2{-50, 1}}));
  ASSERT_FALSE(world.setPosition(0, {70, 1}));
  world.step(120);
  EXPECT_NEAR(positionOf(world, "b").x, -50, 0.01);
  EXPECT_NEAR(positionOf(world, "a").x, 70, 0.01);
  EXPECT_NEAR(positionOf(world, "a").y, 0.5, 0.01);
}

World besideAPost() {
  return worldOf(R"({"bodies": [
    {"name": "post", "type": "static", "position": [0, 2], "shape": {"box": [1, 4]}},
    {"name": "box", "position": [-3, 0.5]}]})");
}

TEST(WorldDrag, AHeldBodyChasesThePointerUntilSomethingStopsIt) {
  World world = besideAPost();
  EXPECT_EQ(world.bodyAt({-2.8, 0.5}), 1U);
  EXPECT_EQ(world.bodyAt({-2, 0.5}), std::nullopt);
  world.grab(1, {-2.8, 0.5});
  world.dragTo({3, 2});
  world.step(90);
  EXPECT_NEAR(positionOf(world, "box").x, -1, 0.03);
  EXPECT_FALSE(world.atRest());

  ASSERT_FALSE(world.setCollisionBitmask(1, 0));
  world.step(60);
  EXPECT_NEAR(positionOf(world, "box").x, 2.8, 0.03);
  EXPECT_NEAR(positionOf(world, "box").y, 2, 0.03);
}

TEST(WorldDrag, AThrownBodyKeepsItsSpeed) {
  World world = besideAPost();
  world.grab(1, {-3, 0.5});
  for (int step = 1; step <= 30; ++step) {
    world.dragTo({-3, 0.5 + 0.1 * step});
    world.step();
  }
  world.release();
  world.step();
  EXPECT_NEAR(world.velocityOf(1).y, 6, 0.3);
}

TEST(WorldDrag, AStaticBodyIsCarriedAndMayBeRemovedWhileHeld) {
  World world = besideAPost();
  world.grab(0, {0, 3});
  world.dragTo({2, 4});
  EXPECT_EQ(positionOf(world, "post"), (Vec2{2, 3}));
  ASSERT_FALSE(world.remove(0));
  world.dragTo({1, 1});
  world.step(120);
  EXPECT_TRUE(world.atRest());
}

}  // namespace
}  // namespace masklab::test
