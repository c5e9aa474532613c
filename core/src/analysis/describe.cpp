// Wishes and edits in plain words.
#include <bit>

#include "masklab/layers.h"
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
  const Entry body = scene.entry(edit.body);
  const Mask before = body.valueIn(scene.engine, edit.field);
  const Mask changed = before ^ after;
  if (infoOf(scene.engine).layered && !body.isQuery() && edit.field == Field::Category &&
      std::has_single_bit(after)) {
    return say({"move {0} to {1}", "把 {0} 移到{1}"},
               {body.name(), nameOfLayer(scene.engine, scene.categories, layerOf(after))});
  }
  if (infoOf(scene.engine).maskListsIgnored && !body.isQuery() && edit.field <= Field::Collision) {
    return say({"change {0} to {1}", "把 {0} 改为 {1}"},
               {rules::maskInWords(scene.engine, body, body.name(), edit.field),
                rules::callFor(scene.engine, edit.field, after)});
  }
  const bool fewBits = changed != 0 && std::popcount(changed) <= 4;
  const bool replacesDefault = !body.get(edit.field) && edit.field == Field::Category;
  if (fewBits && !replacesDefault && (changed & before) == 0) {
    return say({"add {0} to {1}'s {2}", "在 {1} 的{2}中加入 {0}"},
               {bitsByName(scene, edit, changed), body.name(), nounOf(edit.field)});
  }
  if (fewBits && !replacesDefault && (changed & after) == 0) {
    return say({"remove {0} from {1}'s {2}", "从 {1} 的{2}中去掉 {0}"},
               {bitsByName(scene, edit, changed), body.name(), nounOf(edit.field)});
  }
  return say({"set {0}'s {1} to {2}", "把 {0} 的{1}设为 {2}"},
             {body.name(), nounOf(edit.field), spellMask(after, scene.categories)});
}

// {0} is the body, {1} the number, {2} the type or the engine's word for a sensor, {3} the field's
// key and {4} the engine's name for it.
Phrase phraseForSetting(Field field, FieldValue value) {
  const bool on = value != 0;
  switch (field) {
    case Field::Group:
      return on ? Phrase{"put {0} in group {1}", "把 {0} 放入分组 {1}"}
                : Phrase{"take {0} out of its group", "把 {0} 移出分组"};
    case Field::Priority: return {"set {0}'s {4} to {1}", "把 {0} 的 {4} 设为 {1}"};
    case Field::Sensor:
      return on ? Phrase{"make {0} {2}", "把 {0} 设为{2}"}
                : Phrase{"make {0} solid instead of {2}", "把 {0} 从{2}改为实体"};
    case Field::Type: return {"change {0}'s type to {2}", "把 {0} 改为{2}"};
    case Field::Types: return {"let {0} look for these types: {2}", "让 {0} 查找这些类型：{2}"};
    case Field::Enabled:
      return on ? Phrase{"enable {0}", "启用 {0}"} : Phrase{"disable {0}", "停用 {0}"};
    default:
      return on ? Phrase{"switch {3} on for {0} ({4})", "为 {0} 开启 {3}（{4}）"}
                : Phrase{"switch {3} off for {0} ({4})", "为 {0} 关闭 {3}（{4}）"};
  }
}

Text nounFor(const EngineInfo& info, Field field, FieldValue value) {
  if (field == Field::Type) return say(nounOf(static_cast<BodyType>(value)));
  if (field != Field::Types) return say(info.sensorNoun);
  Text types;
  for (int type = 0; type < kBodyTypeCount; ++type) {
    if ((value >> type & 1) != 0) appendItem(types, nounOf(static_cast<BodyType>(type)));
  }
  return types.empty() ? say({"none", "无"}) : types;
}

Text describeCell(const Scene& scene, int a, int b, bool on) {
  return say(
      on ? Phrase{"tick {0} × {1} in the collision matrix", "在碰撞矩阵中勾选{0} × {1}"}
         : Phrase{"untick {0} × {1} in the collision matrix", "在碰撞矩阵中取消勾选{0} × {1}"},
      {nameOfLayer(scene.engine, scene.categories, a),
       nameOfLayer(scene.engine, scene.categories, b)});
}

