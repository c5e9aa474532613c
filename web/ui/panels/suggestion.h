#pragma once

#include <bit>

#include "ui/view.h"

namespace masklab::ui {

// A first thing for a newcomer to try: the one bit by which lint would mend the chosen pair.
struct Suggestion {
  Edit edit;
  int bit;
};

inline std::optional<Suggestion> suggestionFor(Session& session) {
  if (session.isEdited()) return std::nullopt;
  for (const Finding& finding : session.insights().findings()) {
    if (finding.bodies.size() != 2 || finding.edits.size() != 1 ||
        !session.pair().sameAs({finding.bodies[0], finding.bodies[1]})) {
      continue;
    }
    const Edit& edit = finding.edits[0];
    if (!isMask(edit.field) || !edit.value) continue;
    const Mask before =
        session.scene().bodies[edit.body].valueIn(session.scene().engine, edit.field);
    const Mask flipped = before ^ *edit.value;
    if (std::has_single_bit(flipped)) return Suggestion{edit, std::countr_zero(flipped)};
  }
  return std::nullopt;
}

}  // namespace masklab::ui
