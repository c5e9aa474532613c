// The simulation does what the real engines did, and what the judge says.
#include <cmath>
#include <map>

#include "world_fixtures.h"

namespace masklab::test {
namespace {

struct Outcome {
  bool aAffected;
  bool bAffected;
  bool notifies;
  bool operator==(const Outcome&) const = default;
};

// The method by which the real engines were observed: two unit squares that overlap a little
// approach at 1 m/s each, without gravity, for ten steps.
Outcome headOn(Engine engine, Body a, Body b) {
  a.name = "a";
  a.position = {-0.45, 0};
  a.velocity = {1, 0};
  b.name = "b";
  b.position = {0.45, 0};
  b.velocity = {-1, 0};
  World world = worldOf({.engine = engine, .bodies = {a, b}, .gravity = {}, .arena = false});
  const double before[] = {world.velocityOf(0).x, world.velocityOf(1).x};
  const bool notifies = !world.step(10).empty();
  return {std::abs(world.velocityOf(0).x - before[0]) > 0.05,
          std::abs(world.velocityOf(1).x - before[1]) > 0.05, notifies};
}

TEST(WorldTruth, EveryObservedRowComesOutOfStepping) {
  const std::vector<Observation> rows = observations();
  ASSERT_GT(rows.size(), 2000U);
  for (const Observation& row : rows) {
    EXPECT_EQ(headOn(row.engine, row.a, row.b),
              (Outcome{row.aAffected, row.bAffected, row.notifies}))
        << infoOf(row.engine).id << " " << row.row;
  }
}

class EachEngine : public testing::TestWithParam<EngineInfo> {
 protected:
  static Engine engine() { return GetParam().engine; }

  static Verdict judged(const Body& a, const Body& b) {
    return judge(engine(), filterOf(engine(), a), filterOf(engine(), b));
  }

  static Field anyField(Random& random) { return kFields.at(random.below(kFieldCount)); }
};

TEST_P(EachEngine, RandomPairsMoveAndNotifyAsTheJudgeSays) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const Body a = random.body("a");
    const Body b = random.body("b");
    const Verdict verdict = judged(a, b);
    ASSERT_EQ(headOn(engine(), a, b),
              (Outcome{verdict.aAffected, verdict.bAffected, verdict.notifies()}))
        << writeScene({.engine = engine(), .bodies = {a, b}});
  }
}

TEST_P(EachEngine, AFieldChangedWhileTwoBodiesOverlapActsAtTheNextStep) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    std::vector<Body> bodies = {random.body("a"), random.body("b")};
    World world = worldOf({.engine = engine(), .bodies = bodies, .gravity = {}, .arena = false});
    Ledger ledger;
    for (int change = 0; change < 20; ++change) {
      const Field field = anyField(random);
      const BodyId changed = random.below(2);
      ASSERT_FALSE(
          world.set(changed, field, bodies[changed].set(field, random.valueOf(field)).get(field)));
      double before[2] = {};
      for (const BodyId id : {0, 1}) {
        const double side = id == 0 ? -1 : 1;
        ASSERT_FALSE(world.setPosition(id, {0.45 * side, 0}) || world.setAngle(id, 0) ||
                     world.setVelocity(id, {-side, 0}));
        before[id] = world.velocityOf(id).x;
      }
      ledger.record(world.step());

      const Verdict verdict = judged(bodies[0], bodies[1]);
      ASSERT_EQ(
          (Outcome{std::abs(world.velocityOf(0).x - before[0]) > 0.05,
                   std::abs(world.velocityOf(1).x - before[1]) > 0.05, !ledger.open().empty()}),
          (Outcome{verdict.aAffected, verdict.bAffected, verdict.notifies()}))
          << writeScene({.engine = engine(), .bodies = bodies});
    }
  }
}

