// Drives the front end as its host does: by the controls that it reports.
#pragma once

#include <gmock/gmock.h>

#include "../fixtures.h"
#include "ui/app.h"
#include "ui/panels/parts.h"

namespace masklab::test {

inline constexpr const char* kWorld = "The bodies, falling and meeting";

class Visitor {
 public:
  explicit Visitor(const char* preset = "three-boxes")
      : Visitor(sceneOf((*findPreset(preset))->scene), *findPreset(preset)) {}
  explicit Visitor(Scene scene, const Preset* lesson = nullptr)
      : app(typeface_, std::move(scene), lesson) {
    setLetterWidth(0.55F);
    app.frame(0);
  }

  void configure(const ui::Settings& settings) {
    settings_ = settings;
    app.configure(settings);
    app.frame(0);
  }

  const ui::Control* find(std::string_view label) const {
    for (const ui::Control& control : app.controls()) {
      if (control.label == label) return &control;
    }
    return nullptr;
  }

  // Whether any text or label has these words in it.
  bool sees(std::string_view words) const {
    return std::any_of(app.controls().begin(), app.controls().end(), [&](const ui::Control& each) {
      return each.label.find(words) != std::string::npos;
    });
  }

  const ui::Control* withId(ImGuiID id) const {
    for (const ui::Control& control : app.controls()) {
      if (control.id == id) return &control;
    }
    return nullptr;
  }

  // The whole label of the first control that has these words in it.
  std::string labelWith(std::string_view words) const {
    for (const ui::Control& control : app.controls()) {
      if (control.label.find(words) != std::string::npos) return control.label;
    }
    return std::string(words);
  }

  // The label of the ringed control.
  std::string hinted() {
    const ui::Hint hint = app.session().hint().value();
    const std::string name = scene().entry(hint.entry).name() + ' ' + keyOf(hint.field);
    if (hint.code != nullptr) return name + " hex value";
    return hint.isBit() ? name + " bit " + std::to_string(hint.choice) : name;
  }

  void followHint() {
    const ui::Hint hint = app.session().hint().value();
    if (hint.code != nullptr) return use(hinted(), std::to_string(hint.choice));
    hint.isBit() ? use(hinted()) : choose(hinted(), keyOf(static_cast<BodyType>(hint.choice)));
  }

  bool isInView(const ui::Control& control) const {
    const ui::Rect box = control.box.inset(1);
    for (const ui::Control* area = withId(control.parent); area; area = withId(area->parent)) {
      if (!area->box.contains(box)) return false;
    }
    return ui::Rect{0, 0, settings_.width, settings_.height}.contains(box);
  }

  // The same as `sees`, but with no scrolling.
  bool hasInView(std::string_view words) const {
    return std::any_of(app.controls().begin(), app.controls().end(), [&](const ui::Control& each) {
      return each.label.find(words) != std::string::npos && isInView(each);
    });
  }

  // Brings a control to the top of its pane, if it is not in view.
  void scrollTo(std::string_view label) {
    const ui::Control* control = find(label);
    ASSERT_NE(control, nullptr) << "There is no control named " << label;
    if (isInView(*control)) return;
    const ui::Control* pane = control;
    while (pane->parent != 0) pane = withId(pane->parent);
    app.scroll(pane->id, pane->offset + ImVec2(0, control->box.y - pane->box.y), true);
    app.frame(0);
  }

  // Presses, moves, and holds there for a second.
  void drag(ImVec2 from, ImVec2 to) {
    for (const bool down : {false, true}) {
      app.movePointer(from, down);
      app.frame(0);
    }
    app.movePointer(to, true);
    wait(1);
  }

  // In ems, for every letter.
  void setLetterWidth(float width) {
    letterWidth_ = width;
    typeface_.forget();
  }

  // Whether an ellipsis is drawn anywhere, in any pane scrolled to any place.
  bool cutsAnyText() {
    typeface_.forget();
    drewEllipsis_ = false;
    configure(settings_);
    for (const ui::Control& pane : std::vector(app.controls())) {
      if (pane.role != ui::Role::ScrollArea) continue;
      for (int page = 0; static_cast<float>(page) * pane.box.height < pane.contentSize.y; ++page) {
        app.scroll(pane.id, {0, static_cast<float>(page) * pane.box.height}, false);
        app.frame(0);
      }
    }
    return drewEllipsis_;
  }

  // Every body's name, as a label of this width would show it.
  std::vector<std::string> shortNames(float width, int beside = -1) {
    std::vector<std::string> names;
    ImGui::NewFrame();
    {
      ui::Interaction interaction;
      ui::Kit kit(typeface_, settings_.appearance, interaction);
      ui::View view = {kit, app.session(), app.state(), {}, {}};
      for (int body = 0; body < app.session().bodyCount(); ++body)
        names.push_back(ui::shortName(view, body, ui::Font::Small, width, beside));
    }
    ImGui::EndFrame();
    return names;
  }

  void use(std::string_view label, std::string value = {}) {
    const ui::Control* control = find(label);
    ASSERT_NE(control, nullptr) << "There is no control named " << label;
    app.activate({control->id, std::move(value)});
    app.frame(0);
  }

  // Picks the option that starts with these words.
  void choose(std::string_view label, std::string_view option) {
    const ui::Control* control = find(label);
    ASSERT_NE(control, nullptr) << "There is no control named " << label;
    const auto found =
        std::find_if(control->options.begin(), control->options.end(),
                     [&](const std::string& each) { return each.starts_with(option); });
    ASSERT_NE(found, control->options.end()) << "There is no option named " << option;
    use(label, std::to_string(found - control->options.begin()));
  }

  void chooseEngine(Engine engine) { choose("Engine", std::string(infoOf(engine).label) + " ("); }

  void wait(double seconds) {
    app.frame(0);
    for (int frame = 0; frame < seconds * 60; ++frame) app.edit().simulation().advance(1.0 / 60);
    app.frame(0);
  }

  const Scene& scene() { return app.session().scene(); }
  World& world() { return *app.session().simulation().world(); }
  Vec2 positionOf(std::string_view name) { return world().poseOf(*world().find(name)).position; }

 private:
  static void measure(std::string_view run, ui::Font font, ui::Sprite& sprite) {
    constexpr float kEms[] = {9, 12, 12.5, 14, 14.5, 18, 13};
    const float em = kEms[static_cast<int>(font)];
    const float ems = static_cast<unsigned char>(run[0]) >= 0xE0 && run.size() == 3
                          ? 1
                          : static_cast<float>(run.size()) * (run == " " ? 0.3F : letterWidth_);
    sprite.advance = sprite.width = std::round(em * ems);
    drewEllipsis_ |= run.find("…") != std::string_view::npos;
  }

  static inline float letterWidth_ = 0;
  static inline bool drewEllipsis_ = false;
  ui::Settings settings_;
  ui::Typeface typeface_{measure};

 public:
  ui::App app;
};

}  // namespace masklab::test
