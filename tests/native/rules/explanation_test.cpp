#include <gmock/gmock.h>

#include <algorithm>

#include "fixtures.h"
#include "masklab/judge.h"

namespace masklab {
namespace {

using test::bodyOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> failedChecks(const Explanation& explanation) {
  std::vector<std::string> codes;
  for (const Reason& reason : explanation.reasons) {
    if (!reason.open) codes.emplace_back(reason.code);
  }
  return codes;
}

TEST(Explanation, SaysWhichHalfIsMissing) {
  const Explanation explanation =
      judge(Engine::Cocos2dx, bodyOf(R"({"name": "box2", "category": 2, "collision": 1})"),
            bodyOf(R"({"name": "box3", "category": 4, "collision": 6})"));
  const Reason& first = explanation.reasons.at(0);
  EXPECT_EQ(first.text.english,
            "box3 lists box2, but box2's collision mask 0x01 lacks box3's category 0x04, and "
            "cocos2d-x needs both.");
  EXPECT_EQ(first.operands.at(0).result(), 0U);
  EXPECT_EQ(first.operands.at(1).result(), 2U);
  EXPECT_EQ(explanation.summary.english,
            "box2 and box3 pass through each other. No notification is sent.");
}

TEST(Explanation, CallsMeetingAWallACollisionAndNotAOneWayPush) {
  const Body wall = bodyOf(R"({"name": "wall", "type": "static"})");
  EXPECT_EQ(judge(Engine::Cocos2dx, wall, bodyOf(R"({"name": "ball"})")).summary.english,
            "ball collides with wall, which does not give way. No notification is sent.");
}

TEST(Brief, TellsMeetingAWallFromAOneWayPush) {
  const auto responseTo = [](const char* other) {
    const Filter a = filterOf(Engine::SpriteKit, Body{});
    const Filter b = filterOf(Engine::SpriteKit, bodyOf(other));
    const Verdict verdict = judge(Engine::SpriteKit, a, b);
    return briefOf(responseOf(Engine::SpriteKit, a, b, verdict), verdict, {}, "hero", "b")
        .response.english;
  };
  EXPECT_EQ(responseTo(R"({"type": "static"})"), "collide");
  EXPECT_EQ(responseTo(R"({"collision": 0})"), "only hero responds");
}

TEST(Explanation, NamesEveryFailedCheckInTheEnginesOrder) {
  const Body shy = bodyOf(
      R"({"type": "kinematic", "collision": 0, "solverMask": 0, "sensor": true, "group": -1})");
  EXPECT_THAT(failedChecks(judge(Engine::Rapier, shy, shy)),
              ElementsAre("all-types", "collision-both", "solver-both", "sensor", "nothing-moves",
                          "events-either"));
  EXPECT_THAT(
      failedChecks(judge(Engine::Cocos2dx, shy, shy)),
      ElementsAre("group-blocks", "collision-both", "sensor", "nothing-moves", "contact-both"));
}

TEST(Explanation, PointsOutBitsPastTheEnginesWidth) {
  const Explanation explanation =
      judge(Engine::Box2d, bodyOf(R"({"category": 65536})"), bodyOf(R"({"collision": 65537})"));
  EXPECT_THAT(explanation.reasons.at(0).text.english, HasSubstr("only past the engine's 16 bits"));
}

TEST(Explanation, SpeaksOfTheCellOfALayerMatrix) {
  const Scene scene =
      test::sceneOf(R"({"engine": "unity2d", "categories": ["Default", null, null, "Hero"],
    "bodies": [{"name": "hero", "category": "Hero", "collision": "~Default"}, {"name": "wall", "collision": "~Hero"}]})");
  EXPECT_EQ(explain(scene, 0, 1).reasons.at(0).text.english,
            "hero is on Hero (layer 3) and wall on Default (layer 0), and that cell of the "
            "collision matrix is not ticked.");
}

TEST(Explanation, GivesLovesMaskAsTheListToIgnore) {
  const Explanation explanation =
      judge(Engine::Love, bodyOf(R"({"collision": "~6"})"), bodyOf(R"({"category": 2})"));
  EXPECT_THAT(explanation.reasons.at(0).text.english,
              testing::StartsWith("a's setMask(2, 3) ignores b's setCategory(2)."));
}

TEST(Explanation, LabelsAnAssumptionJustWhereItDecides) {
  const auto summaryWith = [](const char* other) {
    return judge(Engine::Unity2d, bodyOf(R"({"exclude": 1})"), bodyOf(other)).summary.english;
  };
  EXPECT_THAT(summaryWith(R"({"exclude": 2, "priority": 1})"), HasSubstr("assumption"));
  EXPECT_THAT(summaryWith(R"({"exclude": 2})"), Not(HasSubstr("assumption")));
  EXPECT_THAT(summaryWith(R"({"include": 1, "priority": 1})"), Not(HasSubstr("assumption")));
}

TEST(Explanation, QuotesNoValueForAnUnknownMask) {
  const Explanation explanation = judge(Engine::Box2d, bodyOf(R"({"unknown": ["collision"]})"), {});
  EXPECT_THAT(failedChecks(explanation), ElementsAre("unknown-field"));
  EXPECT_EQ(explanation.reasons.size(), 1U);
  EXPECT_THAT(explanation.summary.english, HasSubstr("unknown"));
}

TEST(Explanation, HasAFailedCheckForWhateverDoesNotHappen) {
  test::Random random(4);
  for (int round = 0; round < 4500; ++round) {
    const Explanation explanation =
        judge(engines()[round % kEngineCount].engine, random.body("p"), random.body("q"));
    const auto failsFor = [&](Aspect other) {
      return std::any_of(
          explanation.reasons.begin(), explanation.reasons.end(),
          [&](const Reason& reason) { return !reason.open && reason.aspect != other; });
    };
    const Verdict& verdict = explanation.verdict;
    ASSERT_EQ(failsFor(Aspect::Notification), !verdict.aAffected || !verdict.bAffected) << round;
    ASSERT_TRUE(verdict.notifies() || failsFor(Aspect::Response)) << round;
    for (const Reason& reason : explanation.reasons) {
      ASSERT_THAT(reason.text.english + reason.text.chinese, Not(HasSubstr("{"))) << reason.code;
    }
  }
}

}  // namespace
}  // namespace masklab
