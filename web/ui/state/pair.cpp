#include "ui/state/pair.h"

#include "support/words.h"

namespace masklab::ui {

Pair pairOf(const Scene& scene, int a, int b) {
  if (b < scene.bodyCount()) return {a, b};
  return a < scene.bodyCount() ? Pair{b, a} : Pair{a, 0};
}

Outcome outcomeOf(const Scene& scene, Pair pair, Engine engine) {
  const Body& body = scene.bodies[pair.b];
  const Filter a = filterOf(engine, scene.entry(pair.a));
  const Filter b = filterOf(engine, body);
  if (a.isQuery) {
    const Query& query = scene.queries[pair.a - scene.bodyCount()];
    return {.unknown = {.response = isUncertain(engine, query, body)}, .hits = hits(engine, a, b)};
  }
  const Verdict verdict = judge(engine, a, b);
  return {responseOf(engine, a, b, verdict), verdict,
          doubtAbout(engine, scene.bodies[pair.a], body)};
}

Text inBrief(const Outcome& outcome, std::string_view a, std::string_view b) {
  if (outcome.hits) {
    return say(outcome.unknown.any() ? Phrase{"unknown", "未知"}
               : *outcome.hits       ? Phrase{"hit", "命中"}
                                     : Phrase{"miss", "未命中"});
  }
  Brief brief =
      briefOf(outcome.response, outcome.verdict, outcome.unknown, abridged(a), abridged(b));
  appendItem(brief.response, brief.notification);
  return brief.response;
}

Text summaryOf(const Outcome& outcome, std::string_view a, std::string_view b) {
  if (outcome.hits) return summarizeHit(*outcome.hits, outcome.unknown.any(), a, b);
  return summarize(outcome.verdict, outcome.unknown, a, b, outcome.response == Response::Collide);
}

Text summaryOfUncrossed(const Outcome& outcome, std::string_view query, std::string_view body) {
  Text text = say({"{0} does not cross {1} here.", "图中 {0} 没有经过 {1}。"}, {query, body});
  appendSentence(
      text,
      say(outcome.unknown.any()
              ? Phrase{"Whether it would hit is unknown.", "无法确定经过时是否命中。"}
          : *outcome.hits ? Phrase{"If it did, it would hit.", "如果经过，就会命中。"}
                          : Phrase{"If it did, it would pass through.", "即使经过，也会穿过去。"}));
  return text;
}

Explanation explanationOf(const Scene& scene, Pair pair) {
  if (pair.a < scene.bodyCount()) return explain(scene, pair.a, pair.b);
  QueryExplanation cast =
      hits(scene.engine, scene.queries[pair.a - scene.bodyCount()], scene.bodies[pair.b]);
  return {{}, {}, std::move(cast.summary), std::move(cast.reasons)};
}

}  // namespace masklab::ui
