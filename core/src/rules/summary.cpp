#include "masklab/judge.h"

namespace masklab {
namespace {

// In each phrase {0} is a and {1} is b.
Phrase responseIn(const Verdict& verdict, bool unknown, bool oneIsImmovable) {
  if (unknown) return {"Whether {0} and {1} collide is unknown.", "无法确定 {0} 和 {1} 是否碰撞。"};
  if (verdict.aAffected && verdict.bAffected)
    return {"{0} and {1} collide.", "{0} 和 {1} 发生碰撞。"};
  if (verdict.aAffected && oneIsImmovable) {
    return {"{0} collides with {1}, which does not give way.",
            "{0} 与 {1} 发生碰撞，{1} 不会被推动。"};
  }
  if (verdict.bAffected && oneIsImmovable) {
    return {"{1} collides with {0}, which does not give way.",
            "{1} 与 {0} 发生碰撞，{0} 不会被推动。"};
  }
  if (verdict.aAffected) {
    return {"{0} is pushed by {1}, but {1} is not pushed back.",
            "{0} 会被 {1} 推动，而 {1} 不受影响。"};
  }
  if (verdict.bAffected) {
    return {"{1} is pushed by {0}, but {0} is not pushed back.",
            "{1} 会被 {0} 推动，而 {0} 不受影响。"};
  }
  return {"{0} and {1} pass through each other.", "{0} 和 {1} 互相穿过。"};
}

Phrase notificationIn(const Verdict& verdict, bool unknown) {
  if (unknown) return {"Whether a notification is sent is unknown.", "无法确定是否发出通知。"};
  if (verdict.aHears && verdict.bHears) return {"A notification is sent.", "会发出通知。"};
  if (verdict.aHears) return {"Only {0} is notified.", "只有 {0} 收到通知。"};
  if (verdict.bHears) return {"Only {1} is notified.", "只有 {1} 收到通知。"};
  return {"No notification is sent.", "不会发出通知。"};
}

}  // namespace

Response responseOf(Engine engine, const Filter& a, const Filter& b, Verdict verdict) {
  if (!verdict.collides()) return Response::PassThrough;
  if (verdict.aAffected == canBeAffected(engine, a, b) &&
      verdict.bAffected == canBeAffected(engine, b, a))
    return Response::Collide;
  return verdict.aAffected ? Response::OnlyA : Response::OnlyB;
}

Brief briefOf(Response response, Verdict verdict, Uncertainty unknown, std::string_view a,
              std::string_view b) {
  static constexpr Phrase kUnknown = {"unsure", "不确定"};
  static constexpr Phrase kResponses[] = {{"pass", "穿过"},
                                          {"collide", "碰撞"},
                                          {"only {0} responds", "仅 {0} 受影响"},
                                          {"only {1} responds", "仅 {1} 受影响"}};
  static constexpr Phrase kHearers[] = {{"silent", "不通知"},
                                        {"only {0} hears", "仅通知 {0}"},
                                        {"only {1} hears", "仅通知 {1}"},
                                        {"notify", "通知"}};
  const int hearers = (verdict.aHears ? 1 : 0) + (verdict.bHears ? 2 : 0);
  return {say(unknown.response ? kUnknown : kResponses[static_cast<int>(response)], {a, b}),
          say(unknown.notification ? kUnknown : kHearers[hearers], {a, b})};
}

Text summarize(const Verdict& verdict, Uncertainty unknown, std::string_view a, std::string_view b,
               bool oneIsImmovable) {
  Text summary = say(responseIn(verdict, unknown.response, oneIsImmovable), {a, b});
  appendSentence(summary, say(notificationIn(verdict, unknown.notification), {a, b}));
  return summary;
}

Text summarizeHit(bool hits, bool unknown, std::string_view query, std::string_view body) {
  return say(unknown ? Phrase{"Whether {0} hits {1} is unknown.", "无法确定 {0} 是否命中 {1}。"}
             : hits ? Phrase{"{0} hits {1}.", "{0} 会命中 {1}。"}
                    : Phrase{"{0} passes through {1}.", "{0} 会穿过 {1}。"},
             {query, body});
}

}  // namespace masklab
