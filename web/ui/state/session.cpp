#include "ui/state/session.h"

#include <algorithm>
#include <numeric>

#include "masklab/layers.h"
#include "support/number.h"
#include "support/words.h"
#include "ui/state/scene_edits.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kUndoSteps = 100;

std::vector<Text> messagesOf(const std::vector<BodyChange>& bodies,
                             const std::vector<PairChange>& pairs) {
  std::vector<Text> messages;
  messages.reserve(bodies.size() + pairs.size());
  for (const BodyChange& change : bodies) messages.push_back(change.message);
  for (const PairChange& change : pairs) {
    Text& message = messages.emplace_back(change.message);
    if (!change.reason.empty()) appendSentence(message, change.reason);
  }
  return messages;
}

int pairsThatDiffer(const Scene& scene, Engine other) {
  int count = 0;
  for (int a = 0; a < scene.entryCount(); ++a) {
    for (int b = 0; b < std::min(a + 1, scene.bodyCount()); ++b)
      count += outcomeOf(scene, {a, b}).sameAs(outcomeOf(scene, {a, b}, other)) ? 0 : 1;
  }
  return count;
}

Scene under(Engine engine, Scene scene) {
  scene.engine = engine;
  return scene;
}

Pair firstTwo(const Scene& scene) { return {0, scene.bodies.size() > 1 ? 1 : 0}; }

// The pair that shows what an edit of one entry did. A body of `pair` that stays keeps its side.
Pair pairAfterEdit(const Scene& before, const Scene& after, Pair pair, int edited) {
  if (after.bodies.empty()) return pair;
  const auto differs = [&](Pair each) {
    return !outcomeOf(before, each).sameAs(outcomeOf(after, each));
  };
  const auto with = [&](int other) {
    const bool goesSecond = pair.b == edited || (pair.a == other && pair.a != edited);
    return goesSecond ? pairOf(after, other, edited) : pairOf(after, edited, other);
  };
  if (differs(pair)) return pair;
  for (int other = 0; other < after.entryCount(); ++other) {
    if (other != edited && differs(with(other))) return with(other);
  }
  if (differs(with(edited))) return with(edited);
  return pair.has(edited) ? pair : with(pair.b);
}

Text headlineOf(const Port& ported, const char* engine) {
  if (!ported.losses.empty())
    return say({"{0} cannot keep every pair as it was:", "{0} 无法保持所有刚体对原有的行为："},
               {engine});
  return say(ported.changes.empty()
                 ? Phrase{"The masks were rewritten for {0}, and every pair behaves as before.",
                          "掩码已按 {0} 重写，每一对刚体的行为都和原来一样。"}
                 : Phrase{"Every pair behaves as before in {0}, but that took more than masks:",
                          "每一对刚体在 {0} 中的行为都和原来一样，但改动的不只是掩码："},
             {engine});
}

}  // namespace

Session::Session(Scene scene, const Preset* lesson)
    : now_(newDocument(std::move(scene), lesson)),
      analysis_(*now_.scene),
      bitsShown_(analysis_.bitsInUse()) {
  simulation_.start(*now_.scene, std::nullopt);
}

Session::Version Session::newDocument(Scene scene, const Preset* lesson) {
  Version version = {.scene = std::make_shared<const Scene>(std::move(scene)),
                     .document = ++documents_,
                     .lesson = lesson};
  const Scene& opened = *version.scene;
  version.keys.resize(opened.entryCount());
  std::iota(version.keys.begin(), version.keys.end(), 0);

  SceneAnalysis analysis(opened);
  version.pair = firstTwo(opened);
  if (lesson != nullptr) {
    version.pair = {lesson->a, lesson->b};
  } else if (!analysis.missedPairs().empty()) {
    version.pair = analysis.missedPairs().front();
  }
  version.hint = hintFor(opened, lesson, version.pair, analysis);
  return version;
}

