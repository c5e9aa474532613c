#pragma once

#include <map>
#include <string_view>

#include "masklab/scene.h"

namespace masklab {

// `Scene::findEntry` for many look-ups. It borrows the scene's names.
class NameIndex {
 public:
  explicit NameIndex(const Scene& scene) {
    for (int index = 0; index < scene.entryCount(); ++index)
      indices_.emplace(scene.entry(index).name(), index);
  }

  // The first entry of that name, or -1.
  int operator[](std::string_view name) const {
    const auto found = indices_.find(name);
    return found == indices_.end() ? -1 : found->second;
  }

 private:
  std::map<std::string_view, int> indices_;
};

}  // namespace masklab
