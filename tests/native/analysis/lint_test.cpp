#include <gmock/gmock.h>

#include "design/wishing.h"
#include "masklab/analysis.h"

namespace masklab {
namespace {

using testing::Contains;
using testing::Each;
using testing::Not;
using testing::StartsWith;

struct Case {
  const char* engine;
  std::vector<const char*>
      bodies;  // Their members, with ' for ". They are named a, b, c and so on.
  const char* about;
  const char* categories = "";
};

Scene sceneOf(const Case& each) {
  std::string text = std::string("{'engine': '") + each.engine + "', 'categories': [" +
                     each.categories + "], 'bodies': [";
  char name = 'a';
  for (const char* members : each.bodies)
    text += std::string("{'name': '") + name++ + "', " + members + "},";
  std::replace(text.begin(), text.end(), '\'', '"');
  return test::sceneOf(text + "]}");
}

std::vector<std::string> findingsIn(const Scene& scene) {
  std::vector<std::string> found;
  for (const Finding& finding : lint(scene)) {
    found.push_back((finding.severity == Severity::Warning ? "warning " : "note ") +
                    std::string(finding.code));
  }
  return found;
}

const Case kMistakes[] = {
    {"cocos", {"'category': 1", "'category': 2, 'contact': 1"}, "warning one-sided-contact"},
    {"cocos", {"'contact': 'all'", ""}, "warning one-sided-contact"},
    {"box2d3", {"'sensor': true, 'events': true", ""}, "warning one-sided-events"},
    {"box2d3", {"'sensor': true", "'events': true"}, "warning one-sided-events"},
    {"box2d3", {"'sensor': true, 'events': true", "'events': true", ""}, "note one-sided-events"},
    {"box2d",
     {"'category': 1, 'collision': 2", "'category': 2, 'collision': 2"},
     "warning one-sided-mask"},
    {"rapier",
     {"'solverCategory': 1, 'solverMask': 2", "'solverCategory': 2, 'solverMask': 0"},
     "warning one-sided-mask"},
    {"spritekit", {"'category': 1, 'contact': 2", "'category': 2", ""}, "warning category-all"},
    {"chipmunk", {"'category': 1", ""}, "note category-all"},
    {"matter", {"'category': 0", ""}, "warning category-zero"},
    {"box2d3", {"'category': 0, 'group': 1", "'group': 1"}, "warning creation-order"},
    {"box2d",
     {"'category': 1", "'category': 2", "'category': '0x03'", "'category': 4"},
     "warning counting-number"},
    {"box2d", {"'category': 2", "'category': 4", "'category': 6"}, "note counting-number"},
    {"godot4", {"'collision': 20, 'sensor': true", "'category': 524288"}, "warning layer-number"},
    {"godot4", {"'collision': 524288, 'sensor': true", "'category': 20"}, "warning layer-number"},
    {"godot3",
     {"'category': 2, 'collision': 4", "'category': 8, 'collision': 0"},
     "warning layer-number"},
    {"box2d", {"'collision': 9", ""}, "note unused-bit"},
    {"box2d", {"'category': '1 << 16'"}, "warning bit-past-width"},
    {"box2d", {"'contact': 1"}, "note ignored-field"},
    {"matter", {"'type': 'kinematic'"}, "note missing-type"},
    {"matter", {"'group': 1, 'collision': 0", "'group': 1"}, "note group-overrides-masks"},
    {"matter", {"'group': 1", "'group': 2"}, "warning groups-differ"},
    {"spritekit",
     {"'category': 1, 'contact': 2, 'type': 'static'", "'category': 2, 'type': 'static'"},
     "warning silent-types"},
    {"rapier",
     {"'type': 'kinematic', 'sensor': true, 'events': true", "'type': 'static'"},
     "warning silent-types"},
    {"box2d", {"'type': 'kinematic'", "'type': 'static'"}, "note silent-types"},
    {"matter", {"'type': 'static'", "'type': 'static'"}, "note silent-types"},
    {"box2d", {"'unknown': ['collision']"}, "note unknown-field"},
};

TEST(Lint, FindsEachKindOfMistake) {
  for (const Case& each : kMistakes) {
    EXPECT_THAT(findingsIn(sceneOf(each)), Contains(each.about))
        << each.engine << ' ' << each.bodies[0];
  }
}

TEST(Lint, SuggestsEditsThatEndTheFinding) {
  for (const Case& each : kMistakes) {
    Scene scene = sceneOf(each);
    for (const Finding& finding : lint(sceneOf(each))) {
      EXPECT_FALSE(finding.suggestion.empty()) << finding.code;
      if (finding.edits.empty() || !std::string_view(each.about).ends_with(finding.code)) continue;
      for (const Edit& edit : finding.edits) scene.bodies[edit.body].set(edit.field, edit.value);
      EXPECT_THAT(findingsIn(scene), Not(Contains(each.about))) << each.bodies[0];
    }
  }
}

TEST(Lint, DoesNotWarnOfCorrectIdioms) {
  const Case idioms[] = {
      {"box2d",
       {"'category': 1, 'collision': 'all'", "'category': 2, 'collision': 2"},
       "an all mask"},
      {"cocos",
       {"'category': 1, 'collision': '0xFF'", "'category': 2, 'collision': 2"},
       "0xFF for all"},
      {"cocos",
       {"'category': 1, 'contact': 'all'", "'category': 2, 'contact': 1", "'category': 4"},
       "hearing all who ask"},
      {"rapier",
       {"'category': 'p', 'collision': '~p'", "'category': 'q', 'collision': '~p'"},
       "~x",
       "'p', 'q'"},
      {"box2d",
       {"'category': 1", "'category': 2", "'category': '1|2'", "'category': 4"},
       "two bits, spelled out"},
      {"box2d",
       {"'category': 1", "'category': 2", "'category': 4", "'category': 3"},
       "two bits, after the single ones"},
      {"box2d",
       {"'category': 1", "'category': 2", "'category': 3", "'category': 4"},
       "two named bits",
       "'p', 'q', 'r'"},
      {"spritekit",
       {"'category': 1, 'collision': 0", "'category': 2, 'collision': 1"},
       "a one-way push"},
      {"godot4",
       {"'category': 1, 'collision': 0", "'category': 2, 'collision': 1"},
       "a one-way push"},
      {"spritekit",
       {"'category': 1, 'contact': 2", "'category': 2"},
       "one contact mask where one is enough"},
      {"cocos",
       {"'category': 1, 'collision': 0, 'contact': 2", "'category': 2, 'contact': 1"},
       "notifying only"},
      {"godot4", {"'category': 0, 'sensor': true", ""}, "an area on no layer"},
      {"box2d", {"'category': 0, 'collision': 0", ""}, "a ghost"},
      {"box2d", {"'group': -1", "'group': -1", "'group': -2", "'group': -2"}, "two ragdolls"},
      {"box2d",
       {"'type': 'static'", "'type': 'static', 'sensor': true", ""},
       "a trigger beside a wall"},
      {"box2d",
       {"'category': 1, 'collision': 2", "'category': 2", "'category': 2, 'collision': 2"},
       "a shared bit"},
      {"cocos",
       {"'category': 1, 'contact': 2", "'category': 2, 'unknown': ['contact']"},
       "an unknown answer"},
  };
  for (const Case& each : idioms)
    EXPECT_THAT(findingsIn(sceneOf(each)), Each(StartsWith("note"))) << each.about;
}

TEST(Lint, KnowsLayersQueriesAndInvertedMasks) {
  const std::pair<const char*, const char*> cases[] = {
      {R"({"engine": "unity2d", "bodies": [{"name": "a", "category": 3}]})",
       "warning not-one-layer"},
      {R"({"engine": "unity2d", "bodies": [{"name": "a"}, {"name": "b", "collision": "~2"}]})",
       "warning layer-rows-differ"},
      {R"({"engine": "creator3", "bodies": [{"name": "a"}, {"name": "b", "category": 2}]})",
       "warning matrix-not-symmetric"},
      {R"({"engine": "unity2d", "bodies": [{"name": "a", "exclude": 1}, {"name": "b", "exclude": 2, "priority": 1}]})",
       "note assumption"},
      {R"({"engine": "unity2d", "bodies": [{"name": "a", "category": 256}], "queries": [{"name": "q", "collision": 8}]})",
       "warning layer-number"},
      {R"({"engine": "box2d", "bodies": [], "queries": [{"name": "q", "collision": 1}]})",
       "warning query-unfiltered"},
      {R"({"engine": "godot4", "bodies": [{"name": "a", "sensor": true}], "queries": [{"name": "q", "collision": 1}]})",
       "warning query-hits-nothing"},
      {R"({"engine": "arcade", "bodies": [], "queries": [{"name": "q", "types": ["dynamic"]}]})",
       "warning query-types"},
      {R"({"engine": "love", "bodies": [{"name": "a", "collision": "~2"}, {"name": "b", "category": 2}],
           "expect": [{"a": "a", "b": "b", "collide": true}]})",
       "warning inverted-mask"},
  };
  for (const auto& [scene, finding] : cases)
    EXPECT_THAT(findingsIn(test::sceneOf(scene)), testing::ElementsAre(finding)) << scene;
}

