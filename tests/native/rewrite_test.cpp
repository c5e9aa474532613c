#include <gtest/gtest.h>

#include "fixtures.h"
#include "masklab/scene.h"

namespace masklab {
namespace {

using test::sceneOf;

std::string rewritten(const std::string& text, void (*edit)(Scene&)) {
  Scene scene = sceneOf(writeScene(sceneOf(text), MaskStyle::Numbers));
  edit(scene);
  const Result<std::string> result = rewriteScene(text, scene);
  return result ? *result : result.error().cause.english;
}

std::string withBody(const std::string& fields) {
  return R"({"categories": ["x", "y", "z"], "bodies": [{"name": "a", )" + fields + "}]}";
}

TEST(Rewrite, WithoutAnEditChangesNoByte) {
  const std::string text = test::readData("compatibility/scene-v1.json");
  EXPECT_EQ(rewritten(text, [](Scene&) {}), text);
}

TEST(Rewrite, AnEditedMaskFollowsItsOldNotation) {
  const struct {
    std::string before;
    std::string after;
  } cases[] = {
      {R"("contact": 1)", R"("contact": 6)"},
      {R"("contact": "0X1")", R"("contact": "0x06")"},
      {R"("contact": "0b00001")", R"("contact": "0b00110")"},
      {R"("contact": "x")", R"("contact": "y|z")"},
      {R"("contact": [/* why */ "y"])", R"("contact": [/* why */ "y", "z"])"},
      {R"("category": "0x01")", R"("category": "0x01", "contact": "0x06")"},
      {R"("type": "static")", R"("contact": "y|z", "type": "static")"},
  };
  const auto edit = [](Scene& scene) { scene.bodies[0].setContactTestBitmask(6); };
  for (const auto& [before, after] : cases) {
    EXPECT_EQ(rewritten(withBody(before), edit), withBody(after));
  }
}

TEST(Rewrite, RespellsAMaskOnlyIfNewCategoriesChangeItsMeaning) {
  EXPECT_EQ(
      rewritten(withBody(R"("category": "x", "collision": "1<<0", "contact": "y")"),
                [](Scene& scene) { std::swap(scene.categories[0], scene.categories[2]); }),
      R"({"categories": ["z", "y", "x"], "bodies": [{"name": "a", "category": "z", "collision": "1<<0", "contact": "y"}]})");
}

TEST(Rewrite, KeepsDefaultsSpelledOutOrLeftOutAndAnAliasOfTheEngine) {
  EXPECT_EQ(
      rewritten(R"({"engine": "Planck", "arena": true, "bodies": [{"name": "a", "count": 1}]})",
                [](Scene& scene) { scene.bodies[0].set(Field::Sensor, 1); }),
      R"({"engine": "Planck", "arena": true, "bodies": [{"name": "a", "sensor": true, "count": 1}]})");
}

TEST(Rewrite, ANewFieldTakesTheIndentationAndLineEndsOfItsNeighbours) {
  EXPECT_EQ(rewritten("{\r\n\t\"bodies\": [{\r\n\t\t\"name\": \"a\" // me, too\r\n\t}]\r\n}",
                      [](Scene& scene) {
                        scene.engine = Engine::Matter;
                        scene.bodies[0].set(Field::Sensor, 1);
                      }),
            "{\r\n\t\"engine\": \"matter\",\r\n\t\"bodies\": [{\r\n"
            "\t\t\"name\": \"a\", // me, too\r\n\t\t\"sensor\": true\r\n\t}]\r\n}");
}

TEST(Rewrite, ARemovedFieldLeavesItsCommentsAndNoStrayComma) {
  const struct {
    std::string before;
    std::string after;
  } cases[] = {
      {R"("group": 1, "contact": 1)", R"("group": 1)"},
      {R"("contact": 1, "group": 1,)", R"("group": 1,)"},
      {"\"group\": 1, // one\n  // why\n  \"contact\": 1 // two\n",
       "\"group\": 1 // one\n  // why\n // two\n"},
      {"\"group\": 1, // one\n  \"contact\": 1", "\"group\": 1 // one\n"},
      {R"("group": 1, "contact": /* old */ 1)", R"("group": 1 /* old */)"},
  };
  const auto edit = [](Scene& scene) { scene.bodies[0].set(Field::Contact, std::nullopt); };
  for (const auto& [before, after] : cases) {
    EXPECT_EQ(rewritten(withBody(before), edit), withBody(after));
  }
}

TEST(Rewrite, CommentsStayWithTheirBodiesWhenOthersComeAndGo) {
  const std::string text = R"({"bodies": [
    {"name": "a"},
    {"name": "b"}, // bee
    {"name": "c"}  // sea
  ]})";
  const auto edit = [](Scene& scene) {
    scene.bodies.erase(scene.bodies.begin());
    scene.bodies.push_back({.name = "d"});
  };
  EXPECT_EQ(rewritten(text, edit), R"({"bodies": [
    {"name": "b"}, // bee
    {"name": "c"},  // sea
    { "name": "d" }
  ]})");
}

TEST(Rewrite, AListThatHoldsOnlyACommentKeepsIt) {
  EXPECT_EQ(rewritten("{\"bodies\": [\n  // none yet\n]}",
                      [](Scene& scene) { scene.bodies.push_back({.name = "a"}); }),
            "{\"bodies\": [\n  { \"name\": \"a\" }\n  // none yet\n]}");
}

TEST(Rewrite, RefusesASceneThatCouldNotBeReadAgain) {
  const std::string text = withBody(R"("group": 1)");
  Scene scene = sceneOf(text);
  scene.bodies.push_back({.name = "a"});
  const Result<std::string> result = rewriteScene(text, scene);
  ASSERT_FALSE(result);
  EXPECT_EQ(result.error().path, "bodies[1].name");
}

}  // namespace
}  // namespace masklab