std::optional<Hint> Session::hint() const {
  std::optional<Hint> hint = now_.hint;
  if (!hint || (hint->isBit() && hint->choice >= bitsShown())) return std::nullopt;
  const auto key = std::find(now_.keys.begin(), now_.keys.end(), hint->entry);
  hint->entry = static_cast<int>(key - now_.keys.begin());
  return scene().entry(hint->entry).hasIn(scene().engine, hint->field) ? hint : std::nullopt;
}

bool Session::explainsUncrossed(std::optional<Ray> held) const {
  if (!explainsQuery() || !simulation_.problem().empty()) return false;
  const Query& query = scene().queries[pair().a - bodyCount()];
  return !simulation_.crosses(held.value_or(simulation_.rayOf(query)), pair().b);
}

void Session::choose(Pair pair) {
  now_.pair = pairOf(scene(), pair.a, pair.b);
  if (simulation_.only()) startWorld(true);
}

void Session::showOnlyThePair(bool only) {
  startWorld(only);
  simulation_.playing = true;
}

void Session::startWorld(bool onlyThePair) {
  simulation_.start(scene(),
                    onlyThePair && !explainsQuery() ? std::optional(pair()) : std::nullopt);
}

void Session::reset() { simulation_.start(scene(), simulation_.only()); }

void Session::replay() {
  reset();
  simulation_.playing = true;
}

Session::Version Session::edited(Scene scene) const {
  Version version = now_;
  version.scene = std::make_shared<const Scene>(std::move(scene));
  version.edited = true;
  version.portFrom.reset();
  return version;
}

Failure Session::commit(Version version) {
  if (Failure failure = validate(*version.scene)) return failure;
  if (writeScene(*version.scene) != writeScene(scene())) record(std::move(version));
  return std::nullopt;
}

void Session::record(Version version) {
  if (past_.size() == kUndoSteps) past_.erase(past_.begin());
  past_.push_back(now_);
  future_.clear();
  show(std::move(version));
}

void Session::show(Version version) {
  const Version before = std::exchange(now_, std::move(version));
  const bool sameDocument = before.document == now_.document;
  ++revision_;
  analysis_ = SceneAnalysis(scene());
  bitsShown_ = std::max(sameDocument ? bitsShown_ : 0, analysis_.bitsInUse());
  notice_.reset();
  if (now_.portFrom) offerPortFrom(*now_.portFrom);

  const std::optional<Pair> only = simulation_.only();
  if (!sameDocument || bodyCount() == 0) {
    startWorld(false);
  } else if (before.keys != now_.keys || (only && !only->sameAs(pair()))) {
    startWorld(only.has_value());
  } else {
    simulation_.follow(*before.scene, scene());
  }
}

void Session::travel(std::vector<Version>& from, std::vector<Version>& to) {
  if (from.empty()) return;
  Version next = std::move(from.back());
  from.pop_back();
  if (next.document == now_.document && next.keys == now_.keys) next.pair = now_.pair;
  to.push_back(now_);
  ++jumps_;
  show(std::move(next));
}

void Session::open(Scene scene, const Preset* lesson) {
  ++jumps_;
  record(newDocument(std::move(scene), lesson));
}

void Session::open(const Preset& lesson) { open(*readScene(lesson.scene), &lesson); }

Failure Session::change(Scene scene) { return commit(edited(std::move(scene))); }

Failure Session::changeBody(int index, const Body& body) {
  Scene next = scene();
  next.bodies[index] = body;
  return change(std::move(next));
}

Failure Session::moveRay(int entry, std::optional<Ray> ray) {
  Scene next = scene();
  next.queries[entry - bodyCount()].ray = ray;
  return change(std::move(next));
}

Failure Session::set(const Edit& edit) { return setAll(withConsequences(scene(), edit)); }

Failure Session::setAll(std::span<const Edit> edits) {
  if (edits.empty()) return std::nullopt;
  Scene next = scene();
  applyEdits(next, edits);
  Version version = edited(std::move(next));
  version.pair = pairAfterEdit(scene(), *version.scene, pair(), edits.front().body);
  return commit(std::move(version));
}

