// Pieces of sentences that reasons, findings and advice share.
#pragma once

#include "masklab/scene.h"

namespace masklab::rules {

// "bit 2" or "bits 0, 1", or "layer 3" where bits are layers. A long list is given as its value
// instead.
Text bitsInWords(Engine engine, Mask mask);

// "box2's collision mask 0x01", or "box2's default collision mask …" if the body leaves it out.
Text maskInWords(Engine engine, Entry entry, std::string_view name, Field field);

// "setMask(2, 3)", in an engine whose mask lists what to ignore. Its users never see the number.
std::string callFor(Engine engine, Field field, Mask mask);

// Whether the engine's users write this field as the list of what to ignore.
bool listsIgnored(Engine engine, Entry entry, Field field);

}  // namespace masklab::rules
