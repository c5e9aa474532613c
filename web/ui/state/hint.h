// A first thing for a newcomer to try: one bit to flip, one mask to type, or one type to choose.
#pragma once

#include "ui/state/scene_analysis.h"

namespace masklab::ui {

struct Hint {
  int entry;
  Field field;
  int choice;  // The bit of a mask, a whole mask, or a BodyType.
  FieldValue start;
  const char* code = nullptr;  // Only for a whole mask: how the engine's users would write it.

  bool isBit() const { return isMask(field) && code == nullptr; }
  // What the field becomes when the hint is followed, or followed again.
  FieldValue appliedTo(FieldValue value) const {
    return isBit() ? value ^ Mask { 1 } << choice : choice;
  }
  bool isFollowedBy(FieldValue value) const {
    if (code != nullptr) return value == appliedTo(start);
    return (isBit() ? (value ^ start) >> choice & 1U : value ^ start) != 0;
  }
};

// A lesson's own hint, or else the one bit by which lint would mend the pair, if there is one.
std::optional<Hint> hintFor(const Scene& scene, const Preset* lesson, Pair pair,
                            SceneAnalysis& analysis);

}  // namespace masklab::ui
