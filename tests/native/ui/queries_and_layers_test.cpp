// Rays, the layer matrix and LÖVE's list of what to ignore, as a visitor meets them.
#include "visitor.h"

namespace masklab::test {
namespace {

TEST(Rays, SayWhyTheyMissAndHitOnceTheMaskIsTheLayersValue) {
  Visitor visitor("ray-ignores-ground");
  visitor.wait(2);
  EXPECT_TRUE(visitor.sees("feet passes through ground"));
  EXPECT_TRUE(visitor.sees("LayerMask.GetMask(\"Ground\")"));
  visitor.followHint();
  visitor.wait(1);
  EXPECT_TRUE(visitor.sees("feet hits ground"));
  EXPECT_EQ(visitor.scene().entry(2).valueIn(Engine::Unity2d, Field::Collision), 64U);
}

TEST(Rays, ThatDoNotCrossTheBodyAreNotSaidToHitIt) {
  Visitor visitor("ray-ignores-ground");
  visitor.app.edit().moveRay(2, Ray{{0, 3}, {2, 4}});
  visitor.wait(0);
  EXPECT_TRUE(visitor.sees("feet does not cross ground here. If it did, it would pass through."));
  visitor.followHint();
  const char* const verdict = "feet does not cross ground here. If it did, it would hit.";
  EXPECT_TRUE(visitor.sees(verdict));
  EXPECT_EQ(visitor.app.announcement().english, verdict);
}

TEST(Rays, StartOutsideEveryBodyWhenAdded) {
  for (const Preset& preset : presets()) {
    Visitor visitor(preset.id);
    visitor.use("Add a ray");
    const Vec2 start =
        visitor.app.session().simulation().rayOf(visitor.scene().queries.back()).from;
    for (const BodyId id : visitor.world().bodies()) {
      const Vec2 at = visitor.world().poseOf(id).position;
      const Shape shape = visitor.world().shapeOf(id);
      EXPECT_TRUE(std::abs(start.x - at.x) > shape.width / 2 ||
                  std::abs(start.y - at.y) > shape.height / 2)
          << preset.id;
    }
  }
}

TEST(Rays, MoveByTheirEndsInOneStepOfTheHistory) {
  Visitor visitor("ray-ignores-ground");
  visitor.wait(2);
  const Ray before = *visitor.scene().queries[0].ray;
  const std::vector<ui::Rect>& handles = visitor.app.state().dragHandles;
  const ImVec2 end = std::max_element(handles.begin(), handles.end(), [](auto a, auto b) {
                       return a.y < b.y;
                     })->centre();
  visitor.drag(end, end + ImVec2(60, 0));
  visitor.app.movePointer(end + ImVec2(60, 0), false);
  visitor.wait(0.1);
  visitor.wait(0.1);
  EXPECT_GT(visitor.scene().queries[0].ray->to.x, before.to.x + 0.3);
  EXPECT_EQ(visitor.scene().queries[0].ray->from.x, before.from.x);
  visitor.use("Undo");
  EXPECT_EQ(visitor.scene().queries[0].ray->to.x, before.to.x);
}

TEST(LayerMatrixView, ACellChangesBothRows) {
  Visitor visitor("ray-ignores-ground");
  visitor.use("Matrix");
  if (visitor.find("Layer matrix") != nullptr) visitor.use("Layer matrix");
  visitor.use(visitor.labelWith("Ground × Player"));
  EXPECT_EQ(visitor.scene().bodies[0].getCollisionBitmask(Engine::Unity2d), ~Mask{1 << 7});
  EXPECT_EQ(visitor.scene().bodies[1].getCollisionBitmask(Engine::Unity2d), ~Mask{1 << 6});
}

TEST(LayerMatrixView, APairThatIsUntickedLeavesNothingInTheLog) {
  Visitor visitor("ray-ignores-ground");
  visitor.wait(2);
  ASSERT_TRUE(visitor.sees("begin: ground and player"));
  visitor.use("Matrix");
  visitor.use(visitor.labelWith("Ground × Player"));
  visitor.wait(2);
  EXPECT_TRUE(visitor.sees("No notification so far."));
}

TEST(LayerField, ShowsTheLayersNumberAndTakesItOrItsName) {
  Visitor visitor("ray-ignores-ground");
  const char* const field = "player category layer number";
  EXPECT_EQ(visitor.find(field)->value, "7");
  const std::pair<const char*, int> taken[] = {{"8", 8},      {"6", 6},     {"0", 0},
                                               {"Player", 7}, {"３１", 31}, {"1 << 3", 3}};
  for (const auto& [typed, layer] : taken) {
    visitor.use(field, typed);
    EXPECT_EQ(visitor.scene().bodies[1].getCategoryBitmask(Engine::Unity2d), Mask{1} << layer);
    EXPECT_EQ(visitor.find(field)->value, std::to_string(layer));
  }
  for (const char* typed : {"32", "-1", "1.5", "1, 2", "Ground | Player"}) {
    visitor.use(field, typed);
    EXPECT_THAT(visitor.find(field)->description, testing::HasSubstr("from 0 to 31")) << typed;
  }
}

TEST(LoveView, ShowsTheCategoriesToIgnore) {
  Visitor visitor("inverted-mask");
  EXPECT_EQ(visitor.find(visitor.hinted())->on, true);
  visitor.followHint();
  visitor.wait(3);
  EXPECT_EQ(visitor.find(visitor.hinted())->on, false);
  EXPECT_GT(visitor.positionOf("player").y, 2);
}

}  // namespace
}  // namespace masklab::test
