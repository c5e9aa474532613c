#include <algorithm>

#include "wishing.h"

namespace masklab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using PortFrom = OnEveryEngine;
INSTANTIATE_TEST_SUITE_P(Engines, PortFrom, testing::ValuesIn(engines().begin(), engines().end()),
                         nameOfEngine);

bool alike(Verdict a, Verdict b) {
  return a.aAffected == b.aAffected && a.bAffected == b.bAffected && a.notifies() == b.notifies();
}

TEST(Port, LosesNothingOfHundredsOfKindsOnAFewLayers) {
  Scene scene = sceneOf(R"({"engine": "box2d", "bodies": []})");
  for (int index = 0; index < 600; ++index) {
    scene.bodies.emplace_back().name = "kind" + std::to_string(index);
    scene.set(index, Field::Category, 1 << (index % 8));
  }
  const Port ported = port(scene, Engine::Godot4);
  EXPECT_THAT(ported.losses, IsEmpty());
  EXPECT_THAT(diff(scene, ported.scene).changed, IsEmpty());
}

TEST_P(PortFrom, KeepsEachPairOrListsItAndLosesNoneIfThereIsAWay) {
  Random random(9);
  for (int round = 0; round < 45; ++round) {
    const Scene scene = randomScene(random, engine(), 2 + random.below(4), round % 2);
    const Engine target = engines()[round % engines().size()].engine;
    const Port ported = port(scene, target);
    ASSERT_FALSE(validate(ported.scene));
    ASSERT_EQ(ported.scene.engine, target);
    ASSERT_TRUE(hasWholeMatrix(ported.scene)) << writeScene(scene) << infoOf(target).id;
    ASSERT_LE(diff(scene, ported.scene).changed.size(), ported.losses.size());
    for (const PairChange& loss : ported.losses) ASSERT_FALSE(loss.reason.empty());
    const std::vector<QueryCell> hitsNow = queryMatrix(ported.scene);
    for (const QueryCell& cell : queryMatrix(scene)) {
      const bool listed = std::ranges::any_of(ported.losses, [&](const PairChange& loss) {
        return loss.a == scene.bodyCount() && loss.b == cell.body;
      });
      ASSERT_EQ(listed, hitsNow[cell.body].hits != cell.hits)
          << writeScene(scene) << infoOf(target).id;
    }
    for (int body = 0; body < scene.bodyCount(); ++body) {
      for (const Field field : {Field::Type, Field::Sensor}) {
        const bool named = std::ranges::any_of(ported.changes, [&](const BodyChange& change) {
          return change.body == body && change.field == field;
        });
        ASSERT_TRUE(named ||
                    filtersOf(scene)[body].get(field) == filtersOf(ported.scene)[body].get(field));
      }
    }
    for (const Cell& cell : matrix(scene)) {
      const Verdict now = verdictOn(ported.scene, cell.a, cell.b);
      const bool listed = std::ranges::any_of(ported.losses, [&](const PairChange& loss) {
        return loss.a == cell.a && loss.b == cell.b;
      });
      ASSERT_TRUE(listed ? now != cell.verdict : alike(now, cell.verdict))
          << writeScene(scene) << infoOf(target).id;
    }
    Scene wished = blank(ported.scene);
    wished.expect = wholeBehaviour(scene);
    const Solution exact = solve(wished);
    if (!exact.refusal && wholeBehaviour(exact.scene) == wished.expect) {
      ASSERT_THAT(messagesOf(ported.losses), IsEmpty()) << writeScene(scene) << infoOf(target).id;
    }
  }
}

TEST(Port, KeepsAllSevenNotifyingPairsOfTheRocketGame) {
  const Scene game = sceneOf(R"({"engine": "spritekit", "bodies": [
    {"name": "missile", "category": 1, "collision": 0, "contact": 14},
    {"name": "ship", "category": 2, "collision": 14, "contact": 14},
    {"name": "asteroid", "category": 4, "collision": 6, "contact": 8},
    {"name": "planet", "category": 8, "collision": 8, "contact": 0}]})");
  const auto notifying = [](const Scene& scene) {
    return std::ranges::count_if(matrix(scene),
                                 [](const Cell& cell) { return cell.verdict.notifies(); });
  };
  Scene copied = game;
  copied.engine = Engine::Cocos2dx;
  const Port ported = port(game, Engine::Cocos2dx);
  EXPECT_EQ(notifying(game), 7);
  EXPECT_EQ(notifying(copied), 1);
  EXPECT_EQ(notifying(ported.scene), 7);
  EXPECT_THAT(messagesOf(ported.losses),
              ElementsAre("ship and planet now push each other, not just one way."));
}

