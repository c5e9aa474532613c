// The layout: what stays in view, what keeps still, and what is never cut.
#include <set>

#include "visitor.h"

namespace masklab::test {
namespace {

const ui::Settings kLaptop = {.width = 1280, .height = 750};
const ui::Settings kPost = {.width = 720, .height = 600};
const ui::Settings kPhone = {.appearance = {.touch = true}, .width = 320, .height = 570};
const ui::Settings kPhoneOnItsSide = {.appearance = {.touch = true}, .width = 740, .height = 320};
const ui::Settings kScreens[] = {kLaptop, kPost, kPhone, kPhoneOnItsSide};

std::string longName(int index) {
  const char* const elements[] = {"fire", "ice", "poison", "arcane"};
  return std::string("enemy_projectile_") + elements[index % 4] + "_large_variant_" +
         std::to_string(index / 4);
}

Scene crowdOf(int count) {
  Scene scene = {.engine = Engine::Box2d};
  for (int index = 0; index < count; ++index)
    scene.bodies.emplace_back(Body{longName(index)}).setCategoryBitmask(1U << index % 8);
  return scene;
}

TEST(Workspace, TheWorldTheVerdictAndTheLogStayInViewOnEveryTab) {
  for (const ui::Settings& screen : kScreens) {
    Visitor visitor(crowdOf(6));
    visitor.configure(screen);
    const ui::Rect world = visitor.find(kWorld)->box;
    EXPECT_GE(world.height, 110);
    for (const char* tab : {"Matrix", "Lint", "Engines", "Code", "Scene"}) {
      SCOPED_TRACE(testing::Message() << screen.width << ' ' << tab);
      visitor.use(tab);
      EXPECT_EQ(visitor.find(kWorld)->box.y, world.y);
      EXPECT_TRUE(visitor.hasInView(kWorld));
      EXPECT_TRUE(visitor.hasInView("collide. A notification is sent."));
      EXPECT_TRUE(visitor.hasInView("No notification so far."));
    }
  }
}

TEST(Workspace, EveryLessonOpensWithItsHintAndItsWorldOnOneScreen) {
  for (const Preset& preset : presets()) {
    for (const ui::Settings& screen : kScreens) {
      Visitor visitor(preset.id);
      visitor.configure(screen);
      EXPECT_TRUE(visitor.hasInView(" the ringed ")) << preset.id << ' ' << screen.width;
      EXPECT_TRUE(visitor.hasInView(visitor.hinted())) << preset.id << ' ' << screen.width;
    }
  }
}

TEST(Workspace, EveryLessonOpensWithItsCaptionInViewOnAPhone) {
  for (const Preset& preset : presets()) {
    Visitor visitor(preset.id);
    visitor.configure(kPhone);
    EXPECT_TRUE(visitor.hasInView(preset.caption.english)) << preset.id;
  }
}

TEST(Workspace, ALessonsProposedEditsCanBeAppliedWithoutScrollingOnALaptop) {
  for (const Preset& preset : presets()) {
    Visitor visitor(preset.id);
    visitor.configure(kLaptop);
    EXPECT_EQ(visitor.hasInView("Apply the edits"), visitor.sees("Apply the edits")) << preset.id;
  }
}

TEST(Workspace, TheListOfEnginesHasTheScenesEngineSelected) {
  Visitor visitor;
  for (const EngineInfo& engine : engines()) {
    visitor.chooseEngine(engine.engine);
    const ui::Control& list = *visitor.find("Engine");
    EXPECT_THAT(list.options[std::stoi(list.value)],
                testing::StartsWith(std::string(engine.label) + " ("));
  }
}

TEST(Workspace, EveryResultAppearsInViewAndMovesOnlyWhatItWouldHide) {
  for (const ui::Settings& screen : kScreens) {
    SCOPED_TRACE(screen.width);
    Visitor visitor;
    visitor.configure(screen);
    const auto expectStill = [&](const std::string& label, const char* result) {
      visitor.scrollTo(label);
      const ui::Control before = *visitor.find(label);
      visitor.use(label);
      EXPECT_TRUE(visitor.hasInView(result)) << label;
      const std::optional<ui::Rect>& notice = visitor.app.state().noticeBox;
      if (notice && notice->overlaps(before.box)) {
        EXPECT_TRUE(visitor.isInView(*visitor.withId(before.id))) << label;
      } else {
        EXPECT_NEAR(visitor.withId(before.id)->box.y, before.box.y, 0.5) << label;
      }
      EXPECT_NEAR(visitor.withId(before.id)->box.x, before.box.x, 0.5) << label;
    };
    expectStill("box1 and box2 collide. No notification is sent.", "box1 and box2 collide");
    expectStill("Notify", "Proposed edits");
    expectStill("Rewrite all masks", "Every mask was rewritten");
    visitor.use("Engines");
    expectStill(visitor.labelWith("Godot 4: "), "Keep the behaviour");
  }
}

TEST(Workspace, ANoticeDoesNotHideTheButtonThatRaisedIt) {
  for (const char* lesson : {"inverted-mask", "trigger-needs-body"}) {
    Visitor visitor(lesson);
    visitor.configure(kPhone);
    visitor.use("Matrix");
    const ui::Control pane = *visitor.find("Panels");
    const float below = visitor.find("Stay silent")->box.bottom() - pane.box.bottom();
    visitor.app.scroll(pane.id, pane.offset + ImVec2(0, below + 2), true);
    visitor.wait(0);
    visitor.use("Stay silent");
    EXPECT_NE(visitor.find("Notice"), nullptr) << lesson;
    EXPECT_TRUE(visitor.hasInView("Stay silent")) << lesson;
  }
}

TEST(Workspace, NoClickOnABitMovesOrHidesAnyBit) {
  for (const Preset& preset : presets()) {
    Visitor visitor(preset.id);
    visitor.configure(kLaptop);
    const auto bits = [&] {
      std::vector<std::tuple<ImGuiID, float, float>> places;
      for (const ui::Control& control : visitor.app.controls()) {
        // A move to another layer adds that layer to the matrix, whose cells are checkboxes too.
        if (control.role == ui::Role::Checkbox && control.label.find(" bit ") != std::string::npos)
          places.emplace_back(control.id, control.box.x, control.box.y);
      }
      return places;
    };
    const auto before = bits();
    for (const auto& [id, x, y] : before) {
      visitor.app.activate({id});
      visitor.app.frame(0);
      ASSERT_EQ(bits(), before) << preset.id;
    }
  }
}

TEST(Workspace, RowsThatHaveGrownDoNotShrinkAgain) {
  Visitor visitor;
  visitor.use("box1 contact hex value", "0x80");
  visitor.use("box1 contact bit 7");
  EXPECT_NE(visitor.find("box1 contact bit 7"), nullptr);
}

TEST(Workspace, NoLabelIsCutAndNoControlOverlapsAnotherInAWideFont) {
  for (ui::Settings screen : kScreens) {
    for (const Language language : {Language::English, Language::Chinese}) {
      screen.appearance.language = language;
      for (const Preset& preset : presets()) {
        SCOPED_TRACE(testing::Message()
                     << screen.width << ' ' << preset.id << ' ' << static_cast<int>(language));
        Visitor visitor(preset.id);
        visitor.setLetterWidth(0.62F);
        visitor.app.state().expandedKey = 0;
        visitor.app.state().tool = static_cast<ui::Panel>(4 + (&preset - presets().data()) % 5);
        visitor.configure(screen);
        EXPECT_FALSE(visitor.cutsAnyText());

        std::set<ImGuiID> ids;
        const std::vector<ui::Control>& controls = visitor.app.controls();
        for (const ui::Control& one : controls) {
          EXPECT_TRUE(ids.insert(one.id).second) << one.label;
          EXPECT_TRUE(one.box.x >= 0 && one.box.right() <= screen.width + 2) << one.label;
          for (const ui::Control* other = controls.data(); other != &one; ++other) {
            if (one.parent != other->parent || other->role == ui::Role::Image) continue;
            EXPECT_FALSE(one.box.inset(1).overlaps(other->box))
                << one.label << " | " << other->label;
          }
        }
      }
    }
  }
}

TEST(Workspace, TheMatrixOf32LongNamesCanBeSearchedForWholeRows) {
  Visitor visitor(crowdOf(32));
  visitor.configure(kLaptop);
  const auto cells = [&] {
    return std::count_if(
        visitor.app.controls().begin(), visitor.app.controls().end(),
        [](const ui::Control& each) { return each.role == ui::Role::Button && each.group != 0; });
  };
  EXPECT_EQ(cells(), 32 * 33 / 2);
  EXPECT_TRUE(visitor.hasInView("Every pair"));
  visitor.use("Find a body", "ICE");
  EXPECT_EQ(cells(), 8 * 32);
  visitor.use("Find a body", "dragon");
  EXPECT_TRUE(visitor.sees("No body has that in its name."));
}

TEST(Workspace, ShortenedNamesStayApart) {
  Visitor visitor(crowdOf(32));
  const std::vector<std::string> names = visitor.shortNames(110);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), 32U);
  EXPECT_THAT(names[5], testing::HasSubstr("ice"));
}

TEST(Workspace, AShortenedNameKeepsWhatTellsItFromTheOtherOfThePair) {
  Visitor visitor(sceneOf(R"({"bodies": [{"name": "Slime"}, {"name": "Slime/HurtBox"},
    {"name": "Goblin/HurtBox"}, {"name": "Plant/HurtBox"}]})"));
  EXPECT_EQ(visitor.shortNames(80, 0)[1], "…HurtBox");
  EXPECT_EQ(visitor.shortNames(80, 2)[1], "Slime…");
}

TEST(Workspace, TheHeightThatItAsksForLeavesNothingToScroll) {
  for (const unsigned panels : {0b11U, 0b101U, 0b10000U, 0b1111U}) {
    Visitor visitor("coin");
    ui::Settings settings = {.panels = {panels}, .width = 760};
    visitor.configure(settings);
    settings.height = visitor.app.heightNeeded(2000);
    EXPECT_LT(settings.height, 1200);
    visitor.configure(settings);
    for (const ui::Control& control : visitor.app.controls())
      EXPECT_TRUE(visitor.isInView(control)) << panels << ' ' << control.label;
  }
}

}  // namespace
}  // namespace masklab::test
