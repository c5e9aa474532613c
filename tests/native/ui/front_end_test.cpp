#include <set>

#include "visitor.h"

namespace masklab::test {
namespace {

using testing::HasSubstr;

TEST(FrontEnd, AClickOnBit2OfBox2sCollisionMaskMakesBox3LandOnIt) {
  Visitor visitor;
  visitor.wait(3);
  EXPECT_NEAR(visitor.positionOf("box3").y, 0.6, 0.05);
  EXPECT_TRUE(visitor.sees("box2 and box3 pass through each other"));
  EXPECT_TRUE(visitor.sees("begin: box1 and box3"));

  visitor.use("box2 collision bit 2");
  EXPECT_EQ(visitor.scene().bodies[1].getCollisionBitmask(), 0x05U);
  EXPECT_TRUE(visitor.sees("box2 and box3 collide"));
  visitor.use("Reset and replay");
  visitor.wait(3);
  EXPECT_NEAR(visitor.positionOf("box3").y, 1.5 + 0.6, 0.05);
}

TEST(FrontEnd, AToggleReachesEveryCopyWithoutRestartingTheWorld) {
  Visitor visitor("one-way-debris");
  visitor.wait(0.5);
  visitor.use("debris contact bit 0");
  EXPECT_EQ(visitor.world().stepCount(), 30U);
  for (const char* name : {"debris", "debris#4"}) {
    EXPECT_EQ(visitor.world().getContactTestBitmask(*visitor.world().find(name)), 1U);
  }
}

TEST(FrontEnd, RunsAtOneSpeedOnAnyScreenAndWantsNoFramesAtRest) {
  for (const int hertz : {30, 60, 144}) {
    Visitor visitor;
    for (int frame = 0; frame < hertz; ++frame) visitor.app.frame(1.0 / hertz);
    EXPECT_EQ(visitor.world().stepCount(), 60U) << hertz;
    visitor.wait(5);
    EXPECT_FALSE(visitor.app.wantsFrames());
  }
}

TEST(FrontEnd, PausesStepsAndSlowsDown) {
  Visitor visitor;
  visitor.use("Pause");
  visitor.wait(1);
  visitor.use("Step");
  EXPECT_EQ(visitor.world().stepCount(), 1U);
  visitor.use("Slow motion");
  visitor.use("Play");
  visitor.wait(1);
  EXPECT_EQ(visitor.world().stepCount(), 1U + 12U);
}

TEST(FrontEnd, ARefusedValueChangesNothingAndSaysWhy) {
  Visitor visitor;
  visitor.use("box1 collision hex value", "1 || 2");
  EXPECT_EQ(visitor.scene().bodies[0].getCollisionBitmask(), 0x03U);
  EXPECT_THAT(visitor.find("box1 collision hex value")->description, HasSubstr("||"));
  visitor.use("box1 name", "box2");
  EXPECT_TRUE(visitor.find("box1 name")->invalid);
  EXPECT_FALSE(visitor.app.session().canUndo());
}

TEST(FrontEnd, EveryEditCanBeUndoneAndRedone) {
  Visitor visitor("coin");
  std::vector<std::string> history = {writeScene(visitor.scene())};
  const std::pair<const char*, const char*> edits[] = {
      {"hero name", "%s##英雄"}, {"Add a body", ""},  {"coin collision all", ""},
      {"coin type", "0"},        {"Remove coin", ""}, {"Engine", "1"}};
  for (const auto& [label, value] : edits) {
    visitor.use(label, value);
    history.push_back(writeScene(visitor.scene()));
  }
  EXPECT_EQ(std::set(history.begin(), history.end()).size(), history.size());
  EXPECT_THAT(history[1], HasSubstr(R"("a": "%s##英雄")"));
  for (std::size_t back = history.size() - 1; back-- > 0;) {
    visitor.use("Undo");
    EXPECT_EQ(writeScene(visitor.scene()), history[back]);
  }
  visitor.use("Redo");
  EXPECT_EQ(writeScene(visitor.scene()), history[1]);
}

TEST(FrontEnd, ShowsOnlyTheEnginesFieldsUnderItsOwnNames) {
  Visitor visitor("groups");
  EXPECT_TRUE(visitor.sees("maskBits (default)"));
  EXPECT_EQ(visitor.find("arm contact bit 0"), nullptr);
  visitor.chooseEngine(Engine::Godot4);
  EXPECT_TRUE(visitor.sees("collision_layer"));
  EXPECT_TRUE(visitor.sees("documented"));
  EXPECT_EQ(visitor.find("arm group"), nullptr);
  EXPECT_THAT(visitor.find("arm category bit 0")->description, HasSubstr("ayer 1"));
}

TEST(FrontEnd, AWishInTheMatrixLeadsToEditsThatMeetIt) {
  Visitor visitor;
  visitor.use("box1 and box2 collide. No notification is sent.");
  EXPECT_EQ(visitor.world().bodies().size(), 3U);
  visitor.use("Notify");
  EXPECT_TRUE(visitor.sees("A wish is not met."));
  EXPECT_TRUE(visitor.sees("box1's contact mask"));
  visitor.use("Apply the edits");
  visitor.wait(2);
  EXPECT_TRUE(visitor.sees("Every wish is met."));
  EXPECT_TRUE(visitor.sees("begin: box1 and box2"));
}

TEST(FrontEnd, ProposesMoreEditsWhereTheFewestWouldChangeOtherPairs) {
  Visitor visitor(sceneOf(R"({"engine": "chipmunk",
    "bodies": [{"name": "arrow"}, {"name": "friend"}, {"name": "foe"}],
    "expect": [{"a": "arrow", "b": "friend", "collide": false}, {"a": "arrow", "b": "foe", "collide": true}]})"));
  EXPECT_TRUE(visitor.sees("Proposed edits"));
  EXPECT_FALSE(visitor.sees("Side effect: friend and foe"));
  visitor.use("Apply the edits");
  EXPECT_TRUE(visitor.sees("Every wish is met."));
  EXPECT_TRUE(visitor.sees("friend and foe collide"));
}

TEST(FrontEnd, SwitchingTheEngineOffersToKeepTheBehaviour) {
  Visitor visitor;
  visitor.chooseEngine(Engine::SpriteKit);
  EXPECT_TRUE(visitor.sees("1 pair behaves differently"));
  visitor.use("Keep the behaviour");
  EXPECT_EQ(visitor.scene().engine, Engine::SpriteKit);
  EXPECT_TRUE(visitor.sees("box2 and box3 pass through each other"));
}

TEST(FrontEnd, AWishCanBeMadeForAWholeRowInOneStep) {
  Visitor visitor;
  visitor.use("Pairs to wish for", "2");
  visitor.use("Pass through");
  ASSERT_EQ(visitor.scene().expect.size(), 3U);
  for (const Wish& wish : visitor.scene().expect) EXPECT_EQ(wish.a, "box3");
  visitor.use("Undo");
  EXPECT_TRUE(visitor.scene().expect.empty());
}

TEST(FrontEnd, SurvivesAVisitorWhoUsesControlsAtRandom) {
  const char* const typed[] = {"",           "0",    "1",    "2",    "7", "-1",
                               "0x80000000", "1e30", "2, 3", "%s##", "\n"};
  Random random(7);
  for (const Preset& preset : presets()) {
    Visitor visitor(preset.id);
    for (int move = 0; move < 120; ++move) {
      const std::vector<ui::Control>& controls = visitor.app.controls();
      const ImGuiID id = controls[random.below(static_cast<int>(controls.size()))].id;
      visitor.app.activate({id, typed[random.below(std::size(typed))]});
      visitor.app.frame(0.05);
      ASSERT_TRUE(readScene(writeScene(visitor.scene())));
    }
  }
}

TEST(FrontEnd, WorksWithoutBodies) {
  Visitor visitor;
  visitor.use("Lesson", std::to_string(presets().size()));
  EXPECT_TRUE(visitor.sees("no bodies yet"));
  visitor.use("Add a body");
  visitor.use("Remove box1");
  EXPECT_TRUE(visitor.scene().bodies.empty());
}

}  // namespace
}  // namespace masklab::test