TEST(Port, KeepsNumbersThatMeanTheSameThere) {
  const Port ported = port(sceneOf(R"({"engine": "box2d", "bodies": [
    {"name": "a", "category": "0b0110", "group": -3}, {"name": "b", "collision": "1 << 2"}]})"),
                           Engine::Matter);
  EXPECT_THAT(ported.losses, IsEmpty());
  EXPECT_THAT(writeScene(ported.scene),
              testing::AllOf(HasSubstr("0b0110"), HasSubstr("1 << 2"), HasSubstr("-3")));
}

TEST(Port, DoesNotDropABodyThroughTheFloorToKeepANotification) {
  const Port ported = port(sceneOf(R"({"bodies": [
    {"name": "hero", "category": 1, "collision": 4, "contact": 2},
    {"name": "ghost", "category": 2, "collision": 4, "contact": 1},
    {"name": "floor", "category": 4, "type": "static"}]})"),
                           Engine::Box2d);
  EXPECT_TRUE(verdictOn(ported.scene, 0, 2).collides());
  EXPECT_TRUE(verdictOn(ported.scene, 1, 2).collides());
  EXPECT_THAT(messagesOf(ported.losses), testing::Contains("hero and ghost no longer notify."));
}

TEST(Port, MakesTheStillBodyTheAreaAndSaysWhatItMeansIfBothMove) {
  Scene scene = sceneOf(R"({"bodies": [
    {"name": "arrow", "category": 1, "collision": 0, "contact": 2, "velocity": [5, 0]},
    {"name": "target", "category": 2, "collision": 0, "contact": 1, "type": "static"}]})");
  const Port ported = port(scene, Engine::Godot4);
  EXPECT_THAT(ported.losses, IsEmpty());
  EXPECT_FALSE(filtersOf(ported.scene)[0].sensor);

  scene.bodies[1].setType(BodyType::Dynamic);
  EXPECT_THAT(port(scene, Engine::Godot4).changes.at(0).message.english,
              HasSubstr("move it from code"));
}

TEST(Port, GivesTheReasonForALoss) {
  const Port ported = port(
      sceneOf(
          R"({"engine": "spritekit", "bodies": [{"name": "truck", "collision": 0}, {"name": "debris"}]})"),
      Engine::Box2d);
  EXPECT_THAT(ported.losses.at(0).reason.english, HasSubstr("always goes both ways"));
}

TEST(Diff, GoesByBehaviourAndNotByNumbersOrOrder) {
  const Scene before = sceneOf(R"({"engine": "godot4", "queries": [{"name": "ray", "collision": 2}],
    "bodies": [{"name": "a", "collision": 2}, {"name": "b", "category": 2, "collision": 0}, {"name": "gone"}]})");
  Scene after = sceneOf(R"({"engine": "godot4", "queries": [{"name": "ray", "collision": 8}],
    "bodies": [{"name": "new"}, {"name": "b", "category": 8, "collision": 0}, {"name": "a", "category": 4, "collision": 8}]})");
  const Diff renumbered = diff(before, after);
  EXPECT_TRUE(renumbered.same());
  EXPECT_THAT(renumbered.added, ElementsAre(0));
  EXPECT_THAT(renumbered.removed, ElementsAre(2));

  after.bodies[1].setCategoryBitmask(16);
  EXPECT_THAT(messagesOf(diff(before, after).changed),
              ElementsAre("b and a no longer collide.", "ray no longer hits b."));
}

TEST(Port, FitsThirtyTwoBitsIntoSixteen) {
  Scene scene = {Engine::Matter};
  for (int bit = 0; bit < 32; ++bit) {
    scene.bodies.push_back(
        Body{"k" + std::to_string(bit)}.setCategoryBitmask(1U << bit).setCollisionBitmask(
            0x11111111U << bit % 4));
  }
  EXPECT_THAT(messagesOf(port(scene, Engine::Box2d).losses), IsEmpty());
}

TEST(Port, ListsPairsThatDependOnAnUnknownFieldAndKeepsItUnknown) {
  const Port ported =
      port(sceneOf(R"({"engine": "box2d", "bodies": [{"name": "a", "unknown": ["collision"]}]})"),
           Engine::Godot4);
  EXPECT_THAT(messagesOf(ported.losses), ElementsAre(HasSubstr("unknown field")));
  EXPECT_TRUE(ported.scene.bodies[0].unknown.has(Field::Collision));
}

}  // namespace
}  // namespace masklab::test
