#include "ui/state/hint.h"

#include <bit>

namespace masklab::ui {
namespace {

struct LessonHint {
  std::string_view lesson;
  const char* body;
  Field field;
  int bit;
};

constexpr LessonHint kLessonHints[] = {
    {"three-boxes", "box2", Field::Collision, 2},
    {"header-vs-engine", "box3", Field::Collision, 1},
    {"silent-callback", "enemy", Field::Contact, 0},
    {"coin", "coin", Field::Contact, 0},
    {"no-friendly-fire", "arrow", Field::Collision, 1},
    {"one-way-debris", "truck", Field::Collision, 1},
    {"groups", "crate", Field::Collision, 0},
    {"layer-number", "trap", Field::Collision, 2},
};

}  // namespace

std::optional<Hint> hintFor(const Scene& scene, const Preset* lesson, Pair pair,
                            SceneAnalysis& analysis) {
  const auto hint = [&](int body, Field field, int bit) {
    return Hint{body, field, bit,
                (scene.bodies[body].valueIn(scene.engine, field) >> bit & 1U) != 0};
  };
  for (const LessonHint& each : kLessonHints) {
    if (lesson != nullptr && each.lesson == lesson->id)
      return hint(scene.indexOf(each.body), each.field, each.bit);
  }
  for (const Finding& finding : analysis.findings()) {
    if (finding.bodies.size() != 2 || finding.edits.size() != 1 ||
        !pair.sameAs({finding.bodies[0], finding.bodies[1]})) {
      continue;
    }
    const Edit& edit = finding.edits[0];
    if (!isMask(edit.field) || !edit.value) continue;
    const Mask flipped = scene.bodies[edit.body].valueIn(scene.engine, edit.field) ^ *edit.value;
    if (std::has_single_bit(flipped)) return hint(edit.body, edit.field, std::countr_zero(flipped));
  }
  return std::nullopt;
}

}  // namespace masklab::ui
