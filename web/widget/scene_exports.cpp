// A widget's life, its scene and its clock. shell/element/widget.ts calls these.
#include "api/abi/encode.h"
#include "ui/app.h"
#include "widget/typeface.h"

namespace masklab::abi {
namespace {

struct Opened {
  Scene scene;
  const Preset* lesson;
};

// The scene in `text` if `isText`, or else the preset of that name. `engine` may be empty.
Result<Opened> open(const Buffer& text, bool isText, const Buffer& engine) {
  const Result<const Preset*> lesson = isText         ? nullptr
                                       : text.empty() ? &presets().front()
                                                      : findPreset(text);
  if (!lesson) return lesson.error();
  Result<Scene> scene = readScene(isText ? std::string_view(text) : (*lesson)->scene);
  if (!scene) return scene.error();
  if (engine.empty()) return Opened{*std::move(scene), *lesson};

  const Result<Engine> chosen = findEngine(engine);
  if (!chosen) return chosen.error();
  // A caption holds for its own engine alone.
  const bool same = std::exchange(scene->engine, *chosen) == *chosen;
  return Opened{*std::move(scene), same ? *lesson : nullptr};
}

}  // namespace

MASKLAB_EXPORT Buffer* widget_create(const Buffer& text, bool isText, const Buffer& engine) {
  Result<Opened> opened = open(text, isText, engine);
  if (!opened) return reply(opened.error());
  const auto* app = new ui::App(sharedTypeface(), std::move(opened->scene), opened->lesson);
  return reply(static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(app)));
}

MASKLAB_EXPORT void widget_destroy(ui::App* app) { delete app; }

MASKLAB_EXPORT Buffer* widget_open(const Buffer& text, bool isText, const Buffer& engine,
                                   ui::App& app) {
  Result<Opened> opened = open(text, isText, engine);
  if (!opened) return reply(opened.error());
  app.edit().open(std::move(opened->scene), opened->lesson);
  return nullptr;
}

MASKLAB_EXPORT Buffer* widget_switch_engine(ui::App& app, const Buffer& name) {
  const Result<Engine> engine = findEngine(name);
  if (!engine) return reply(engine.error());
  app.edit().switchEngine(*engine);
  app.edit().dismissNotice();
  return nullptr;
}

MASKLAB_EXPORT Buffer* widget_choose(ui::App& app, const Buffer& a, const Buffer& b) {
  const Result<int> first = app.session().scene().findEntry(a);
  const Result<int> second = app.session().scene().findEntry(b);
  if (!first || !second) return reply((first ? second : first).error());
  if (app.session().bodyCount() > 0) app.edit().choose({*first, *second});
  return nullptr;
}

MASKLAB_EXPORT Buffer* widget_pair(ui::App& app) {
  const Scene& scene = app.session().scene();
  if (scene.bodies.empty()) return nullptr;
  const ui::Pair pair = app.session().pair();
  return reply(Json::array().push(scene.entry(pair.a).name()).push(scene.entry(pair.b).name()));
}

MASKLAB_EXPORT Buffer* widget_port_from(ui::App& app) {
  const std::optional<Engine> origin = app.session().portFrom();
  return reply(origin ? infoOf(*origin).id : "");
}
// A name that is no engine's withdraws the offer.
MASKLAB_EXPORT void widget_offer_port_from(ui::App& app, const Buffer& name) {
  const Result<Engine> origin = findEngine(name);
  origin ? app.edit().offerPortFrom(*origin) : app.edit().dismissNotice();
}

MASKLAB_EXPORT Buffer* widget_scene(ui::App& app) { return reply(encode(app.session().scene())); }
MASKLAB_EXPORT Buffer* widget_text(ui::App& app) {
  return reply(writeScene(app.session().scene()));
}
MASKLAB_EXPORT Buffer* widget_lesson(ui::App& app) {
  const ui::Session& session = app.session();
  return reply(session.lesson() != nullptr && !session.isEdited() ? session.lesson()->id : "");
}
MASKLAB_EXPORT unsigned widget_revision(ui::App& app) { return app.session().revision(); }

MASKLAB_EXPORT unsigned widget_document(ui::App& app) { return app.session().document(); }

MASKLAB_EXPORT void widget_drop_hint(ui::App& app) { app.edit().dropHint(); }
MASKLAB_EXPORT void widget_undo(ui::App& app) { app.edit().undo(); }
MASKLAB_EXPORT void widget_redo(ui::App& app) { app.edit().redo(); }
MASKLAB_EXPORT void widget_reset(ui::App& app) { app.edit().reset(); }
MASKLAB_EXPORT void widget_step(ui::App& app) { app.edit().simulation().step(); }
MASKLAB_EXPORT void widget_set_playing(ui::App& app, bool playing) {
  app.edit().simulation().playing = playing;
}
MASKLAB_EXPORT bool widget_is_playing(ui::App& app) { return app.session().simulation().playing; }

// The notifications since the last call.
MASKLAB_EXPORT Buffer* widget_take_events(ui::App& app) {
  const std::vector<ui::Notification> fresh = app.session().simulation().takeFresh();
  if (fresh.empty()) return nullptr;
  const auto vector = [](Vec2 value) { return Json::array().push(value.x).push(value.y); };
  Json events = Json::array();
  for (const auto& [event, a, b] : fresh) {
    events.push(Json::object()
                    .add("type", event.type == Event::Type::Begin ? "begin" : "end")
                    .add("a", a)
                    .add("b", b)
                    .add("step", event.step)
                    .add("point", vector(event.point))
                    .add("normal", vector(event.normal)));
  }
  return reply(events);
}

}  // namespace masklab::abi
