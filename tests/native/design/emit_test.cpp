// tests/node/engines runs the emitted code. These tests cover the languages that it cannot run.
#include <set>
#include <sstream>

#include "design/emit/names.h"
#include "wishing.h"

namespace masklab::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

using EmitFor = OnEveryEngine;
INSTANTIATE_TEST_SUITE_P(Engines, EmitFor, testing::ValuesIn(engines().begin(), engines().end()),
                         nameOfEngine);

const std::vector<std::string> kHostileNames = {"class",
                                                "end",
                                                "func",
                                                "玩家",
                                                "敌人",
                                                "kind 4",
                                                "big rock",
                                                "big-rock",
                                                "bigRock",
                                                "BIG_ROCK",
                                                "big rock 2",
                                                "3d",
                                                "_",
                                                "any",
                                                "b2",
                                                "tween",
                                                "x */ INJECTED",
                                                "x\nINJECTED",
                                                "x\rINJECTED",
                                                "x\xE2\x80\xA8INJECTED",
                                                "x\\u000aINJECTED",
                                                "trailing\\",
                                                "]]",
                                                "</script>",
                                                "${body}",
                                                "?box ",
                                                std::string(500, 'a'),
                                                std::string(501, 'a')};

TEST(Emit, GivesEveryNameAStemThatIsValidAndDistinctInEachCasing) {
  design::Stems stems;
  std::set<std::string> camel;
  std::set<std::string> upper;
  for (const std::string& name : kHostileNames) {
    const std::string stem = stems.add(name, "kind_4");
    EXPECT_THAT(stem, MatchesRegex("[a-z][a-z0-9_]{0,50}"));
    EXPECT_TRUE(camel.insert(design::camelCase(stem)).second) << name;
    EXPECT_TRUE(upper.insert(design::upperCase(stem)).second) << name;
  }
}

TEST_P(EmitFor, KeepsNamesInsideTheirComments) {
  Scene scene = {engine()};
  for (const std::string& name : kHostileNames) {
    scene.bodies.push_back(Body{name}.setCategoryBitmask(1U << scene.bodies.size()));
  }
  for (const CodeTarget& target : codeTargets(engine())) {
    const std::string code = *emit(scene, target.id);
    for (const char* hazard : {"\r", "\\", "*/", "]]", "</", "\xE2\x80\xA8"})
      EXPECT_THAT(code, Not(HasSubstr(hazard)));
    EXPECT_THAT(code, HasSubstr("\"玩家\""));
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);) {
      if (line.find(" INJECTED") == std::string::npos && !line.starts_with("INJECTED")) continue;
      EXPECT_THAT(line, MatchesRegex("[^\"]*(//|#|--) \"[^\"]*\""));
    }
  }
}

TEST(Emit, WritesTheTopBitAndItsComplementAsEachLanguageNeeds) {
  struct Case {
    const char* engine;
    const char* language;
    const char* top;
    const char* all;
    const char* allButTop;
  };
  const char* const usual = "CATEGORY_ANY & ~CATEGORY_TOP";
  const std::vector<Case> cases = {
      {"cocos2d-x", "cpp", "int CATEGORY_TOP = 1 << 31;", "int CATEGORY_ANY = ~0;", usual},
      {"cocos2d-x", "lua", "CATEGORY_TOP = -0x80000000", "CATEGORY_ANY = -1",
       "CATEGORY_ANY - CATEGORY_TOP"},
      {"spritekit", "swift", "topCategory: UInt32 = 1 << 31", "anyCategory: UInt32 = 0xFFFFFFFF",
       "anyCategory & ~topCategory"},
      {"box2d", "cpp", "uint16 CATEGORY_TOP = 1 << 15;", "uint16 CATEGORY_ANY = 0xFFFF;", usual},
      {"box2d", "java", "short CATEGORY_TOP = (short) (1 << 15);", "short CATEGORY_ANY = -1;",
       usual},
      {"box2d", "javascript", "CATEGORY_TOP = 1 << 15;", "CATEGORY_ANY = 0xFFFF;", usual},
      {"box2d3", "c", "CATEGORY_TOP (1ull << 31)", "CATEGORY_ANY (~0ull)", usual},
      {"chipmunk", "c", "CATEGORY_TOP (1u << 31)", "CATEGORY_ANY (~0u)", usual},
      {"chipmunk", "python", "CATEGORY_TOP = 1 << 31", "CATEGORY_ANY = 0xFFFFFFFF", usual},
      {"matter", "javascript", "CATEGORY_TOP = 1 << 31;", "CATEGORY_ANY = 0xFFFFFFFF;", usual},
      {"rapier", "javascript", "CATEGORY_TOP = 1 << 15;", "CATEGORY_ANY = 0xFFFF;",
       "(CATEGORY_TOP << 16) | (CATEGORY_ANY & ~CATEGORY_TOP)"},
      {"godot3", "gdscript", "LAYER_TOP = 1 << 31", "LAYER_ANY = 0xFFFFFFFF",
       "LAYER_ANY & ~LAYER_TOP"},
      {"godot4", "gdscript", "LAYER_TOP = 1 << 31", "LAYER_ANY = 0xFFFFFFFF",
       "LAYER_ANY & ~LAYER_TOP"},
  };
  for (const Case& each : cases) {
    const Engine engine = *findEngine(each.engine);
    const Mask top = 1U << (infoOf(engine).bits - 1);
    const Scene scene = {
        engine, {}, {Body{"top"}.setCategoryBitmask(top).setCollisionBitmask(~top)}};
    EXPECT_THAT(
        *emit(scene, each.language),
        testing::AllOf(HasSubstr(each.top), HasSubstr(each.all), HasSubstr(each.allButTop)));
  }
}

