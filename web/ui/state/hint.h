// A first thing for a newcomer to try: one bit to flip.
#pragma once

#include "ui/state/scene_analysis.h"
#include "ui/state/simulation.h"

namespace masklab::ui {

struct Hint {
  int body;
  Field field;
  int bit;
  bool startsOn;
};

// A lesson's own hint, or else the one bit by which lint would mend the pair, if there is one.
std::optional<Hint> hintFor(const Scene& scene, const Preset* lesson, Pair pair,
                            SceneAnalysis& analysis);

}  // namespace masklab::ui
