#include "analysis/lint/survey.h"

#include <bit>

#include "rules/wording.h"

namespace masklab::lints {
namespace {

constexpr int kManyBits = 8;
constexpr int kManySpareBits = 4;

Filter generousFilterOf(const EngineInfo& info, const Body& body) {
  Filter filter = filterOf(info.engine, body);
  for (const Field field : kFields) {
    if (!body.unknown.has(field) || !info.has(field)) continue;
    if (isMask(field)) filter.set(field, info.allBits());
    if (field == Field::Events || field == Field::AllTypes) filter.set(field, 1);
    if (field == Field::Type) filter.type = BodyType::Dynamic;
  }
  return filter;
}

}  // namespace

Survey::Survey(const Scene& surveyed)
    : scene(surveyed),
      info(infoOf(surveyed.engine)),
      count(static_cast<int>(surveyed.bodies.size())) {
  for (const Body& each : scene.bodies) {
    const Mask category = filters.emplace_back(generousFilterOf(info, each)).category;
    categoryBits |= category;
    if (std::popcount(category) < kManyBits) meantBits_ |= category;
  }
  for (std::size_t bit = 0; bit < scene.categories.size() && bit < kMaskBits; ++bit) {
    if (!scene.categories[bit].empty()) namedBits |= Mask{1} << bit;
  }
}

Text Survey::maskInWords(int index, Field field) const {
  return rules::maskInWords(scene.engine, body(index), name(index), field);
}

bool Survey::isSet(int index, Field field) const {
  return info.has(field) && body(index).get(field) && !body(index).unknown.has(field);
}

bool Survey::isBroad(Mask mask) const {
  const int bits = std::popcount(mask & info.allBits());
  const int spare = std::popcount(mask & info.allBits() & ~(meantBits_ | namedBits));
  return bits >= info.bits - 3 || spare >= kManySpareBits;
}

bool Survey::names(int a, int b, Field mask) const {
  const Field category = rules::categoryFor(mask);
  const Mask listed = filters[a].get(mask);
  return isSet(a, mask) && (listed & filters[b].get(category)) != 0 && !isBroad(listed) &&
         !isBroad(filters[b].get(category));
}

int Survey::ownerOf(Mask category) const {
  for (int index = 0; index < count; ++index) {
    if (filters[index].category == category) return index;
  }
  return -1;
}

Mask Survey::freeBit() const {
  const Mask free = info.allBits() & ~(meantBits_ | namedBits);
  return free & (0 - free);
}

void Survey::report(const char* code, Severity severity, std::vector<int> bodies, Text message,
                    std::vector<Edit> edits, Text suggestion) {
  if (suggestion.empty()) {
    for (const Edit& edit : edits) appendItem(suggestion, describe(scene, edit));
    // Every description of an edit starts with a verb.
    suggestion.english[0] = static_cast<char>(suggestion.english[0] - 'a' + 'A');
    suggestion = say({"{0}.", "{0}。"}, {suggestion});
  }
  findings.push_back({code, severity, std::move(bodies), std::move(message), std::move(suggestion),
                      std::move(edits)});
}

const rules::Gate* gateOf(const rules::Trial& trial, rules::Test test, Field field) {
  for (const rules::Gate& gate : trial.gates()) {
    if (gate.test == test && gate.field == field) return &gate;
  }
  return nullptr;
}

}  // namespace masklab::lints
