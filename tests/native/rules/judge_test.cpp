#include "masklab/judge.h"

#include <gmock/gmock.h>

#include "fixtures.h"

namespace masklab {
namespace {

using test::bodyOf;

// "a" and "b" for who is affected, then "/", then the same for who hears.
std::string brief(const Verdict& verdict) {
  return std::string(verdict.aAffected ? "a" : "") + (verdict.bAffected ? "b/" : "/") +
         (verdict.aHears ? "a" : "") + (verdict.bHears ? "b" : "");
}

TEST(Judge, AgreesWithEveryRunOfARealEngine) {
  const std::vector<test::Observation> runs = test::observations();
  ASSERT_GT(runs.size(), 4500U);
  for (const test::Observation& run : runs) {
    const Verdict verdict = judge(run.engine, run.a, run.b).verdict;
    EXPECT_TRUE(verdict.aAffected == run.aAffected && verdict.bAffected == run.bAffected &&
                verdict.notifies() == run.notifies)
        << infoOf(run.engine).id << ' ' << run.row;
  }
}

TEST(Judge, GivesTheThreeBoxTableUnderBothRules) {
  const auto box = [](Mask category, Mask contact, Mask collision) {
    return Body{}.setCategoryBitmask(category).setContactTestBitmask(contact).setCollisionBitmask(
        collision);
  };
  const Body box1 = box(0x01, 0x04, 0x03);
  const Body box2 = box(0x02, 0x08, 0x01);
  const Body box3 = box(0x04, 0x01, 0x06);
  for (const Engine engine : {Engine::Cocos2dx, Engine::SpriteKit}) {
    EXPECT_EQ(brief(judge(engine, box1, box2).verdict), "ab/");
    EXPECT_EQ(brief(judge(engine, box1, box3).verdict), "/ab");
  }
  EXPECT_EQ(brief(judge(Engine::Cocos2dx, box2, box3).verdict), "/");
  EXPECT_EQ(brief(judge(Engine::SpriteKit, box2, box3).verdict), "b/");
}

TEST(Judge, FollowsWhatTheTablesDoNotShow) {
  using enum Engine;
  const struct {
    Engine engine;
    const char* a;
    const char* b;
    const char* verdict;
  } cases[] = {
      {SpriteKit, "{}", "{}", "ab/"},
      {SpriteKit, R"({"contact": 1})", "{}", "ab/ab"},
      {SpriteKit, R"({"collision": 0})", "{}", "b/"},
      {SpriteKit, R"({"contact": 1, "type": "static"})", R"({"type": "kinematic"})", "/"},
      {SpriteKit, R"({"sensor": true, "group": -1})", R"({"group": -1})", "ab/"},
      {Box2d, R"({"category": 65536})", "{}", "/"},
      {Box2d, R"({"type": "character"})", "{}", "b/ab"},
      {Box2d3, R"({"sensor": true, "events": true})", R"({"events": true})", "/a"},
      {Matter, R"({"type": "kinematic"})", R"({"type": "character"})", "/"},
      {Godot3, "{}", "{}", "ab/"},
      {Godot3, R"({"collision": 0})", R"({"type": "static"})", "a/"},
      {Godot4, R"({"collision": 0})", R"({"type": "static"})", "/"},
      {Godot4, R"({"collision": 0, "events": true})", "{}", "b/a"},
      {Godot3, R"({"sensor": true, "collision": 0})", "{}", "/a"},
      {Godot4, R"({"sensor": true, "collision": 0})", "{}", "/"},
      {Godot4, R"({"sensor": true})", R"({"events": true})", "/a"},
      {Godot4, R"({"sensor": true})", R"({"sensor": true, "events": false})", "/a"},
      {Godot4, R"({"type": "character", "events": true})", R"({"type": "static"})", "a/"},
      {Godot4, R"({"type": "character"})", "{}", "ab/"},
      {Godot3, R"({"type": "character"})", R"({"collision": 0})", "b/"},
      {Godot3, R"({"type": "character"})", R"({"type": "character", "collision": 0})", "ab/"},
      {Godot4, R"({"sensor": true})", R"({"sensor": true, "monitorable": false})", "/b"},
      {Godot3, R"({"sensor": true, "monitorable": false})", R"({"type": "static"})", "/"},
      {Godot4, R"({"sensor": true, "monitorable": false})", R"({"type": "character"})", "/a"},
      {Godot4, R"({"type": "kinematic", "events": true})", R"({"type": "static"})", "/a"},
      {Godot4, R"({"type": "static", "events": true})", "{}", "b/"},
      {Box2d3, R"({"sensor": true, "sensorEvents": true})",
       R"({"events": true, "sensorEvents": false})", "/"},
      {Matter, R"({"enabled": false})", "{}", "/"},
      {Creator3, R"({"events": true})", "{}", "ab/a"},
      {Creator3, R"({"category": 2, "events": true})", "{}", "/"},
      {Unity2d, "{}", "{}", "ab/ab"},
      {Unity2d, R"({"sensor": true, "type": "static"})", R"({"type": "static"})", "/"},
      {Unity2d, R"({"sensor": true, "type": "static"})", R"({"type": "kinematic"})", "/ab"},
      {Unity2d, R"({"type": "kinematic"})", R"({"type": "static", "allTypes": true})", "/"},
      {Unity2d, R"({"type": "kinematic", "allTypes": true})", R"({"type": "static"})", "/ab"},
      {Unity2d, R"({"exclude": 1})", R"({"priority": 5})", "/"},
      {Unity2d, R"({"collision": 0, "include": 1})", R"({"collision": 0, "priority": 5})", "ab/ab"},
      {Unity2d, R"({"include": 1, "exclude": 1})", "{}", "/"},
      {Unity2d, R"({"include": 1})", R"({"exclude": 1})", "/"},
      {Unity2d, R"({"include": 1, "priority": 1})", R"({"exclude": 1})", "ab/ab"},
      {Unity2d, R"({"include": 1, "priority": -1})", R"({"exclude": 1})", "/"},
  };
  for (const auto& [engine, a, b, verdict] : cases) {
    EXPECT_EQ(brief(judge(engine, bodyOf(a), bodyOf(b)).verdict), verdict)
        << infoOf(engine).id << a << b;
  }
}

TEST(Judge, DoesNotDependOnWhichBodyComesFirst) {
  test::Random random(2);
  for (int round = 0; round < 9000; ++round) {
    const Engine engine = engines()[round % kEngineCount].engine;
    const Filter a = filterOf(engine, random.body("a"));
    const Filter b = filterOf(engine, random.body("b"));
    ASSERT_EQ(judge(engine, a, b), judge(engine, b, a).swapped()) << round;
  }
}

TEST(Body, StartsWithAllAllAndNone) {
  Body body;
  EXPECT_EQ(body.getCategoryBitmask(), kAllBits);
  EXPECT_EQ(body.getCollisionBitmask(), kAllBits);
  EXPECT_EQ(body.getContactTestBitmask(), 0U);
  EXPECT_EQ(body.setContactTestBitmask(0x80000000).getContactTestBitmask(), 0x80000000);
}

TEST(Uncertainty, IsOnlyAboutWhatAnUnknownFieldCouldChange) {
  const Body unsure = bodyOf(R"({"unknown": ["collision"]})");
  EXPECT_TRUE(doubtAbout(Engine::Cocos2dx, unsure, {}).response);
  EXPECT_FALSE(doubtAbout(Engine::Cocos2dx, unsure, {}).notification);
  EXPECT_FALSE(doubtAbout(Engine::Cocos2dx, unsure, bodyOf(R"({"collision": 0})")).any());
  EXPECT_FALSE(doubtAbout(Engine::SpriteKit, bodyOf(R"({"unknown": ["group"]})"), {}).any());
}

TEST(Uncertainty, CoversEveryValueThatAnUnknownFieldCouldHave) {
  test::Random random(3);
  for (int round = 0; round < 20000; ++round) {
    const Engine engine = engines()[round % kEngineCount].engine;
    std::array<Body, 2> truth = {random.body("a"), random.body("b")};
    std::array<Body, 2> known = truth;
    for (int hidden = 0; hidden < 3; ++hidden) {
      const Field field = kFields[random.below(kFieldCount)];
      known[random.below(2)].set(field, std::nullopt).unknown.set(field);
    }
    const Verdict real = judge(engine, filterOf(engine, truth[0]), filterOf(engine, truth[1]));
    const Verdict assumed = judge(engine, filterOf(engine, known[0]), filterOf(engine, known[1]));
    const Uncertainty doubt = doubtAbout(engine, known[0], known[1]);
    ASSERT_TRUE(doubt.response ||
                (real.aAffected == assumed.aAffected && real.bAffected == assumed.bAffected))
        << round;
    ASSERT_TRUE(doubt.notification ||
                (real.aHears == assumed.aHears && real.bHears == assumed.bHears))
        << round;
  }
}

TEST(FindEngine, TakesAnyCaseAndUsualAliases) {
  EXPECT_EQ(*findEngine("Cocos2d-X"), Engine::Cocos2dx);
  EXPECT_EQ(*findEngine("planck.js"), Engine::Planck);
  EXPECT_EQ(*findEngine("Box2D 3"), Engine::Box2d3);
  EXPECT_EQ(*findEngine("Axmol"), Engine::Cocos2dx);
  EXPECT_EQ(*findEngine("PyMunk"), Engine::Chipmunk);
  EXPECT_THAT(findEngine("godot").error().cause.english, testing::HasSubstr("different rules"));
  EXPECT_THAT(findEngine("rapeir").error().cause.english,
              testing::HasSubstr("Did you mean \"rapier\"?"));
}

}  // namespace
}  // namespace masklab
