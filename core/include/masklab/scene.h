// Bodies and queries, wishes about them, and the scene file that holds all three.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "masklab/engine.h"
#include "masklab/text.h"

namespace masklab {

inline constexpr int kSceneVersion = 1;

namespace limits {
inline constexpr std::size_t kSceneBytes = 8 << 20;
inline constexpr int kNesting = 64;
inline constexpr int kSceneBodies = 1000;
inline constexpr int kSceneQueries = 200;
inline constexpr int kWorldBodies = 20000;
// Within these, single-precision stepping stays finite and meaningful.
inline constexpr double kSmallestSize = 0.01;  // Metres: a side or a radius.
inline constexpr double kLargestSize = 10000;
inline constexpr double kFarthest = 100000;  // Metres from the origin, on each axis.
inline constexpr double kFastest = 10000;    // Metres per second (per second), on each axis.
inline constexpr double kLargestAngle = 10000;
}  // namespace limits

struct Vec2 {
  double x = 0;
  double y = 0;
  bool operator==(const Vec2&) const = default;
};

struct Shape {
  enum class Kind : std::uint8_t { Box, Circle };

  static Shape box(double width, double height) { return {Kind::Box, width, height}; }
  static Shape circle(double radius) { return {Kind::Circle, 2 * radius, 2 * radius}; }
  double radius() const { return width / 2; }
  bool operator==(const Shape&) const = default;

  Kind kind = Kind::Box;
  double width = 1;
  double height = 1;
};

// A body as its author wrote it. What was left out stays out, and takes the engine's default.
struct Body {
  std::string name;
  std::optional<Shape> shape = {};
  std::optional<Vec2> position = {};
  std::optional<Vec2> velocity = {};
  std::optional<double> angle = {};
  int count = 1;
  FieldSet unknown = {};  // Fields whose value an import could not tell.
  std::array<std::optional<FieldValue>, kFieldCount> fields = {};
  // Each mask's JSON as it was read. It is written again for as long as it means the same.
  std::array<std::string, kFieldCount> spellings = {};

  std::optional<FieldValue> get(Field field) const { return fields[indexOf(field)]; }
  // The value, or else the engine's default. Unlike a Filter's, it is not cut to the engine's
  // width.
  FieldValue valueIn(Engine engine, Field field) const;
  // Setting a field, or giving it back to its default, also makes it known.
  Body& set(Field field, std::optional<FieldValue> value);

  Body& setCategoryBitmask(Mask mask) { return set(Field::Category, mask); }
  Body& setCollisionBitmask(Mask mask) { return set(Field::Collision, mask); }
  Body& setContactTestBitmask(Mask mask) { return set(Field::Contact, mask); }
  Body& setType(BodyType type) { return set(Field::Type, static_cast<FieldValue>(type)); }

  Mask getCategoryBitmask(Engine engine = Engine::Cocos2dx) const {
    return valueIn(engine, Field::Category);
  }
  Mask getCollisionBitmask(Engine engine = Engine::Cocos2dx) const {
    return valueIn(engine, Field::Collision);
  }
  Mask getContactTestBitmask(Engine engine = Engine::Cocos2dx) const {
    return valueIn(engine, Field::Contact);
  }
  BodyType type() const { return static_cast<BodyType>(get(Field::Type).value_or(0)); }
};

struct Ray {
  Vec2 from;
  Vec2 to;
  bool operator==(const Ray&) const = default;
};

// A ray cast, a shape cast, or a point or overlap test, as its author wrote it. It has the fields
// in `kQueryFields`, and the members mean what they do in a Body.
struct Query {
  std::string name;
  std::optional<Ray> ray = {};  // What a world casts. Without it, one that crosses the bodies.
  FieldSet unknown = {};
  std::array<std::optional<FieldValue>, kAnyFieldCount> fields = {};
  std::array<std::string, kFieldCount> spellings = {};

  std::optional<FieldValue> get(Field field) const { return fields[indexOf(field)]; }
  FieldValue valueIn(Engine engine, Field field) const;
  Query& set(Field field, std::optional<FieldValue> value);
};

// A body or a query, for code that treats both alike. It only borrows.
class Entry {
 public:
  Entry(const Body& body) : body_(&body) {}
  Entry(const Query& query) : query_(&query) {}