TEST(Emit, RenumbersGroupsThatTheEnginesTypeCannotHold) {
  Scene scene = sceneOf(
      R"({"engine": "box2d", "bodies": [{"name": "a", "group": 65536}, {"name": "b", "group": -1}]})");
  EXPECT_THAT(*emit(scene),
              testing::AllOf(HasSubstr("groupIndex = 1;"), HasSubstr("groupIndex = -2;")));
  scene.engine = Engine::Chipmunk;
  EXPECT_THAT(*emit(scene, "pymunk"), testing::AllOf(HasSubstr("group=1,"), HasSubstr("group=2,")));
}

TEST(Emit, ChoosesGodotsNodeAndSwitches) {
  Scene scene = sceneOf(R"({"engine": "godot4", "bodies": [{"name": "a", "events": true},
    {"name": "b", "sensor": true, "events": false}, {"name": "c", "type": "character"}]})");
  EXPECT_THAT(*emit(scene), testing::AllOf(HasSubstr("a_body.max_contacts_reported"),
                                           HasSubstr("b_body = Area2D.new()"),
                                           HasSubstr("b_body.monitoring = false"),
                                           HasSubstr("c_body = CharacterBody2D.new()")));
  scene.engine = Engine::Godot3;
  EXPECT_THAT(*emit(scene), testing::AllOf(HasSubstr("a_body.contacts_reported"),
                                           HasSubstr("c_body = KinematicBody2D.new()")));
}

TEST(Emit, WritesALayerMatrixByItsCellsAndLovesMaskAsWhatToIgnore) {
  Scene scene = sceneOf(R"({"engine": "unity2d", "categories": ["Default", null, null, "Hero"],
    "bodies": [{"name": "hero", "category": "Hero", "collision": "~Default"}, {"name": "wall", "collision": "~Hero"}],
    "queries": [{"name": "feet", "collision": "Default"}]})");
  EXPECT_THAT(*emit(scene),
              testing::AllOf(HasSubstr("HeroLayer = 3;"),
                             HasSubstr("IgnoreLayerCollision(DefaultLayer, HeroLayer, true)"),
                             HasSubstr("SetLayerMask((1 << DefaultLayer))")));
  scene.engine = Engine::Love;
  EXPECT_THAT(*emit(scene), testing::AllOf(HasSubstr("CATEGORY_HERO = 4"),
                                           HasSubstr("setMask(CATEGORY_DEFAULT)")));
}

TEST(Emit, MarksAValueThatIsOnlyAGuess) {
  EXPECT_THAT(
      *emit(sceneOf(R"({"engine": "box2d", "bodies": [{"name": "a", "unknown": ["collision"]}]})")),
      HasSubstr("TODO: maskBits is unknown"));
}

TEST(Emit, ListsTheLanguagesWhenAskedForAnother) {
  const Result<std::string> code = emit({Engine::Box2d}, "swift");
  ASSERT_FALSE(code);
  EXPECT_THAT(code.error().cause.english, HasSubstr("cpp, java, javascript"));
}

}  // namespace
}  // namespace masklab::test
