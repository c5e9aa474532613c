// Each lesson, held to its caption: by what its bodies do when they meet in its own world.
#include <gmock/gmock.h>

#include <map>

#include "../world/world_fixtures.h"
#include "masklab/analysis.h"

namespace masklab::test {
namespace {

using Meetings = std::map<std::string, std::string>;

Scene lesson(const char* id) { return sceneOf((*findPreset(id))->scene); }

// Each pair of kinds that touched within four seconds, with who was affected and whether it
// notified.
Meetings watch(const Scene& scene) {
  World world = worldOf(scene);
  const auto kindOf = [&](BodyId id) {
    return world.nameOf(id).substr(0, world.nameOf(id).find('#'));
  };
  std::set<std::string> notified;
  Meetings meetings;
  for (int step = 0; step < 4 * kStepsPerSecond; ++step) {
    for (const Event& event : world.step())
      notified.insert(kindOf(event.a) + ' ' + kindOf(event.b));
    for (const auto& [a, b, verdict, point, normal] : world.touches()) {
      if (kindOf(a) == kindOf(b)) continue;
      meetings[kindOf(a) + ' ' + kindOf(b)] = !verdict.collides() ? "pass"
                                              : verdict.aAffected == verdict.bAffected
                                                  ? "collide"
                                                  : "pushes " + kindOf(verdict.aAffected ? a : b);
    }
  }
  for (const std::string& pair : notified) meetings[pair] += ", notify";
  return meetings;
}

TEST(Presets, DoWhatTheirCaptionsSay) {
  const std::map<std::string, Meetings> expected = {
      {"three-boxes",
       {{"box1 box2", "collide"}, {"box1 box3", "pass, notify"}, {"box2 box3", "pass"}}},
      {"header-vs-engine", {{"box2 box3", "pushes box3"}}},
      {"silent-callback", {{"bullet enemy", "collide"}}},
      {"coin", {{"hero coin", "pass, notify"}}},
      {"no-friendly-fire",
       {{"ally arrow", "pass"}, {"ally foe", "collide, notify"}, {"foe arrow", "collide, notify"}}},
      {"one-way-debris", {{"truck debris", "pushes debris"}}},
      {"groups",
       {{"torso arm", "pass"},
        {"torso crate", "collide, notify"},
        {"arm crate", "collide, notify"}}},
      {"layer-number", {{"trap player", "pass"}}},
      {"ray-ignores-ground", {{"ground player", "pushes player, notify"}}},
      {"trigger-needs-body", {{"player door", "pass"}}},
      {"inverted-mask", {{"player ledge", "pass"}}},
  };
  ASSERT_EQ(expected.size(), presets().size());
  for (const Preset& preset : presets()) {
    EXPECT_EQ(watch(sceneOf(preset.scene)), expected.at(preset.id)) << preset.id;
  }
}

TEST(Presets, ComeToRestWithinFourSeconds) {
  for (const Preset& preset : presets()) {
    World world = worldOf(preset.scene);
    world.step(4 * kStepsPerSecond);
    EXPECT_TRUE(world.atRest()) << preset.id;
  }
}

TEST(Presets, TheTruckEndsWithAllTheDebrisSweptAheadOfIt) {
  World world = worldOf(lesson("one-way-debris"));
  world.step(4 * kStepsPerSecond);
  const double front = positionOf(world, "truck").x + world.shapeOf(idOf(world, "truck")).width / 2;
  EXPECT_GT(front, 0.5);
  for (const BodyId id : world.bodies().subspan(1))
    EXPECT_GT(world.poseOf(id).position.x, front + 0.2);
}

TEST(Presets, ChangeAsTheirCaptionsPromise) {
  Scene header = lesson("header-vs-engine");
  header.engine = Engine::Cocos2dx;
  EXPECT_EQ(watch(header).at("box2 box3"), "pass");

  Scene silent = lesson("silent-callback");
  silent.bodies[1].setContactTestBitmask(0x01);
  EXPECT_EQ(watch(silent).at("bullet enemy"), "collide, notify");

  Scene layers = lesson("layer-number");
  layers.bodies[0].setCollisionBitmask(4);
  EXPECT_EQ(watch(layers).at("trap player"), "pass, notify");

  Scene ray = lesson("ray-ignores-ground");
  EXPECT_THAT(*worldOf(ray).cast("feet"), testing::IsEmpty());
  ray.set(ray.bodyCount(), Field::Collision, 64);
  EXPECT_EQ(worldOf(ray).cast("feet")->size(), 1U);

  Scene trigger = lesson("trigger-needs-body");
  trigger.set(0, Field::Type, static_cast<FieldValue>(BodyType::Kinematic));
  EXPECT_EQ(watch(trigger).at("player door"), "pass, notify");

  Scene inverted = lesson("inverted-mask");
  inverted.bodies[0].setCollisionBitmask(0xFFFF);
  EXPECT_EQ(watch(inverted).at("player ledge"), "pushes player, notify");
}

TEST(Presets, MeetTheirWishesUnlessTheyShowAMistake) {
  const std::set<std::string> mistakes = {"silent-callback", "layer-number", "ray-ignores-ground",
                                          "trigger-needs-body", "inverted-mask"};
  for (const Preset& preset : presets())
    EXPECT_EQ(check(sceneOf(preset.scene)).empty(), !mistakes.contains(preset.id)) << preset.id;
}

}  // namespace
}  // namespace masklab::test
