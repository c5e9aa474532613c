// The engines, the judge and the questions about a scene. shell/api/rules.ts calls these.
#include "api/abi/encode.h"

namespace masklab::abi {
namespace {

// An error inside an argument gets a path that starts at the argument.
Error within(const char* argument, Error error) {
  error.path.insert(0, error.path.empty() ? "" : ".").insert(0, argument);
  return error;
}

// Half a million rows as JSON would take seconds. So each different verdict is listed once, with
// {a} and {b} for the names, and each pair is one character that counts into that list.
class PackedMatrix {
 public:
  void add(const Cell& cell, Response response) {
    const Verdict& verdict = cell.verdict;
    const int key = static_cast<int>(response) << 6 | int{verdict.aAffected} << 5 |
                    int{verdict.bAffected} << 4 | int{verdict.aHears} << 3 |
                    int{verdict.bHears} << 2 | int{cell.unknown.response} << 1 |
                    int{cell.unknown.notification};
    if (places_[key] == 0) {
      places_[key] = next_++;
      verdicts.push(
          Json::object()
              .add("verdict", encode(verdict))
              .add("unknown", cell.unknown.any())
              .add("brief", encode(briefOf(response, verdict, cell.unknown, "{a}", "{b}"))));
    }
    cells += places_[key];
  }

  Json verdicts = Json::array();
  std::string cells;

 private:
  // Six responses, four notifications and four uncertainties: 96 characters, all in ASCII.
  std::array<char, 256> places_ = {};
  char next_ = ' ';
};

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
  std::vector<Filter> filters;
  for (const Body& body : scene->bodies) {
    names.push(body.name);
    filters.push_back(filterOf(scene->engine, body));
  }
  PackedMatrix packed;
  for (const Cell& cell : matrix(*scene))
    packed.add(cell, responseOf(scene->engine, filters[cell.a], filters[cell.b], cell.verdict));
  return reply(Json::object()
                   .add("names", names)
                   .add("verdicts", packed.verdicts)
                   .add("cells", packed.cells));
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
