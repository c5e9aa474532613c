#include "masklab/analysis.h"
#include "support/words.h"

namespace masklab {
namespace {

constexpr Preset kPresets[] = {
    {"three-boxes",
     {"The three boxes", "三个盒子"},
     {"box1 and box2 collide in silence. box3 falls through both, and only box1 notifies of it.",
      "box1 和 box2 碰撞但不通知。box3 穿过它们两个，只有遇到 box1 时才发出通知。"},
     R"({"engine": "cocos2d-x", "bodies": [
{"name": "box1", "category": "0x01", "collision": "0x03", "contact": "0x04", "shape": {"box": [1.6, 1.4]}, "position": [0.3, 2.75]},
{"name": "box2", "category": "0x02", "collision": "0x01", "contact": "0x08", "shape": {"box": [2.8, 1.5]}, "position": [0.45, 1]},
{"name": "box3", "category": "0x04", "collision": "0x06", "contact": "0x01", "shape": {"box": [1.4, 1.2]}, "position": [-0.8, 4.2]}]})",
     1,
     2},
    {"header-vs-engine",
     {"Header against engine", "头文件与引擎"},
     {"By the rule in cocos2d-x's header comments, box2 holds box3 up. Switch to cocos2d-x, and "
      "box3 falls through.",
      "按 cocos2d-x 头文件注释里的规则，box2 会托住 box3。切换到 cocos2d-x，box3 就会穿过去。"},
     R"({"engine": "spritekit", "bodies": [
{"name": "box2", "category": "0x02", "collision": "0x01", "contact": "0x08", "shape": {"box": [2.8, 1.5]}, "position": [0.45, 1]},
{"name": "box3", "category": "0x04", "collision": "0x06", "contact": "0x01", "shape": {"box": [1.4, 1.2]}, "position": [-0.6, 3.2]}]})",
     0,
     1},
    {"silent-callback",
     {"The silent callback", "沉默的回调"},
     {"The bullet's contact mask lists the enemy, yet no callback comes. cocos2d-x also needs the "
      "enemy's to list the bullet.",
      "子弹的接触掩码列出了敌人，回调却没有来。cocos2d-x 还要求敌人的接触掩码也列出子弹。"},
     R"({"engine": "cocos2d-x", "categories": ["bullet", "enemy"], "bodies": [
{"name": "bullet", "category": "bullet", "contact": "enemy", "shape": {"circle": 0.35}, "position": [0, 2.9]},
{"name": "enemy", "category": "enemy", "shape": {"box": [1.6, 1.2]}, "position": [0, 0.6]}],
"expect": [{"a": "bullet", "b": "enemy", "notify": true}]})",
     0,
     1},
    {"coin",
     {"A coin to collect", "可拾取的金币"},
     {"The hero falls through the coin, and the game still hears of it: the contact masks match, "
      "and the collision masks do not.",
      "主角穿过金币，游戏仍然收到通知：接触掩码匹配，而碰撞掩码不匹配。"},
     R"({"engine": "cocos2d-x", "categories": ["hero", "coin"], "bodies": [
{"name": "hero", "category": "hero", "collision": "~coin", "contact": "coin", "position": [0, 3.3]},
{"name": "coin", "category": "coin", "collision": "none", "contact": "hero", "type": "static", "shape": {"circle": 0.45}, "position": [0.3, 1.8]}],
"expect": [{"a": "hero", "b": "coin", "collide": false, "notify": true}]})",
     0,
     1},
    {"no-friendly-fire",
     {"No friendly fire", "不误伤队友"},
     {"The arrow passes through the ally and hits the foe, since its mask lists only the foe.",
      "箭穿过队友并击中敌人，因为它的掩码只列出了敌人。"},
     R"({"engine": "box2d", "categories": ["ally", "foe", "arrow"], "bodies": [
{"name": "ally", "category": "ally", "collision": "~arrow", "shape": {"box": [1.4, 1]}, "position": [0, 1.6]},
{"name": "foe", "category": "foe", "shape": {"box": [1.8, 1]}, "position": [0, 0.5]},
{"name": "arrow", "category": "arrow", "collision": "foe", "shape": {"circle": 0.35}, "position": [0.55, 3.4]}],
"expect": [{"a": "arrow", "b": "ally", "collide": false}, {"a": "arrow", "b": "foe", "collide": true}]})",
     0,
     2},
    {"one-way-debris",
     {"One-way debris", "单向的碎片"},
     {"The truck sweeps the debris aside and never feels it: in SpriteKit each body goes by its "
      "own mask.",
      "卡车把碎片撞开，自己却毫无感觉：在 SpriteKit 中每个刚体只看自己的掩码。"},
     R"({"engine": "spritekit", "categories": ["truck", "debris"], "bodies": [
{"name": "truck", "category": "truck", "collision": "~debris", "shape": {"box": [1.6, 1.4]}, "position": [-2.2, 0.7], "velocity": [4.2, 0]},
{"name": "debris", "category": "debris", "shape": {"box": [0.5, 0.5]}, "position": [-0.5, 0.25], "count": 4}],
"expect": [{"a": "truck", "b": "debris", "collide": "debris"}]})",
     0,
     1},
    {"groups",
     {"Groups", "分组"},
     {"The arm and the torso share a negative group, so they overlap whatever their masks say. The "
      "crate, in no group, hits both.",
      "手臂和躯干同属一个负数分组，所以无论掩码如何都会重叠。不在分组里的箱子与两者都碰撞。"},
     R"({"engine": "box2d", "bodies": [
{"name": "torso", "group": -1, "shape": {"box": [1.2, 1.6]}, "position": [-0.5, 0.8]},
{"name": "arm", "group": -1, "shape": {"box": [2.2, 0.6]}, "position": [0.6, 2.3]},
{"name": "crate", "position": [0.35, 3.7]}],
"expect": [{"a": "arm", "b": "torso", "collide": false}, {"a": "crate", "b": "arm", "collide": true}, {"a": "crate", "b": "torso", "collide": true}]})",
     0,
     1},
    {"layer-number",
     {"Layer number or layer bit", "层号与层位"},
     {"The player is on layer 3, and the trap's mask was set to 3. But 3 means layers 1 and 2: "
      "layer 3 has the value 4.",
      "玩家在第 3 层，陷阱的掩码被设成了 3。但 3 表示第 1、2 层：第 3 层的值是 4。"},
     R"({"engine": "godot4", "bodies": [
{"name": "trap", "category": 0, "collision": 3, "sensor": true, "type": "static", "shape": {"box": [3, 1]}, "position": [0, 1.8]},
{"name": "player", "category": 4, "collision": 4, "type": "character", "position": [0, 3.4]}],
"expect": [{"a": "trap", "b": "player", "notify": "trap"}]})",
     0,
     1},
    {"ray-ignores-ground",
     {"A ray ignores the ground", "无视地面的射线"},
     {"The ground is on layer 6, and the ray's mask was set to 6. But 6 means layers 1 and 2: "
      "layer 6 has the value 64. Drag the ray by its ends.",
      "地面在第 6 层，射线的掩码被设成了 6。但 6 表示第 1、2 层：第 6 层的值是 "
      "64。可以拖动射线的两端。"},
     R"({"engine": "unity2d", "categories": ["Default", "", "", "", "", "", "Ground", "Player"], "bodies": [
{"name": "ground", "category": "Ground", "type": "static", "shape": {"box": [5, 0.8]}, "position": [0, 1.1]},
{"name": "player", "category": "Player", "shape": {"box": [1, 1.4]}, "position": [-1.4, 2.6]}],
"queries": [{"name": "feet", "collision": 6, "from": [0, 3], "to": [0, 0.3]}],
"expect": [{"query": "feet", "body": "ground", "hits": true}]})",
     2,
     0},
    {"trigger-needs-body",
     {"A trigger needs a body", "触发器需要刚体"},
     {"The player stands in the door's trigger, and OnTriggerEnter2D never runs. Without a "
      "Rigidbody2D both are static, and Unity does not test the pair.",
      "玩家站在门的触发器里，OnTriggerEnter2D 却从不执行。没有 Rigidbody2D 时两者都是静态的，Unity "
      "不会检测这一对。"},
     R"({"engine": "unity2d", "categories": ["Default"], "bodies": [
{"name": "player", "type": "static", "shape": {"box": [1, 1.4]}, "position": [-0.6, 0.7]},
{"name": "door", "sensor": true, "type": "static", "shape": {"box": [1.8, 2.6]}, "position": [0.4, 1.3]}],
"expect": [{"a": "door", "b": "player", "notify": true}]})",
     0,
     1},
    {"inverted-mask",
     {"LÖVE's inverted mask", "LÖVE 的反向掩码"},
     {"The ledge is category 2, and the player calls setMask(2) to stand on it. But in LÖVE "
      "setMask lists what to ignore, so the player falls through.",
      "平台属于类别 2，玩家想站上去，于是调用了 setMask(2)。但 LÖVE 的 setMask "
      "列出的是要忽略的类别，所以玩家掉了下去。"},
     R"({"engine": "love", "categories": ["player", "ledge"], "bodies": [
{"name": "player", "category": "player", "collision": "0xFFFD", "position": [0, 3.4]},
{"name": "ledge", "category": "ledge", "type": "static", "shape": {"box": [3, 0.5]}, "position": [0, 1.8]}],
"expect": [{"a": "player", "b": "ledge", "collide": true}]})",
     0,
     1},
};

}  // namespace

std::span<const Preset> presets() { return kPresets; }

Result<const Preset*> findPreset(std::string_view id) {
  Speller speller(id);
  Text ids;
  for (const Preset& preset : kPresets) {
    if (equalIgnoringCase(trimmed(id), preset.id)) return &preset;
    speller.consider(preset.id);
    appendItem(ids, preset.id);
  }
  Text cause =
      speller.hint(say({"There is no preset {0}.", "没有名为 {0} 的预设。"}, {excerpt(id)}));
  appendSentence(cause, say({"The presets are {0}.", "可用的预设有 {0}。"}, {ids}));
  return Error{cause};
}

}  // namespace masklab
