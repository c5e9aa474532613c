#include <gmock/gmock.h>

#include <map>

#include "fixtures.h"
#include "masklab/analysis.h"

namespace masklab {
namespace {

using test::sceneOf;
using testing::HasSubstr;

TEST(Matrix, HasEachPairOnceAndTheDiagonal) {
  std::string pairs;
  for (const Cell& cell : matrix({.bodies = {{"x"}, {"y"}, {"z"}}})) {
    pairs += std::to_string(cell.a) + std::to_string(cell.b) + ' ';
  }
  EXPECT_EQ(pairs, "00 01 02 11 12 22 ");
}

TEST(Check, ReadsEachFormOfAWish) {
  Scene scene = sceneOf(R"({"engine": "godot4", "bodies": [{"name": "ball", "events": true},
      {"name": "wall", "type": "static"}, {"name": "bully", "collision": 0}]})");
  using enum Wanted;
  const std::pair<Wish, bool> cases[] = {{{"ball", "wall", Yes}, true},
                                         {{"ball", "wall", OnlyA}, true},
                                         {{"ball", "wall", No}, false},
                                         {{"wall", "wall", Yes}, false},
                                         {{"ball", "bully", Yes}, false},
                                         {{"bully", "ball", OnlyB}, true},
                                         {{"bully", "wall", No, No}, true},
                                         {{"ball", "wall", NoWish, Yes}, true},
                                         {{"ball", "wall", NoWish, OnlyB}, false},
                                         {{"ball", "ball", Yes, Yes}, true}};
  for (const auto& [wish, met] : cases) {
    scene.expect = {wish};
    EXPECT_EQ(check(scene).empty(), met) << describe(wish).english;
  }
}

TEST(Check, LeavesAWishUndecidedOnlyIfItHangsOnAnUnknownField) {
  Scene scene = sceneOf(R"({"bodies": [{"name": "x", "unknown": ["collision"]}, {"name": "y"}]})");
  scene.expect = {{"x", "y", Wanted::Yes},
                  {"x", "y", Wanted::NoWish, Wanted::No},
                  {"x", "y", Wanted::Yes, Wanted::Yes}};
  const std::vector<WishFailure> failures = check(scene);
  ASSERT_EQ(failures.size(), 2U);
  EXPECT_TRUE(failures[0].undecided);
  EXPECT_THAT(failures[0].message.english, HasSubstr("x's collision mask is unknown"));
  EXPECT_FALSE(failures[1].undecided);
}

TEST(Check, TellsTheCauseOfEveryReportedMistake) {
  const std::map<std::string, const char*> causes = {
      {"cocos-contact-on-one-body",
       "b lists a, but a's default contact mask 0x00 lacks b's category"},
      {"cocos-contact-left-at-default", "default contact mask 0x00"},
      {"spritekit-both-static", "only reports a pair that has a dynamic body"},
      {"box2d-category-six", "category 6 is not a power of two"},
      {"box2d-kinematic-areas", "only reports a pair that has a dynamic body"},
      {"box2d-kinematic-item-in-room", "only reports a pair that has a dynamic body"},
      {"box2d3-events-on-sensor-only", "sensor has sensor events on, but visitor has not"},
      {"chipmunk-friendly-arrows", "default collision mask 0xFFFFFFFF"},
      {"matter-different-groups", "Different groups decide nothing"},
      {"matter-ghost-area", "takes a sensor"},
      {"matter-solid-to-some-sensor-to-others", "takes a sensor, which then collides with nothing"},
      {"matter-both-static", "only reports a pair that has a dynamic body"},
      {"rapier-kinematic-sensor", "ActiveCollisionTypes.ALL"},
      {"rapier-events-off", "they are off by default"},
      {"godot3-hidden-top-bit", "shares layer 32"},
      {"godot3-empty-mask-still-hears", "either is enough"},
      {"godot4-one-body-immovable", "a ignores b"},
      {"godot4-layer-number-as-mask", "layer 20, whose value is 524288"},
      {"godot3-both-areas-hear", "target has monitoring (events) on"},
  };
  const std::vector<test::Mistake> mistakes = test::mistakes();
  ASSERT_EQ(mistakes.size(), causes.size());
  for (const auto& [id, scene] : mistakes) {
    const std::vector<WishFailure> failures = check(scene);
    ASSERT_FALSE(failures.empty()) << id;
    EXPECT_THAT(failures[0].message.english, HasSubstr(causes.at(id)));
  }
}

TEST(Describe, PutsAnEditAsAdvice) {
  const Scene scene = sceneOf(R"({"categories": ["player", "coin"], "bodies": [
      {"name": "hero", "category": 1, "contact": 4}, {"name": "bat", "category": 4}]})");
  const std::pair<Edit, const char*> cases[] = {
      {{0, Field::Contact, 6}, "add coin to hero's contact mask"},
      {{0, Field::Collision, ~4U}, "remove bit 2 (bat) from hero's collision mask"},
      {{0, Field::Contact, 3}, "set hero's contact mask to player|coin"},
      {{1, Field::Sensor, 1}, "make bat a sensor"},
      {{1, Field::Group, -1}, "put bat in group -1"},
      {{1, Field::Category, std::nullopt}, "leave bat's category at its default"}};
  for (const auto& [edit, advice] : cases) EXPECT_EQ(describe(scene, edit).english, advice);
}

}  // namespace
}  // namespace masklab
