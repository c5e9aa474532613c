// The engines, the judge and the questions about a scene. shell/api/rules.ts calls these.
#include <algorithm>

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
  return reply(encode(*engine, judge(*engine, *a, *b)));
}

MASKLAB_EXPORT Buffer* masklab_hits(const Buffer& engineName, const Buffer& queryText,
                                    const Buffer& bodyText) {
  const Result<Engine> engine = findEngine(engineName);
  if (!engine) return reply(within("engine", engine.error()));
  const Result<Query> query = readQuery(queryText, {}, /*needsName=*/false);
  if (!query) return reply(within("query", query.error()));
  const Result<Body> body = readBody(bodyText, {}, /*needsName=*/false);
  if (!body) return reply(within("body", body.error()));
  return reply(encode(*engine, hits(*engine, *query, *body)));
}

MASKLAB_EXPORT Buffer* masklab_explain(const Buffer& text, const Buffer& aName,
                                       const Buffer& bName) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<int> a = scene->findEntry(aName);
  if (!a) return reply(within("a", a.error()));
  const Result<int> b = scene->findEntry(bName);
  if (!b) return reply(within("b", b.error()));
  const auto [body, other] = std::minmax(*a, *b);
  if (other < scene->bodyCount()) return reply(encode(scene->engine, explain(*scene, *a, *b)));
  if (body >= scene->bodyCount())
    return reply(Error{
        say({"Two queries never meet. Name a body.", "两个查询不会相遇。请指定一个刚体。"}), "b"});
  return reply(encode(scene->engine, hits(scene->engine, scene->queries[other - scene->bodyCount()],
                                          scene->bodies[body])));
}

// One digit for each body of each query: 1 for a hit, and 2 more if that is unknown.
MASKLAB_EXPORT Buffer* masklab_query_matrix(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  std::array<Json, 2> names = {Json::array(), Json::array()};
  for (int index = 0; index < scene->entryCount(); ++index)
    names[index < scene->bodyCount() ? 0 : 1].push(scene->entry(index).name());
  std::string cells;
  for (const QueryCell& cell : queryMatrix(*scene))
    cells += static_cast<char>('0' + int{cell.hits} + 2 * int{cell.unknown});
  return reply(Json::object().add("bodies", names[0]).add("queries", names[1]).add("cells", cells));
}

MASKLAB_EXPORT Buffer* masklab_matrix(const Buffer& text) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  Json names = Json::array();
  for (const Body& body : scene->bodies) names.push(body.name);
  const std::vector<Filter> filters = filtersOf(*scene);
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
