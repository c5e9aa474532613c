// Finds the engines that masklab/engine_list.h lists.
#include "engines/definition.h"
#include "support/words.h"

namespace masklab {
namespace {

#define MASKLAB_ADDRESS(name) &k##name,
constexpr std::array kDefinitions = {MASKLAB_ENGINES(MASKLAB_ADDRESS)};
#undef MASKLAB_ADDRESS

std::string withoutCaseOrPunctuation(std::string_view name) {
  std::string plain;
  for (const char c : trimmed(name)) {
    if (c != '-' && c != '_' && c != '.' && c != ' ') plain += toLower(c);
  }
  if (const std::size_t at = plain.find("Ö"); at != std::string::npos) plain[at + 1] = "ö"[1];
  return plain;
}

// "godot" is the id of two engines, but for their versions.
Failure checkVersionIsGiven(const std::string& plain) {
  const EngineInfo* earlier = nullptr;
  for (const EngineInfo& info : engines()) {
    const std::string_view id = info.id;
    if (!isDigit(id.back()) || id.substr(0, id.size() - 1) != plain) continue;
    if (earlier != nullptr) {
      return Error{say({"{0} and {1} have different rules. Write \"{2}\" or \"{3}\".",
                        "{0} 和 {1} 的规则不同。请写 \"{2}\" 或 \"{3}\"。"},
                       {earlier->label, info.label, earlier->id, info.id})};
    }
    earlier = &info;
  }
  return std::nullopt;
}

}  // namespace

const EngineDefinition& definitionOf(Engine engine) {
  return *kDefinitions[static_cast<std::size_t>(engine)];
}

const EngineInfo& infoOf(Engine engine) { return definitionOf(engine).info; }

std::span<const EngineInfo> engines() {
#define MASKLAB_ROW(name) k##name.info,
  static const std::array rows = {MASKLAB_ENGINES(MASKLAB_ROW)};
#undef MASKLAB_ROW
  return rows;
}

const char* EngineInfo::nameOf(Field field, bool onSensor) const {
  const char* const own = onSensor ? eventNames.onSensor : eventNames.onSolid;
  return field == Field::Events && own != nullptr ? own : nameOf(field);
}

Text caveatOn(Engine engine) {
  const EngineInfo& info = infoOf(engine);
  return info.evidence == Evidence::Observed && !info.partlyObserved ? Text{}
                                                                     : say(info.evidenceDetail);
}

Text caveatOnQueries(Engine engine) {
  switch (infoOf(engine).query.evidence) {
    case Evidence::Documented:
      return say({"From the engine's documentation; not run.", "依据引擎的文档，未经实际运行。"});
    case Evidence::Source:
      return say({"From the engine's source; not run.", "依据引擎的源码，未经实际运行。"});
    case Evidence::Observed: break;
  }
  return {};
}

Result<Engine> findEngine(std::string_view name) {
  const std::string plain = withoutCaseOrPunctuation(name);
  Speller speller(name);
  Text ids;
  for (const EngineInfo& info : engines()) {
    if (plain == withoutCaseOrPunctuation(info.id)) return info.engine;
    for (const char* alias : info.aliases) {
      if (plain == alias) return info.engine;
    }
    speller.consider(info.id);
    appendItem(ids, info.id);
  }
  if (Failure failure = checkVersionIsGiven(plain)) return *failure;
  Text cause =
      speller.hint(say({"There is no engine {0}.", "没有名为 {0} 的引擎。"}, {excerpt(name)}));
  appendSentence(cause, say({"The engines are {0}.", "可用的引擎有 {0}。"}, {ids}));
  return Error{cause};
}

}  // namespace masklab
