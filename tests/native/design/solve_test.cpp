#include <bit>

#include "wishing.h"

namespace masklab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using SolveOn = OnEveryEngine;
INSTANTIATE_TEST_SUITE_P(Engines, SolveOn, testing::ValuesIn(engines().begin(), engines().end()),
                         nameOfEngine);

TEST(Solve, NeverUsesMoreBitsThanTheSceneDidWhenAskedForFew) {
  Random random(3);
  Scene scene;
  for (int kind = 0; kind < 30; ++kind) {
    Body& body = scene.bodies.emplace_back(Body{"k" + std::to_string(kind)});
    body.setCategoryBitmask(1U << random.below(6)).setCollisionBitmask(random.below(64));
    body.setContactTestBitmask(random.below(64));
  }
  const Solution solution = solve(scene, {.minimal = true});
  EXPECT_LE(solution.bits, 6);
  EXPECT_THAT(solution.sideEffects, IsEmpty());
}

TEST_P(SolveOn, MeetsWishesReadOffRandomScenesWithOneNamedBitAKind) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    Scene model = randomScene(random, engine(), round == 0 ? GetParam().bits : 1 + random.below(7),
                              round % 3);
    model.expect = wishesReadOff(model, random, 1 + round % 3);
    const Scene scene = blank(model);
    const Solution solution = solve(scene);
    ASSERT_FALSE(solution.refusal) << writeScene(model);
    ASSERT_TRUE(meetsWishes(sceneOf(writeScene(solution.scene)))) << writeScene(model);
    ASSERT_TRUE(hasWholeMatrix(solution.scene)) << writeScene(solution.scene);
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
      const Body& body = solution.scene.bodies[i];
      const Mask category = body.getCategoryBitmask(engine());
      ASSERT_TRUE(std::has_single_bit(category));
      ASSERT_EQ(solution.scene.categories[std::countr_zero(category)], body.name);
      ASSERT_EQ(body.type(), scene.bodies[i].type());
    }
  }
}

TEST_P(SolveOn, KeepsEveryPairOfASceneThatMeetsItsWishesAlready) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    Scene scene = randomScene(random, engine(), 2 + random.below(6), round % 3);
    scene.expect = wishesReadOff(scene, random, 3);
    const Solution solution = solve(scene, {.minimal = round % 2 == 1});
    ASSERT_FALSE(solution.refusal) << writeScene(scene);
    ASSERT_EQ(otherPairsChanged(scene, solution.scene), 0) << writeScene(scene);
    ASSERT_TRUE(meetsWishes(solution.scene) && hasWholeMatrix(solution.scene)) << writeScene(scene);
  }
}

// Whether any `size` of the wishes from `first` on conflict, together with those chosen.
bool hasConflict(const Scene& scene, Scene chosen, std::size_t first, std::size_t size) {
  if (size == 0) return !possibleByBruteForce(chosen);
  for (std::size_t wish = first; wish < scene.expect.size(); ++wish) {
    chosen.expect.push_back(scene.expect[wish]);
    if (hasConflict(scene, chosen, wish + 1, size - 1)) return true;
    chosen.expect.pop_back();
  }
  return false;
}

TEST_P(SolveOn, AgreesWithBruteForceAndNamesASmallestConflict) {
  Random random(3);
  int refusals = 0;
  for (int round = 0; round < 60; ++round) {
    Scene scene = randomScene(random, engine(), 3);
    Scene none = scene;
    // Most rounds have only wishes that are possible alone, for conflicts of several.
    for (const Wish& wish : randomWishes(scene, random, 7)) {
      Scene alone = none;
      alone.expect = {wish};
      if (round % 6 == 0 || !solve(alone).refusal) scene.expect.push_back(wish);
    }
    const std::optional<Refusal> refusal = solve(scene).refusal;
    ASSERT_EQ(!refusal, possibleByBruteForce(scene)) << writeScene(scene);
    if (!refusal) continue;
    ++refusals;
    ASSERT_TRUE(refusal->proven && refusal->smallest);
    ASSERT_FALSE(hasConflict(scene, none, 0, refusal->conflict.size() - 1)) << writeScene(scene);
    for (const int wish : refusal->conflict) none.expect.push_back(scene.expect[wish]);
    ASSERT_FALSE(possibleByBruteForce(none)) << writeScene(scene);
  }
  EXPECT_GT(refusals, 5);
}