bool isRow(const Scene& scene, const Edit& edit) {
  return infoOf(scene.engine).layered && edit.field == Field::Collision &&
         edit.body < scene.bodyCount();
}

// Adds a step for each cell that the edits of rows change.
void addCells(const Scene& scene, std::span<const Edit> edits, std::vector<Step>& steps) {
  Scene edited = scene;
  applyEdits(edited, edits);
  const LayerMatrix before(scene);
  const LayerMatrix after(edited);
  for (int b = 0; b < kMaskBits; ++b) {
    for (int a = 0; a <= b; ++a) {
      if (before.meet(a, b) == after.meet(a, b)) continue;
      Step step = {describeCell(scene, a, b, after.meet(a, b)), {}};
      for (int index = 0; index < static_cast<int>(edits.size()); ++index) {
        if (!isRow(scene, edits[index])) continue;
        const int layer =
            layerOf(edited.bodies[edits[index].body].getCategoryBitmask(scene.engine));
        if (layer == a || layer == b) step.edits.push_back(index);
      }
      if (!step.edits.empty()) steps.push_back(std::move(step));
    }
  }
}

Text partyInWords(const std::string& name, bool isCategory) {
  return isCategory ? say({"every {0}", "每个 {0}"}, {name}) : Text{name, name};
}

}  // namespace

Text describe(const Wish& wish) {
  const Text a = partyInWords(wish.a, wish.aIsCategory);
  const Text b = partyInWords(wish.b, wish.bIsCategory);
  const Text collide = say(collideInWords(wish.collide), {a, b});
  const Text notify = say(notifyInWords(wish.notify), {a, b});
  const std::initializer_list<Filler> fillers = {a, b, collide, notify};
  if (wish.hits) {
    return say(*wish.hits ? Phrase{"{0} should hit {1}", "{0} 应当命中 {1}"}
                          : Phrase{"{0} should pass through {1}", "{0} 应当穿过 {1}"},
               fillers);
  }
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
  const Entry entry = scene.entry(edit.body);
  const std::string& name = entry.name();
  if (!edit.value) {
    return say({"leave {0}'s {1} at its default", "让 {0} 的{1}保持默认"},
               {name, nounOf(edit.field)});
  }
  if (isMask(edit.field)) return describeMask(scene, edit, *edit.value);
  const char* const ownName = entry.nameIn(scene.engine, edit.field);
  return say(phraseForSetting(edit.field, *edit.value),
             {name, decimal(static_cast<std::int32_t>(*edit.value)),
              nounFor(infoOf(scene.engine), edit.field, *edit.value), keyOf(edit.field),
              ownName != nullptr ? ownName : keyOf(edit.field)});
}

std::vector<Step> stepsOf(const Scene& scene, std::span<const Edit> edits) {
  std::vector<Step> cells;
  if (infoOf(scene.engine).layered) addCells(scene, edits, cells);
  std::vector<int> inCell(edits.size());
  for (const Step& cell : cells) {
    for (const int index : cell.edits) inCell[index] = 1;
  }

  std::vector<Step> steps;
  for (int index = 0; index < static_cast<int>(edits.size()); ++index) {
    const Edit& edit = edits[index];
    const bool followsMove = isRow(scene, edit) && index > 0 &&
                             edits[index - 1].body == edit.body &&
                             edits[index - 1].field == Field::Category;
    if (followsMove) {
      steps.back().edits.push_back(index);
    } else if (inCell[index] == 0) {
      steps.push_back({isRow(scene, edit)
                           ? say({"give {0} the row that its layer has in the collision matrix",
                                  "让 {0} 使用其所在层在碰撞矩阵中的那一行"},
                                 {scene.entry(edit.body).name()})
                           : describe(scene, edit),
                       {index}});
    }
  }
  for (Step& cell : cells) steps.push_back(std::move(cell));
  return steps;
}

void applyEdits(Scene& scene, std::span<const Edit> edits) {
  for (const Edit& edit : edits) scene.set(edit.body, edit.field, edit.value);
}

}  // namespace masklab
