// The two things that are being explained, and what they do.
#pragma once

#include "masklab/judge.h"

namespace masklab::ui {

// Two of a scene's entries: two bodies, which may be of one kind, or the query `a` and a body.
struct Pair {
  int a = 0;
  int b = 0;

  bool has(int entry) const { return a == entry || b == entry; }
  bool sameAs(Pair other) const {
    return (a == other.a && b == other.b) || (a == other.b && b == other.a);
  }
};

// Any two entries as a pair: a query goes first, and of two the second gives way to a body.
Pair pairOf(const Scene& scene, int a, int b);

struct Outcome {
  Response response = Response::PassThrough;
  Verdict verdict = {};
  Uncertainty unknown = {};       // For a query, `response` stands for the hit.
  std::optional<bool> hits = {};  // For a query, in place of the first two.

  bool sameAs(const Outcome& other) const { return verdict == other.verdict && hits == other.hits; }
};

Outcome outcomeOf(const Scene& scene, Pair pair, Engine engine);
inline Outcome outcomeOf(const Scene& scene, Pair pair) {
  return outcomeOf(scene, pair, scene.engine);
}
// Such as "collide, silent".
Text inBrief(const Outcome& outcome, std::string_view a, std::string_view b);
// The same in sentences.
Text summaryOf(const Outcome& outcome, std::string_view a, std::string_view b);
// For a query whose ray, as it is drawn, does not cross the body: only the filter has been judged.
Text summaryOfUncrossed(const Outcome& outcome, std::string_view query, std::string_view body);
// Its summary and reasons.
Explanation explanationOf(const Scene& scene, Pair pair);

}  // namespace masklab::ui
