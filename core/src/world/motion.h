// Moves every body by one step: characters, then the solver, then what fast bodies met on the way.
#pragma once

#include "world/contact_solver/contact_solver.h"
#include "world/contacts.h"

namespace masklab {

class Motion {
 public:
  Motion(b2Vec2 gravity, bool sleep) : gravity_(gravity), sleep_(sleep) {}

  // Call it once the contacts are up to date. Returns whether any body was awake.
  bool step(Space& space, Contacts& contacts);

 private:
  b2Vec2 gravity_;
  bool sleep_;
  Solver solver_;
};

}  // namespace masklab
