// What a scene must keep to, however it was made.
#include <algorithm>
#include <cmath>

#include "masklab/scene.h"
#include "scene/errors.h"
#include "scene/path.h"
#include "scene/wishes.h"
#include "support/words.h"

namespace masklab {
namespace {

// Also refuses NaN.
Failure checkRange(const char* path, double value, double least, double most) {
  if (value >= least && value <= most) return std::nullopt;
  return Error{
      say({"This must be within the limits of {0} and {1}.", "取值必须在 {0} 到 {1} 的范围内。"},
          {real(least), real(most)}),
      path};
}

Failure checkVector(const char* path, const std::optional<Vec2>& vector, double most) {
  if (!vector) return std::nullopt;
  if (Failure failure = checkRange(path, vector->x, -most, most)) return failure;
  return checkRange(path, vector->y, -most, most);
}

Failure checkShape(const Shape& shape) {
  using limits::kLargestSize, limits::kSmallestSize;
  if (shape.kind == Shape::Kind::Circle) {
    return checkRange("shape.circle", shape.radius(), kSmallestSize, kLargestSize);
  }
  if (Failure failure = checkRange("shape.box", shape.width, kSmallestSize, kLargestSize))
    return failure;
  return checkRange("shape.box", shape.height, kSmallestSize, kLargestSize);
}

Error repeated(std::string path, std::string_view name, const std::string& first) {
  return {say({"The name {0} is repeated: {1} already has it.", "名称 {0} 重复了：{1} 已经用过。"},
              {excerpt(name), first}),
          std::move(path)};
}

Failure checkCategories(const Categories& names) {
  if (names.size() > kMaskBits)
    return tooManyError("categories", {"categories", "类别"}, names.size(), kMaskBits);
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if (names[bit].empty()) continue;
    const std::size_t first = std::find(names.begin(), names.end(), names[bit]) - names.begin();
    const std::string path = itemPath("categories", bit);
    if (first < bit) return repeated(path, names[bit], itemPath("categories", first));
    if (Failure failure = validateCategoryName(names[bit])) return within(path, *failure);
  }
  return std::nullopt;
}

// In a world, the copies of "bat" are "bat#2" and so on.
Failure checkNameIsNoCopy(const Scene& scene, const NameIndex& names, std::string_view name) {
  const std::size_t mark = name.rfind('#');
  if (mark == std::string_view::npos) return std::nullopt;
  const std::string_view suffix = name.substr(mark + 1);
  const int original = names[name.substr(0, mark)];
  if (original < 0 || original >= scene.bodyCount() || suffix.starts_with('0') ||
      !std::all_of(suffix.begin(), suffix.end(), isDigit)) {
    return std::nullopt;
  }
  const double number = readReal(suffix);
  if (number < 2 || number > scene.bodies[original].count) return std::nullopt;
  return Error{say({"The name {0} is repeated: a copy of {1} has it.",
                    "名称 {0} 重复了：{1} 的副本已经用过。"},
                   {excerpt(name), excerpt(name.substr(0, mark))}),
               "name"};
}

std::string pathOfEntry(const Scene& scene, int index) {
  return index < scene.bodyCount() ? itemPath("bodies", index)
                                   : itemPath("queries", index - scene.bodyCount());
}

Failure checkQueries(const Scene& scene, const NameIndex& names) {
  if (scene.queries.size() > limits::kSceneQueries)
    return tooManyQueriesError(scene.queries.size());
  for (int index = scene.bodyCount(); index < scene.entryCount(); ++index) {
    const Query& query = scene.queries[index - scene.bodyCount()];
    const int first = names[query.name];
    Failure failure = query.ray ? validate(*query.ray) : std::nullopt;
    if (query.name.empty()) failure = Error{say(kQueryNeedsName), "name"};
    if (!failure && first < index)
      failure = repeated("name", query.name, pathOfEntry(scene, first));
    if (failure) return within(pathOfEntry(scene, index), *failure);
  }
  return std::nullopt;
}

}  // namespace

