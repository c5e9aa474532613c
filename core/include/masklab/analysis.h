// Questions about a whole scene: all its pairs, its wishes, and its likely mistakes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "masklab/judge.h"
#include "masklab/scene.h"

namespace masklab {

struct Cell {
  int a;  // Indices in the scene's bodies, with a <= b.
  int b;
  Verdict verdict;
  Uncertainty unknown;
};

// Each pair once, the diagonal too, row by row.
std::vector<Cell> matrix(const Scene& scene);

struct QueryCell {
  int query;  // The index in the scene's queries.
  int body;
  bool hits;
  bool unknown;
};

// Each query against each body, query by query.
std::vector<QueryCell> queryMatrix(const Scene& scene);

// Whether the verdict on `a` and `b` meets the wish's `collide`, and its `notify`.
bool meetsCollide(Engine engine, const Filter& a, const Filter& b, Verdict verdict, Wanted wanted);
bool meetsNotify(Verdict verdict, Wanted wanted);

// Whether two entries surely do what the wish asks, whatever names it has.
bool isMet(const Scene& scene, const Wish& wish, int a, int b);

// The wish in plain words, such as "hero and coin should pass through each other and notify".
Text describe(const Wish& wish);

struct WishFailure {
  int wish;        // The index in the scene's `expect`.
  bool undecided;  // It depends on an unknown field.
  Text message;    // What was wished, what happens, and why.
};

// The wishes that the scene does not meet.
std::vector<WishFailure> check(const Scene& scene);

// Sets one field of one body or query.
struct Edit {
  int body;  // For `Scene::entry`: past the bodies, it is a query.
  Field field;
  std::optional<FieldValue> value;  // Empty: back to the engine's default.

  bool operator==(const Edit&) const = default;
};

// The edit as advice, such as "add coin to hero's contact mask". `scene` is the one before it.
Text describe(const Scene& scene, const Edit& edit);

// One thing to do in the engine. It is one edit, except that a cell of a layer matrix, or a move to
// another layer, shows in several masks.
struct Step {
  Text text;
  std::vector<int> edits;  // Indices of those that it causes.
};
std::vector<Step> stepsOf(const Scene& scene, std::span<const Edit> edits);

void applyEdits(Scene& scene, std::span<const Edit> edits);

enum class Severity : std::uint8_t {
  Warning,  // Almost surely a mistake.
  Note,     // Worth a look, but also a fair idiom.
};

struct Finding {
  const char* code;  // Stable; docs/lint.md lists them.
  Severity severity;
  std::vector<int> bodies;  // For `Scene::entry`.
  Text message;
  Text suggestion;
  std::vector<Edit> edits;  // Carry out the suggestion, where it is one of field values.
};

// Warnings first. Leaves out what the scene ignores, and advice that would break a wish.
std::vector<Finding> lint(const Scene& scene);

// A short lesson.
struct Preset {
  const char* id;
  Phrase title;
  Phrase caption;
  const char* scene;  // For `readScene`.
  int a;              // The pair to look at first, for `Scene::entry`.
  int b;
};

std::span<const Preset> presets();
Result<const Preset*> findPreset(std::string_view id);

}  // namespace masklab
