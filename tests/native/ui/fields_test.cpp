// What fields take, what they refuse, and what follows a body's name.
#include <numbers>

#include "ui/state/typed.h"
#include "visitor.h"

namespace masklab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Fields, AMaskMayBeBareHexOrTheNamesOfBodies) {
  const Scene scene = sceneOf(R"({"categories": ["wall"], "bodies": [
    {"name": "hero", "category": 4}, {"name": "bee", "category": 8}, {"name": "a|b", "category": 16},
    {"name": "wall", "category": 32}, {"name": "mystery", "unknown": ["category"]}]})");
  const std::pair<const char*, Mask> taken[] = {
      {"FF", 255},    {"FFFD", 0xFFFD}, {"0xbad", 0xBAD}, {"0f", 15},        {"10", 10},
      {"0b11", 3},    {"hero", 4},      {"bee", 8},       {"a|b", 16},       {"hero | bee", 12},
      {"~hero", ~4U}, {"wall", 1},      {"０ｘ１０", 16}, {"hero｜F0", 0xF4}};
  for (const auto& [typed, mask] : taken) {
    const Result<Mask> read = ui::readTypedMask(typed, scene, Field::Category);
    ASSERT_TRUE(read) << typed;
    EXPECT_EQ(*read, mask) << typed;
  }
  for (const char* typed : {"0101", "0b12", "villain", "mystery", "1 || 2", "FFFFFFFFF", "bad",
                            "add", "FACE", "hero | ace1"})
    EXPECT_FALSE(ui::readTypedMask(typed, scene, Field::Category)) << typed;
}

TEST(Fields, NumbersAreTakenAsPeopleTypeThem) {
  for (const char* typed : {".5, -2", "0.5，-2", "+0.5 -2.", "０。５、－２", "0.5f, -2.0f"})
    EXPECT_THAT(*ui::readTypedNumbers(typed, 2), ElementsAre(0.5, -2)) << typed;
  for (const char* typed : {".", "1", "1, 2, 3", "a, b", "1..2, 3"})
    EXPECT_FALSE(ui::readTypedNumbers(typed, 2)) << typed;
}

TEST(Fields, AnAngleMayBeInDegrees) {
  for (const char* typed : {"90°", "90 deg", "90 degrees", "90度", "1.5707963267948966 rad"})
    EXPECT_DOUBLE_EQ(**ui::readTypedAngle(typed), std::numbers::pi / 2) << typed;
  EXPECT_FALSE(ui::readTypedAngle("°"));
  EXPECT_EQ(ui::writeAngle(**ui::readTypedAngle("22.5°")), "22.5°");
  EXPECT_EQ(ui::writeAngle(0.5), "0.5");
}

TEST(Fields, ABlankNameIsRefused) {
  for (const char* typed : {"", "  ", "\u3000", " \u00A0 "}) {
    Visitor visitor;
    visitor.use("box1 name", typed);
    EXPECT_THAT(visitor.find("box1 name")->description, HasSubstr("cannot be blank"));
  }
}

TEST(Fields, ARefusedValueStaysUntilItIsDealtWithAndInItsOwnScene) {
  const char* const field = "box1 collision hex value";
  const auto refusedThen = [&](const char* label, const char* value = "") {
    Visitor visitor;
    visitor.use("box3 contact bit 1");
    visitor.use(field, "0101");
    visitor.use(label, value);
    return visitor.sees("could be binary") ||
           std::any_of(
               visitor.app.controls().begin(), visitor.app.controls().end(),
               [](const ui::Control& each) { return each.invalid || each.value == "0101"; });
  };
  EXPECT_TRUE(refusedThen("Reset and replay"));
  EXPECT_TRUE(refusedThen("box2 contact bit 0"));
  EXPECT_FALSE(refusedThen("box1 collision bit 0"));
  EXPECT_FALSE(refusedThen(field, "0x03"));
  EXPECT_FALSE(refusedThen("Undo"));
  EXPECT_FALSE(refusedThen("Lesson", "3"));
}

TEST(Fields, ARefusalWhoseFieldIsOutOfSightIsToldInANotice) {
  Visitor visitor;
  visitor.use("box1 collision hex value", "0101");
  visitor.use("Code");
  EXPECT_TRUE(visitor.hasInView("box1 collision hex value: "));
}

TEST(Fields, ABitNamedAfterABodyIsRenamedAndRemovedWithIt) {
  Visitor visitor("silent-callback");
  visitor.use("enemy name", "orc");
  EXPECT_THAT(visitor.scene().categories, ElementsAre("bullet", "orc"));
  EXPECT_EQ(readScene(writeScene(visitor.scene()))->bodies[0].getContactTestBitmask(), 2U);
  visitor.use("Remove bullet");
  EXPECT_THAT(visitor.scene().categories, ElementsAre("", "orc"));
  visitor.use("Remove orc");
  visitor.use("Add a body");
  visitor.use("box1 name", "player");
  EXPECT_THAT(*emit(visitor.scene()), HasSubstr("CATEGORY_PLAYER"));
}

TEST(Fields, ABitThatOtherBodiesHaveKeepsItsName) {
  Visitor visitor(sceneOf(R"({"categories": ["enemy"],
    "bodies": [{"name": "enemy", "category": 1}, {"name": "boss", "category": 1}]})"));
  visitor.use("Remove enemy");
  EXPECT_THAT(visitor.scene().categories, ElementsAre("enemy"));
}

}  // namespace
}  // namespace masklab::test
