#include "design/sat/outcomes.h"

#include "masklab/analysis.h"

namespace masklab::design {

Outcomes outcomesOf(Engine engine, const Filter& a, const Filter& b) {
  if (b.isQuery) return a.isQuery ? Outcomes{} : hitOutcome(hits(engine, b, a));
  const Verdict verdict = judge(engine, a, b);
  Outcomes outcomes = {0x100U << int{verdict.aAffected} | 0x400U << int{verdict.bAffected} |
                       0x1000U << int{verdict.aHears} | 0x4000U << int{verdict.bHears}};
  for (const Wanted wanted : {Wanted::No, Wanted::Yes, Wanted::OnlyA, Wanted::OnlyB}) {
    if (meetsCollide(engine, a, b, verdict, wanted)) outcomes |= collideOutcome(wanted);
    if (meetsNotify(verdict, wanted)) outcomes |= notifyOutcome(wanted);
  }
  return outcomes;
}

}  // namespace masklab::design
