// Writes a scene with one body or wish a line, which diffs well.
#include "scene/write.h"

#include "scene/mask_value.h"
#include "support/json.h"
#include "support/number.h"

namespace masklab {
namespace {

// The items of one array or object.
class Items {
 public:
  explicit Items(const char* separator = ", ") : separator_(separator) {}

  void add(std::string_view item) { (text_ += text_.empty() ? "" : separator_) += item; }
  void add(const char* key, std::string_view value) {
    add(json::quote(key).append(": ").append(value));
  }
  std::string between(const char* open, const char* close) const { return open + text_ + close; }
  bool empty() const { return text_.empty(); }

 private:
  const char* separator_;
  std::string text_;
};

constexpr const char* kLineSeparator = ",\n    ";
std::string linesOf(const Items& items) {
  return items.empty() ? "[]" : items.between("[\n    ", "\n  ]");
}

std::string pairOf(Vec2 pair) { return '[' + real(pair.x) + ", " + real(pair.y) + ']'; }

// A spelling may have gone stale, by an edit of the mask or of the categories.
bool stillMeans(const std::string& spelling, Mask mask, const Categories& categories) {
  const Result<json::Value> parsed = json::parse(spelling);
  if (!parsed) return false;
  const Result<Mask> value = maskFrom(*parsed, categories);
  return value && *value == mask;
}

std::string fieldText(Entry entry, Field field, FieldValue value, const Scene& scene,
                      MaskStyle style) {
  if (!isMask(field) || style == MaskStyle::Numbers) return jsonOf(field, value);
  const std::string& spelling = entry.spellingOf(field);
  if (!spelling.empty() && stillMeans(spelling, value, scene.categories)) return spelling;
  return json::quote(spellMask(value, scene.categories));
}

Items nameAndFields(Entry entry, const Scene& scene, MaskStyle style) {
  Items members;
  members.add("name", json::quote(entry.name()));
  for (const Field field : entry.fields()) {
    if (const std::optional<FieldValue> value = entry.get(field))
      members.add(keyOf(field), fieldText(entry, field, *value, scene, style));
  }
  return members;
}

std::string endWithUnknown(Items& members, Entry entry) {
  Items unknown;
  for (const Field field : entry.fields()) {
    if (entry.unknown().has(field)) unknown.add(json::quote(keyOf(field)));
  }
  if (!unknown.empty()) members.add("unknown", unknown.between("[", "]"));
  return members.between("{ ", " }");
}

std::string queryText(const Query& query, const Scene& scene, MaskStyle style) {
  Items members = nameAndFields(query, scene, style);
  if (query.ray) {
    members.add("from", pairOf(query.ray->from));
    members.add("to", pairOf(query.ray->to));
  }
  return endWithUnknown(members, query);
}

std::string bodyText(const Body& body, const Scene& scene, MaskStyle style) {
  Items members = nameAndFields(body, scene, style);
  if (const std::optional<Shape>& shape = body.shape) {
    members.add("shape", shape->kind == Shape::Kind::Circle
                             ? "{ \"circle\": " + real(shape->radius()) + " }"
                             : "{ \"box\": " + pairOf({shape->width, shape->height}) + " }");
  }
  if (body.position) members.add("position", pairOf(*body.position));
  if (body.velocity) members.add("velocity", pairOf(*body.velocity));
  if (body.angle) members.add("angle", real(*body.angle));
  if (body.count != 1) members.add("count", decimal(body.count));
  return endWithUnknown(members, body);
}

std::string ignoreText(const Ignore& ignore) {
  Items members;
  Items bodies;
  members.add("code", json::quote(ignore.code));
  for (const std::string& name : ignore.bodies) bodies.add(json::quote(name));
  if (!bodies.empty()) members.add("bodies", bodies.between("[", "]"));
  return members.between("{ ", " }");
}

std::string partyText(const std::string& name, bool isCategory) {
  return isCategory ? "{ \"category\": " + json::quote(name) + " }" : json::quote(name);
}

}  // namespace

std::string jsonOf(Field field, FieldValue value) {
  if (isMask(field)) return decimal(value);
  if (isNumber(field)) return decimal(static_cast<std::int32_t>(value));
  if (isSwitch(field)) return value != 0 ? "true" : "false";
  if (field == Field::Type) return json::quote(keyOf(static_cast<BodyType>(value)));
  Items types;
  for (int type = 0; type < kBodyTypeCount; ++type) {
    if ((value >> type & 1) != 0) types.add(jsonOf(Field::Type, type));
  }
  return types.between("[", "]");
}

std::string jsonOf(const Wish& wish) {
  Items members;
  members.add(wish.hits ? "query" : "a", partyText(wish.a, wish.aIsCategory));
  members.add(wish.hits ? "body" : "b", partyText(wish.b, wish.bIsCategory));
  if (wish.hits) members.add("hits", *wish.hits ? "true" : "false");
  const auto addHalf = [&](const char* key, Wanted wanted) {
    if (wanted == Wanted::Yes) members.add(key, "true");
    if (wanted == Wanted::No) members.add(key, "false");
    if (wanted == Wanted::OnlyA) members.add(key, json::quote(wish.a));
    if (wanted == Wanted::OnlyB) members.add(key, json::quote(wish.b));
  };
  addHalf("collide", wish.collide);
  addHalf("notify", wish.notify);
  return members.between("{ ", " }");
}

std::string writeScene(const Scene& scene, MaskStyle style) {
  Items names;
  for (const std::string& name : scene.categories)
    names.add(name.empty() ? "null" : json::quote(name));
  Items bodies(kLineSeparator);
  for (const Body& body : scene.bodies) bodies.add(bodyText(body, scene, style));
  Items wishes(kLineSeparator);
  for (const Wish& wish : scene.expect) wishes.add(jsonOf(wish));
  Items queries(kLineSeparator);
  for (const Query& query : scene.queries) queries.add(queryText(query, scene, style));
  Items ignored(kLineSeparator);
  for (const Ignore& ignore : scene.ignore) ignored.add(ignoreText(ignore));

  Items members(",\n  ");
  if (!scene.schema.empty()) members.add("$schema", json::quote(scene.schema));
  members.add("version", decimal(kSceneVersion));
  members.add("engine", json::quote(infoOf(scene.engine).id));
  if (!names.empty()) members.add("categories", names.between("[", "]"));
  if (scene.gravity != kDefaultGravity) members.add("gravity", pairOf(scene.gravity));
  if (!scene.arena) members.add("arena", "false");
  if (scene.latch) members.add("latch", "true");
  members.add("bodies", linesOf(bodies));
  if (!queries.empty()) members.add("queries", linesOf(queries));
  if (!wishes.empty()) members.add("expect", linesOf(wishes));
  if (!ignored.empty()) members.add("ignore", linesOf(ignored));
  return members.between("{\n  ", "\n}\n");
}

}  // namespace masklab
