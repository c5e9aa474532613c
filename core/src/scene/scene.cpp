#include "masklab/scene.h"

#include "support/words.h"

namespace masklab {

int Scene::indexOf(std::string_view name) const {
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    if (bodies[index].name == name) return static_cast<int>(index);
  }
  return -1;
}

Result<int> Scene::find(std::string_view name) const {
  if (const int index = indexOf(name); index >= 0) return index;
  Speller speller(name);
  for (const Body& body : bodies) speller.consider(body.name);
  return Error{
      speller.hint(say({"There is no body named {0}.", "没有名为 {0} 的刚体。"}, {excerpt(name)}))};
}

}  // namespace masklab
