#include <bit>
#include <map>
#include <tuple>

#include "masklab/layers.h"
#include "wishing.h"

namespace masklab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using FixOn = OnEveryEngine;
INSTANTIATE_TEST_SUITE_P(Engines, FixOn, testing::ValuesIn(engines().begin(), engines().end()),
                         nameOfEngine);

std::string adviceOf(const Scene& scene, const Repair& repair) {
  std::string advice;
  for (const Step& step : stepsOf(scene, repair.edits))
    advice += (advice.empty() ? "" : "; ") + step.text.english;
  return advice;
}

// Edits, other pairs changed, new sensors, and bits changed.
using Cost = std::tuple<int, int, int, int>;

Cost costOf(const Scene& before, const Scene& after) {
  int edits = 0;
  int sensors = 0;
  int bits = 0;
  for (std::size_t i = 0; i < before.bodies.size(); ++i) {
    for (const Field field : kFields) {
      if (before.bodies[i].get(field) == after.bodies[i].get(field)) continue;
      ++edits;
      if (field == Field::Sensor && after.bodies[i].get(field) == 1U) ++sensors;
      const Mask changed = before.bodies[i].valueIn(before.engine, field) ^
                           after.bodies[i].valueIn(before.engine, field);
      bits += isMask(field) ? std::popcount(changed) : 1;
    }
  }
  return {edits, otherPairsChanged(before, after), sensors, bits};
}

// Masks of two bits, all written out, so that brute force can try every value that matters.
Scene smallScene(Random& random, Engine engine) {
  Scene scene = randomScene(random, engine, 3);
  for (Body& body : scene.bodies) {
    for (const Field field : kFields) {
      if (isMask(field)) body.set(field, random.oneIn(2) ? 3 : random.below(4));
    }
  }
  return scene;
}

void tryEdits(const Scene& original, Scene& scene, int firstSlot, int edits, Cost& best) {
  if (meetsWishes(scene)) best = std::min(best, costOf(original, scene));
  for (int slot = firstSlot; edits > 0 && slot < 3 * kFieldCount; ++slot) {
    const Field field = kFields[slot % kFieldCount];
    if (field == Field::Type || !infoOf(scene.engine).has(field)) continue;
    Body& body = scene.bodies[slot / kFieldCount];
    const std::optional<FieldValue> old = body.get(field);
    for (int value = 0; value < (isSwitch(field) ? 2 : isMask(field) ? 8 : 5); ++value) {
      if (field == Field::Enabled && value == 0) continue;
      body.set(field, field == Field::Group ? value - 2 : value);
      if (body.get(field) != old) tryEdits(original, scene, slot + 1, edits - 1, best);
    }
    body.set(field, old);
  }
}

// Tries each cell of five layers, each move between them, and each switch.
bool oneStepWillDo(const Scene& scene) {
  std::vector<std::vector<Edit>> steps;
  const LayerMatrix matrix(scene);
  for (int a = 0; a < 5; ++a) {
    for (int b = 0; b <= a; ++b) steps.push_back(editsForCell(scene, a, b, !matrix.meet(a, b)));
    if (((infoOf(scene.engine).builtInLayers & ~matrix.layersInUse()) >> a & 1) != 0) continue;
    for (int body = 0; body < scene.bodyCount(); ++body)
      steps.push_back(withConsequences(scene, {body, Field::Category, 1U << a}));
  }
  for (int body = 0; body < scene.bodyCount(); ++body) {
    for (const Field field : {Field::Sensor, Field::Events, Field::AllTypes})
      steps.push_back({{body, field, 1 - scene.bodies[body].valueIn(scene.engine, field)}});
  }
  return std::ranges::any_of(steps, [&](const std::vector<Edit>& edits) {
    Scene edited = scene;
    applyEdits(edited, edits);
    EXPECT_TRUE(hasWholeMatrix(edited));
    return meetsWishes(edited);
  });
}

