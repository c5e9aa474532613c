// Drives the front end as its host does: by the controls that it reports.
#pragma once

#include <gmock/gmock.h>

#include "../fixtures.h"
#include "ui/app.h"

namespace masklab::test {

class Visitor {
 public:
  explicit Visitor(const char* preset = "three-boxes")
      : Visitor(sceneOf((*findPreset(preset))->scene), *findPreset(preset)) {}
  explicit Visitor(Scene scene, const Preset* lesson = nullptr)
      : app(typeface_, std::move(scene), lesson) {
    app.frame(0);
  }

  void configure(const ui::Settings& settings) {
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

  void use(std::string_view label, std::string value = {}) {
    const ui::Control* control = find(label);
    ASSERT_NE(control, nullptr) << "There is no control named " << label;
    app.activate({control->id, std::move(value)});
    app.frame(0);
  }

  void chooseEngine(Engine engine) { use("Engine", std::to_string(static_cast<int>(engine))); }

  void wait(double seconds) {
    for (int frame = 0; frame < seconds * 60; ++frame) app.frame(1.0 / 60);
  }

  const Scene& scene() { return app.session().scene(); }
  World& world() { return *app.session().stage().world(); }
  Vec2 positionOf(std::string_view name) { return world().poseOf(*world().find(name)).position; }

 private:
  ui::Typeface typeface_{[](std::string_view run, ui::Font, ui::Sprite& sprite) {
    sprite.advance = sprite.width = 6 * static_cast<float>(run.size());
  }};

 public:
  ui::App app;
};

}  // namespace masklab::test
