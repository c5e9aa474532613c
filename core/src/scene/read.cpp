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

FieldValue typesFrom(const Node& node) {
  FieldValue types = 0;
  for (std::size_t index = 0; index < node.asArray(); ++index)
    types |= 1U << typeFrom(node.at(index));
  return types;
}

FieldValue fieldFrom(const Node& node, Field field, const Categories& categories) {
  if (field == Field::Type) return typeFrom(node);
  if (field == Field::Types) return typesFrom(node);
  if (isNumber(field)) return static_cast<FieldValue>(node.asInteger());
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

FieldSet unknownFrom(const Node& node, std::span<const Field> fields) {
  FieldSet unknown;
  for (std::size_t index = 0; index < node.asArray(); ++index) {
    const std::string key = node.at(index).asString();
    if (const std::optional<Field> field = fieldWithKey(key, fields)) {
      unknown.set(*field);
      continue;
    }
    Speller speller(key);
    for (const Field field : fields) speller.consider(keyOf(field));
    node.at(index).fail(speller.hint(
        say({"{0} is not a field that can be unknown.", "{0} 不是可以标为未知的字段。"},
            {excerpt(key)})));
  }
  return unknown;
}

// What a body and a query have in common.
template <typename BodyOrQuery>
void readFields(const Node& node, const Categories& categories, BodyOrQuery& made) {
  const std::span<const Field> fields = Entry(made).fields();
  for (const Field field : fields) {
    const Node value = node[keyOf(field)];
    if (!value) continue;
    made.set(field, fieldFrom(value, field, categories));
    if (isMask(field)) made.spellings[indexOf(field)] = value.value().source;
  }
  made.unknown = unknownFrom(node["unknown"], fields);
}

std::string nameFrom(const Node& node, bool needsName, const Phrase& ifEmpty) {
  std::string name = (needsName ? node.required("name") : node["name"]).asString();
  if (needsName && name.empty()) node["name"].fail(say(ifEmpty));
  return name;
}

Query queryFrom(const Node& node, const Categories& categories, bool needsName) {
  node.asObject({"name", "from", "to", "unknown"}, kQueryFields);
  Query query = {nameFrom(node, needsName, kQueryNeedsName)};
  readFields(node, categories, query);
  if (node["from"] || node["to"])
    query.ray = Ray{node.required("from").asPair(), node.required("to").asPair()};
  if (const Failure failure = query.ray ? validate(*query.ray) : std::nullopt)
    node.failBelow(*failure);
  return query;
}

Body bodyFrom(const Node& node, const Categories& categories, bool needsName) {
  node.asObject({"name", "shape", "position", "velocity", "angle", "count", "unknown"}, kFields);
  Body body = {nameFrom(node, needsName, kNeedsName)};
  readFields(node, categories, body);
  if (const Node shape = node["shape"]) body.shape = shapeFrom(shape);
  if (const Node position = node["position"]) body.position = position.asPair();
  if (const Node velocity = node["velocity"]) body.velocity = velocity.asPair();
  if (const Node angle = node["angle"]) body.angle = angle.asNumber();
  if (const Node count = node["count"]) body.count = count.asInteger();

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

// A body's name, or {"category": name}.
std::string partyFrom(const Node& node, bool& isCategory) {
  isCategory = node.is(Kind::Object);
  if (!isCategory) return node.asString();
  node.asObject({"category"});
  const Node category = node.required("category");
  return category.is(Kind::Number) ? std::string(category.value().source) : category.asString();
}

Ignore ignoreFrom(const Node& node) {
  node.asObject({"code", "bodies"});
  Ignore ignore = {node.required("code").asString()};
  const Node bodies = node["bodies"];
  for (std::size_t index = 0; index < bodies.asArray(); ++index)
    ignore.bodies.push_back(bodies.at(index).asString());
  return ignore;
}

Wish wishFrom(const Node& node) {
  Wish wish;
  if (node["query"] || (!node["a"] && (node["body"] || node["hits"]))) {
    node.asObject({"query", "body", "hits"});
    wish.a = node.required("query").asString();
    wish.b = partyFrom(node.required("body"), wish.bIsCategory);
    wish.hits = node.required("hits").asBool();
    return wish;
  }
  node.asObject({"a", "b", "collide", "notify"});
  wish.a = partyFrom(node.required("a"), wish.aIsCategory);
  wish.b = partyFrom(node.required("b"), wish.bIsCategory);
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
                 "bodies", "queries", "expect", "ignore"});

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
  const Node queries = root["queries"];
  if (queries.asArray() > limits::kSceneQueries)
    root.failBelow(tooManyQueriesError(queries.asArray()));
  for (std::size_t index = 0; index < queries.asArray(); ++index)
    scene.queries.push_back(queryFrom(queries.at(index), scene.categories, true));
  const Node ignore = root["ignore"];
  for (std::size_t index = 0; index < ignore.asArray(); ++index)
    scene.ignore.push_back(ignoreFrom(ignore.at(index)));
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

Result<Query> readQuery(std::string_view text, const Categories& categories, bool needsName) {
  const Result<json::Value> parsed = parseWithinLimit(text);
  if (!parsed) return parsed.error();
  Reading reading = {text};
  Query query = queryFrom(Node(reading, &*parsed), categories, needsName);
  if (reading.failure) return *reading.failure;
  return query;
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
