#include "fixtures.h"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "support/json.h"

namespace masklab::test {
namespace {

template <typename T>
T orAbort(Result<T> result, std::string_view text) {
  if (result) return *std::move(result);
  std::cerr << result.error().path << ": " << result.error().cause.english << "\nin " << text
            << '\n';
  std::abort();
}

}  // namespace

Scene sceneOf(std::string_view text) { return orAbort(readScene(text), text); }
Body bodyOf(std::string_view text) { return orAbort(readBody(text, {}, false), text); }

std::string readData(const std::string& name) {
  const std::ifstream file(MASKLAB_TEST_DATA "/" + name, std::ios::binary);
  std::ostringstream text;
  if (!(text << file.rdbuf())) {
    std::cerr << "Cannot read the test data " << name << '\n';
    std::abort();
  }
  return text.str();
}

std::vector<Observation> observations() {
  std::vector<Observation> all;
  for (const EngineInfo& info : engines()) {
    if (info.evidence != Evidence::Observed) continue;
    std::istringstream table(readData(std::string("../engines/") + info.id + "/pairs.jsonl"));
    for (std::string line; std::getline(table, line);) {
      const json::Value row = orAbort(json::parse(line), line);
      all.push_back({info.engine, line, bodyOf(row.member("a")->source),
                     bodyOf(row.member("b")->source), row.member("aAffected")->isTrue(),
                     row.member("bAffected")->isTrue(), row.member("notifies")->isTrue()});
    }
  }
  return all;
}

std::vector<Mistake> mistakes() {
  const std::string text = readData("mistakes.json");
  const json::Value entries = orAbort(json::parse(text), text);
  std::vector<Mistake> all;
  all.reserve(entries.items.size());
  for (const json::Value& entry : entries.items) {
    all.push_back({entry.member("id")->string(), sceneOf(entry.member("scene")->source)});
  }
  return all;
}

// SplitMix64.
std::uint32_t Random::next() {
  std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  return static_cast<std::uint32_t>((mixed ^ mixed >> 31) >> 32);
}

FieldValue Random::valueOf(Field field) {
  if (isMask(field)) {
    if (oneIn(5)) return kAllBits;
    const Mask low = below(8);
    return oneIn(6) ? low | Mask{1} << (oneIn(2) ? 15 : 31) : low;
  }
  if (field == Field::Group) return oneIn(2) ? 0 : static_cast<FieldValue>(below(4) - 1);
  if (field == Field::Type) return oneIn(2) ? 0 : below(4);
  return oneIn(field == Field::Events ? 2 : 3) ? 1 : 0;
}

Body Random::body(std::string name) {
  Body made = {std::move(name)};
  for (const Field field : kFields) {
    const bool isRare = field == Field::SolverCategory || field == Field::SolverMask;
    if (isRare ? oneIn(4) : !oneIn(4)) made.set(field, valueOf(field));
  }
  return made;
}

}  // namespace masklab::test
