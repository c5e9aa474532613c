// The core's values as JSON, in the shapes that shell/api/types.ts declares.
#pragma once

#include "api/abi/reply.h"
#include "masklab/analysis.h"
#include "masklab/engine.h"
#include "masklab/judge.h"
#include "masklab/scene.h"

namespace masklab::abi {

// As a scene file has it: a mask or a group as a number, a switch as a boolean, a type by name.
Json encode(Field field, FieldValue value);

Json encode(const EngineInfo& engine);
Json encode(const Scene& scene);  // With masks as numbers.
Json encode(const Verdict& verdict);
Json encode(const Brief& brief);
Json encode(Engine engine, const Explanation& explanation);
Json encode(Engine engine, const QueryExplanation& explanation);

// These name the bodies that the core counts. For an edit, `scene` is the one before it.
Json encodeEdits(const Scene& scene, std::span<const Edit> edits);
Json encodeSteps(const Scene& scene, std::span<const Edit> edits);
Json encode(const Scene& scene, const Finding& finding);
Json encode(const Scene& scene, const WishFailure& failure);

template <typename Items>
Json encodeEach(const Items& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push(encode(item));
  return list;
}

template <typename Items>
Json encodeEach(const Scene& scene, const Items& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push(encode(scene, item));
  return list;
}

}  // namespace masklab::abi
