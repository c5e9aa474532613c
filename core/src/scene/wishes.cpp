#include "scene/wishes.h"

namespace masklab {
namespace {

std::vector<int> entriesCalled(const Scene& scene, const NameIndex& names, const std::string& name,
                               bool isCategory) {
  if (!isCategory) return {names[name]};
  const Mask bits = *readMask(name, scene.categories) & infoOf(scene.engine).allBits();
  std::vector<int> members;
  for (int index = 0; index < scene.bodyCount(); ++index) {
    const Body& body = scene.bodies[index];
    if (body.unknown.has(Field::Category) || (body.getCategoryBitmask(scene.engine) & bits) != 0)
      members.push_back(index);
  }
  return members;
}

}  // namespace

std::vector<WishedPair> pairsOf(const Scene& scene, const NameIndex& names, const Wish& wish) {
  std::vector<WishedPair> pairs;
  if (checkWish(scene, names, wish)) return pairs;
  const auto isSure = [&](int entry, bool isCategory) {
    return !isCategory || !scene.bodies[entry].unknown.has(Field::Category);
  };
  const bool sameCategory = wish.aIsCategory && wish.bIsCategory && wish.a == wish.b;
  const std::vector<int> seconds = entriesCalled(scene, names, wish.b, wish.bIsCategory);
  for (const int a : entriesCalled(scene, names, wish.a, wish.aIsCategory)) {
    for (const int b : seconds) {
      if (!sameCategory || a <= b)
        pairs.push_back({a, b, isSure(a, wish.aIsCategory) && isSure(b, wish.bIsCategory)});
    }
  }
  return pairs;
}

Wish narrowedTo(const Scene& scene, Wish wish, WishedPair pair) {
  wish.a = scene.entry(pair.a).name();
  wish.b = scene.entry(pair.b).name();
  wish.aIsCategory = wish.bIsCategory = false;
  return wish;
}

}  // namespace masklab
