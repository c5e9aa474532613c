#include "ui/state/scene_edits.h"

#include <algorithm>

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

std::optional<std::size_t> bitNamedAfter(const Scene& scene, const Body& body) {
  for (std::size_t bit = 0; bit < scene.categories.size(); ++bit) {
    if (equalIgnoringCase(scene.categories[bit], body.name)) return bit;
  }
  return std::nullopt;
}

Wanted swapped(Wanted wanted) {
  if (wanted == Wanted::OnlyA) return Wanted::OnlyB;
  return wanted == Wanted::OnlyB ? Wanted::OnlyA : wanted;
}

}  // namespace

void appendBody(Scene& scene) {
  Body body;
  for (auto number = static_cast<int>(scene.bodies.size()) + 1;
       body.name.empty() || scene.indexOf(body.name) >= 0; ++number) {
    body.name = "box" + decimal(number);
  }
  const Mask unowned = infoOf(scene.engine).allBits() & ~bitsOwned(scene);
  Mask unnamed = unowned;
  for (std::size_t bit = 0; bit < scene.categories.size(); ++bit) {
    if (!scene.categories[bit].empty()) unnamed &= ~(Mask{1} << bit);
  }
  const Mask free = unnamed != 0 ? unnamed : unowned;
  if (free != 0) body.setCategoryBitmask(free & (0 - free));
  scene.bodies.push_back(std::move(body));
}

void eraseBody(Scene& scene, int index) {
  const std::optional<std::size_t> bit = bitNamedAfter(scene, scene.bodies[index]);
  const std::string& name = scene.bodies[index].name;
  std::erase_if(scene.expect, [&](const Wish& wish) { return wish.a == name || wish.b == name; });
  scene.bodies.erase(scene.bodies.begin() + index);
  if (bit && (bitsOwned(scene) >> *bit & 1U) == 0) nameBit(scene, *bit, "");
}

void renameBody(Scene& scene, int index, const std::string& name) {
  Body& body = scene.bodies[index];
  for (Wish& wish : scene.expect) {
    if (wish.a == body.name) wish.a = name;
    if (wish.b == body.name) wish.b = name;
  }
  if (const std::optional<std::size_t> bit = bitNamedAfter(scene, body)) {
    scene.categories[*bit].clear();
    const bool taken = std::count(scene.categories.begin(), scene.categories.end(), name) > 0;
    nameBit(scene, *bit, taken || validateCategoryName(name) ? std::string_view() : name);
  }
  body.name = name;
}

void nameBit(Scene& scene, std::size_t bit, std::string_view name) {
  Categories& names = scene.categories;
  names.resize(std::max(names.size(), bit + 1));
  names[bit] = name;
  while (!names.empty() && names.back().empty()) names.pop_back();
}

Wish wishFor(const Scene& scene, Pair pair) {
  Wish all = {scene.bodies[pair.a].name, scene.bodies[pair.b].name};
  for (const Wish& wish : scene.expect) {
    const bool forwards = wish.a == all.a && wish.b == all.b;
    if (!forwards && (wish.a != all.b || wish.b != all.a)) continue;
    for (Wanted Wish::*half : {&Wish::collide, &Wish::notify}) {
      if (wish.*half != Wanted::NoWish) all.*half = forwards ? wish.*half : swapped(wish.*half);
    }
  }
  return all;
}

void setWish(Scene& scene, Pair pair, Wanted Wish::*half, Wanted wanted) {
  Wish wish = wishFor(scene, pair);
  wish.*half = wanted;
  std::erase_if(scene.expect, [&](const Wish& old) {
    return (old.a == wish.a && old.b == wish.b) || (old.a == wish.b && old.b == wish.a);
  });
  if (wish.collide != Wanted::NoWish || wish.notify != Wanted::NoWish) scene.expect.push_back(wish);
}

}  // namespace masklab::ui
