// Rays, the layer matrix and LÖVE's list of what to ignore, as a visitor meets them.
#include "visitor.h"

namespace masklab::test {
namespace {

TEST(Rays, SayWhyTheyMissAndHitOnceTheBitIsSet) {
  Visitor visitor("ray-ignores-ground");
  visitor.wait(2);
  EXPECT_TRUE(visitor.sees("feet passes through ground"));
  visitor.followHint();
  visitor.wait(1);
  EXPECT_TRUE(visitor.sees("feet hits ground"));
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
