// The engines, the judge and the questions about a scene. shell/api/rules.ts calls these.
#include "api/abi/encode.h"

namespace masklab::abi {
namespace {

// An error inside an argument gets a path that starts at the argument.
Error within(const char* argument, Error error) {
  error.path.insert(0, error.path.empty() ? "" : ".").insert(0, argument);
  return error;
}

// One printable character a pair: half a million rows as JSON would take seconds.
char packed(const Cell& cell) {
  const Verdict& verdict = cell.verdict;
  return static_cast<char>('0' + (verdict.aAffected ? 1 : 0) + (verdict.bAffected ? 2 : 0) +
                           (verdict.aHears ? 4 : 0) + (verdict.bHears ? 8 : 0) +
                           (cell.unknown.any() ? 16 : 0));
}

}  // namespace

MASKLAB_EXPORT Buffer* masklab_engines() { return reply(encodeEach(engines())); }

MASKLAB_EXPORT Buffer* masklab_judge(const Buffer& engineName, const Buffer& aText,
                                     const Buffer& bText) {
  const Result<Engine> engine = findEngine(engineName);
  if (!engine) return reply(within("engine", engine.error()));
  const Result<Body> a = readBody(aText, {}, /*needsName=*/false);
  if (!a) return reply(within("a", a.error()));
  const Result<Body> b = readBody(bText, {}, /*needsName=*/false);
  if (!b) return reply(within("b", b.error()));
  return reply(encode(judge(*engine, *a, *b)));
}

MASKLAB_EXPORT Buffer* masklab_explain(const Buffer& text, const Buffer& aName,
                                       const Buffer& bName) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<int> a = scene->find(aName);
  if (!a) return reply(within("a", a.error()));
  const Result<int> b = scene->find(bName);
  if (!b) return reply(within("b", b.error()));
  return reply(encode(judge(scene->engine, scene->bodies[*a], scene->bodies[*b])));
}

MASKLAB_EXPORT Buffer* masklab_matrix(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  Json names = Json::array();
  for (const Body& body : scene->bodies) names.push(body.name);
  std::string cells;
  for (const Cell& cell : matrix(*scene)) cells += packed(cell);
  return reply(Json::object().add("names", names).add("cells", cells));
}

MASKLAB_EXPORT Buffer* masklab_lint(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  return reply(encodeEach(*scene, lint(*scene)));
}

MASKLAB_EXPORT Buffer* masklab_check(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const std::vector<WishFailure> failures = check(*scene);
  return reply(
      Json::object().add("ok", failures.empty()).add("failures", encodeEach(*scene, failures)));
}

}  // namespace masklab::abi