void checkLayeredRepairs(Engine engine) {
  Random random(6);
  for (int compared = 0; compared < 20;) {
    Scene scene = randomScene(random, engine, 4);
    scene.expect = randomWishes(scene, random, 2);
    if (meetsWishes(scene) || solve(scene).refusal) continue;
    const Repair repair = fix(scene, {.fewestEdits = true});
    ASSERT_TRUE(!repair.refusal && meetsWishes(repair.scene) && hasWholeMatrix(repair.scene))
        << writeScene(scene);
    ASSERT_TRUE(stepsOf(scene, repair.edits).size() == 1 || !oneStepWillDo(scene))
        << writeScene(scene) << adviceOf(scene, repair);
    ++compared;
  }
}

TEST_P(FixOn, RanksAsBruteForceDoesByEditsThenOtherPairsThenBits) {
  if (GetParam().layered) return checkLayeredRepairs(engine());
  Random random(6);
  int compared = 0;
  while (compared < 10) {
    Scene scene = smallScene(random, engine());
    scene.expect = randomWishes(scene, random, 2);
    if (meetsWishes(scene) || solve(scene).refusal) continue;
    const Repair repair = fix(scene, {.fewestEdits = true});
    ASSERT_FALSE(repair.refusal) << writeScene(scene);
    ASSERT_TRUE(meetsWishes(repair.scene) && repair.fewest) << writeScene(scene);
    const Cost cost = costOf(scene, repair.scene);
    Cost best = cost;
    Scene tried = scene;
    tryEdits(scene, tried, 0, std::min(std::get<0>(cost), 2), best);
    ASSERT_EQ(cost, best) << writeScene(scene) << adviceOf(scene, repair);
    ++compared;
  }
}

TEST_P(FixOn, NeedsNoMoreEditsThanBrokeTheSceneAndListsAllThatItDid) {
  Random random(7);
  for (int round = 0; round < 15; ++round) {
    Scene scene = randomScene(random, engine(), 3 + random.below(6), round % 2);
    scene.expect = wishesReadOff(scene, random, 1 + round % 2);
    const std::size_t breaks = 1 + round % 3;
    for (std::size_t i = 0; i < breaks; ++i) {
      const int entry = random.below(scene.entryCount());
      const std::span<const Field> fields = scene.entry(entry).fields();
      const Field field = fields[random.below(static_cast<int>(fields.size()))];
      // fix undoes none of these by itself.
      if (field == Field::Type || field == Field::Priority || field == Field::Enabled ||
          field == Field::Types || isOverride(field))
        continue;
      const bool isRow = GetParam().layered && field == Field::Collision;
      const FieldValue value =
          isRow ? scene.entry(entry).valueIn(engine(), field) ^ 1U << random.below(4)
                : random.valueOf(field);
      applyEdits(scene, withConsequences(scene, {entry, field, value}));
    }
    const Repair repair = fix(scene, {.fewestEdits = true});
    ASSERT_FALSE(repair.refusal) << writeScene(scene);
    ASSERT_LE(stepsOf(scene, repair.edits).size(), breaks)
        << writeScene(scene) << adviceOf(scene, repair);
    Scene edited = scene;
    applyEdits(edited, repair.edits);
    ASSERT_TRUE(meetsWishes(edited) && hasWholeMatrix(edited));
    ASSERT_EQ(writeScene(edited), writeScene(repair.scene));
    ASSERT_GE(static_cast<int>(repair.sideEffects.size()), otherPairsChanged(scene, edited));
  }
}