TEST(Lint, LeavesOutWhatTheSceneIgnores) {
  Scene scene = test::sceneOf(
      R"({"bodies": [{"name": "a", "category": 1, "contact": 2}, {"name": "b", "category": 2}, {"name": "c", "category": 2}]})");
  ASSERT_EQ(lint(scene).size(), 2U);
  scene.ignore = {{"one-sided-contact", {"b", "a"}}};
  EXPECT_EQ(lint(scene).size(), 1U);
  scene.ignore = {{"one-sided-contact"}};
  EXPECT_EQ(lint(scene).size(), 0U);
}

TEST(Lint, NeverWarnsOfTheEditsThatLetAWishedPairPass) {
  for (const EngineInfo& info : engines()) {
    Scene scene = {.engine = info.engine, .categories = {"a", "b", "c"}};
    for (const std::string& name : scene.categories)
      scene.bodies.push_back(
          Body{name}.setCategoryBitmask(1U << scene.bodies.size()).setCollisionBitmask(7));
    scene.expect = {{"a", "b", Wanted::No}};
    EXPECT_THAT(findingsIn(fix(scene).scene), Each(StartsWith("note"))) << info.id;
  }
}

TEST(Lint, NeverAdvisesBreakingAWish) {
  test::Random random(16);
  for (int round = 0; round < 700; ++round) {
    Scene scene = test::randomScene(random, engines()[round % kEngineCount].engine, 3, 1);
    scene.expect = test::wishesReadOff(scene, random, 2);
    for (const Finding& finding : lint(scene)) {
      Scene edited = scene;
      applyEdits(edited, finding.edits);
      ASSERT_TRUE(test::meetsWishes(edited)) << finding.code << writeScene(scene);
    }
  }
}

TEST(Lint, StaysShortOnACrowdOfTheSameMistake) {
  Scene scene;
  scene.bodies.push_back(Body{"hero"}.setCategoryBitmask(1).setContactTestBitmask(2));
  for (int index = 0; index < 50; ++index)
    scene.bodies.push_back(Body{std::to_string(index)}.setCategoryBitmask(2));
  const std::vector<Finding> findings = lint(scene);
  ASSERT_EQ(findings.size(), 3U);
  EXPECT_THAT(findings[2].message.english, testing::EndsWith("The same goes for 47 more."));
}

TEST(Lint, FillsEveryGapOnRandomScenes) {
  test::Random random(6);
  for (int round = 0; round < 900; ++round) {
    const Scene scene = {.engine = engines()[round % kEngineCount].engine,
                         .bodies = {random.body("p"), random.body("q"), random.body("r")}};
    for (const Finding& finding : lint(scene)) {
      ASSERT_THAT(finding.message.english + finding.suggestion.chinese,
                  Not(testing::HasSubstr("{")))
          << finding.code;
      for (const Edit& edit : finding.edits)
        ASSERT_NE(scene.bodies.at(edit.body).get(edit.field), edit.value) << finding.code;
    }
  }
}

}  // namespace
}  // namespace masklab
