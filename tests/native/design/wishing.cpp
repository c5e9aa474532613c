#include "wishing.h"

#include <algorithm>

#include "masklab/layers.h"

namespace masklab::test {
namespace {

Wanted wantedFor(bool a, bool b) {
  if (a == b) return a ? Wanted::Yes : Wanted::No;
  return a ? Wanted::OnlyA : Wanted::OnlyB;
}

bool meets(Engine engine, const Wish& wish, const Filter& a, const Filter& b) {
  const Verdict verdict = judge(engine, a, b);
  return meetsCollide(engine, a, b, verdict, wish.collide) && meetsNotify(verdict, wish.notify);
}

// With a bit for each body, what two masks say of each other's body is free for each pair.
bool someMasksServe(const Scene& scene, const std::vector<Filter>& filters, int a, int b) {
  const EngineInfo& info = infoOf(scene.engine);
  const Mask choices = info.has(Field::Contact) || info.has(Field::SolverMask) ? 16 : 4;
  for (Mask lists = 0; lists < choices; ++lists) {
    Filter first = filters[a];
    Filter second = filters[b];
    first.category = first.solverCategory = second.category = second.solverCategory = 1;
    first.collision = lists & 1;
    second.collision = lists >> 1 & 1;
    first.contact = first.solverMask = lists >> 2 & 1;
    second.contact = second.solverMask = lists >> 3 & 1;
    if (a == b) second = first;
    if (info.layered) second.collision = first.collision;
    const auto met = [&](const Wish& wish) {
      const int x = scene.indexOf(wish.a);
      const int y = scene.indexOf(wish.b);
      if (x == a && y == b) return meets(scene.engine, wish, first, second);
      return x != b || y != a || meets(scene.engine, wish, second, first);
    };
    if (std::ranges::all_of(scene.expect, met)) return true;
  }
  return false;
}

bool someSwitchesServe(const Scene& scene, std::vector<Filter>& filters, int body) {
  if (body == static_cast<int>(filters.size())) return true;
  const EngineInfo& info = infoOf(scene.engine);
  std::vector<Field> switches;
  std::ranges::copy_if(kFields, std::back_inserter(switches), [&](Field field) {
    return isSwitch(field) && field != Field::Enabled && info.has(field);
  });
  // Where there are many switches, one positive group has to stand for all.
  const int groups = !info.has(Field::Group) ? 1 : switches.size() > 2 ? 2 : 4;
  for (int choice = 0; choice < groups << switches.size(); ++choice) {
    Body chosen = Body{}.setType(scene.bodies[body].type());
    int rest = choice;
    for (const Field field : switches) chosen.set(field, std::exchange(rest, rest >> 1) & 1);
    filters[body] = filterOf(scene.engine, chosen.set(Field::Group, std::array{0, 1, -1, 2}[rest]));
    bool fine = true;
    for (int other = 0; other <= body && fine; ++other)
      fine = someMasksServe(scene, filters, other, body);
    if (fine && someSwitchesServe(scene, filters, body + 1)) return true;
  }
  return false;
}

}  // namespace

Scene randomScene(Random& random, Engine engine, int bodies, int queries) {
  Scene scene = {engine};
  for (int i = 0; i < bodies; ++i) scene.bodies.push_back(random.body("k" + std::to_string(i)));
  for (int i = 0; i < queries; ++i) scene.queries.push_back(random.query("q" + std::to_string(i)));
  if (!infoOf(engine).layered) return scene;
  LayerMatrix matrix(Scene{engine});
  for (int cell = 0; cell < 16; ++cell) matrix.set(cell / 4, cell % 4, !random.oneIn(3));
  for (Body& body : scene.bodies) {
    const int layer = random.below(4);
    body.setCategoryBitmask(1U << layer).setCollisionBitmask(matrix.rowOf(layer));
  }
  return scene;
}

bool hasWholeMatrix(const Scene& scene) {
  return std::ranges::none_of(lint(scene), [](const Finding& finding) {
    const std::string code = finding.code;
    return code == "not-one-layer" || code == "layer-rows-differ" || code == "matrix-not-symmetric";
  });
}

Scene blank(const Scene& scene) {
  Scene plain = scene;
  for (Body& body : plain.bodies)
    body = Body{body.name}.setType(body.type()).set(Field::Enabled, body.get(Field::Enabled));
  for (Query& query : plain.queries) query = {query.name};
  return plain;
}

std::vector<Wish> wholeBehaviour(const Scene& scene) {
  std::vector<Wish> wishes;
  for (const auto& [a, b, verdict, unknown] : matrix(scene)) {
    wishes.push_back({scene.bodies[a].name, scene.bodies[b].name,
                      wantedFor(verdict.aAffected, verdict.bAffected),
                      wantedFor(verdict.aHears, verdict.bHears)});
  }
  for (const QueryCell& cell : queryMatrix(scene))
    wishes.push_back({.a = scene.queries[cell.query].name,
                      .b = scene.bodies[cell.body].name,
                      .hits = cell.hits});
  return wishes;
}

std::vector<Wish> wishesReadOff(const Scene& scene, Random& random, int oneIn) {
  std::vector<Wish> wishes;
  for (Wish wish : wholeBehaviour(scene)) {
    if (!random.oneIn(oneIn)) continue;
    if (random.oneIn(4)) (random.oneIn(2) ? wish.collide : wish.notify) = Wanted::NoWish;
    wishes.push_back(wish);
  }
  return wishes;
}

std::vector<Wish> randomWishes(const Scene& scene, Random& random, int count) {
  std::vector<Wish> wishes;
  const int bodies = static_cast<int>(scene.bodies.size());
  for (int i = 0; i < count; ++i) {
    const int a = random.below(bodies);
    const int b = random.below(bodies);
    const auto half = [&] {
      return static_cast<Wanted>(random.below(a != b && random.oneIn(5) ? 5 : 3));
    };
    wishes.push_back({scene.bodies[a].name, scene.bodies[b].name, half(), half()});
  }
  return wishes;
}

Verdict verdictOn(const Scene& scene, int a, int b) {
  return judge(scene.engine, filterOf(scene.engine, scene.bodies[a]),
               filterOf(scene.engine, scene.bodies[b]));
}

bool meetsWishes(const Scene& scene) {
  return std::ranges::all_of(scene.expect, [&](const Wish& wish) {
    return isMet(scene, wish, *scene.findEntry(wish.a), *scene.findEntry(wish.b));
  });
}

int otherPairsChanged(const Scene& before, const Scene& after) {
  int changed = 0;
  for (const Cell& cell : matrix(before)) {
    const auto isAbout = [&](const Wish& wish) {
      const int a = before.indexOf(wish.a);
      const int b = before.indexOf(wish.b);
      return std::min(a, b) == cell.a && std::max(a, b) == cell.b &&
             (wish.collide != Wanted::NoWish || wish.notify != Wanted::NoWish);
    };
    if (verdictOn(after, cell.a, cell.b) != cell.verdict &&
        std::ranges::none_of(before.expect, isAbout))
      ++changed;
  }
  return changed;
}

std::vector<std::string> messagesOf(const std::vector<PairChange>& changes) {
  std::vector<std::string> messages;
  messages.reserve(changes.size());
  for (const PairChange& change : changes) messages.push_back(change.message.english);
  return messages;
}

bool possibleByBruteForce(const Scene& scene) {
  std::vector<Filter> filters(scene.bodies.size());
  return someSwitchesServe(scene, filters, 0);
}

}  // namespace masklab::test
