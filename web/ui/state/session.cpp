#include "ui/state/session.h"

#include <algorithm>
#include <numeric>

#include "support/number.h"
#include "support/words.h"
#include "ui/state/scene_edits.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kUndoSteps = 100;

std::vector<Text> messagesOf(const std::vector<PairChange>& changes) {
  std::vector<Text> messages;
  messages.reserve(changes.size());
  for (const PairChange& change : changes) messages.push_back(change.message);
  return messages;
}

int pairsThatDiffer(const Scene& one, const Scene& other) {
  const std::vector<Cell> before = matrix(one);
  const std::vector<Cell> after = matrix(other);
  int count = 0;
  for (std::size_t cell = 0; cell < before.size(); ++cell) {
    if (before[cell].verdict != after[cell].verdict) ++count;
  }
  return count;
}

Scene under(Engine engine, Scene scene) {
  scene.engine = engine;
  return scene;
}

Pair firstTwo(const Scene& scene) { return {0, scene.bodies.size() > 1 ? 1 : 0}; }

// The pair that shows what an edit of one body did. A body of `pair` that stays keeps its side.
Pair pairAfterEdit(const Scene& before, const Scene& after, Pair pair, int edited) {
  const auto differs = [&](Pair each) { return verdictOn(before, each) != verdictOn(after, each); };
  const auto with = [&](int other) {
    return pair.b == edited || (pair.a == other && pair.a != edited) ? Pair{other, edited}
                                                                     : Pair{edited, other};
  };
  if (differs(pair)) return pair;
  const auto count = static_cast<int>(after.bodies.size());
  for (int other = 0; other < count; ++other) {
    if (other != edited && differs(with(other))) return with(other);
  }
  if (differs(with(edited))) return with(edited);
  if (before.bodies[edited].fields == after.bodies[edited].fields) return pair;
  return pair.has(edited) ? pair : with(pair.b);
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
  version.keys.resize(opened.bodies.size());
  std::iota(version.keys.begin(), version.keys.end(), 0);

  SceneAnalysis analysis(opened);
  version.pair = firstTwo(opened);
  if (lesson != nullptr) {
    version.pair = {lesson->a, lesson->b};
  } else if (!analysis.failures().empty()) {
    const Wish& missed = opened.expect[analysis.failures().front().wish];
    version.pair = {opened.indexOf(missed.a), opened.indexOf(missed.b)};
  }
  version.hint = hintFor(opened, lesson, version.pair, analysis);
  return version;
}

std::optional<Hint> Session::hint() const {
  std::optional<Hint> hint = now_.hint;
  if (!hint || !engine().has(hint->field) || hint->bit >= bitsShown()) return std::nullopt;
  const auto key = std::find(now_.keys.begin(), now_.keys.end(), hint->body);
  hint->body = static_cast<int>(key - now_.keys.begin());
  return hint;
}

void Session::choose(Pair pair) {
  now_.pair = pair;
  if (simulation_.only()) simulation_.start(scene(), pair);
}

void Session::showOnlyThePair(bool only) {
  simulation_.start(scene(), only ? std::optional(pair()) : std::nullopt);
  simulation_.playing = true;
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
    simulation_.start(scene(), std::nullopt);
  } else if (before.keys != now_.keys || (only && !only->sameAs(pair()))) {
    simulation_.start(scene(), only ? std::optional(pair()) : std::nullopt);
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
  Version version = edited(std::move(next));
  version.pair = pairAfterEdit(scene(), *version.scene, pair(), index);
  return commit(std::move(version));
}

Failure Session::rename(int index, std::string_view name) {
  name = trimmed(name);
  std::string_view visible = name;
  // A Chinese keyboard's space, and the one that is pasted from web pages.
  while (visible.starts_with("\u3000") || visible.starts_with("\u00A0"))
    visible = trimmed(visible.substr(sequenceLength(visible)));
  if (visible.empty()) return Error{say({"A body needs a name.", "刚体需要一个名称。"})};
  if (const int holder = scene().indexOf(name); holder >= 0 && holder != index) {
    return Error{
        say({"Another body is already named {0}.", "已有另一个刚体名为 {0}。"}, {excerpt(name)})};
  }
  Scene next = scene();
  renameBody(next, index, std::string(name));
  return change(std::move(next));
}

void Session::apply(const std::vector<Edit>& edits) {
  Scene next = scene();
  for (const Edit& edit : edits) next.bodies[edit.body].set(edit.field, edit.value);
  Version version = edited(std::move(next));
  version.pair = pairAfterEdit(scene(), *version.scene, pair(), edits.front().body);
  commit(std::move(version));
  replay();
}

Failure Session::addBody() {
  Scene next = scene();
  appendBody(next);
  Version version = edited(std::move(next));
  int key = 0;
  while (std::count(version.keys.begin(), version.keys.end(), key) > 0) ++key;
  version.keys.push_back(key);
  version.pair.b = bodyCount();
  return commit(std::move(version));
}

void Session::removeBody(int index) {
  Scene next = scene();
  eraseBody(next, index);
  Version version = edited(std::move(next));
  version.keys.erase(version.keys.begin() + index);
  if (version.hint && version.hint->body == keyOf(index)) version.hint.reset();
  const auto moved = [index](int body) { return body > index ? body - 1 : body; };
  version.pair =
      pair().has(index) ? firstTwo(*version.scene) : Pair{moved(pair().a), moved(pair().b)};
  commit(std::move(version));
}

void Session::switchEngine(Engine engine) {
  Version version = edited(under(engine, scene()));
  // While trying one engine after another, the behaviour to keep is the one from before the first.
  version.portFrom = portFrom().value_or(scene().engine);
  commit(std::move(version));
}

void Session::offerPortFrom(Engine origin) {
  const int changed = pairsThatDiffer(under(origin, scene()), scene());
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
  const Phrase& phrase =
      ported.losses.empty()
          ? Phrase{"The masks were rewritten for {0}, and every pair behaves as before.",
                   "掩码已按 {0} 重写，每一对刚体的行为都和原来一样。"}
          : Phrase{"{0} cannot keep these pairs as they were:",
                   "{0} 无法保持下列刚体对原有的行为："};
  notice_ = {say(phrase, {engine().label}), messagesOf(ported.losses)};
}

void Session::applyRepair(FixOptions options) {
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
             messagesOf(solution.sideEffects)};
}

}  // namespace masklab::ui
