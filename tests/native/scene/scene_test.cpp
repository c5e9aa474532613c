#include "masklab/scene.h"

#include <gmock/gmock.h>

#include "fixtures.h"

namespace masklab {
namespace {

using test::sceneOf;
using testing::HasSubstr;

constexpr const char* kEveryField = R"({
  "$schema": "scene.schema.json",
  "version": 1,
  "engine": "rapier",
  "categories": ["player", null, "金币"],
  "gravity": [0.5, -9.81],
  "arena": false,
  "latch": true,
  "bodies": [
    { "name": "he\"ro\n", "category": "player", "collision": ["player", 4], "contact": -1, "solverCategory": "0b11", "solverMask": "1 << 3", "group": -2, "sensor": true, "events": false, "allTypes": true, "type": "kinematic", "shape": { "box": [2, 0.25] }, "position": [1, 2], "velocity": [-3, 0], "angle": 0.7853981633974483, "count": 3, "unknown": ["contact"] },
    { "name": "coin", "shape": { "circle": 0.3 } }
  ],
  "expect": [
    { "a": "he\"ro\n", "b": "coin", "collide": false, "notify": "coin" },
    { "a": "coin", "b": "coin", "notify": true }
  ]
}
)";

TEST(SceneFile, IsWrittenAsItWasRead) { EXPECT_EQ(writeScene(sceneOf(kEveryField)), kEveryField); }

TEST(SceneFile, RespellsOnlyTheMasksThatChanged) {
  Scene scene = sceneOf(
      R"({"categories": ["p", "q"], "bodies": [{"name": "x", "category": "1<<0", "collision": 1, "contact": "q"}]})");
  scene.bodies[0].setCollisionBitmask(3);
  EXPECT_THAT(writeScene(scene),
              HasSubstr(R"("category": "1<<0", "collision": "p|q", "contact": "q")"));
  scene.categories = {"q"};
  EXPECT_THAT(writeScene(scene), HasSubstr(R"("contact": "0x02")"));
  EXPECT_THAT(writeScene(scene, MaskStyle::Numbers),
              HasSubstr(R"("category": 1, "collision": 3, "contact": 2)"));
}

TEST(SceneFile, MayHaveAMarkCommentsAndTrailingCommas) {
  const Scene scene = sceneOf(
      "\xEF\xBB\xBF// masks\r\n{\"bodies\": [/* one */ {\"name\": \"\\ud83d\\ude00\",},],}\r\n");
  EXPECT_EQ(scene.bodies.at(0).name, "😀");
}

TEST(SceneFile, ErrorsNameThePlaceAndTheCause) {
  const auto withBody = [](const std::string& members) {
    return "{\"bodies\": [\n{\"name\": \"é\", " + members + "}]}";
  };
  const struct {
    std::string text;
    const char* place;
    const char* cause;
  } cases[] = {
      {"", "1:1 ", "the text ends"},
      {"[]", "1:1 ", "Expected an object"},
      {"{}", "1:1 bodies", "missing"},
      {"{} x", "1:4 ", "more text"},
      {"{\"bodies\": [] /*", "1:15 ", "never closed"},
      {"{\r\n\r\n'a'", "3:1 ", "double quotes"},
      {"{\"a\xFF\": 1}", "1:4 ", "not UTF-8"},
      {R"({"version": 2, "joints": []})", "1:13 version", "newer"},
      {R"({"engine": "havok"})", "1:12 engine", "no engine"},
      {R"({"categories": ["a", "a"]})", "1:22 categories[1]", "repeated"},
      {R"({"categories": ["all"]})", "1:17 categories[0]", "already means a mask"},
      {R"({"bodies": [{"name": "a"}, {"name": "a"}]})", "1:37 bodies[1].name", "repeated"},
      {R"({"bodies": [{"name": "a", "count": 2}, {"name": "a#2"}]})", "1:49 bodies[1].name",
       "a copy"},
      {R"({"bodies": [{"name": "hero"}], "expect": [{"a": "hero", "b": "heor"}]})",
       "1:62 expect[0].b", "\"hero\"?"},
      {withBody(R"("colision": 1)"), "2:15 bodies[0].colision", "\"collision\"?"},
      {withBody(R"("maskBits": 1)"), "2:15 bodies[0].maskBits", "\"collision\"?"},
      {withBody(R"("name": "b")"), "2:15 ", "repeated"},
      {withBody(R"("contact": 0x03)"), "2:26 ", "go in quotes"},
      {withBody(R"("contact": 1.5)"), "2:26 bodies[0].contact", "fraction"},
      {withBody(R"("contact": 4294967296)"), "2:26 bodies[0].contact", "33rd bit"},
      {withBody(R"("contact": true)"), "2:26 bodies[0].contact", "Expected a mask"},
      {withBody(R"("sensor": 1)"), "2:25 bodies[0].sensor", "true or false"},
      {withBody(R"("type": "statik")"), "2:23 bodies[0].type", "\"static\"?"},
      {withBody(R"("count": 20001)"), "2:24 bodies[0].count", "20000"},
      {withBody(R"("shape": {"circle": 1e-9})"), "2:35 bodies[0].shape.circle", "0.01"},
      {withBody(R"("position": [1e999, 0])"), "2:27 bodies[0].position", "100000"},
      {std::string(65, '['), "1:65 ", "limit of 64"},
      {std::string(limits::kSceneBytes + 1, ' '), "0:0 ", "limit of 8 MB"},
  };
  for (const auto& [text, place, cause] : cases) {
    const Result<Scene> scene = readScene(text);
    ASSERT_FALSE(scene) << text;
    const Error& error = scene.error();
    EXPECT_EQ(std::to_string(error.line) + ':' + std::to_string(error.column) + ' ' + error.path,
              place)
        << cause;
    EXPECT_THAT(error.cause.english, HasSubstr(cause));
  }
}

TEST(SceneFile, KeepsEveryFieldOfRandomBodies) {
  test::Random random(5);
  Scene scene = {.categories = {"a", "", "c"}};
  for (int index = 0; index < 300; ++index)
    scene.bodies.push_back(random.body(std::to_string(index)));
  const Scene again = sceneOf(writeScene(scene));
  for (int index = 0; index < 300; ++index)
    ASSERT_EQ(again.bodies.at(index).fields, scene.bodies[index].fields);
}

}  // namespace
}  // namespace masklab
