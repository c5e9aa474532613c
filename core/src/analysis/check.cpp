#include <algorithm>

#include "analysis/lint/checks.h"
#include "masklab/analysis.h"
#include "scene/wishes.h"
#include "support/number.h"

namespace masklab {
namespace {

bool meets(Wanted wanted, bool a, bool b, bool yes) {
  switch (wanted) {
    case Wanted::No: return !a && !b;
    case Wanted::Yes: return yes;
    case Wanted::OnlyA: return a && !b;
    case Wanted::OnlyB: return b && !a;
    default: return true;
  }
}

// Which checks explain one half of a wish that is missed.
struct Blame {
  bool shut = false;  // Something should happen and does not.
  bool open = false;  // Something happens and should not.
};

Blame blameFor(Wanted wanted, bool a, bool b) {
  if (wanted == Wanted::OnlyA) return {!a, b};
  if (wanted == Wanted::OnlyB) return {!b, a};
  return {wanted == Wanted::Yes, wanted == Wanted::No};
}

constexpr Phrase kInstead = {"{0}. Instead: {1}", "{0}。实际上：{1}"};

class Checker {
 public:
  explicit Checker(const Scene& scene) : scene_(scene), names_(scene) {}

  std::optional<WishFailure> check(int index) {
    const Wish& wish = scene_.expect[index];
    if (Failure failure = checkWish(scene_, names_, wish))
      return WishFailure{index, false, failure->cause};
    const std::vector<WishedPair> pairs = pairsOf(scene_, names_, wish);
    if (pairs.empty()) {
      return WishFailure{index, false,
                         say({"{0}, but no body has that category.", "{0}，但没有刚体属于该类别。"},
                             {describe(wish)})};
    }

    // Of the pairs that fail, tell of the first that surely does.
    std::optional<WishFailure> worst;
    int failing = 0;
    for (const WishedPair pair : pairs) {
      const bool explained = worst && !worst->undecided;
      if (explained && isMet(scene_, wish, pair.a, pair.b)) continue;
      std::optional<WishFailure> failure = explained ? worst : checkPair(index, pair);
      if (!failure) continue;
      ++failing;
      if (!worst || (worst->undecided && !failure->undecided)) worst = std::move(failure);
    }
    if (worst && failing > 1)
      appendSentence(worst->message, say({"The same goes for {0} more of this wish's pairs.",
                                          "这条期望还有 {0} 对也是如此。"},
                                         {decimal(failing - 1)}));
    return worst;
  }

 private:
  std::optional<WishFailure> checkPair(int index, WishedPair pair) {
    const Wish wish = narrowedTo(scene_, scene_.expect[index], pair);
    std::optional<WishFailure> failure = wish.hits ? checkQuery(index, wish, pair.a, pair.b)
                                                   : checkBodies(index, wish, pair.a, pair.b);
    if (failure && !pair.surely) {
      failure->undecided = true;
      appendSentence(failure->message,
                     Phrase{"A category is unknown, so the wish may not be about this pair.",
                            "有一个类别未知，所以这条期望也许与这一对无关。"});
    }
    return failure;
  }

  std::optional<WishFailure> checkQuery(int index, const Wish& wish, int query, int body) {
    if (isMet(scene_, wish, query, body)) return std::nullopt;
    const QueryExplanation explanation =
        hits(scene_.engine, scene_.queries[query - scene_.bodyCount()], scene_.bodies[body]);
    if (explanation.unknown)
      return WishFailure{index, true, explainUncertainty(wish, explanation.reasons)};
    Text message = say(kInstead, {describe(wish), explanation.summary});
    for (const Reason& reason : explanation.reasons) {
      if (reason.open == explanation.hits) appendSentence(message, reason.text);
    }
    addSuspectNumbers(message, query, body);
    return WishFailure{index, false, std::move(message)};
  }