TEST(Fix, MendsEveryReportedMistakeAsItsAuthorWouldHaveWanted) {
  const std::map<std::string, std::string> advice = {
      {"cocos-contact-on-one-body", "add bit 1 (b) to a's contact mask"},
      {"cocos-contact-left-at-default",
       "add bit 0 to missile's contact mask; add bit 0 to ship's contact mask"},
      {"spritekit-both-static", "change ship's type to dynamic"},
      {"box2d-category-six", "remove bits 1, 2 (green) from green's collision mask"},
      {"box2d-kinematic-areas", "change area's type to dynamic"},
      {"box2d-kinematic-item-in-room", "change item's type to dynamic"},
      {"box2d3-events-on-sensor-only", "switch sensorEvents on for visitor (enableSensorEvents)"},
      {"chipmunk-friendly-arrows",
       "set blue-arrow's category to 0x01; remove bit 0 from blue-soldier's collision mask"},
      {"matter-different-groups", "remove bit 0 (net, hoop-edge) from hoop-edge's collision mask"},
      {"matter-ghost-area", "make area a sensor"},
      {"matter-solid-to-some-sensor-to-others", "make player a sensor"},
      {"matter-both-static", "change shape-2's type to dynamic"},
      {"rapier-kinematic-sensor",
       "switch allTypes on for moving-sensor (ActiveCollisionTypes.ALL)"},
      {"rapier-events-off", "switch events on for b (COLLISION_EVENTS)"},
      {"godot3-hidden-top-bit", "remove layer 32 from player's collision mask"},
      {"godot3-empty-mask-still-hears", "remove layer 2 (area) from visitor's collision mask"},
      {"godot4-one-body-immovable", "add layer 3 (b) to a's collision mask"},
      {"godot4-layer-number-as-mask", "set detector's collision mask to 0x080000"},
      {"godot3-both-areas-hear", "switch events off for target (monitoring)"},
  };
  for (const auto& [id, scene] : mistakes()) {
    const Repair repair = fix(scene);
    ASSERT_FALSE(repair.refusal) << id;
    EXPECT_THAT(check(repair.scene), IsEmpty()) << id;
    EXPECT_EQ(adviceOf(scene, repair), advice.at(id)) << id;
  }
}

Scene mistake(const std::string& id) {
  for (const Mistake& each : mistakes()) {
    if (each.id == id) return each.scene;
  }
  ADD_FAILURE() << id;
  return {};
}

TEST(Fix, NamesACauseThatTheFewestEditsLeaveInPlace) {
  const Repair repair = fix(mistake("box2d-category-six"), {.fewestEdits = true});
  EXPECT_THAT(repair.caution.english, HasSubstr("not a power of two"));
  EXPECT_THAT(messagesOf(repair.sideEffects),
              testing::Contains(HasSubstr("green and another green no longer collide")));
}

TEST(Fix, SpendsMoreEditsToKeepOtherPairsWhenAsked) {
  const Scene scene = mistake("box2d-category-six");
  const Repair repair = fix(scene, {.keepOtherPairs = true});
  EXPECT_EQ(repair.edits.size(), 2);
  EXPECT_EQ(otherPairsChanged(scene, repair.scene), 0);
}

TEST(Fix, CorrectsACategoryThatIsNoSingleBitBeforeAnyMask) {
  const Scene scene = sceneOf(R"({"engine": "spritekit", "categories": ["player", "wall", "star"],
    "bodies": [{"name": "player", "category": 1, "collision": 2, "contact": 4},
               {"name": "wall", "category": 2, "type": "static"},
               {"name": "star", "category": 3, "collision": 0, "contact": 1, "type": "static"}],
    "expect": [{"a": "player", "b": "star", "collide": false}]})");
  const Repair repair = fix(scene);
  EXPECT_THAT(repair.edits, ElementsAre(Edit{2, Field::Category, 4}));
  EXPECT_TRUE(repair.mendsOddValue);
  ASSERT_FALSE(repair.alternatives.empty());
  for (const Repair& other : repair.alternatives) {
    EXPECT_THAT(check(other.scene), IsEmpty());
    EXPECT_NE(other.edits, repair.edits);
  }
}

TEST(Fix, CorrectsALayerNumberThoughTheOtherMaskWouldDo) {
  const Scene scene = sceneOf(R"({"engine": "godot3",
    "bodies": [{"name": "arrow", "category": 0, "collision": 3, "sensor": true},
               {"name": "wall", "category": 1}, {"name": "hero", "category": 2},
               {"name": "goblin", "category": 4, "collision": 1}],
    "expect": [{"a": "arrow", "b": "goblin", "notify": true}]})");
  EXPECT_THAT(fix(scene).edits, ElementsAre(Edit{0, Field::Collision, 4}));
}