TEST_P(SolveOn, SharesBitsWhenThereAreMoreKindsThanBits) {
  Random random(4);
  Scene model = randomScene(random, engine(), 8);
  for (int i = 8; i < 48; ++i) {
    model.bodies.push_back(model.bodies[random.below(8)]);
    model.bodies.back().name = "k" + std::to_string(i);
  }
  model.expect = wholeBehaviour(model);
  const Solution solution = solve(blank(model));
  ASSERT_FALSE(solution.refusal);
  EXPECT_TRUE(meetsWishes(sceneOf(writeScene(solution.scene))));
  EXPECT_TRUE(hasWholeMatrix(solution.scene));
  EXPECT_FALSE(solution.fewest);
}

// Tries every category, collision mask and contact mask of one bit.
bool oneBitWillDo(Scene scene) {
  for (Mask choice = 0; choice < 1U << 3 * scene.bodies.size(); ++choice) {
    Mask rest = choice;
    for (Body& body : scene.bodies) {
      body.setCategoryBitmask(rest & 1)
          .setCollisionBitmask(rest >> 1 & 1)
          .setContactTestBitmask(rest >> 2 & 1);
      rest >>= 3;
    }
    if (meetsWishes(scene) && hasWholeMatrix(scene)) return true;
  }
  return false;
}

TEST_P(SolveOn, MinimalUsesOneBitJustWhenBruteForceFindsThatOneWillDo) {
  Random random(5);
  for (int round = 0; round < 12; ++round) {
    Scene model = randomScene(random, engine(), 3);
    model.expect = wholeBehaviour(model);
    const Solution solution = solve(blank(model), {.minimal = true});
    ASSERT_FALSE(solution.refusal);
    EXPECT_TRUE(solution.fewest);
    EXPECT_EQ(solution.bits <= 1, oneBitWillDo(solution.scene)) << writeScene(model);
  }
}

Scene loners(const char* engine, int count) {
  Scene scene = {*findEngine(engine)};
  for (int a = 0; a < count; ++a) {
    scene.bodies.push_back({"k" + std::to_string(a)});
    for (int b = 0; b <= a; ++b) {
      scene.expect.push_back(
          {scene.bodies[a].name, scene.bodies[b].name, a == b ? Wanted::Yes : Wanted::No});
    }
  }
  return scene;
}

TEST(Solve, ProvesTheFewestBitsForKindsThatMeetOnlyTheirOwn) {
  for (const char* engine : {"spritekit", "cocos2d-x"}) {
    const Solution solution = solve(loners(engine, 4), {.minimal = true});
    EXPECT_EQ(solution.bits, 4);
    EXPECT_TRUE(solution.fewest);
  }
}

TEST(Solve, SaysThatItGaveUpWhenItProvedNothing) {
  const std::optional<Refusal> refusal = solve(loners("spritekit", 33)).refusal;
  ASSERT_TRUE(refusal);
  EXPECT_FALSE(refusal->proven);
  EXPECT_THAT(refusal->conflict, IsEmpty());
  EXPECT_THAT(refusal->why.english, HasSubstr("gave up"));
}

