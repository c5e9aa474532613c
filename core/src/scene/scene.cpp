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

Entry Scene::entry(int index) const {
  return index < bodyCount() ? Entry(bodies[index]) : Entry(queries[index - bodyCount()]);
}

Result<int> Scene::findEntry(std::string_view name) const {
  if (queries.empty()) return find(name);
  Speller speller(name);
  for (int index = 0; index < entryCount(); ++index) {
    if (entry(index).name() == name) return index;
    speller.consider(entry(index).name());
  }
  return Error{speller.hint(say(
      {"There is no body or query named {0}.", "没有名为 {0} 的刚体或查询。"}, {excerpt(name)}))};
}

void Scene::set(int entry, Field field, std::optional<FieldValue> value) {
  if (entry < bodyCount()) {
    bodies[entry].set(field, value);
  } else {
    queries[entry - bodyCount()].set(field, value);
  }
}

FieldSet& Scene::unknownOf(int entry) {
  return entry < bodyCount() ? bodies[entry].unknown : queries[entry - bodyCount()].unknown;
}

}  // namespace masklab
