// Box2D's contact constraint, without bounce, for several contacts that share no moving body.
#pragma once

#include <array>

#include "world/contact_solver/lanes.h"
#include "world/pairs.h"

namespace masklab::solver {

// A body's velocity, or how far it has moved in this step.
struct Motion {
  float x = 0;
  float y = 0;
  float turn = 0;
};

// Bodies count from 1, since 0 stands in an empty lane.
inline int indexOf(Slot slot) { return slot + 1; }

// An empty lane joins body 0 to itself with no mass, and so does nothing.
struct Bundle {
  // A direction at a contact point, with each body's lever about it.
  struct Row {
    Lanes leverA;
    Lanes leverB;
    Lanes mass;
    Lanes impulse;
  };
  struct Point {
    Row normal;
    Row tangent;
    Lanes separation;
  };

  void put(int lane, const Pair& pair, const Space& space);
  void prepare();
  void warmStart(Motion* velocities) const;
  void solveVelocities(Motion* velocities);
  void storeImpulses(int lane, Manifold& manifold);
  void solvePositions(Motion* moves) const;
  Lanes deepestOverlap(const Motion* moves) const;
  // What it takes to part the two points by so much.
  std::array<Lanes, 2> impulsesFor(Lanes parting1, Lanes parting2) const;

  int a[kLanes];
  int b[kLanes];
  Lanes inverseMassA;
  Lanes inverseMassB;
  Lanes inverseInertiaA;
  Lanes inverseInertiaB;
  Lanes normalX;
  Lanes normalY;
  Lanes friction;
  Lanes largestCorrection;
  Lanes shallowCorrection;  // As much as this may be corrected at the faster rate.
  Point points[2];
  // The two normal rows as one system: its matrix, and the second row of its inverse.
  Lanes k11, k12, k22, inverse21, inverse22;
};

}  // namespace masklab::solver
