// The stable code and the sentence of each gate.
#pragma once

#include "rules/trial.h"

namespace masklab::rules {

struct Words {
  const char* code;
  Phrase phrase;
};

// For a gate that reads no mask. {0} and {1} are the bodies, {2} is the engine, {3} and {4} are the
// groups, {5} and {6} the types, and {7} is the engine's name for the field.
Words wordsFor(const Gate& gate, bool neitherHasEvents);

const char* codeForMasks(const Gate& gate);
// {0} says what the masks share or lack, {1} and {2} are the bodies, and {3} is the engine.
Phrase phraseForMasks(const Gate& gate, bool oneSided);

}  // namespace masklab::rules
