// Scenes to and from text. shell/api/scenes.ts calls these.
#include "api/abi/encode.h"
#include "support/json.h"

namespace masklab::abi {
namespace {

// Where each item of a list starts. Each is counted on from the one before, to stay linear.
Json placesOf(const json::Value* list, std::string_view document) {
  Json places = Json::array();
  if (list == nullptr) return places;
  int line = 1;
  int column = 1;
  for (const json::Value& item : list->items) {
    const Error step = json::located({}, document, item.source);
    line += step.line - 1;
    column = step.line > 1 ? step.column : column + step.column - 1;
    document.remove_prefix(item.source.data() - document.data());
    places.push(Json::object().add("line", line).add("column", column));
  }
  return places;
}

}  // namespace

MASKLAB_EXPORT Buffer* masklab_presets() {
  Json list = Json::array();
  for (const Preset& preset : presets()) {
    const Result<Scene> scene = readScene(preset.scene);
    if (!scene) return reply(scene.error());
    list.push(Json::object()
                  .add("id", preset.id)
                  .add("title", preset.title)
                  .add("caption", preset.caption)
                  .add("scene", encode(*scene)));
  }
  return reply(list);
}

MASKLAB_EXPORT Buffer* masklab_parse(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  return scene ? reply(encode(*scene)) : reply(scene.error());
}

MASKLAB_EXPORT Buffer* masklab_stringify(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  return scene ? reply(writeScene(*scene)) : reply(scene.error());
}

MASKLAB_EXPORT Buffer* masklab_rewrite(const Buffer& text, const Buffer& original) {
  Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<std::string> rewritten = rewriteScene(original, std::move(*scene));
  return rewritten ? reply(*rewritten) : reply(rewritten.error());
}

MASKLAB_EXPORT Buffer* masklab_locate(const Buffer& text) {
  if (const Result<Scene> scene = readScene(text); !scene) return reply(scene.error());
  const Result<json::Value> root = json::parse(text);
  return reply(Json::object()
                   .add("bodies", placesOf(root->member("bodies"), text))
                   .add("expect", placesOf(root->member("expect"), text)));
}

}  // namespace masklab::abi
