// Values that look like slips. Mending one is better than working round it.
#pragma once

#include "masklab/design.h"

namespace masklab::design {

// Each correction of an odd value that meets a wish which now fails. The likeliest come first.
std::vector<std::vector<Edit>> correctionsOf(const Scene& scene);

// How many of the edits leave an odd value or a new group, or take a kind's own bit from it. A
// game's callbacks test for those bits, which no scene shows.
int oddValuesMade(const Scene& scene, const std::vector<Edit>& edits);

}  // namespace masklab::design
