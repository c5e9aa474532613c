#include "ui/state/session.h"

#include <algorithm>

#include "support/number.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kUndoSteps = 100;

std::shared_ptr<const Scene> share(Scene scene) {
  return std::make_shared<const Scene>(std::move(scene));
}

Wanted swapped(Wanted wanted) {
  if (wanted == Wanted::OnlyA) return Wanted::OnlyB;
  return wanted == Wanted::OnlyB ? Wanted::OnlyA : wanted;
}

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

}  // namespace

Session::Session(Scene scene, const Preset* lesson)
    : now_{share(std::move(scene)), lesson, false}, insights_(*now_.scene) {
  chooseFirstPair();
  stage_.start(*now_.scene, std::nullopt);
}

void Session::chooseFirstPair() {
  pair_ = {0, std::min(1, std::max(bodyCount() - 1, 0))};
  if (lesson() != nullptr) {
    pair_ = {lesson()->a, lesson()->b};
  } else if (!insights_.failures().empty()) {
    const Wish& missed = scene().expect[insights_.failures().front().wish];
    pair_ = {scene().indexOf(missed.a), scene().indexOf(missed.b)};
  }
}

void Session::choose(Pair pair) {
  pair_ = pair;
  if (stage_.only()) stage_.start(scene(), pair);
}

void Session::stagePair(Pair pair) {
  pair_ = pair;
  stage_.start(scene(), pair);
}

void Session::stageAll() { stage_.start(scene(), std::nullopt); }
void Session::replay() { stage_.start(scene(), stage_.only()); }

void Session::record(Version version) {
  if (past_.size() == kUndoSteps) past_.erase(past_.begin());
  past_.push_back(now_);
  future_.clear();
  show(std::move(version));
}

void Session::show(Version version) {
  const Version before = std::exchange(now_, std::move(version));
  ++revision_;
  insights_ = Insights(scene());
  notice_.reset();
  const int last = std::max(bodyCount() - 1, 0);
  pair_ = {std::min(pair_.a, last), std::min(pair_.b, last)};
  stage_.follow(*before.scene, scene());
}

void Session::travel(std::vector<Version>& from, std::vector<Version>& to) {
  if (from.empty()) return;
  to.push_back(now_);
  show(std::move(from.back()));
  from.pop_back();
}

void Session::open(Scene scene, const Preset* lesson) {
  record({share(std::move(scene)), lesson, false});
  chooseFirstPair();
  stageAll();
}

void Session::open(const Preset& lesson) { open(*readScene(lesson.scene), &lesson); }

Failure Session::change(Scene scene) {
  if (Failure failure = validate(scene)) return failure;
  if (writeScene(scene) != writeScene(*now_.scene))
    record({share(std::move(scene)), lesson(), true});
  return std::nullopt;
}

Failure Session::changeBody(int index, const Body& body) {
  Scene next = scene();
  for (Wish& wish : next.expect) {
    for (std::string* name : {&wish.a, &wish.b}) {
      if (*name == next.bodies[index].name) *name = body.name;
    }
  }
  next.bodies[index] = body;
  return change(std::move(next));
}

void Session::apply(const std::vector<Edit>& edits) {
  Scene next = scene();
  for (const Edit& edit : edits) next.bodies[edit.body].set(edit.field, edit.value);
  change(std::move(next));
}

Failure Session::addBody() {
  Scene next = scene();
  Body body;
  for (int number = bodyCount() + 1; body.name.empty() || next.indexOf(body.name) >= 0; ++number) {
    body.name = "box" + decimal(number);
  }
  Mask free = engine().allBits();
  for (const Body& other : next.bodies) {
    const Mask category = other.getCategoryBitmask(next.engine) & engine().allBits();
    if (category != engine().allBits()) free &= ~category;
  }
  if (free != 0) body.setCategoryBitmask(free & (0 - free));
  next.bodies.push_back(std::move(body));
  if (Failure failure = change(std::move(next))) return failure;
  pair_.b = bodyCount() - 1;
  return std::nullopt;
}

void Session::removeBody(int index) {
  Scene next = scene();
  const std::string& name = scene().bodies[index].name;
  std::erase_if(next.expect, [&](const Wish& wish) { return wish.a == name || wish.b == name; });
  next.bodies.erase(next.bodies.begin() + index);
  const bool wasChosen = pair_.has(index);
  pair_ = {pair_.a > index ? pair_.a - 1 : pair_.a, pair_.b > index ? pair_.b - 1 : pair_.b};
  change(std::move(next));
  if (wasChosen) pair_ = {0, std::min(1, std::max(bodyCount() - 1, 0))};
}

void Session::switchEngine(Engine engine) {
  if (engine == scene().engine) return;
  // While trying one engine after another, the behaviour to keep is the one from before the first.
  const std::shared_ptr<const Scene> origin =
      notice_ && notice_->portable ? notice_->portable : now_.scene;
  Scene next = scene();
  next.engine = engine;
  change(std::move(next));

  const int changed = pairsThatDiffer(*origin, scene());
  if (changed == 0) return;
  const Phrase& phrase =
      changed == 1
          ? Phrase{"With the same numbers, {0} pair behaves differently in {1} than in {2}.",
                   "数值不变时，有 {0} 对刚体在 {1} 中的行为与在 {2} 中不同。"}
          : Phrase{"With the same numbers, {0} pairs behave differently in {1} than in {2}.",
                   "数值不变时，有 {0} 对刚体在 {1} 中的行为与在 {2} 中不同。"};
  notice_ = {say(phrase, {decimal(changed), infoOf(engine).label, infoOf(origin->engine).label}),
             {},
             origin};
}

void Session::keepBehaviour() {
  if (!notice_ || !notice_->portable) return;
  Port ported = port(*notice_->portable, scene().engine);
  change(std::move(ported.scene));
  replay();
  const Phrase& phrase =
      ported.losses.empty()
          ? Phrase{"The masks were rewritten for {0}, and every pair behaves as before.",
                   "掩码已按 {0} 重写，每一对刚体的行为都和原来一样。"}
          : Phrase{"{0} cannot keep these pairs as they were:",
                   "{0} 无法保持下列刚体对原有的行为："};
  notice_ = {say(phrase, {engine().label}), messagesOf(ported.losses)};
}

Wish Session::wishFor(Pair pair) const {
  Wish all = {scene().bodies[pair.a].name, scene().bodies[pair.b].name};
  for (const Wish& wish : scene().expect) {
    const bool forwards = wish.a == all.a && wish.b == all.b;
    if (!forwards && (wish.a != all.b || wish.b != all.a)) continue;
    if (wish.collide != Wanted::NoWish)
      all.collide = forwards ? wish.collide : swapped(wish.collide);
    if (wish.notify != Wanted::NoWish) all.notify = forwards ? wish.notify : swapped(wish.notify);
  }
  return all;
}

void Session::setWish(Pair pair, Wanted collide, Wanted notify) {
  Scene next = scene();
  const Wish wish = {next.bodies[pair.a].name, next.bodies[pair.b].name, collide, notify};
  std::erase_if(next.expect, [&](const Wish& old) {
    return (old.a == wish.a && old.b == wish.b) || (old.a == wish.b && old.b == wish.a);
  });
  if (collide != Wanted::NoWish || notify != Wanted::NoWish) next.expect.push_back(wish);
  change(std::move(next));
}

void Session::applyRepair(FixOptions options) {
  if (insights_.repair(options).refusal) return;
  change(insights_.repair(options).scene);
  replay();
}

void Session::rewriteMasks(SolveOptions options) {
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
