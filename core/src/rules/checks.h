// The checks that several engines build their rules from.
#pragma once

#include "rules/rule_trace.h"

namespace masklab::rules {

// Something that may hold for either body of a pair.
struct Sides {
  Sides(bool both) : a(both), b(both) {}
  Sides(bool forA, bool forB) : a(forA), b(forB) {}

  bool a;
  bool b;
};

inline Verdict verdictOf(Sides affected, Sides hears) {
  return {affected.a, affected.b, hears.a, hears.b};
}

// Who responds, of those whom the masks let through: a body that moves, if neither is a sensor.
Sides respond(RuleTrace& trace, Sides passes);

// Fails if the pair shares a group and `blocks` says that such a group keeps bodies apart.
bool groupAllows(RuleTrace& trace, bool blocks);
// A shared group decides by its sign. Without one, each collision mask must list the other body.
bool signedGroupOrMasks(RuleTrace& trace, Aspect aspect);

// What a notification may need.
bool hasDynamic(RuleTrace& trace);
bool notBothStatic(RuleTrace& trace);
bool eitherHasEvents(RuleTrace& trace);

// A whole rule: `signedGroupOrMasks` decides both halves, and one body must be dynamic.
Verdict oneFilterForBothHalves(RuleTrace& trace);

}  // namespace masklab::rules
