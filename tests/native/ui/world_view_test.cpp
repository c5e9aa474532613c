// What the visitor sees happen in the world, and which pair is explained.
#include "visitor.h"

namespace masklab::test {
namespace {

std::string pairOf(Visitor& visitor) {
  const ui::Pair pair = visitor.app.session().pair();
  return visitor.scene().bodies[pair.a].name + ' ' + visitor.scene().bodies[pair.b].name;
}

TEST(WorldView, EveryLessonComesToRestInThePictureBeforeAndAfterItsHint) {
  for (const Preset& preset : presets()) {
    SCOPED_TRACE(preset.id);
    Visitor visitor(preset.id);
    const std::string before = visitor.app.announcement().english;
    for (const bool hinted : {false, true}) {
      if (hinted) visitor.followHint();
      visitor.wait(5);
      EXPECT_FALSE(visitor.app.wantsFrames());
      EXPECT_FALSE(visitor.sees("has left the picture"));
    }
    EXPECT_NE(visitor.app.announcement().english, before);
  }
}

TEST(WorldView, TheHintedBitShowsBox3LandEvenWhilePaused) {
  Visitor visitor;
  visitor.wait(3);
  visitor.use("Pause");
  visitor.use("box2 collision bit 2");
  visitor.wait(3);
  EXPECT_NEAR(visitor.positionOf("box3").y, 1.5 + 0.6, 0.05);
  EXPECT_NEAR(visitor.positionOf("box3").x, -0.8, 0.1);
}

TEST(WorldView, TheHintOutlivesAnotherPairAnEditAndAnUndo) {
  Visitor visitor;
  visitor.use("First body of the pair", "0");
  visitor.use("box1 contact bit 1");
  EXPECT_TRUE(visitor.sees("Click the ringed bit"));
  visitor.use("box2 collision bit 2");
  EXPECT_FALSE(visitor.sees("Click the ringed bit"));
  visitor.use("Undo");
  visitor.use("Remove box1");
  EXPECT_EQ(visitor.hinted(), "box2 collision bit 2");
  EXPECT_TRUE(visitor.sees("Click the ringed bit"));
}

TEST(WorldView, ReplayAndApplyPlayWhilePaused) {
  for (const char* button : {"Reset and replay", "Apply: "}) {
    Visitor visitor("silent-callback");
    visitor.wait(3);
    visitor.use("Pause");
    visitor.use("Lint");
    visitor.use(visitor.labelWith(button));
    visitor.wait(1);
    EXPECT_EQ(visitor.world().stepCount(), 60U);
    EXPECT_EQ(visitor.sees("begin: bullet and enemy"), button[0] == 'A');
  }
}

TEST(WorldView, AnEditThatRestingBodiesCanShowActsOnThemAndAnyOtherReplays) {
  Visitor visitor;
  visitor.wait(3);
  visitor.use("box1 collision bit 1");
  EXPECT_GT(visitor.world().stepCount(), 0U);
  visitor.wait(3);
  visitor.use("box1 collision bit 1");
  EXPECT_EQ(visitor.world().stepCount(), 0U);
}

TEST(WorldView, ThePairFollowsAnEditAndSurvivesUndo) {
  Visitor visitor;
  visitor.use("box1 collision bit 1");
  EXPECT_EQ(pairOf(visitor), "box2 box1");
  visitor.use("Undo");
  EXPECT_EQ(pairOf(visitor), "box2 box1");
  visitor.use("Remove box1");
  visitor.use("Lesson", "3");
  visitor.use("Undo");
  visitor.use("Undo");
  EXPECT_EQ(pairOf(visitor), "box2 box1");
}

TEST(WorldView, OnlyThisPairIsAskedForAndKeepsGravityAndTheArena) {
  Visitor visitor(sceneOf(R"({"gravity": [0, 0], "arena": false,
    "bodies": [{"name": "a"}, {"name": "b"}, {"name": "c"}]})"));
  visitor.use("a and c collide. No notification is sent.");
  EXPECT_EQ(visitor.world().bodies().size(), 3U);
  visitor.use("Only this pair");
  EXPECT_EQ(visitor.world().bodies().size(), 2U);
  EXPECT_FALSE(visitor.world().arena());
  const double speed = visitor.world().velocityOf(0).y;
  visitor.use("Step");
  EXPECT_EQ(visitor.world().velocityOf(0).y, speed);
}

TEST(WorldView, ARenameKeepsTheWorldAndARemovalKeepsTheColours) {
  Visitor visitor;
  visitor.wait(3);
  const std::uint32_t steps = visitor.world().stepCount();
  visitor.use("box3 name", "ghost");
  EXPECT_EQ(visitor.world().stepCount(), steps);
  EXPECT_TRUE(visitor.sees("begin: box1 and ghost"));
  visitor.use("Remove box1");
  EXPECT_EQ(visitor.app.session().keyOf(1), 2);
}

TEST(WorldView, ABodyInsideAnotherCanBeDragged) {
  Visitor visitor(sceneOf(R"({"bodies": [{"name": "gem", "collision": 0, "position": [0, 0.5]},
    {"name": "fog", "shape": {"box": [4, 3]}, "position": [0, 1.5]}]})"));
  visitor.wait(1);
  const ImVec2 gem = visitor.app.state().dragHandles.front().centre();
  visitor.drag(gem, gem - ImVec2(0, 100));
  EXPECT_GT(visitor.positionOf("gem").y, 1.2);
  EXPECT_NEAR(visitor.positionOf("fog").y, 1.5, 0.02);
}

TEST(WorldView, ABodyThatLeavesHasAMarkerByWhichItIsFetchedBack) {
  Visitor visitor(sceneOf(R"({"bodies": [{"name": "crate", "position": [-2, 0.5]},
    {"name": "lift", "type": "kinematic", "position": [0, 1], "velocity": [6, 0]}]})"));
  visitor.wait(8);
  EXPECT_TRUE(visitor.sees("lift has left the picture."));
  EXPECT_FALSE(visitor.app.wantsFrames());
  visitor.drag(visitor.app.state().dragHandles.back().centre(), visitor.find(kWorld)->box.centre());
  EXPECT_FALSE(visitor.sees("lift has left the picture."));
}

}  // namespace
}  // namespace masklab::test