Failure Session::rename(int index, std::string_view name) {
  name = trimmed(name);
  std::string_view visible = name;
  // A Chinese keyboard's space, and the one that is pasted from web pages.
  while (visible.starts_with("\u3000") || visible.starts_with("\u00A0"))
    visible = trimmed(visible.substr(sequenceLength(visible)));
  if (visible.empty()) return Error{say({"The name cannot be blank.", "名称不能为空。"})};
  if (const Result<int> holder = scene().findEntry(name); holder && *holder != index) {
    return Error{say({"The name {0} is already taken.", "名称 {0} 已被使用。"}, {excerpt(name)})};
  }
  Scene next = scene();
  renameEntry(next, index, std::string(name));
  return change(std::move(next));
}

int Session::freeKey() const {
  int key = 0;
  while (std::count(now_.keys.begin(), now_.keys.end(), key) > 0) ++key;
  return key;
}

Failure Session::addBody() {
  Scene next = scene();
  appendBody(next);
  Version version = edited(std::move(next));
  version.keys.insert(version.keys.begin() + bodyCount(), freeKey());
  version.pair = {bodyCount() == 0 ? 0 : pair().a + (explainsQuery() ? 1 : 0), bodyCount()};
  return commit(std::move(version));
}

Failure Session::addQuery() {
  Scene next = scene();
  appendQuery(next);
  Version version = edited(std::move(next));
  version.keys.push_back(freeKey());
  version.pair.a = entryCount();
  return commit(std::move(version));
}

void Session::remove(int entry) {
  Scene next = scene();
  eraseEntry(next, entry);
  Version version = edited(std::move(next));
  version.keys.erase(version.keys.begin() + entry);
  if (version.hint && version.hint->entry == keyOf(entry)) version.hint.reset();
  const auto moved = [entry](int other) { return other > entry ? other - 1 : other; };
  version.pair =
      pair().has(entry) ? firstTwo(*version.scene) : Pair{moved(pair().a), moved(pair().b)};
  commit(std::move(version));
}

void Session::switchEngine(Engine engine) {
  Version version = edited(under(engine, scene()));
  // While trying one engine after another, the behaviour to keep is the one from before the first.
  version.portFrom = portFrom().value_or(scene().engine);
  commit(std::move(version));
}

void Session::offerPortFrom(Engine origin) {
  const int changed = pairsThatDiffer(scene(), origin);
  if (changed == 0) return dismissNotice();
  const Phrase& phrase =
      changed == 1
          ? Phrase{"With the same numbers, {0} pair behaves differently in {1} than in {2}.",
                   "数值不变时，有 {0} 对刚体在 {1} 中的行为与在 {2} 中不同。"}
          : Phrase{"With the same numbers, {0} pairs behave differently in {1} than in {2}.",
                   "数值不变时，有 {0} 对刚体在 {1} 中的行为与在 {2} 中不同。"};
  now_.portFrom = origin;
  notice_ = {say(phrase, {decimal(changed), engine().label, infoOf(origin).label})};
}

void Session::dismissNotice() {
  notice_.reset();
  now_.portFrom.reset();
}

void Session::keepBehaviour() {
  if (!now_.portFrom) return;
  Port ported = port(under(*now_.portFrom, scene()), scene().engine);
  change(std::move(ported.scene));
  now_.portFrom.reset();
  replay();
  notice_ = {headlineOf(ported, engine().label), messagesOf(ported.changes, ported.losses)};
}

void Session::applyRepair(const FixOptions& options) {
  if (analysis_.repair(options).refusal) return;
  change(analysis_.repair(options).scene);
  replay();
}

void Session::rewriteMasks(SolveOptions options) {
  dismissNotice();
  Solution solution = solve(scene(), options);
  if (solution.refusal) {
    notice_ = {solution.refusal->why, {solution.refusal->workaround}};
    return;
  }
  change(std::move(solution.scene));
  replay();
  notice_ = {say({"Every mask was rewritten, and every wish is met. Bits used: {0}.",
                  "所有掩码都已重写，所有期望都已满足。使用的位数：{0}。"},
                 {decimal(solution.bits)}),
             messagesOf(solution.changes, solution.sideEffects)};
}

}  // namespace masklab::ui
