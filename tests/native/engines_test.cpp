// What every engine's definition must keep to.
#include <gmock/gmock.h>

#include "design/emit/placeholders.h"
#include "engines/definition.h"
#include "fixtures.h"
#include "rules/sample_pair.h"

namespace masklab {
namespace {

using DefinitionOf = testing::TestWithParam<EngineInfo>;
INSTANTIATE_TEST_SUITE_P(Engines, DefinitionOf,
                         testing::ValuesIn(engines().begin(), engines().end()), test::nameOfEngine);

TEST_P(DefinitionOf, IsFoundByItsEnumeratorItsIdAndEachAlias) {
  const EngineInfo& info = GetParam();
  EXPECT_STREQ(infoOf(info.engine).id, info.id);
  EXPECT_EQ(*findEngine(info.id), info.engine);
  for (const char* alias : info.aliases) EXPECT_EQ(*findEngine(alias), info.engine) << alias;
}

// The solver and the unknown fields both rest on this.
TEST_P(DefinitionOf, ReadsMasksOnlyThroughItsMaskTests) {
  const Engine engine = GetParam().engine;
  test::Random random(11);
  for (int round = 0; round < 2000; ++round) {
    const Filter a = filterOf(engine, random.body("a"));
    const Filter b = filterOf(engine, random.body("b"));
    rules::SamplePair sample(definitionOf(engine), a, b);
    ASSERT_EQ(judge(engine, sample[0], sample[1]), judge(engine, a, b)) << round;
  }
}

TEST_P(DefinitionOf, HasCodeWhosePlaceholdersAllExist) {
  test::Random random(12);
  const Scene scene = {.engine = GetParam().engine,
                       .bodies = {random.body("a"), {"b"}},
                       .queries = {random.query("q")}};
  ASSERT_FALSE(codeTargets(scene.engine).empty());
  for (const CodeTarget& target : codeTargets(scene.engine)) {
    const Result<std::string> code = emit(scene, target.id);
    ASSERT_TRUE(code) << code.error().cause.english;
    EXPECT_THAT(*code, testing::ContainsRegex("[cC]ast_?[qQ]"));
  }
}

TEST(Placeholders, RefuseAnUnknownNameEvenInALineThatIsLeftOut) {
  for (const char* text : {"${nmae}", "?nmae x", "?!name ${nmae}"}) {
    Failure failure;
    design::Placeholders(failure).set("name", "x").fill(text);
    ASSERT_TRUE(failure) << text;
    EXPECT_THAT(failure->cause.english, testing::HasSubstr("nmae"));
  }
}

}  // namespace
}  // namespace masklab
