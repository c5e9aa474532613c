#include <algorithm>

#include "analysis/lint/checks.h"
#include "support/number.h"

namespace masklab::lints {
namespace {

struct Group {
  std::int32_t id;
  int first;
  bool hasEffect = false;
  bool reported = false;
};

bool groupDecides(const LintContext& lint, int a, int b) {
  Filter loner = lint.filters[a];
  loner.group = 0;
  return judge(lint.scene.engine, lint.filters[a], lint.filters[b]) !=
         judge(lint.scene.engine, loner, lint.filters[b]);
}

void reportOverride(LintContext& lint, int a, int b) {
  const Verdict verdict = judge(lint.scene.engine, lint.filters[a], lint.filters[b]);
  const Phrase& phrase =
      verdict.collides() || verdict.notifies()
          ? Phrase{"The masks keep {0} and {1} apart, but their shared group {2} overrides the masks, and they meet.",
                   "按掩码 {0} 和 {1} 不会相遇，但共同的分组 {2} 越过了掩码，使它们相遇。"}
          : Phrase{"The masks let {0} and {1} meet, but their shared group {2} overrides the masks, and they never do.",
                   "按掩码 {0} 和 {1} 会相遇，但共同的分组 {2} 越过了掩码，使它们永不相遇。"};
  lint.report("group-overrides-masks", Severity::Note, a == b ? std::vector{a} : std::vector{a, b},
              say(phrase, {lint.name(a), lint.name(b), decimal(lint.filters[a].group)}),
              {{b, Field::Group, std::nullopt}},
              say({"If the masks are meant to decide, take {0} out of the group.",
                   "如果想让掩码来决定，请把 {0} 移出分组。"},
                  {lint.name(b)}));
}

// Reports the first pair in each group whose masks it overrides.
std::vector<Group> collectGroups(LintContext& lint) {
  std::vector<Group> groups;
  for (int a = 0; a < lint.count; ++a) {
    const std::int32_t id = lint.filters[a].group;
    if (id == 0 || !lint.isKnown(a)) continue;
    const auto known = std::find_if(groups.begin(), groups.end(),
                                    [&](const Group& each) { return each.id == id; });
    Group& group = known != groups.end() ? *known : groups.emplace_back(Group{id, a});
    for (int b = 0; b <= a && !group.reported; ++b) {
      if (lint.filters[b].group != id || !lint.isKnown(b) || !groupDecides(lint, a, b)) continue;
      group.hasEffect = true;
      group.reported = a != b || lint.body(a).count > 1;
      if (group.reported) reportOverride(lint, b, a);
    }
  }
  return groups;
}

}  // namespace

void checkGroups(LintContext& lint) {
  const std::vector<Group> groups = collectGroups(lint);
  for (std::size_t later = 1; later < groups.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const Group& a = groups[earlier];
      const Group& b = groups[later];
      const Verdict verdict =
          judge(lint.scene.engine, lint.filters[a.first], lint.filters[b.first]);
      if ((!verdict.collides() && !verdict.notifies()) || lint.isWishedAsItIs(a.first, b.first))
        continue;
      lint.report(
          "groups-differ", warnIf(!a.hasEffect && !b.hasEffect), {a.first, b.first},
          say({"{0} is in group {1} and {2} in group {3}, but different groups decide nothing: the "
               "masks let them meet.",
               "{0} 在分组 {1}，{2} 在分组 {3}，但不同的分组不起作用：掩码让它们相遇。"},
              {lint.name(a.first), decimal(a.id), lint.name(b.first), decimal(b.id)}),
          {},
          say({"To keep them apart, use categories and masks, or one shared negative group.",
               "要让它们互不接触，请用类别和掩码，或让它们同属一个负数分组。"}));
      break;
    }
  }
}

}  // namespace masklab::lints
