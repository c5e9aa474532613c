// Wishes and edits in plain words.
#include <bit>

#include "masklab/analysis.h"
#include "rules/mask_words.h"
#include "support/number.h"

namespace masklab {
namespace {

// In each phrase {0} is a and {1} is b.
Phrase collideInWords(Wanted wanted) {
  switch (wanted) {
    case Wanted::No: return {"pass through each other", "互相穿过"};
    case Wanted::OnlyA: return {"push only {0}", "只推动 {0}"};
    case Wanted::OnlyB: return {"push only {1}", "只推动 {1}"};
    default: return {"collide", "碰撞"};
  }
}

Phrase notifyInWords(Wanted wanted) {
  switch (wanted) {
    case Wanted::No: return {"send no notification", "不发出通知"};
    case Wanted::OnlyA: return {"notify only {0}", "只通知 {0}"};
    case Wanted::OnlyB: return {"notify only {1}", "只通知 {1}"};
    default: return {"notify", "发出通知"};
  }
}

// The bits by their names if all have one, and else by number, with the body that they stand for.
Text bitsByName(const Scene& scene, const Edit& edit, Mask bits) {
  const std::string spelling = spellMask(bits, scene.categories);
  if (spelling != hexOf(bits) && bits >> (kMaskBits - 1) == 0) return {spelling, spelling};

  Text numbered = rules::bitsInWords(scene.engine, bits);
  if (edit.field != Field::Collision && edit.field != Field::Contact) return numbered;
  Text owners;
  int count = 0;
  for (const Body& body : scene.bodies) {
    if (body.getCategoryBitmask(scene.engine) == bits && ++count <= 2)
      appendItem(owners, body.name);
  }
  return count == 0 || count > 2 ? numbered : say({"{0} ({1})", "{0}（{1}）"}, {numbered, owners});
}

Text describeMask(const Scene& scene, const Edit& edit, Mask after) {
  const Body& body = scene.bodies[edit.body];
  const Mask before = body.valueIn(scene.engine, edit.field);
  const Mask changed = before ^ after;
  const bool fewBits = changed != 0 && std::popcount(changed) <= 4;
  const bool replacesDefault = !body.get(edit.field) && edit.field == Field::Category;
  if (fewBits && !replacesDefault && (changed & before) == 0) {
    return say({"add {0} to {1}'s {2}", "在 {1} 的{2}中加入 {0}"},
               {bitsByName(scene, edit, changed), body.name, nounOf(edit.field)});
  }
  if (fewBits && !replacesDefault && (changed & after) == 0) {
    return say({"remove {0} from {1}'s {2}", "从 {1} 的{2}中去掉 {0}"},
               {bitsByName(scene, edit, changed), body.name, nounOf(edit.field)});
  }
  return say({"set {0}'s {1} to {2}", "把 {0} 的{1}设为 {2}"},
             {body.name, nounOf(edit.field), spellMask(after, scene.categories)});
}

// {0} is the body, {1} the group and {2} the type.
Phrase phraseForSetting(Field field, FieldValue value) {
  const bool on = value != 0;
  switch (field) {
    case Field::Group:
      return on ? Phrase{"put {0} in group {1}", "把 {0} 放入分组 {1}"}
                : Phrase{"take {0} out of its group", "把 {0} 移出分组"};
    case Field::Sensor:
      return on ? Phrase{"make {0} a sensor", "把 {0} 设为传感器"}
                : Phrase{"make {0} solid instead of a sensor", "把 {0} 从传感器改为实体"};
    case Field::Events:
      return on ? Phrase{"switch events on for {0}", "为 {0} 开启事件"}
                : Phrase{"switch events off for {0}", "为 {0} 关闭事件"};
    case Field::AllTypes:
      return on ? Phrase{"switch allTypes on for {0}", "为 {0} 开启 allTypes"}
                : Phrase{"switch allTypes off for {0}", "为 {0} 关闭 allTypes"};
    default: return {"change {0}'s type to {2}", "把 {0} 改为{2}"};
  }
}

}  // namespace

Text describe(const Wish& wish) {
  const Text collide = say(collideInWords(wish.collide), {wish.a, wish.b});
  const Text notify = say(notifyInWords(wish.notify), {wish.a, wish.b});
  const std::initializer_list<Filler> fillers = {wish.a, wish.b, collide, notify};
  if (wish.collide == Wanted::NoWish && wish.notify == Wanted::NoWish) {
    return say({"{0} and {1} may do anything", "对 {0} 和 {1} 没有要求"}, fillers);
  }
  if (wish.notify == Wanted::NoWish)
    return say({"{0} and {1} should {2}", "{0} 和 {1} 应当{2}"}, fillers);
  if (wish.collide == Wanted::NoWish)
    return say({"{0} and {1} should {3}", "{0} 和 {1} 应当{3}"}, fillers);
  return say({"{0} and {1} should {2} and {3}", "{0} 和 {1} 应当{2}，并且{3}"}, fillers);
}

Text describe(const Scene& scene, const Edit& edit) {
  const std::string& name = scene.bodies[edit.body].name;
  if (!edit.value) {
    return say({"leave {0}'s {1} at its default", "让 {0} 的{1}保持默认"},
               {name, nounOf(edit.field)});
  }
  if (isMask(edit.field)) return describeMask(scene, edit, *edit.value);
  const auto type = static_cast<BodyType>(edit.field == Field::Type ? *edit.value : 0);
  return say(phraseForSetting(edit.field, *edit.value),
             {name, decimal(static_cast<std::int32_t>(*edit.value)), nounOf(type)});
}

}  // namespace masklab