TEST_P(EachEngine, InAChangingCrowdTheOpenNotificationsAreThoseOfTheJudge) {
  int begins = 0;
  for (int seed = 0; seed < 4; ++seed) {
    Random random(seed);
    World world = worldOf({.engine = engine()});
    std::map<BodyId, Body> bodies;
    Ledger ledger;
    for (int step = 0; step < 400; ++step) {
      if (bodies.size() < 14) {
        Body body = random.body("body" + std::to_string(step));
        body.shape = random.oneIn(3) ? Shape::circle(0.6) : Shape::box(1.3, 0.8);
        body.position = {random.below(40) / 10.0 - 2, 0.5 + random.below(20) / 10.0};
        bodies[*world.add(body)] = body;
      }
      const BodyId chosen = world.bodies()[random.below(static_cast<int>(bodies.size()))];
      if (random.oneIn(40)) {
        ASSERT_FALSE(world.remove(chosen));
        bodies.erase(chosen);
      } else if (random.oneIn(3)) {
        const Field field = anyField(random);
        ASSERT_FALSE(
            world.set(chosen, field, bodies[chosen].set(field, random.valueOf(field)).get(field)));
      }

      // A step reports what touches as it starts.
      Pairs expected;
      for (const Touch& touch : world.touches()) {
        ASSERT_EQ(touch.verdict, judged(bodies[touch.a], bodies[touch.b]));
        if (touch.verdict.notifies()) expected.emplace(touch.a, touch.b);
      }
      ledger.record(world.step());
      ASSERT_EQ(ledger.open(), expected) << "seed " << seed << ", step " << step;
    }

    for (const auto& [id, body] : bodies) ASSERT_FALSE(world.remove(id));
    ledger.record(world.step());
    EXPECT_EQ(ledger.open(), Pairs{});
    begins += ledger.begins();
  }
  EXPECT_GT(begins, 10);
}

INSTANTIATE_TEST_SUITE_P(WorldTruth, EachEngine,
                         testing::ValuesIn(engines().begin(), engines().end()), nameOfEngine);

// The verdict that each pair of the three-box example showed when it met, in five seconds.
std::map<std::string, Verdict> meetingsOf(World& world) {
  std::map<std::string, Verdict> meetings;
  for (int step = 0; step < 5 * kStepsPerSecond; ++step) {
    world.step();
    for (const Touch& touch : world.touches()) {
      meetings[world.nameOf(touch.a) + " " + world.nameOf(touch.b)] = touch.verdict;
    }
  }
  return meetings;
}

Scene threeBoxes(Engine engine) {
  Scene scene = sceneOf(R"({"bodies": [
    {"name": "box1", "category": "0x01", "contact": "0x04", "collision": "0x03"},
    {"name": "box2", "category": "0x02", "contact": "0x08", "collision": "0x01"},
    {"name": "box3", "category": "0x04", "contact": "0x01", "collision": "0x06"}]})");
  scene.engine = engine;
  return scene;
}

TEST(ThreeBoxes, EveryPairMeetsWithoutPositionsUnderBothRules) {
  const Verdict collide = {.aAffected = true, .bAffected = true};
  const Verdict notify = {.aHears = true, .bHears = true};
  for (const auto& [engine, lastPair] :
       {std::pair{Engine::Cocos2dx, Verdict{}},
        std::pair{Engine::SpriteKit, Verdict{.bAffected = true}}}) {
    World world = worldOf(threeBoxes(engine));
    EXPECT_EQ(meetingsOf(world),
              (std::map<std::string, Verdict>{
                  {"box1 box2", collide}, {"box1 box3", notify}, {"box2 box3", lastPair}}));
  }
}

World threeBoxesInAColumn(Engine engine) {
  Scene scene = threeBoxes(engine);
  scene.bodies[1].position = {0, 1};
  scene.bodies[0].position = {-0.2, 3};
  scene.bodies[2].position = {0.2, 5};
  return worldOf(scene);
}

TEST(ThreeBoxes, UnderCocos2dxBox3FallsThroughBothAndNotifiesOfBox1) {
  World world = threeBoxesInAColumn(Engine::Cocos2dx);
  const std::vector<std::string> log = run(world, 300);
  ASSERT_FALSE(log.empty());
  EXPECT_EQ(log[0], "begin box1 box3");
  for (const std::string& event : log) EXPECT_TRUE(event.ends_with("box1 box3")) << event;
  EXPECT_NEAR(positionOf(world, "box1").y, 1.5, 0.02);
  EXPECT_NEAR(positionOf(world, "box3").y, 0.5, 0.02);
}

TEST(ThreeBoxes, UnderSpriteKitBox3LandsOnBox2) {
  World world = threeBoxesInAColumn(Engine::SpriteKit);
  EXPECT_EQ(run(world, 300), std::vector<std::string>{"begin box1 box3"});
  EXPECT_NEAR(positionOf(world, "box3").y, 1.5, 0.02);
}

TEST(ThreeBoxes, Bit2OfBox2sCollisionMaskMakesBox3LandOnIt) {
  World world = threeBoxesInAColumn(Engine::Cocos2dx);
  ASSERT_FALSE(world.setCollisionBitmask(idOf(world, "box2"), 0x05));
  EXPECT_EQ(meetingsOf(world)["box2 box3"], (Verdict{.aAffected = true, .bAffected = true}));
  EXPECT_NEAR(positionOf(world, "box3").y, 1.5, 0.02);
}

}  // namespace
}  // namespace masklab::test
