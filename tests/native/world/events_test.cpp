// Notifications, and changes to a world while it runs.
#include <gmock/gmock.h>

#include "world_fixtures.h"

namespace masklab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A box that has fallen asleep on a ledge, which notifies of it.
World sleeperOnALedge(bool latch = false) {
  Scene scene = sceneOf(R"({"bodies": [
    {"name": "ledge", "type": "static", "position": [0, 3], "contact": "all"},
    {"name": "box", "position": [0, 4.2], "contact": "all"}]})");
  scene.latch = latch;
  World world = worldOf(scene);
  EXPECT_THAT(run(world, 120), ElementsAre("begin ledge box"));
  EXPECT_TRUE(world.atRest());
  return world;
}

constexpr BodyId kLedge = 0;
constexpr BodyId kBox = 1;

TEST(WorldEvents, AFastBodyNotifiesOnceOfAThinWallThatItPassesAndKeepsItsSpeed) {
  for (const char* type : {"dynamic", "kinematic"}) {
    for (int place = 0; place < 90; ++place) {
      Scene scene = sceneOf(R"({"engine": "chipmunk", "arena": false, "gravity": [0, 0], "bodies": [
        {"name": "wall", "type": "static", "sensor": true, "shape": {"box": [0.1, 10]}},
        {"name": "bullet", "shape": {"circle": 0.1}, "position": [0, 0], "velocity": [50, 0],
         "type": ")" + std::string(type) +
                            R"("}]})");
      scene.bodies[0].position = Vec2{5 + 0.01 * place, 0};
      World world = worldOf(scene);
      ASSERT_THAT(run(world, 30), ElementsAre("begin wall bullet", "end wall bullet")) << place;
      ASSERT_NEAR(positionOf(world, "bullet").x, 25, 1e-3);
    }
  }
}

TEST(WorldEvents, TwoMovingBodiesNotifyOnceIfTheyMeetBetweenSteps) {
  for (const double speed : {2, 10, 30, 300}) {
    for (int twentieths = 1; twentieths < 20; ++twentieths) {
      Scene scene = sceneOf(R"({"arena": false, "gravity": [0, 0], "bodies": [
        {"name": "bullet", "collision": 0, "contact": "all", "shape": {"circle": 0.05}},
        {"name": "target", "collision": 0, "contact": "all", "shape": {"circle": 0.05}}]})");
      const double seconds = (4 + twentieths / 20.0) / kStepsPerSecond;
      scene.bodies[0].position = Vec2{-30 * seconds, 0};
      scene.bodies[0].velocity = {30, 0};
      scene.bodies[1].position = Vec2{0, -speed * seconds};
      scene.bodies[1].velocity = {0, speed};
      World world = worldOf(scene);
      ASSERT_THAT(run(world, 10), ElementsAre("begin bullet target", "end bullet target"))
          << speed << " m/s, " << twentieths;
    }
  }
}

TEST(WorldEvents, CarryTheStepThePointAndANormalFromTheEarlierBody) {
  World world = worldOf(R"({"gravity": [0, 0], "arena": false, "bodies": [
    {"name": "ball", "shape": {"circle": 0.5}, "position": [2, 1], "velocity": [-3, 0],
     "contact": "all", "collision": 0},
    {"name": "gate", "type": "static", "position": [0, 1], "contact": "all"}]})");
  const std::span<const Event> events = world.step(90);
  ASSERT_EQ(events.size(), 2U);
  EXPECT_EQ(events[0].type, Event::Type::Begin);
  EXPECT_NEAR(events[0].step, 21, 1);
  EXPECT_NEAR(events[0].point.x, 0.5, 0.05);
  EXPECT_NEAR(events[0].point.y, 1, 1e-6);
  EXPECT_EQ(events[0].normal, (Vec2{-1, 0}));
  EXPECT_EQ(events[1].type, Event::Type::End);
  EXPECT_NEAR(events[1].point.x, -0.5, 0.05);
  EXPECT_EQ(events[1].normal, (Vec2{1, 0}));
}

TEST(WorldEvents, EndAtTheStepAfterARemovalAndStillNameTheBody) {
  World world = sleeperOnALedge();
  ASSERT_FALSE(world.remove(kLedge));
  EXPECT_THAT(run(world, 120), ElementsAre("end ledge box"));
  EXPECT_NEAR(positionOf(world, "box").y, 0.5, 0.01);
}

TEST(WorldEvents, EndBeforeANewBodyOfTheSameNameBegins) {
  World world = sleeperOnALedge();
  ASSERT_FALSE(world.remove(kBox));
  ASSERT_TRUE(world.add(bodyOf(R"({"name": "box", "position": [0, 4], "contact": "all"})")));
  EXPECT_THAT(run(world, 1), ElementsAre("end ledge box", "begin ledge box"));
}

TEST(WorldEvents, FollowAContactMaskOnSleepingBodiesWithoutMovingThem) {
  World world = sleeperOnALedge();
  const Vec2 before = positionOf(world, "box");
  ASSERT_FALSE(world.setContactTestBitmask(kBox, 0));
  EXPECT_FALSE(world.atRest());
  EXPECT_THAT(run(world, 1), ElementsAre("end ledge box"));
  ASSERT_FALSE(world.setContactTestBitmask(kBox, 1));
  EXPECT_THAT(run(world, 1), ElementsAre("begin ledge box"));
  EXPECT_TRUE(world.atRest());
  EXPECT_EQ(positionOf(world, "box"), before);
}

