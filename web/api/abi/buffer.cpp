#include "api/abi/buffer.h"

#include <cstddef>
#include <utility>

namespace masklab::abi {

Buffer* handOver(std::string text) { return new Buffer(std::move(text)); }

// The protocol's own four calls, which every wasm file of ours needs.
MASKLAB_EXPORT Buffer* masklab_buffer_new(std::size_t size) { return new Buffer(size, '\0'); }
MASKLAB_EXPORT char* masklab_buffer_data(Buffer* buffer) { return buffer->data(); }
MASKLAB_EXPORT std::size_t masklab_buffer_size(const Buffer* buffer) { return buffer->size(); }
MASKLAB_EXPORT void masklab_buffer_free(Buffer* buffer) { delete buffer; }

}  // namespace masklab::abi
