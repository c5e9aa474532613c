// A first thing for a newcomer to try: one bit to flip, or one type to choose.
#pragma once

#include "ui/state/scene_analysis.h"

namespace masklab::ui {

struct Hint {
  int entry;
  Field field;
  int choice;  // The bit of a mask, or a BodyType.
  FieldValue start;

  // What the field becomes when the hint is followed, or followed again.
  FieldValue appliedTo(FieldValue value) const {
    return isMask(field) ? value ^ Mask { 1 } << choice : choice;
  }
  bool isFollowedBy(FieldValue value) const {
    return (isMask(field) ? (value ^ start) >> choice & 1U : value ^ start) != 0;
  }
};

// A lesson's own hint, or else the one bit by which lint would mend the pair, if there is one.
std::optional<Hint> hintFor(const Scene& scene, const Preset* lesson, Pair pair,
                            SceneAnalysis& analysis);

}  // namespace masklab::ui
