#include "rules/gate_words.h"

namespace masklab::rules {

Words wordsFor(const Gate& gate, bool neitherHasEvents) {
  switch (gate.test) {
    case Test::GroupForces:
      return {"group-forces",
              {"{0} and {1} share the positive group {3}, which in {2} overrides their collision "
               "masks.",
               "{0} 和 {1} 同属正数分组 {3}，在 {2} 中这会越过它们的碰撞掩码。"}};
    case Test::GroupBlocks:
      return {"group-blocks",
              {"{0} and {1} share the group {3}, so in {2} they neither collide nor notify, "
               "whatever their masks.",
               "{0} 和 {1} 同属分组 {3}，因此在 {2} 中无论掩码如何，它们既不碰撞也不通知。"}};
    case Test::GroupsDiffer:
      return {"groups-differ",
              {"{0} is in group {3} and {1} in group {4}. Different groups decide nothing, so the "
               "masks do.",
               "{0} 在分组 {3}，{1} 在分组 {4}。不同的分组不起作用，结果由掩码决定。"}};
    case Test::Sensor:
      return {"sensor",
              {"{0} is a sensor, so nothing is pushed.", "{0} 是传感器，所以谁都不会被推动。"}};
    case Test::NothingMoves:
      return {"nothing-moves",
              {"Neither {0} ({5}) nor {1} ({6}) is of a type that can be pushed.",
               "{0}（{5}）和 {1}（{6}）都不是能被推动的类型。"}};
    case Test::Immovable:
      return {"immovable", {"{0} is {5}, so it is never pushed.", "{0} 是{5}，不会被推动。"}};
    case Test::InfiniteInertia:
      return {
          "infinite-inertia",
          {"In {2} a dynamic body such as {1} never stops the character {0} (infinite_inertia).",
           "在 {2} 中，{1} 这样的动态刚体挡不住角色 {0}（infinite_inertia）。"}};
    case Test::NeedsDynamic:
      return {"needs-dynamic",
              {"{0} is {5} and {1} is {6}, and {2} only reports a pair that has a dynamic body.",
               "{0} 是{5}，{1} 是{6}，而 {2} 只报告至少有一个动态刚体的接触。"}};
    case Test::NeedsDynamicOrAllTypes:
      if (gate.open) {
        return {"all-types",
                {"Neither body is dynamic, but {0} has {7}.",
                 "两者都不是动态刚体，但 {0} 开启了 {7}。"}};
      }
      return {
          "all-types",
          {"{0} is {5} and {1} is {6}, and {2} skips a pair without a dynamic body unless one has "
           "allTypes ({7}).",
           "{0} 是{5}，{1} 是{6}；除非有一方开启 allTypes（{7}），{2} 会跳过没有动态刚体的接触。"}};
    case Test::BothStatic:
      return {"both-static",
              {"{0} and {1} are both static, and {2} never tests such a pair.",
               "{0} 和 {1} 都是静态刚体，{2} 从不检测这样的两个刚体。"}};
    case Test::EitherEvents:
      if (gate.open) {
        return {"events-either",
                {"{0} has events on, and one is enough in {2}.",
                 "{0} 开启了事件，在 {2} 中一方开启即可。"}};
      }
      return {"events-either",
              {"Neither {0} nor {1} has events on ({7}). In {2} they are off by default, and one "
               "body needs them.",
               "{0} 和 {1} 都没有开启事件（{7}）。{2} 默认关闭事件，至少要有一方开启。"}};
    case Test::BothEvents:
      if (gate.open) {
        return {"events-both",
                {"{0} and {1} both have events on, as a sensor needs in {2}.",
                 "{0} 和 {1} 都开启了事件，满足 {2} 对传感器的要求。"}};
      }
      if (neitherHasEvents) {
        return {
            "events-both",
            {"Neither {0} nor {1} has events on (enableSensorEvents), and with a sensor {2} needs "
             "both.",
             "{0} 和 {1} 都没有开启事件（enableSensorEvents），而有传感器时 {2} 要求双方都开启。"}};
      }
      return {
          "events-both",
          {"{1} has events on, but {0} has not (enableSensorEvents), and with a sensor {2} needs "
           "both.",
           "{1} 开启了事件，但 {0} 没有（enableSensorEvents），而有传感器时 {2} 要求双方都开启。"}};
    case Test::Monitoring:
      if (gate.open) {
        return {"monitoring",
                {"The area {0} has monitoring (events) on, so it listens.",
                 "区域 {0} 开启了 monitoring（事件），所以它在监听。"}};
      }
      return {"monitoring",
              {"The area {0} has monitoring (events) off, so it hears nothing.",
               "区域 {0} 关闭了 monitoring（事件），所以收不到通知。"}};
    case Test::ContactMonitor:
      if (gate.open) {
        return {"contact-monitor",
                {"{0} has contact_monitor (events) on, so it listens.",
                 "{0} 开启了 contact_monitor（事件），所以它在监听。"}};
      }
      return {"contact-monitor",
              {"{0} has events off: to hear, it needs contact_monitor and a contact limit above 0.",
               "{0} 没有开启事件：要收到通知，需开启 contact_monitor，并把接触数上限设为大于 0。"}};
    case Test::DeafType:
      return {"deaf-type",
              {"{0} is a {5} body, and in {2} only areas and dynamic bodies hear.",
               "{0} 是{5}，而在 {2} 中只有区域和动态刚体能收到通知。"}};
    default:
      return {"unheard-area",
              {"{0} is a body, and in {2} a body never hears an area such as {1}.",
               "{0} 是刚体，而在 {2} 中刚体收不到 {1} 这类区域的通知。"}};
  }
}

const char* codeForMasks(const Gate& gate) {
  const bool both = gate.test == Test::BothMasks;
  if (gate.test == Test::OwnMask) return "collision-own";
  if (gate.field == Field::SolverMask) return "solver-both";
  if (gate.field == Field::Contact) return both ? "contact-both" : "contact-either";
  return both ? "collision-both" : "collision-either";
}

Phrase phraseForMasks(const Gate& gate, bool oneSided) {
  if (gate.test == Test::OwnMask) {
    if (gate.aspect == Aspect::Notification) {
      return {"{0}, and in {3} only a sensor's own mask lets it hear.",
              "{0}，而在 {3} 中传感器能否收到通知取决于它自己的掩码。"};
    }
    if (gate.open) {
      return {"{0}, and in {3} that alone lets {1} be pushed.",
              "{0}，在 {3} 中仅凭这一点 {1} 就可以被推动。"};
    }
    return {"{0}, so {1} ignores {2}: in {3} each body goes by its own mask.",
            "{0}，所以 {1} 无视 {2}：在 {3} 中每个刚体只看自己的掩码。"};
  }
  if (gate.test == Test::EitherMask) {
    if (!gate.open)
      return {"{0}, and {3} needs one of them to match.", "{0}，而 {3} 要求至少一方匹配。"};
    if (!oneSided) return {"{0}.", "{0}。"};
    return {"{1} does not list {2}, but {0}, and in {3} either is enough.",
            "{1} 没有列出 {2}，但 {0}，而在 {3} 中任意一方匹配即可。"};
  }
  if (gate.open) return {"{0}.", "{0}。"};
  if (!oneSided) return {"{0}; {3} needs both to match.", "{0}；{3} 要求双方都匹配。"};
  return {"{1} lists {2}, but {0}, and {3} needs both.",
          "{1} 列出了 {2}，但 {0}，而 {3} 要求双方都匹配。"};
}

}  // namespace masklab::rules