TEST(WorldEvents, IgnoreAChangeThatIsUndoneBeforeTheStep) {
  World world = sleeperOnALedge();
  ASSERT_FALSE(world.setCategoryBitmask(kBox, 0) || world.setCategoryBitmask(kBox, 4));
  EXPECT_THAT(run(world, 5), IsEmpty());
}

TEST(WorldEvents, GoOnThroughAChangeOfType) {
  World world = sleeperOnALedge();
  ASSERT_FALSE(world.set(kBox, Field::Type, static_cast<FieldValue>(BodyType::Static)));
  EXPECT_THAT(run(world, 5), IsEmpty());
}

TEST(WorldEvents, FollowAStaticBodyThatIsMoved) {
  World world = worldOf(R"({"bodies": [
    {"name": "a", "type": "static", "position": [0, 1], "contact": "all"},
    {"name": "b", "type": "static", "position": [3, 1], "contact": "all"}]})");
  EXPECT_THAT(run(world, 5), IsEmpty());
  for (const auto& [x, event] : {std::pair{0.9, "begin a b"}, {1.05, "end a b"}}) {
    ASSERT_FALSE(world.setPosition(1, {x, 1}));
    EXPECT_THAT(run(world, 1), ElementsAre(event));
  }
}

TEST(WorldChanges, ASleepingBodyFallsAtTheStepAfterEitherMaskIsCleared) {
  for (const BodyId changed : {kLedge, kBox}) {
    World world = sleeperOnALedge();
    ASSERT_FALSE(world.setCollisionBitmask(changed, 0));
    world.step();
    EXPECT_LT(world.velocityOf(kBox).y, -0.1);
    EXPECT_THAT(run(world, 120), ElementsAre("end ledge box"));
  }
}

TEST(WorldChanges, ALatchedPairKeepsItsVerdictUntilItParts) {
  World world = sleeperOnALedge(/*latch=*/true);
  ASSERT_FALSE(world.setCategoryBitmask(kBox, 0));
  EXPECT_THAT(run(world, 60), IsEmpty());
  EXPECT_NEAR(positionOf(world, "box").y, 4, 0.01);
  EXPECT_EQ(world.touches().at(0).verdict,
            (Verdict{.bAffected = true, .aHears = true, .bHears = true}));

  ASSERT_FALSE(world.applyImpulse(kBox, {0, 3}));
  EXPECT_THAT(run(world, 180), ElementsAre("end ledge box"));
  EXPECT_NEAR(positionOf(world, "box").y, 0.5, 0.01);
}

TEST(WorldChanges, ALatchedPairThatBeganAsNothingStaysNothing) {
  World world = worldOf(R"({"latch": true, "bodies": [
    {"name": "a", "position": [0, 0.5], "category": 0, "contact": "all"},
    {"name": "b", "position": [0.5, 0.5], "contact": "all"}]})");
  world.step();
  ASSERT_FALSE(world.setCategoryBitmask(0, 1));
  EXPECT_THAT(run(world, 60), IsEmpty());
  EXPECT_EQ(world.touches().at(0).verdict, Verdict{});
  EXPECT_NEAR(positionOf(world, "b").x, 0.5, 1e-3);
}

TEST(WorldChanges, AFieldGoesBackToTheEnginesDefault) {
  World world = worldOf(R"({"engine": "box2d", "bodies": [{"name": "a", "category": "1 << 31"}]})");
  EXPECT_EQ(world.getCategoryBitmask(0), 0x80000000);
  ASSERT_FALSE(world.set(0, Field::Category, std::nullopt));
  EXPECT_EQ(world.getCategoryBitmask(0), 1U);
}

TEST(WorldChanges, ARefusedCallChangesNothing) {
  World world = worldOf(R"({"bodies": [{"name": "bat#3"}]})");
  const std::string before = world.hash();
  const double nan = std::numeric_limits<double>::quiet_NaN();
  EXPECT_THAT(world.add({.name = "bat", .count = 3}).error().cause.english, HasSubstr("bat#3"));
  EXPECT_THAT(world.add({.name = "moth", .count = limits::kWorldBodies}).error().cause.english,
              HasSubstr("20000"));
  EXPECT_THAT(world.find("bat3").error().cause.english, HasSubstr("bat#3"));
  EXPECT_TRUE(world.setPosition(0, {nan, 0}));
  EXPECT_TRUE(world.setVelocity(0, {0, 1e30}));
  EXPECT_TRUE(world.setAngle(0, nan));
  EXPECT_TRUE(world.applyImpulse(0, {1e30, 0}));
  EXPECT_TRUE(world.set(0, Field::Type, 9));
  EXPECT_TRUE(world.remove(7));
  EXPECT_TRUE(world.setCategoryBitmask(7, 1));
  EXPECT_EQ(world.hash(), before);
}

TEST(WorldChanges, TheHashFollowsAMask) {
  World changed = sleeperOnALedge();
  World same = sleeperOnALedge();
  EXPECT_EQ(changed.hash(), same.hash());
  ASSERT_FALSE(changed.setContactTestBitmask(kBox, 2));
  EXPECT_NE(changed.hash(), same.hash());
}

}  // namespace
}  // namespace masklab::test
