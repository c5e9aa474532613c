#include <utility>

#include "design/changes.h"
#include "design/conflict.h"
#include "design/fresh_masks.h"
#include "design/objectives.h"
#include "design/write_back.h"

namespace masklab {

Solution solve(const Scene& scene, SolveOptions options) {
  using namespace design;
  const Requirements wished = requirementsOf(scene);
  const Unwished unwished = unwishedBehaviour(scene, wished);
  // Halves rank below switches, or a wall would become a sensor just to go on notifying.
  // Fresh masks give the categories new meanings, which a wish by category would follow.
  FreshMasks fresh = freshMasks(withPlainWishes(scene),
                                {{wished},
                                 {unwished.pairs},
                                 {.bodies = fieldsUnedited},
                                 {unwished.halves},
                                 {.bodies = nothingSurprising}},
                                options.minimal);
  Solution solution;
  if (fresh.answer == Answer::Yes) {
    decideWishes(fresh.scene, /*typesToo=*/false);
    solution.refusal = verify(fresh.scene);
  } else {
    solution.refusal = fresh.answer == Answer::No ? findConflict(scene, anyMasks()) : gaveUp(scene);
  }
  if (solution.refusal) return solution;
  solution.scene = std::move(fresh.scene);
  solution.bits = fresh.bits;
  solution.fewest = fresh.fewest;
  solution.sideEffects = sideEffects(scene, solution.scene);
  solution.changes = bodyChanges(scene, solution.scene);
  return solution;
}

}  // namespace masklab