  bool isQuery() const { return query_ != nullptr; }
  const std::string& name() const { return isQuery() ? query_->name : body_->name; }
  FieldSet unknown() const { return isQuery() ? query_->unknown : body_->unknown; }
  std::span<const Field> fields() const;  // `kFields` or `kQueryFields`.
  std::optional<FieldValue> get(Field field) const;
  FieldValue valueIn(Engine engine, Field field) const;
  const std::string& spellingOf(Field mask) const;
  // The engine's own name for the field, or null if it has no such field here.
  const char* nameIn(Engine engine, Field field) const;
  bool hasIn(Engine engine, Field field) const { return nameIn(engine, field) != nullptr; }
  bool operator==(const Entry&) const = default;  // It is the very same one.

 private:
  const Body* body_ = nullptr;
  const Query* query_ = nullptr;
};

Filter filterOf(Engine engine, const Body& body);
Filter filterOf(Engine engine, Entry entry);

// One half of a wish: for `collide`, who is affected; for `notify`, who hears.
enum class Wanted : std::uint8_t { NoWish, No, Yes, OnlyA, OnlyB };

// About two bodies or, if it has `hits`, about the query `a` and the body `b`.
struct Wish {
  std::string a;
  std::string b;
  Wanted collide = Wanted::NoWish;
  Wanted notify = Wanted::NoWish;
  std::optional<bool> hits = {};
  // The name is a category's, and stands for every body that has that bit.
  bool aIsCategory = false;
  bool bIsCategory = false;
  bool operator==(const Wish&) const = default;
};

// Silences the lint findings with this code that are about each of these bodies, if any.
struct Ignore {
  std::string code;
  std::vector<std::string> bodies = {};
};

// The names of bits 0, 1, 2 and so on. An empty name skips a bit.
using Categories = std::vector<std::string>;

inline constexpr Vec2 kDefaultGravity = {0, -10};

struct Scene {
  Engine engine = Engine::Cocos2dx;
  Categories categories = {};
  std::vector<Body> bodies = {};
  std::vector<Wish> expect = {};
  Vec2 gravity = kDefaultGravity;
  bool arena = true;
  bool latch = false;
  std::string schema = {};  // The file's "$schema", kept for editors.
  std::vector<Query> queries = {};
  std::vector<Ignore> ignore = {};

  // The index in `bodies`, or -1.
  int indexOf(std::string_view name) const;
  // The same, with an error that suggests the nearest name.
  Result<int> find(std::string_view name) const;

  // The entries are the bodies and then the queries. Results count them so too.
  int bodyCount() const { return static_cast<int>(bodies.size()); }
  int entryCount() const { return bodyCount() + static_cast<int>(queries.size()); }
  Entry entry(int index) const;
  Result<int> findEntry(std::string_view name) const;
  void set(int entry, Field field, std::optional<FieldValue> value);
  FieldSet& unknownOf(int entry);
};

std::vector<Filter> filtersOf(const Scene& scene);  // Of every entry.

// Reads UTF-8 JSON. A byte order mark, comments and trailing commas are allowed.
Result<Scene> readScene(std::string_view text);
// Reads one entry of `bodies`. Without `needsName`, the name may be left out.
Result<Body> readBody(std::string_view text, const Categories& categories, bool needsName = true);
Result<Query> readQuery(std::string_view text, const Categories& categories, bool needsName = true);

// Finds what `readScene` would refuse, in a scene or body that was built in code.
Failure validate(const Scene& scene);
Failure validate(const Body& body);
Failure validate(const Ray& ray);
// Any text can name a bit, unless it already means a mask, as "all" and "3" do.
Failure validateCategoryName(std::string_view name);

enum class MaskStyle : std::uint8_t {
  AsWritten,  // Keeps each unedited spelling; writes other masks with names, or else in hex.
  Numbers,
};
std::string writeScene(const Scene& scene, MaskStyle style = MaskStyle::AsWritten);
// The text `original`, changed only where `scene` differs from it. Comments, layout, line ends and
// the spelling of unedited masks stay.
Result<std::string> rewriteScene(std::string_view original, Scene scene);

// Reads a mask as people write it: "0x03", "0b0000_0011", "1 << 3", "player|enemy", "~enemy",
// "all".
Result<Mask> readMask(std::string_view text, const Categories& categories = {});
// "0x03", "0x0120" or "0xFFFFFFFF": whole bytes, as few as the value needs.
std::string hexOf(Mask mask);
// "player|enemy", "~enemy", "all" or "none" where names say it all, and otherwise hex.
std::string spellMask(Mask mask, const Categories& categories);

}  // namespace masklab
