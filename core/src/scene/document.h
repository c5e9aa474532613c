// A scene together with the JSON that it was read from, for callers that need places in the text.
#pragma once

#include <cstdint>

#include "masklab/scene.h"
#include "support/json.h"

namespace masklab {

struct SceneDocument {
  Scene scene;
  json::Value root;  // Points into the text.
};

enum class DocumentKind : std::uint8_t {
  Scene,
  // Its bodies come from a game's source: `bodies` may be left out, and a wish may name any body.
  Wishes,
};

Result<SceneDocument> readDocument(std::string_view text, DocumentKind kind);

}  // namespace masklab