TEST(Solve, WritesWhatAPersonWould) {
  const Solution solution = solve(sceneOf(R"({"engine": "box2d",
    "bodies": [{"name": "hero"}, {"name": "coin", "type": "static"}, {"name": "wall", "type": "static"}],
    "expect": [{"a": "hero", "b": "coin", "collide": false, "notify": true}]})"));
  EXPECT_EQ(writeScene(solution.scene), writeScene(sceneOf(R"({"engine": "box2d",
    "categories": ["hero", "coin", "wall"],
    "bodies": [{"name": "hero", "category": "hero", "collision": "hero|coin|wall"},
               {"name": "coin", "category": "coin", "collision": "hero", "type": "static", "sensor": true},
               {"name": "wall", "category": "wall", "collision": "hero", "type": "static"}],
    "expect": [{"a": "hero", "b": "coin", "collide": false, "notify": true}]})")));
  EXPECT_THAT(solution.sideEffects, IsEmpty());
}

TEST(Solve, KeepsTheBitsAndNamesThatBodiesHaveToThemselves) {
  const Solution solution = solve(sceneOf(R"({"categories": ["enemy", "player"],
    "bodies": [{"name": "hero", "category": "player"}, {"name": "bat", "category": "enemy"}, {"name": "rock"}]})"));
  EXPECT_THAT(solution.scene.categories, ElementsAre("enemy", "player", "rock"));
}

TEST(Solve, NamesBitsAfterBodiesWhoseNamesAreNotFitForIt) {
  Scene scene;
  for (const char* name : {"all", "none", "a|b", "~x", "0x10", " ", "kind0", "玩家", "1 << 3"})
    scene.bodies.push_back({name});
  for (const bool minimal : {false, true}) EXPECT_FALSE(validate(solve(scene, {minimal}).scene));
}

TEST(Solve, ExplainsEachKindOfConflictAndTheWayRound) {
  struct Case {
    const char* engine;
    const char* wishes;
    std::vector<int> conflict;
    const char* why;
    const char* workaround;
  };
  const std::vector<Case> cases = {
      {"matter",
       R"({"a":"a","b":"c","collide":true}, {"a":"a","b":"b","collide":"b"})",
       {1},
       "both ways",
       "heavier"},
      {"box2d", R"({"a":"a","b":"b","notify":"a"})", {0}, "one listener", "listener"},
      {"box2d",
       R"({"a":"a","b":"b","collide":true,"notify":false})",
       {0},
       "every pair that collides",
       "ignore"},
      {"box2d", R"({"a":"wall","b":"wall","notify":true})", {0}, "these types", "dynamic"},
      {"godot4", R"({"a":"a","b":"wall","collide":"wall"})", {0}, "these types", "dynamic"},
      {"rapier",
       R"({"a":"a","b":"b","collide":true}, {"a":"b","b":"a","collide":false})",
       {0, 1},
       "No engine",
       "drop"},
      {"matter",
       R"({"a":"a","b":"wall","collide":true}, {"a":"b","b":"wall","collide":true},
                    {"a":"c","b":"wall","collide":true}, {"a":"a","b":"b","collide":false,"notify":true})",
       {0, 1, 3},
       "sensor",
       "two shapes"},
      {"rapier",
       R"({"a":"a","b":"a","collide":true,"notify":false}, {"a":"b","b":"b","collide":true,"notify":false},
                    {"a":"a","b":"b","notify":true})",
       {0, 1, 2},
       "events",
       "ignore"},
  };
  for (const Case& each : cases) {
    SCOPED_TRACE(each.wishes);
    const std::optional<Refusal> refusal =
        solve(
            sceneOf(
                std::string(
                    R"({"bodies": [{"name":"a"}, {"name":"b"}, {"name":"c"}, {"name":"wall","type":"static"}], "engine": ")") +
                each.engine + R"(", "expect": [)" + each.wishes + "]}"))
            .refusal;
    ASSERT_TRUE(refusal && refusal->proven);
    EXPECT_EQ(refusal->conflict, each.conflict);
    EXPECT_THAT(refusal->why.english, HasSubstr(each.why));
    EXPECT_THAT(refusal->workaround.english, HasSubstr(each.workaround));
  }
}

TEST(Solve, SettlesTheUnknownFieldsThatAWishDependsOn) {
  const Solution solution = solve(sceneOf(R"({"engine": "box2d",
    "bodies": [{"name": "a", "unknown": ["collision", "sensor"]}, {"name": "b"}, {"name": "c", "unknown": ["sensor"]}],
    "expect": [{"a": "a", "b": "b", "collide": true}]})"));
  ASSERT_FALSE(solution.refusal);
  EXPECT_THAT(check(solution.scene), IsEmpty());
  EXPECT_TRUE(solution.scene.bodies[2].unknown.has(Field::Sensor));
  EXPECT_THAT(messagesOf(solution.sideEffects),
              testing::Contains(HasSubstr("a and c may behave differently")));
}

TEST(Solve, NeitherPromisesNorRefutesWhatDependsOnAnUnknownType) {
  for (const char* guess : {"dynamic", "static"}) {
    const std::optional<Refusal> refusal = solve(sceneOf(std::string(R"({"engine": "box2d",
      "expect": [{"a": "a", "b": "wall", "collide": true}],
      "bodies": [{"name": "wall", "type": "static"}, {"name": "a", "unknown": ["type"], "type": ")") +
                                                         guess + "\"}]}"))
                                               .refusal;
    ASSERT_TRUE(refusal);
    EXPECT_FALSE(refusal->proven);
    EXPECT_THAT(refusal->why.english, HasSubstr("a's type"));
  }
}

TEST(Solve, TakesAnEmptyScene) {
  EXPECT_FALSE(solve({}).refusal);
  EXPECT_FALSE(solve({}, {.minimal = true}).refusal);
  EXPECT_FALSE(fix({}).refusal);
  EXPECT_THAT(port({}, Engine::Rapier).losses, IsEmpty());
}

}  // namespace
}  // namespace masklab::test
