#include "ui/state/scene_edits.h"

#include <algorithm>

#include "masklab/layers.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab::ui {
namespace {

// A category of every bit is a default, and claims none of them.
Mask bitsOwnedBy(const Scene& scene, const Body& body) {
  const Mask all = infoOf(scene.engine).allBits();
  const Mask category = body.getCategoryBitmask(scene.engine) & all;
  return category == all ? 0 : category;
}

Mask bitsOwned(const Scene& scene) {
  Mask owned = 0;
  for (const Body& body : scene.bodies) owned |= bitsOwnedBy(scene, body);
  return owned;
}

std::optional<std::size_t> bitNamedAfter(const Scene& scene, Entry body) {
  if (body.isQuery()) return std::nullopt;
  for (std::size_t bit = 0; bit < scene.categories.size(); ++bit) {
    if (equalIgnoringCase(scene.categories[bit], body.name())) return bit;
  }
  return std::nullopt;
}

Wanted swapped(Wanted wanted) {
  if (wanted == Wanted::OnlyA) return Wanted::OnlyB;
  return wanted == Wanted::OnlyB ? Wanted::OnlyA : wanted;
}

std::string freeName(const Scene& scene, const char* stem, std::size_t taken) {
  for (auto number = static_cast<int>(taken) + 1;; ++number) {
    if (std::string name = stem + decimal(number); !scene.findEntry(name)) return name;
  }
}

bool isAbout(const Wish& wish, const std::string& a, const std::string& b) {
  return !wish.aIsCategory && !wish.bIsCategory && wish.a == a && wish.b == b;
}

void renameInWishes(Scene& scene, bool isCategory, const std::string& from, const std::string& to) {
  for (Wish& wish : scene.expect) {
    if (wish.aIsCategory == isCategory && wish.a == from) wish.a = to;
    if (wish.bIsCategory == isCategory && wish.b == from) wish.b = to;
  }
}

}  // namespace

void appendBody(Scene& scene) {
  const EngineInfo& info = infoOf(scene.engine);
  const Mask unowned = info.allBits() & ~info.builtInLayers & ~bitsOwned(scene);
  Mask unnamed = unowned;
  for (std::size_t bit = 0; bit < scene.categories.size(); ++bit) {
    if (!scene.categories[bit].empty()) unnamed &= ~(Mask{1} << bit);
  }
  const Mask free = unnamed != 0 ? unnamed : unowned;
  const Mask category = free != 0 ? free & (0 - free) : info.defaultCategory;
  Body body = {.name = freeName(scene, "box", scene.bodies.size())};
  if (free != 0) body.setCategoryBitmask(category);
  if (info.layered) body.setCollisionBitmask(LayerMatrix(scene).rowOf(layerOf(category)));
  scene.bodies.push_back(std::move(body));
}

void appendQuery(Scene& scene) {
  scene.queries.push_back({.name = freeName(scene, "ray", scene.queries.size())});
}

void eraseEntry(Scene& scene, int index) {
  const std::optional<std::size_t> bit = bitNamedAfter(scene, scene.entry(index));
  const std::string name = scene.entry(index).name();
  std::erase_if(scene.expect, [&](const Wish& wish) {
    return (!wish.aIsCategory && wish.a == name) || (!wish.bIsCategory && wish.b == name);
  });
  std::erase_if(scene.ignore, [&](const Ignore& ignore) {
    return std::find(ignore.bodies.begin(), ignore.bodies.end(), name) != ignore.bodies.end();
  });
  if (index < scene.bodyCount()) {
    scene.bodies.erase(scene.bodies.begin() + index);
  } else {
    scene.queries.erase(scene.queries.begin() + (index - scene.bodyCount()));
  }
  if (bit && (bitsOwned(scene) >> *bit & 1U) == 0) nameBit(scene, *bit, "");
}

void renameEntry(Scene& scene, int index, const std::string& name) {
  std::string& own = index < scene.bodyCount() ? scene.bodies[index].name
                                               : scene.queries[index - scene.bodyCount()].name;
  renameInWishes(scene, false, own, name);
  for (Ignore& ignore : scene.ignore)
    std::replace(ignore.bodies.begin(), ignore.bodies.end(), own, name);
  if (const std::optional<std::size_t> bit = bitNamedAfter(scene, scene.entry(index))) {
    const bool taken = scene.categories[*bit] != name &&
                       std::count(scene.categories.begin(), scene.categories.end(), name) > 0;
    nameBit(scene, *bit, taken || validateCategoryName(name) ? std::string_view() : name);
  }
  own = name;
}

void nameBit(Scene& scene, std::size_t bit, std::string_view name) {
  Categories& names = scene.categories;
  names.resize(std::max(names.size(), bit + 1));
  renameInWishes(scene, true, names[bit], name.empty() ? hexOf(Mask{1} << bit) : std::string(name));
  names[bit] = name;
  while (!names.empty() && names.back().empty()) names.pop_back();
}

Wish wishFor(const Scene& scene, Pair pair) {
  Wish all = {scene.entry(pair.a).name(), scene.entry(pair.b).name()};
  for (const Wish& wish : scene.expect) {
    const bool forwards = isAbout(wish, all.a, all.b);
    if (!forwards && !isAbout(wish, all.b, all.a)) continue;
    all.hits = wish.hits;
    for (Wanted Wish::*half : {&Wish::collide, &Wish::notify}) {
      if (wish.*half != Wanted::NoWish) all.*half = forwards ? wish.*half : swapped(wish.*half);
    }
  }
  return all;
}

void setWish(Scene& scene, const Wish& wish) {
  std::erase_if(scene.expect, [&](const Wish& old) {
    return isAbout(old, wish.a, wish.b) || isAbout(old, wish.b, wish.a);
  });
  if (wish.collide != Wanted::NoWish || wish.notify != Wanted::NoWish || wish.hits)
    scene.expect.push_back(wish);
}

}  // namespace masklab::ui
