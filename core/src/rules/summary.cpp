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

Text summarize(const Verdict& verdict, Doubt unknown, std::string_view a, std::string_view b,
               bool oneIsImmovable) {
  Text summary = say(responseIn(verdict, unknown.response, oneIsImmovable), {a, b});
  appendSentence(summary, say(notificationIn(verdict, unknown.notification), {a, b}));
  return summary;
}

}  // namespace masklab