TEST_P(FixOn, KeepsOtherPairsAtLeastAsWellWhenAskedTo) {
  Random random(9);
  for (int round = 0; round < 15; ++round) {
    Scene scene = randomScene(random, engine(), 3 + random.below(6));
    scene.expect = randomWishes(scene, random, 2);
    const Repair plain = fix(scene);
    if (plain.refusal) continue;
    const Repair careful = fix(scene, {.keepOtherPairs = true});
    EXPECT_LE(otherPairsChanged(scene, careful.scene), otherPairsChanged(scene, plain.scene))
        << writeScene(scene);
    EXPECT_LE(careful.sideEffects.size(), plain.sideEffects.size()) << writeScene(scene);
  }
}

TEST(Fix, KeepsOtherPairsWithoutSpoilingTheOpenHalvesOfWishedOnes) {
  const Scene scene = sceneOf(R"({"engine": "rapier",
    "bodies": [{"name": "a", "category": 7, "collision": 6, "events": true},
               {"name": "b", "collision": 7, "events": true},
               {"name": "c", "category": 1, "collision": 4, "type": "kinematic"}],
    "expect": [{"a": "b", "b": "c", "notify": true}, {"a": "b", "b": "b", "notify": true},
               {"a": "a", "b": "c", "collide": false, "notify": true},
               {"a": "b", "b": "a", "collide": false, "notify": true}]})");
  EXPECT_EQ(fix(scene, {.keepOtherPairs = true}).sideEffects.size(), 1);
}

TEST(Fix, UnticksACellRatherThanMakeAWallATrigger) {
  const Scene scene = sceneOf(R"({"engine": "unity2d",
    "bodies": [{"name": "hero", "category": 64}, {"name": "wall", "category": 128, "type": "static"}],
    "expect": [{"a": "hero", "b": "wall", "collide": false}]})");
  for (const Edit& edit : fix(scene).edits) EXPECT_EQ(edit.field, Field::Collision);
}

TEST(Fix, ChangesATypeOnlyAsTheLastResortAndSaysSo) {
  EXPECT_THAT(fix(mistake("matter-both-static")).caution.english, HasSubstr("last resort"));
  // Making the sensor dynamic would take one edit.
  const Scene scene =
      sceneOf(R"({"engine": "rapier", "expect": [{"a": "a", "b": "b", "notify": true}],
    "bodies": [{"name": "a", "type": "kinematic", "events": true}, {"name": "b", "type": "static"}]})");
  EXPECT_THAT(adviceOf(scene, fix(scene)), HasSubstr("allTypes"));
}

TEST(Fix, KeepsAMovingBodyMovingAndATriggerInPlace) {
  const Scene truck =
      sceneOf(R"({"engine": "box2d", "expect": [{"a": "truck", "b": "debris", "collide": "debris"}],
    "bodies": [{"name": "truck", "velocity": [2, 0]}, {"name": "debris"}]})");
  EXPECT_EQ(adviceOf(truck, fix(truck)), "change truck's type to kinematic");
  const Scene zone =
      sceneOf(R"({"engine": "unity2d", "expect": [{"a": "hero", "b": "zone", "notify": true}],
    "bodies": [{"name": "hero", "type": "static"}, {"name": "zone", "type": "static", "sensor": true}]})");
  EXPECT_THAT(adviceOf(zone, fix(zone)), HasSubstr("type to kinematic"));
}

TEST(Fix, TicksOneCellOfALayerMatrixInEveryBodyOfBothLayers) {
  const Scene scene = sceneOf(R"({"engine": "creator3", "categories": ["DEFAULT", "hero", "enemy"],
    "bodies": [{"name": "hero", "category": "hero"}, {"name": "bat", "category": "enemy"}, {"name": "orc", "category": "enemy"}],
    "expect": [{"a": "hero", "b": {"category": "enemy"}, "collide": true}]})");
  const Repair repair = fix(scene);
  EXPECT_EQ(adviceOf(scene, repair),
            "tick hero (group 1) × enemy (group 2) in the collision matrix");
  EXPECT_EQ(repair.edits.size(), 3);
}

