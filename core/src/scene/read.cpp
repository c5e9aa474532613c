#include "masklab/scene.h"
#include "scene/document.h"
#include "scene/errors.h"
#include "scene/mask_value.h"
#include "scene/node.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab {
namespace {

using json::Kind;

FieldValue typeFrom(const Node& node) {
  const std::string name = node.asString();
  Speller speller(name);
  for (FieldValue type = 0; type <= static_cast<FieldValue>(BodyType::Character); ++type) {
    if (equalIgnoringCase(name, keyOf(static_cast<BodyType>(type)))) return type;
    speller.consider(keyOf(static_cast<BodyType>(type)));
  }
  node.fail(
      speller.hint(say({"Unknown type {0}. A body is dynamic, static, kinematic or character.",
                        "未知的类型 {0}。刚体类型是 dynamic、static、kinematic 或 character。"},
                       {excerpt(name)})));
  return 0;
}

FieldValue fieldFrom(const Node& node, Field field, const Categories& categories) {
  if (field == Field::Type) return typeFrom(node);
  if (field == Field::Group) return static_cast<FieldValue>(node.asInteger());
  if (isSwitch(field)) return node.asBool() ? 1 : 0;
  const Result<Mask> mask = maskFrom(node.value(), categories);
  if (!mask) node.fail(mask.error().cause);
  return mask ? *mask : 0;
}

Shape shapeFrom(const Node& node) {
  node.asObject({"box", "circle"});
  if (node && node.value().items.size() != 1) {
    node.expected({"{\"box\": [width, height]} or {\"circle\": radius}",
                   " {\"box\": [宽, 高]} 或 {\"circle\": 半径}"});
  }
  if (const Node radius = node["circle"]) return Shape::circle(radius.asNumber());
  const Vec2 size = node["box"].asPair();
  return Shape::box(size.x, size.y);
}

FieldSet unknownFrom(const Node& node) {
  FieldSet unknown;
  for (std::size_t index = 0; index < node.asArray(); ++index) {
    const std::string key = node.at(index).asString();
    if (const std::optional<Field> field = findField(key)) {
      unknown.set(*field);
      continue;
    }
    Speller speller(key);
    for (const Field field : kFields) speller.consider(keyOf(field));
    node.at(index).fail(speller.hint(
        say({"{0} is not a field that can be unknown.", "{0} 不是可以标为未知的字段。"},
            {excerpt(key)})));
  }
  return unknown;
}

Body bodyFrom(const Node& node, const Categories& categories, bool needsName) {
  node.asObject({"name", "shape", "position", "velocity", "angle", "count", "unknown"}, true);
  Body body;
  body.name = (needsName ? node.required("name") : node["name"]).asString();
  if (needsName && body.name.empty()) node["name"].fail(say(kNeedsName));
  for (const Field field : kFields) {
    const Node value = node[keyOf(field)];
    if (!value) continue;
    body.set(field, fieldFrom(value, field, categories));
    if (isMask(field)) body.spellings[indexOf(field)] = value.value().source;
  }
  if (const Node shape = node["shape"]) body.shape = shapeFrom(shape);
  if (const Node position = node["position"]) body.position = position.asPair();
  if (const Node velocity = node["velocity"]) body.velocity = velocity.asPair();
  if (const Node angle = node["angle"]) body.angle = angle.asNumber();
  if (const Node count = node["count"]) body.count = count.asInteger();
  body.unknown = unknownFrom(node["unknown"]);
  return body;
}

Wanted wantedFrom(const Node& node, const Wish& wish) {
  if (!node) return Wanted::NoWish;
  if (node.is(Kind::Bool)) return node.asBool() ? Wanted::Yes : Wanted::No;
  if (node.is(Kind::String) && node.asString() == wish.a) return Wanted::OnlyA;
  if (node.is(Kind::String) && node.asString() == wish.b) return Wanted::OnlyB;
  node.expected(
      {"true, false, or the name of one of the two bodies", " true、false 或两个刚体之一的名称"});
  return Wanted::NoWish;
}

Wish wishFrom(const Node& node) {
  node.asObject({"a", "b", "collide", "notify"});
  Wish wish = {node.required("a").asString(), node.required("b").asString()};
  wish.collide = wantedFrom(node["collide"], wish);
  wish.notify = wantedFrom(node["notify"], wish);
  return wish;
}

void checkVersion(const Node& node) {
  const int version = node ? node.asInteger() : kSceneVersion;
  if (version < 1) node.expected({"version 1", "版本 1"});
  if (version <= kSceneVersion) return;
  node.fail(say(
      {"This scene has version {0}, which is newer than this masklab reads ({1}). Update masklab.",
       "这个场景的版本是 {0}，比当前 masklab 能读取的版本（{1}）新。请升级 masklab。"},
      {decimal(version), decimal(kSceneVersion)}));
}

Scene sceneFrom(const Node& root, DocumentKind kind) {
  // First, since a newer version may well have fields that we do not know.
  checkVersion(root["version"]);
  root.asObject({"$schema", "version", "engine", "categories", "gravity", "arena", "latch",
                 "bodies", "expect"});

  Scene scene;
  scene.schema = root["$schema"].asString();
  if (const Node name = root["engine"]) {
    const Result<Engine> engine = findEngine(name.asString());
    if (engine) scene.engine = *engine;
    if (!engine) name.fail(engine.error().cause);
  }
  const Node categories = root["categories"];
  for (std::size_t bit = 0; bit < categories.asArray(); ++bit) {
    const Node name = categories.at(bit);
    scene.categories.push_back(name.is(Kind::Null) ? "" : name.asString());
  }
  if (const Node gravity = root["gravity"]) scene.gravity = gravity.asPair();
  if (const Node arena = root["arena"]) scene.arena = arena.asBool();
  scene.latch = root["latch"].asBool();
  // Already now, since the masks are read by these categories.
  if (const Failure failure = validate(scene)) root.failBelow(*failure);

  const Node bodies = kind == DocumentKind::Wishes ? root["bodies"] : root.required("bodies");
  if (bodies.asArray() > limits::kSceneBodies) root.failBelow(tooManyBodiesError(bodies.asArray()));
  for (std::size_t index = 0; index < bodies.asArray(); ++index) {
    scene.bodies.push_back(bodyFrom(bodies.at(index), scene.categories, true));
  }
  std::vector<Wish> wishes;
  const Node expect = root["expect"];
  for (std::size_t index = 0; index < expect.asArray(); ++index) {
    wishes.push_back(wishFrom(expect.at(index)));
  }

  // The names in a wishes file can be checked only once the game is imported.
  if (kind == DocumentKind::Scene) scene.expect = wishes;
  if (const Failure failure = root ? validate(scene) : std::nullopt) root.failBelow(*failure);
  scene.expect = std::move(wishes);
  return scene;
}

Result<json::Value> parseWithinLimit(std::string_view text) {
  if (text.size() <= limits::kSceneBytes) return json::parse(text);
  return Error{say(
      {"The scene's text is larger than the limit of {0} MB.", "场景文本超过了 {0} MB 的上限。"},
      {decimal(limits::kSceneBytes >> 20)})};
}

}  // namespace

Result<SceneDocument> readDocument(std::string_view text, DocumentKind kind) {
  Result<json::Value> parsed = parseWithinLimit(text);
  if (!parsed) return parsed.error();
  Reading reading = {text};
  Scene scene = sceneFrom(Node(reading, &*parsed), kind);
  if (reading.failure) return *reading.failure;
  return SceneDocument{std::move(scene), *std::move(parsed)};
}

Result<Scene> readScene(std::string_view text) {
  Result<SceneDocument> document = readDocument(text, DocumentKind::Scene);
  if (!document) return document.error();
  return std::move(document->scene);
}

Result<Body> readBody(std::string_view text, const Categories& categories, bool needsName) {
  const Result<json::Value> parsed = parseWithinLimit(text);
  if (!parsed) return parsed.error();
  Reading reading = {text};
  const Node root(reading, &*parsed);
  Body body = bodyFrom(root, categories, needsName);
  if (const Failure failure = root ? validate(body) : std::nullopt) root.failBelow(*failure);
  if (reading.failure) return *reading.failure;
  return body;
}

}  // namespace masklab
