// What makes one way of meeting the wishes better than another: goals about single bodies.
#pragma once

#include "design/sat/search.h"

namespace masklab::design {

void typeUnedited(Encoding& encoding, int body, Lits& aims);
// A body that was given a speed does not become static, which would stop it.
void keepsMoving(Encoding& encoding, int body, Lits& aims);
// A field that is marked as unknown has to be written anyway, so its edit is free.
void fieldsUnedited(Encoding& encoding, int body, Lits& aims);
// One switch, but it ends every collision of its body, also with kinds that the scene leaves out.
void noNewSensor(Encoding& encoding, int body, Lits& aims);
// A body whose type has to change becomes kinematic, so that it neither starts to fall nor stops.
// And one that moves does not become a sensor, which in some engines cannot.
void keepsNature(Encoding& encoding, int body, Lits& aims);
void bitsUnchanged(Encoding& encoding, int body, Lits& aims);
// People would rather edit a mask than what a body is, and keep scenery still and movers solid.
void nothingSurprising(Encoding& encoding, int body, Lits& aims);
void narrowCategories(Encoding& encoding, int body, Lits& aims);
// In order: a new category takes the lowest bit that is not in use, and masks gain low bits.
void lowFreeBits(Encoding& encoding, int body, Lits& aims);

}  // namespace masklab::design
