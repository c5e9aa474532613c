#include <gmock/gmock.h>

#include <algorithm>

#include "fixtures.h"
#include "masklab/analysis.h"

namespace masklab::test {
namespace {

using testing::HasSubstr;

TEST(Query, AgreesWithEveryRunOfARealEngine) {
  const std::vector<QueryObservation> runs = queryObservations();
  ASSERT_GE(runs.size(), 2000U);
  for (const QueryObservation& run : runs)
    EXPECT_EQ(hits(run.engine, run.query, run.body).hits, run.hits)
        << infoOf(run.engine).id << ' ' << run.row;
}

TEST(Query, FollowsWhatTheTablesDoNotShow) {
  using enum Engine;
  const struct {
    Engine engine;
    const char* query;
    const char* body;
    bool hits;
  } cases[] = {
      {Godot4, "{}", R"({"category": "1 << 31", "collision": 0})", true},
      {Godot3, "{}", R"({"category": "1 << 31"})", false},
      {Godot4, "{}", R"({"sensor": true})", false},
      {Godot4, R"({"sensors": true})", R"({"sensor": true, "monitorable": false})", true},
      {Godot3, R"({"solids": false})", "{}", false},
      {Unity2d, "{}", R"({"sensor": true, "collision": 0, "exclude": "all"})", true},
      {Unity2d, "{}", R"({"category": 4})", false},
      {Unity2d, R"({"sensors": false})", R"({"sensor": true})", false},
      {Creator3, R"({"collision": 2})", "{}", false},
      {Creator3, "{}", R"({"category": 2, "sensor": true})", true},
      {Cocos2dx, R"({"collision": 0})", "{}", true},
      {SpriteKit, "{}", R"({"category": 0})", true},
      {SpriteKit, "{}", R"({"enabled": false})", false},
  };
  for (const auto& each : cases)
    EXPECT_EQ(hits(each.engine, queryOf(each.query), bodyOf(each.body)).hits, each.hits)
        << infoOf(each.engine).id << each.query << each.body;
}

TEST(Query, SaysWhatToDoWhereTheEngineHasNoMask) {
  EXPECT_THAT(hits(Engine::Box2d, Query{}, Body{}).reasons.at(0).text.english,
              testing::AllOf(HasSubstr("takes no mask"), HasSubstr("callback")));
}

TEST(Query, HasAFailedCheckForEachMissAndIsUncertainWheneverItCouldDiffer) {
  Random random(21);
  for (int round = 0; round < 7000; ++round) {
    const Engine engine = engines()[round % kEngineCount].engine;
    Query query = random.query("q");
    Body body = random.body("b");
    const QueryExplanation truth = hits(engine, query, body);
    ASSERT_EQ(std::ranges::all_of(truth.reasons, &Reason::open), truth.hits) << round;

    const Field ofQuery = kQueryFields[random.below(kQueryFields.size())];
    const Field ofBody = kFields[random.below(kFieldCount)];
    // A mask that is unknown was given.
    if (query.get(ofQuery)) query.set(ofQuery, std::nullopt).unknown.set(ofQuery);
    body.set(ofBody, std::nullopt).unknown.set(ofBody);
    const QueryExplanation assumed = hits(engine, query, body);
    ASSERT_TRUE(assumed.unknown || assumed.hits == truth.hits) << round;
  }
}

constexpr const char* kSight = R"({"engine": "godot4", "categories": ["hero", "wall", "enemy"],
  "bodies": [{"name": "hero", "category": "hero"}, {"name": "glass", "category": "wall"},
             {"name": "bat", "category": "enemy", "collision": "hero"}, {"name": "orc", "category": "enemy", "collision": 0}],
  "queries": [{"name": "sight", "collision": "wall|hero", "types": ["static"], "from": [0, 1], "to": [8, 1]}],
  "expect": [{"query": "sight", "body": "glass", "hits": false},
             {"query": "sight", "body": {"category": "enemy"}, "hits": false},
             {"a": {"category": "enemy"}, "b": "hero", "collide": "enemy"}],
  "ignore": [{"code": "unused-bit", "bodies": ["hero"]}]})";

TEST(Query, AndWishesByCategoryAreCheckedAndWrittenBack) {
  const Scene scene = sceneOf(kSight);
  const std::vector<WishFailure> failures = check(scene);
  ASSERT_EQ(failures.size(), 2U);
  EXPECT_THAT(failures[0].message.english,
              testing::StartsWith("sight should pass through glass. Instead: sight hits glass."));
  EXPECT_THAT(failures[1].message.english,
              testing::StartsWith("orc and hero should push only orc."));

  const std::string text = writeScene(scene);
  EXPECT_EQ(writeScene(sceneOf(text)), text);
  for (const char* part :
       {"wall|hero", R"(["static"])", "[8, 1]", R"({ "category": "enemy" })", "unused-bit"})
    EXPECT_THAT(text, HasSubstr(part));
}

TEST(Query, IsRefusedWithItsPlace) {
  const struct {
    const char* members;
    const char* path;
  } cases[] = {
      {R"("queries": [{"name": "a"}])", "queries[0].name"},
      {R"("queries": [{"name": "q", "from": [0, 0]}])", "queries[0].to"},
      {R"("queries": [{"name": "q", "from": [0, 0], "to": [1e9, 0]}])", "queries[0].to"},
      {R"("queries": [{"name": "q", "sensor": true}])", "queries[0].sensor"},
      {R"("queries": [{"name": "q", "unknown": ["contact"]}])", "queries[0].unknown[0]"},
      {R"("queries": [{"name": "q"}], "expect": [{"a": "a", "b": "q"}])", "expect[0].b"},
      {R"("expect": [{"query": "a", "body": "a", "hits": true}])", "expect[0].query"},
      {R"("expect": [{"a": {"category": "nobody"}, "b": "a"}])", "expect[0].a"},
  };
  for (const auto& [members, path] : cases) {
    const Result<Scene> scene =
        readScene(std::string(R"({"bodies": [{"name": "a"}], )") + members + "}");
    ASSERT_FALSE(scene) << members;
    EXPECT_EQ(scene.error().path, path);
  }
}

}  // namespace
}  // namespace masklab::test
