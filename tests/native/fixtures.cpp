#include "fixtures.h"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <regex>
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

Query queryOf(std::string_view text) { return orAbort(readQuery(text, {}, false), text); }

std::string readData(const std::string& name) {
  const std::ifstream file(MASKLAB_TEST_DATA "/" + name, std::ios::binary);
  std::ostringstream text;
  if (!(text << file.rdbuf())) {
    std::cerr << "Cannot read the test data " << name << '\n';
    std::abort();
  }
  return text.str();
}

namespace {

std::vector<std::string> rowsOf(const std::string& table) {
  std::istringstream text(readData("../engines/" + table + ".jsonl"));
  std::vector<std::string> rows;
  for (std::string line; std::getline(text, line);) rows.push_back(line);
  return rows;
}

Observation observationIn(Engine engine, const std::string& line) {
  const json::Value row = orAbort(json::parse(line), line);
  return {engine,
          line,
          bodyOf(row.member("a")->source),
          bodyOf(row.member("b")->source),
          row.member("aAffected")->isTrue(),
          row.member("bAffected")->isTrue(),
          row.member("notifies")->isTrue()};
}

const std::regex kUpperHalf("0x[0-9a-fA-F]+([0-9a-fA-F]{8})");

std::uint64_t wideMask(const json::Value& body, const char* key, std::uint64_t byDefault) {
  const json::Value* const mask = body.member(key);
  return mask != nullptr ? std::stoull(mask->string(), nullptr, 16) : byDefault;
}

// The same row with 32 bits, unless the upper half of a mask decides one of its tests.
std::optional<std::string> narrowed(const std::string& line) {
  const json::Value row = orAbort(json::parse(line), line);
  for (const auto& [own, other] : {std::pair("a", "b"), std::pair("b", "a")}) {
    const std::uint64_t shared = wideMask(*row.member(own), "collision", UINT64_MAX) &
                                 wideMask(*row.member(other), "category", 1);
    if (shared != 0 && static_cast<Mask>(shared) == 0) return std::nullopt;
  }
  return std::regex_replace(line, kUpperHalf, "0x$1");
}

}  // namespace

std::vector<Observation> observations() {
  std::vector<Observation> all;
  for (const EngineInfo& info : engines()) {
    if (info.evidence != Evidence::Observed) continue;
    for (const std::string& line : rowsOf(std::string(info.id) + "/pairs"))
      all.push_back(observationIn(info.engine, line));
  }
  for (const std::string& line : rowsOf("pymunk/pairs"))
    all.push_back(observationIn(Engine::Chipmunk, line));
  for (const std::string& line : rowsOf("box2d3/pairs-wide")) {
    if (const std::optional<std::string> row = narrowed(line))
      all.push_back(observationIn(Engine::Box2d3, *row));
  }
  return all;
}

std::vector<QueryObservation> queryObservations() {
  std::vector<QueryObservation> all;
  for (const EngineInfo& info : engines()) {
    if (info.query.evidence != Evidence::Observed) continue;
    for (const std::string& line : rowsOf(std::string(info.id) + "/queries")) {
      const json::Value row = orAbort(json::parse(line), line);
      all.push_back({info.engine, line, queryOf(row.member("query")->source),
                     bodyOf(row.member("body")->source), row.member("hits")->isTrue()});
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
  if (field == Field::Types) return below(kAllTypes + 1);
  if (field == Field::Enabled || field == Field::Monitorable || field == Field::Solids)
    return oneIn(4) ? 0 : 1;
  if (isNumber(field)) return oneIn(2) ? 0 : static_cast<FieldValue>(below(4) - 1);
  if (field == Field::Type) return oneIn(2) ? 0 : below(4);
  return oneIn(field == Field::Events || field == Field::SensorEvents ? 2 : 3) ? 1 : 0;
}

Body Random::body(std::string name) {
  Body made = {std::move(name)};
  for (const Field field : kFields) {
    const bool isRare =
        field == Field::SolverCategory || field == Field::SolverMask || field > Field::Type;
    if (isRare ? oneIn(4) : !oneIn(4)) made.set(field, valueOf(field));
  }
  return made;
}

Query Random::query(std::string name) {
  Query made = {std::move(name)};
  for (const Field field : kQueryFields) {
    if (oneIn(isMask(field) ? 2 : 3)) made.set(field, valueOf(field));
  }
  return made;
}

}  // namespace masklab::test
