// How text crosses between JavaScript and a wasm file. shell/wasm/instance.ts is the other side.
//
// An export takes each string as a `const Buffer&`, which lasts for the call, and answers with a
// `Buffer*`, which JavaScript reads and frees. Numbers cross as they are.
#pragma once

#include <string>

#define MASKLAB_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace masklab::abi {

using Buffer = std::string;  // UTF-8.

// Gives `text` to JavaScript.
Buffer* handOver(std::string text);

}  // namespace masklab::abi