  std::optional<WishFailure> checkBodies(int index, const Wish& wish, int a, int b) {
    const Filter filterA = filterOf(scene_.engine, scene_.bodies[a]);
    const Filter filterB = filterOf(scene_.engine, scene_.bodies[b]);
    const Verdict verdict = judge(scene_.engine, filterA, filterB);
    const Uncertainty unknown = doubtAbout(scene_.engine, scene_.bodies[a], scene_.bodies[b]);
    Blame response;
    Blame notification;
    if (!unknown.response &&
        !meetsCollide(scene_.engine, filterA, filterB, verdict, wish.collide)) {
      response = blameFor(wish.collide, verdict.aAffected, verdict.bAffected);
    }
    if (!unknown.notification && !meetsNotify(verdict, wish.notify)) {
      notification = blameFor(wish.notify, verdict.aHears, verdict.bHears);
    }

    if (response.shut || response.open || notification.shut || notification.open) {
      Text message = explainMiss(wish, a, b, response, notification);
      const bool wantsTrigger = wish.collide == Wanted::No && wish.notify > Wanted::No;
      if (wantsTrigger && !filterA.sensor && !filterB.sensor) addTriggerAdvice(message);
      addSuspectNumbers(message, a, b);
      return WishFailure{index, false, std::move(message)};
    }
    if ((unknown.response && wish.collide != Wanted::NoWish) ||
        (unknown.notification && wish.notify != Wanted::NoWish)) {
      return WishFailure{index, true, explainUncertainty(wish, explain(scene_, a, b).reasons)};
    }
    return std::nullopt;
  }

  Text explainMiss(const Wish& wish, int a, int b, Blame response, Blame notification) const {
    const Explanation explanation = explain(scene_, a, b);
    Text message = say(kInstead, {describe(wish), explanation.summary});
    for (const Reason& reason : explanation.reasons) {
      const auto blames = [&](Blame blame) { return reason.open ? blame.open : blame.shut; };
      if ((reason.aspect != Aspect::Notification && blames(response)) ||
          (reason.aspect != Aspect::Response && blames(notification))) {
        appendSentence(message, reason.text);
      }
    }
    return message;
  }

  static Text explainUncertainty(const Wish& wish, const std::vector<Reason>& reasons) {
    Text message = say({"{0}, but that is undecided.", "{0}，但目前无法判定。"}, {describe(wish)});
    for (const Reason& reason : reasons) {
      if (std::string_view(reason.code) == "unknown-field") appendSentence(message, reason.text);
    }
    return message;
  }

  void addTriggerAdvice(Text& message) const {
    const EngineInfo& info = infoOf(scene_.engine);
    if (info.has(Field::Contact) || info.has(Field::SolverMask)) return;
    appendSentence(message,
                   say({"In {0} the masks decide collision and notification together: to notify "
                        "without colliding takes a sensor, which then collides with nothing.",
                        "在 {0} "
                        "中，掩码同时决定碰撞和通知：要只通知而不碰撞，需要用传感器，而传感器不与任"
                        "何物体碰撞。"},
                       {info.label}));
  }

  // A reason says which bits meet. A number that was never meant as bits says why they do.
  void addSuspectNumbers(Text& message, int a, int b) {
    if (!suspects_) suspects_ = lints::findSuspectNumbers(scene_);
    for (const Finding& finding : *suspects_) {
      if (finding.bodies[0] == a || finding.bodies[0] == b)
        appendSentence(message, finding.message);
    }
  }

  const Scene& scene_;
  NameIndex names_;
  std::optional<std::vector<Finding>> suspects_;
};

}  // namespace

bool meetsCollide(Engine engine, const Filter& a, const Filter& b, Verdict verdict, Wanted wanted) {
  const bool allWhoCan =
      wanted == Wanted::Yes && responseOf(engine, a, b, verdict) == Response::Collide;
  return meets(wanted, verdict.aAffected, verdict.bAffected, allWhoCan);
}

bool meetsNotify(Verdict verdict, Wanted wanted) {
  return meets(wanted, verdict.aHears, verdict.bHears, verdict.notifies());
}

bool isMet(const Scene& scene, const Wish& wish, int a, int b) {
  const Filter first = filterOf(scene.engine, scene.entry(a));
  const Filter second = filterOf(scene.engine, scene.entry(b));
  if (wish.hits) {
    return hits(scene.engine, first, second) == *wish.hits &&
           !isUncertain(scene.engine, scene.queries[a - scene.bodyCount()], scene.bodies[b]);
  }
  const Verdict verdict = judge(scene.engine, first, second);
  const Uncertainty unknown = doubtAbout(scene.engine, scene.bodies[a], scene.bodies[b]);
  return meetsCollide(scene.engine, first, second, verdict, wish.collide) &&
         meetsNotify(verdict, wish.notify) &&
         !(unknown.response && wish.collide != Wanted::NoWish) &&
         !(unknown.notification && wish.notify != Wanted::NoWish);
}

std::vector<WishFailure> check(const Scene& scene) {
  Checker checker(scene);
  std::vector<WishFailure> failures;
  for (int index = 0; index < static_cast<int>(scene.expect.size()); ++index) {
    if (std::optional<WishFailure> failure = checker.check(index))
      failures.push_back(std::move(*failure));
  }
  return failures;
}

}  // namespace masklab