Failure checkWish(const Scene& scene, const NameIndex& names, const Wish& wish) {
  const auto checkBody = [&](const std::string& name, bool isCategory, const char* key) -> Failure {
    if (isCategory) {
      const Result<Mask> mask = readMask(name, scene.categories);
      return mask ? Failure() : Error{mask.error().cause, key};
    }
    if (names[name] >= scene.bodyCount()) {
      return Error{say({"{0} is a query. A wish about one has \"query\", \"body\" and \"hits\".",
                        "{0} 是查询。关于查询的期望应包含 \"query\"、\"body\" 和 \"hits\"。"},
                       {excerpt(name)}),
                   key};
    }
    return names[name] >= 0 ? Failure() : within(key, scene.find(name).error());
  };
  if (!wish.hits) {
    const Failure failure = checkBody(wish.a, wish.aIsCategory, "a");
    return failure ? failure : checkBody(wish.b, wish.bIsCategory, "b");
  }
  if (names[wish.a] >= scene.bodyCount()) return checkBody(wish.b, wish.bIsCategory, "body");
  Speller speller(wish.a);
  for (const Query& query : scene.queries) speller.consider(query.name);
  return Error{speller.hint(say({"There is no query named {0}.", "没有名为 {0} 的查询。"},
                                {excerpt(wish.a)})),
               "query"};
}

Failure validate(const Ray& ray) {
  const Failure failure = checkVector("from", ray.from, limits::kFarthest);
  return failure ? failure : checkVector("to", ray.to, limits::kFarthest);
}

Failure validateCategoryName(std::string_view name) {
  const bool isWord = name == "all" || name == "none";
  const bool isNumber = !name.empty() && (isDigit(name[0]) || name[0] == '-') && readMask(name);
  if (!isWord && !isNumber) return std::nullopt;
  return Error{say({"{0} already means a mask, so it cannot name a category.",
                    "{0} 本身已表示一个掩码，不能用作类别名。"},
                   {excerpt(name)})};
}

Failure validate(const Body& body) {
  if (body.count < 1 || body.count > limits::kWorldBodies) {
    return Error{say({"The count must be from 1 to {0}, the limit of bodies in a world.",
                      "数量必须在 1 到 {0}（世界中刚体数的上限）之间。"},
                     {decimal(limits::kWorldBodies)}),
                 "count"};
  }
  Failure failure = checkRange("type", body.get(Field::Type).value_or(0), 0, kBodyTypeCount - 1);
  if (!failure && body.shape) failure = checkShape(*body.shape);
  if (!failure) failure = checkVector("position", body.position, limits::kFarthest);
  if (!failure) failure = checkVector("velocity", body.velocity, limits::kFastest);
  if (failure) return failure;
  return checkRange("angle", body.angle.value_or(0), -limits::kLargestAngle, limits::kLargestAngle);
}

Failure validate(const Scene& scene) {
  if (scene.bodies.size() > limits::kSceneBodies) {
    return tooManyBodiesError(scene.bodies.size());
  }
  if (Failure failure = checkCategories(scene.categories)) return failure;
  if (Failure failure = checkVector("gravity", scene.gravity, limits::kFastest)) return failure;

  const NameIndex names(scene);
  for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
    const Body& body = scene.bodies[index];
    const auto first = static_cast<std::size_t>(names[body.name]);
    Failure failure = validate(body);
    if (body.name.empty()) failure = Error{say(kNeedsName), "name"};
    if (!failure && first < index) failure = repeated("name", body.name, itemPath("bodies", first));
    if (!failure) failure = checkNameIsNoCopy(scene, names, body.name);
    if (failure) return within(itemPath("bodies", index), *failure);
  }

  if (Failure failure = checkQueries(scene, names)) return failure;
  for (std::size_t index = 0; index < scene.expect.size(); ++index) {
    if (Failure failure = checkWish(scene, names, scene.expect[index]))
      return within(itemPath("expect", index), *failure);
  }
  return std::nullopt;
}

}  // namespace masklab
