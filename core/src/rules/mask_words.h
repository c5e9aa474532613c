// Pieces of sentences that reasons, findings and advice share.
#pragma once

#include "masklab/scene.h"

namespace masklab::rules {

// "bit 2" or "bits 0, 1", or "layer 3" where bits are layers. A long list is given as its value
// instead.
Text bitsInWords(Engine engine, Mask mask);

// "box2's collision mask 0x01", or "box2's default collision mask …" if the body leaves it out.
Text maskInWords(Engine engine, const Body& body, std::string_view name, Field field);

}  // namespace masklab::rules
