#include "ui/state/hint.h"

#include <bit>

namespace masklab::ui {
namespace {

struct LessonHint {
  std::string_view lesson;
  const char* entry;
  Field field;
  int choice;
  const char* code = nullptr;
};

constexpr LessonHint kLessonHints[] = {
    {"three-boxes", "box2", Field::Collision, 2},
    {"header-vs-engine", "box3", Field::Collision, 1},
    {"silent-callback", "enemy", Field::Contact, 0},
    {"coin", "coin", Field::Contact, 0},
    {"no-friendly-fire", "arrow", Field::Collision, 1},
    {"one-way-debris", "truck", Field::Collision, 1},
    {"groups", "crate", Field::Collision, 0},
    {"layer-number", "trap", Field::Collision, 4, "1 << (3 - 1)"},
    {"ray-ignores-ground", "feet", Field::Collision, 64, "LayerMask.GetMask(\"Ground\")"},
    {"trigger-needs-body", "player", Field::Type, static_cast<int>(BodyType::Kinematic)},
    {"inverted-mask", "player", Field::Collision, 1},
};

}  // namespace

std::optional<Hint> hintFor(const Scene& scene, const Preset* lesson, Pair pair,
                            SceneAnalysis& analysis) {
  const auto hint = [&](int entry, Field field, int choice, const char* code = nullptr) {
    return Hint{entry, field, choice, scene.entry(entry).valueIn(scene.engine, field), code};
  };
  for (const LessonHint& each : kLessonHints) {
    if (lesson != nullptr && each.lesson == lesson->id)
      return hint(*scene.findEntry(each.entry), each.field, each.choice, each.code);
  }
  for (const Finding& finding : analysis.findings()) {
    if (finding.bodies.size() != 2 || finding.edits.size() != 1 ||
        !pair.sameAs({finding.bodies[0], finding.bodies[1]})) {
      continue;
    }
    const Edit& edit = finding.edits[0];
    if (!isMask(edit.field) || !edit.value) continue;
    const Mask flipped = scene.entry(edit.body).valueIn(scene.engine, edit.field) ^ *edit.value;
    if (std::has_single_bit(flipped)) return hint(edit.body, edit.field, std::countr_zero(flipped));
  }
  return std::nullopt;
}

}  // namespace masklab::ui