TEST(Fix, EnablesABodyButNeverDisablesOne) {
  Scene scene =
      sceneOf(R"({"engine": "box2d", "bodies": [{"name": "a", "enabled": false}, {"name": "b"}],
    "expect": [{"a": "a", "b": "b", "collide": true}]})");
  EXPECT_EQ(adviceOf(scene, fix(scene)), "enable a");
  scene.bodies[0].set(Field::Enabled, 1);
  scene.expect = {{"a", "b", Wanted::No, Wanted::No}};
  EXPECT_THAT(adviceOf(scene, fix(scene)), testing::Not(HasSubstr("disable")));
}

TEST(Fix, ReplacesALayerNumberInAQuerysMask) {
  const Scene scene =
      sceneOf(R"({"engine": "unity2d", "bodies": [{"name": "ground", "category": "1 << 8"}],
    "queries": [{"name": "feet", "collision": 8}], "expect": [{"query": "feet", "body": "ground", "hits": true}]})");
  EXPECT_EQ(fix(scene).scene.queries[0].get(Field::Collision), 256);
}

TEST(Fix, LeavesLockedBodiesAlone) {
  const Scene scene = sceneOf(
      R"({"engine": "box2d", "bodies": [{"name": "a", "collision": 1}, {"name": "b", "category": 2}],
    "expect": [{"a": "a", "b": "b", "collide": true}]})");
  EXPECT_EQ(fix(scene, {.lock = {0}}).edits.at(0).body, 1);
  EXPECT_TRUE(fix(scene, {.lock = {0, 1}}).refusal);
}

TEST(Fix, RefusesWhatNoTypeCouldMend) {
  const std::optional<Refusal> refusal =
      fix(sceneOf(R"({"engine": "box2d", "bodies": [{"name": "a"}, {"name": "b"}],
    "expect": [{"a": "a", "b": "a", "collide": false}, {"a": "a", "b": "b", "notify": "a"}]})"))
          .refusal;
  ASSERT_TRUE(refusal && refusal->proven);
  EXPECT_THAT(refusal->conflict, ElementsAre(1));
}

TEST(Fix, KeepsTheSpellingOfEveryMaskThatItDidNotEdit) {
  const Scene scene = sceneOf(R"({"categories": ["player", "enemy", "coin"],
    "bodies": [{"name": "hero", "category": "1 << 0", "collision": "0b0010", "contact": "enemy"},
               {"name": "coin", "category": 4, "contact": ["player"]}],
    "expect": [{"a": "hero", "b": "coin", "notify": true}]})");
  const Repair repair = fix(scene);
  EXPECT_EQ(adviceOf(scene, repair), "add coin to hero's contact mask");
  for (const char* spelling : {"1 << 0", "0b0010", R"(["player"])", "enemy|coin"}) {
    EXPECT_THAT(writeScene(repair.scene), HasSubstr(spelling));
  }
}

TEST(Fix, KeepsBitsPastTheEnginesWidth) {
  const Repair repair =
      fix(sceneOf(R"({"engine": "box2d", "expect": [{"a": "a", "b": "b", "collide": true}],
    "bodies": [{"name": "a", "collision": "0x10001"}, {"name": "b", "category": 2}]})"));
  EXPECT_EQ(repair.scene.bodies[0].get(Field::Collision), 0x10003);
}

TEST(Fix, WritesAnUnknownFieldThatAWishDependsOnAndWarnsOfIt) {
  const Repair repair = fix(sceneOf(R"({"expect": [{"a": "a", "b": "b", "collide": true}],
    "bodies": [{"name": "a", "unknown": ["collision", "contact"]}, {"name": "b"}]})"));
  ASSERT_EQ(repair.edits.size(), 1);
  EXPECT_THAT(check(repair.scene), IsEmpty());
  EXPECT_TRUE(repair.scene.bodies[0].unknown.has(Field::Contact));
  EXPECT_THAT(repair.caution.english, HasSubstr("a's collision mask is unknown"));
  EXPECT_FALSE(repair.fewest);
}

TEST(Fix, MendsASceneInWhichEverythingIsWrong) {
  Random random(8);
  Scene model = randomScene(random, Engine::Cocos2dx, 14);
  model.expect = wholeBehaviour(model);
  const Repair repair = fix(blank(model));
  ASSERT_FALSE(repair.refusal);
  EXPECT_TRUE(meetsWishes(repair.scene));
}

}  // namespace
}  // namespace masklab::test
