// Whatever a scene may hold runs without an assertion, a NaN or a hang, or is refused.
#include <gmock/gmock.h>

#include "world_fixtures.h"

namespace masklab::test {
namespace {

using testing::HasSubstr;

std::string causeOf(const Failure& failure) { return failure ? failure->cause.english : ""; }

TEST(WorldExtremes, ValuesPastTheLimitsAreRefusedWithTheirPath) {
  const std::pair<Body, const char*> cases[] = {
      {{.name = "a", .shape = Shape::circle(1e-9)}, "bodies[0].shape"},
      {{.name = "a", .shape = Shape::box(1, 1e30)}, "bodies[0].shape"},
      {{.name = "a", .position = Vec2{1e30, 0}}, "bodies[0].position"},
      {{.name = "a", .velocity = Vec2{0, 1e30}}, "bodies[0].velocity"},
      {{.name = "a", .count = limits::kWorldBodies + 1}, "bodies[0].count"}};
  for (const auto& [body, path] : cases) {
    EXPECT_THAT(World::create({.bodies = {body}}).error().path, HasSubstr(path));
  }
}

TEST(WorldExtremes, AWorldIsRefusedPastItsLimitOfBodies) {
  const Scene scene = {.bodies = {{.name = "a", .count = 15000}, {.name = "b", .count = 5001}}};
  EXPECT_THAT(World::create(scene).error().cause.english, HasSubstr("20000"));
}

TEST(WorldExtremes, ValuesAtTheLimitsStayFinite) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const auto size = [&] {
      return std::array{limits::kSmallestSize, 1.0, 100.0, limits::kLargestSize}.at(
          random.below(4));
    };
    const auto within = [&](double limit) {
      return std::array{0.0, 0.0, 1.0, limit, -limit}.at(random.below(5));
    };
    Scene scene = {.engine = engines()[random.below(kEngineCount)].engine,
                   .gravity = {within(limits::kFastest), within(limits::kFastest)},
                   .arena = !random.oneIn(3)};
    for (int i = 0; i < 6; ++i) {
      Body body = random.oneIn(2) ? random.body(std::to_string(i)) : Body{std::to_string(i)};
      body.shape = random.oneIn(2) ? Shape::circle(size()) : Shape::box(size(), size());
      if (!random.oneIn(4)) body.position = {within(limits::kFarthest), within(limits::kFarthest)};
      body.velocity = {within(limits::kFastest), within(limits::kFastest)};
      body.angle = within(limits::kLargestAngle);
      scene.bodies.push_back(body);
    }
    World world = worldOf(scene);
    Ledger().record(world.step(300));
    ASSERT_TRUE(isFinite(world)) << writeScene(scene);
  }
}

// With no reaction, each push adds energy, so these never calm down.
TEST(WorldExtremes, BodiesThatPushEachOtherInARingStayInTheArena) {
  World world = worldOf(R"({"engine": "spritekit", "bodies": [
    {"name": "rock", "category": 1, "collision": 2, "count": 20},
    {"name": "paper", "category": 2, "collision": 4, "count": 20},
    {"name": "scissors", "category": 4, "collision": 1, "count": 20}]})");
  const Arena arena = world.arena().value_or(Arena{});
  for (int second = 0; second < 30; ++second) {
    world.step(kStepsPerSecond);
    for (const BodyId id : world.bodies()) {
      const Vec2 position = world.poseOf(id).position;
      ASSERT_TRUE(position.x > arena.left - 1 && position.x < arena.right + 1 && position.y > -1)
          << position.x << ", " << position.y << " after " << second << " s";
    }
  }
}

TEST(WorldExtremes, ABodyThatIsThrownHighDoesNotFlyOverTheWalls) {
  World world =
      worldOf(R"({"bodies": [{"name": "ball", "position": [0, 1], "velocity": [0.3, 200]}]})");
  const double wall = world.arena().value_or(Arena{}).right;
  world.step(60 * kStepsPerSecond);
  EXPECT_LT(positionOf(world, "ball").x, wall);
  EXPECT_NEAR(positionOf(world, "ball").y, 0.5, 0.05);
}

World onOneSpot(int count, const Body& kind) {
  World world = worldOf(Scene{});
  for (int i = 0; i < count; ++i) {
    Body body = kind;
    body.name = std::to_string(i);
    body.position = {0, 1};
    EXPECT_TRUE(world.add(body));
  }
  return world;
}

TEST(WorldExtremes, HundredsOfBodiesOnOneSpotAllNotify) {
  World world = onOneSpot(300, Body{}.setContactTestBitmask(1));
  EXPECT_EQ(world.step().size(), 300U * 299 / 2);
  world.step(5);
  EXPECT_TRUE(isFinite(world));
}

TEST(WorldExtremes, ThousandsOfGhostsFitOnOneSpot) {
  World world = onOneSpot(3000, Body{}.setCollisionBitmask(0));
  world.step(2);
  EXPECT_EQ(world.stepCount(), 2U);
}

TEST(WorldExtremes, ThousandsOfPelletsMayFlyInAFlock) {
  World world = worldOf(R"({"engine": "box2d", "arena": false, "gravity": [0, 0], "bodies": []})");
  for (int number = 0; number < 3000; ++number) {
    const int row = number / 55;
    ASSERT_TRUE(world.add({.name = std::to_string(number),
                           .shape = Shape{Shape::Kind::Circle, 0.1, 0.1},
                           .position = Vec2{0.105 * (number % 55), 0.105 * row},
                           .velocity = Vec2{10, 10}}));
  }
  world.step(6);
  EXPECT_FALSE(world.stalled());
}

TEST(WorldExtremes, ACrowdPastTheLimitStallsTheWorldUntilItIsThinned) {
  for (const Mask mask : {kAllBits, Mask{0}}) {
    World world = onOneSpot(5000, Body{}.setCollisionBitmask(mask));
    const std::string before = world.hash();
    EXPECT_TRUE(world.step(1000).empty());
    EXPECT_THAT(causeOf(world.stalled()), HasSubstr(std::to_string(limits::kActivePairs)));
    EXPECT_EQ(world.hash(), before);

    while (world.bodies().size() > 2) ASSERT_FALSE(world.remove(world.bodies().back()));
    world.step(120);
    EXPECT_FALSE(world.stalled());
    EXPECT_EQ(world.touches().size(), 1U);
    EXPECT_NEAR(std::min(world.poseOf(0).position.y, world.poseOf(1).position.y), 0.5, 0.01);
  }
}

TEST(WorldExtremes, ASceneThatStartsCrowdedIsRefused) {
  Scene scene;
  for (int i = 0; i < 1000; ++i) {
    scene.bodies.push_back({.name = std::to_string(i), .position = Vec2{0, 1}, .count = 20});
  }
  EXPECT_THAT(World::create(scene).error().cause.english, HasSubstr("Too many bodies overlap"));
}

}  // namespace
}  // namespace masklab::test
