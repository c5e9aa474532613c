#include "entry_point.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return masklab::fuzz::runOne(masklab::fuzz::checkScene, data, size);
}
