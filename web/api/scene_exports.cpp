// Scenes to and from text. shell/api/scenes.ts calls these.
#include "api/abi/encode.h"
#include "scene/document.h"

namespace masklab::abi {
namespace {

// A place in a text. It is counted on from an earlier one, so that locating a list stays linear.
struct Cursor {
  std::string_view rest;
  int line = 1;
  int column = 1;

  Cursor movedTo(const json::Value& value) const {
    const Error step = json::located({}, rest, value.source);
    return {rest.substr(value.source.data() - rest.data()), line + step.line - 1,
            step.line > 1 ? step.column : column + step.column - 1};
  }
  Json position() const { return Json::object().add("line", line).add("column", column); }
};

// Where each item of a list starts, and each of its `members`.
Json placesOf(const json::Value* list, std::string_view document,
              std::initializer_list<const char*> members = {}) {
  Json places = Json::array();
  if (list == nullptr) return places;
  Cursor cursor = {document};
  for (const json::Value& item : list->items) {
    cursor = cursor.movedTo(item);
    Json place = cursor.position();
    for (const char* key : members) {
      if (const json::Value* member = item.member(key))
        place.add(key, cursor.movedTo(*member).position());
    }
    places.push(place);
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
  const Result<SceneDocument> document = readDocument(text, DocumentKind::Scene);
  if (!document) return reply(document.error());
  const json::Value& root = document->root;
  Json places = Json::object()
                    .add("bodies", placesOf(root.member("bodies"), text))
                    .add("expect", placesOf(root.member("expect"), text));
  if (const json::Value* queries = root.member("queries"))
    places.add("queries", placesOf(queries, text));
  return reply(places);
}

MASKLAB_EXPORT Buffer* masklab_parse_wishes(const Buffer& text) {
  const Result<SceneDocument> document = readDocument(text, DocumentKind::Wishes);
  if (!document) return reply(document.error());
  return reply(Json::object()
                   .add("scene", encode(document->scene))
                   .add("namesEngine", document->root.member("engine") != nullptr)
                   .add("places", placesOf(document->root.member("expect"), text,
                                           {"a", "b", "query", "body"})));
}

}  // namespace masklab::abi
