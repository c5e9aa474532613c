#include <bit>

#include "design/bits.h"
#include "support/number.h"

namespace masklab::design {
namespace {

constexpr Mask lowestOf(Mask bits) { return bits & (0 - bits); }

Mask bitsNamed(const Categories& categories, const std::string& name) {
  Mask named = 0;
  for (std::size_t bit = 0; bit < categories.size(); ++bit) {
    if (categories[bit] == name) named |= 1U << bit;
  }
  return named;
}

// Each body takes, if it is still free, the bit of its name, the one that it has, or a new one.
std::vector<int> chooseBits(const Scene& scene) {
  const Mask all = infoOf(scene.engine).allBits();
  const Mask ordinary = all & ~infoOf(scene.engine).builtInLayers;
  const Mask listed = static_cast<Mask>((std::uint64_t{1} << scene.categories.size()) - 1);
  const Mask unnamed = ~listed | bitsNamed(scene.categories, "");
  std::vector<int> chosen(scene.entryCount(), -1);
  Mask free = all;
  for (int preference = 0; preference < 5; ++preference) {
    for (int index = 0; index < scene.entryCount(); ++index) {
      const Entry body = scene.entry(index);
      if (!body.hasIn(scene.engine, Field::Category)) continue;
      const Mask own = body.get(Field::Category).value_or(0);
      const std::array<Mask, 5> liked = {bitsNamed(scene.categories, body.name()),
                                         std::has_single_bit(own) ? own : 0, unnamed & ordinary,
                                         ordinary, all};
      const Mask bit = lowestOf(liked[preference] & free);
      if (chosen[index] >= 0 || bit == 0) continue;
      chosen[index] = std::countr_zero(bit);
      free &= ~bit;
    }
  }
  return chosen;
}

bool canNameABit(const std::string& name) {
  Scene probe;
  probe.categories = {name};
  return !name.empty() && !validate(probe);
}

std::string nameAfterOwners(const Scene& scene, const Filters& filters, Mask bit) {
  std::string name;
  int owners = 0;
  for (int body = 0; body < scene.entryCount(); ++body) {
    if ((filters[body].category & bit) == 0 || ++owners > 3) continue;
    if (owners > 1) name += '_';
    name += owners == 3 ? "etc" : scene.entry(body).name();
  }
  return name;
}

bool hasSameOwners(const Filters& before, const Filters& after, Mask bit, Mask all) {
  for (std::size_t body = 0; body < after.size(); ++body) {
    const Mask old = before[body].category == all ? 0 : before[body].category;
    if (((old ^ after[body].category) & bit) != 0) return false;
  }
  return true;
}

}  // namespace

int countBitOwners(const Scene& scene) {
  return infoOf(scene.engine).query.has(Field::Category) ? scene.entryCount() : scene.bodyCount();
}

Filters withOwnBits(const Scene& scene, const Plan& plan) {
  const RuleTable& rules = plan.rules.pairs;
  const std::vector<int> bits = chooseBits(scene);
  const int owners = countBitOwners(scene);
  const int count = static_cast<int>(bits.size());
  Filters filters = plan.filters;
  for (int index = 0; index < static_cast<int>(rules.maskTests.size()); ++index) {
    const MaskTest test = rules.maskTests[index];
    const bool matchesAtRest = test.use == MaskTest::Use::Rarely;
    const Mask atRest = matchesAtRest ? rules.info.allBits() : 0;
    Mask singledOut = ~atRest;
    for (int a = 0; a < count; ++a) {
      Mask exceptions = 0;
      for (int b = 0; b < owners; ++b) {
        const bool matches = plan.features[eitherWay(a, b)].hasAny(matchOf(index, a, b));
        if (matches != matchesAtRest) exceptions |= 1U << bits[b];
      }
      filters[a].set(test.mask, atRest ^ exceptions);
      singledOut |= exceptions;
    }
    for (int body = 0; body < owners; ++body) {
      const Mask own = 1U << bits[body];
      filters[body].set(test.category(), (singledOut & own) != 0 ? own : atRest);
    }
  }
  return filters;
}

Mask categoriesInUse(const Filters& filters) {
  Mask used = 0;
  for (const Filter& filter : filters) used |= filter.category;
  return used;
}

Categories nameBits(const Scene& before, const Filters& filters) {
  const Filters old = filtersOf(before);
  const Mask used = categoriesInUse(filters);
  Categories names(std::bit_width(used));
  for (std::size_t bit = 0; bit < names.size() && bit < before.categories.size(); ++bit) {
    const bool same = hasSameOwners(old, filters, 1U << bit, infoOf(before.engine).allBits());
    if (same && (used >> bit & 1) != 0) names[bit] = before.categories[bit];
  }
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if ((used >> bit & 1) == 0 || !names[bit].empty()) continue;
    std::string name = nameAfterOwners(before, filters, 1U << bit);
    const std::string number = decimal(static_cast<std::int64_t>(bit));
    if (!canNameABit(name)) name = "kind" + number;
    while (bitsNamed(names, name) != 0) name += "_" + number;
    names[bit] = name;
  }
  return names;
}

}  // namespace masklab::design
