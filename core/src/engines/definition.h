// All that masklab knows of one engine. docs/architecture.md has the recipe for adding one.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

#include "design/emit/code_template.h"
#include "masklab/judge.h"

namespace masklab {

namespace rules {
class RuleTrace;
struct CheckKind;
}  // namespace rules
namespace lints {
class LintContext;
}

// One AND that the engine makes each way: a mask of one body with a category of the other.
// A rule may read a mask only by asking whether that AND is 0.
struct MaskTest {
  enum class Use : std::uint8_t {
    Always,
    Rarely,  // The mask starts as all, and is left so until a pair needs otherwise.
    // The mask starts empty, and overrules another, for or against. `fix` only takes bits from it.
    // A rule may also ask whether the body has any override.
    Override,
  };

  Field mask;
  Use use = Use::Always;

  constexpr Field category() const { return categoryFor(mask); }
};
inline constexpr MaskTest kCollisionMaskOnly[] = {{Field::Collision}};

// A body of one type that is never stopped by a body of another, though both move.
struct Unstoppable {
  BodyType type;
  BodyType by;
  const rules::CheckKind& reason;
};

// The groups that the engine's own integer type can hold.
struct GroupRange {
  std::int32_t least = INT32_MIN;
  std::int32_t most = INT32_MAX;
};

using LintCheck = void (*)(lints::LintContext&);

struct EngineDefinition {
  EngineInfo info;
  std::span<const MaskTest> maskTests = kCollisionMaskOnly;  // The collision mask's comes first.
  // Tries its checks in the engine's own order. A failed one must not keep a later one from being
  // tried, so that an explanation can name them all.
  Verdict (*decide)(rules::RuleTrace&);
  const Unstoppable* unstoppable = nullptr;
  GroupRange groups = {};
  std::span<const LintCheck> lint = {};             // They run before the checks that all share.
  std::span<const design::CodeTemplate> code = {};  // The usual language comes first.
};

// For `EngineInfo::fieldNames`.
template <int count = kFieldCount>
constexpr std::array<const char*, count> namedFields(
    std::initializer_list<std::pair<Field, const char*>> names) {
  std::array<const char*, count> byField = {};
  for (const auto& [field, name] : names) byField[indexOf(field)] = name;
  return byField;
}

// For `QueryInfo::fieldNames`.
inline constexpr auto namedQueryFields = namedFields<kAnyFieldCount>;

#define MASKLAB_DECLARATION(name) extern const EngineDefinition k##name;
MASKLAB_ENGINES(MASKLAB_DECLARATION)
#undef MASKLAB_DECLARATION

const EngineDefinition& definitionOf(Engine engine);

}  // namespace masklab
