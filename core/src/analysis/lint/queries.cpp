#include "analysis/lint/checks.h"

namespace masklab::lints {
namespace {

bool hasFinding(const LintContext& lint, int query) {
  for (const Finding& finding : lint.findings) {
    if (finding.bodies[0] == query && finding.severity == Severity::Warning) return true;
  }
  return false;
}

// A body that the query's mask picks out, and that something else keeps it from.
void reportLeftOut(LintContext& lint, int query, int body) {
  const Filter& own = lint.filters[query];
  const Filter& other = lint.filters[body];
  const Edit edits[] = {{query, other.sensor ? Field::Sensors : Field::Solids, 1},
                        {query, Field::Types, own.types | typeSetOf(other.type)},
                        {body, Field::Collision, other.collision | own.category}};
  for (const Edit& edit : edits) {
    std::array<Filter, 2> edited = {own, other};
    edited[edit.body == query ? 0 : 1].set(edit.field, *edit.value);
    if (!hits(lint.scene.engine, edited[0], edited[1])) continue;
    Text message = say({"{0}'s mask lists {1}, but it hits nothing.",
                        "{0} 的掩码列出了 {1}，但它什么都不会命中。"},
                       {lint.name(query), lint.name(body)});
    for (const Reason& reason :
         hits(lint.scene.engine, lint.scene.queries[query - lint.count], lint.body(body)).reasons) {
      if (!reason.open) appendSentence(message, reason.text);
    }
    return lint.report("query-hits-nothing", Severity::Warning, {query, body}, std::move(message),
                       {edit});
  }
}

}  // namespace

void checkQueries(LintContext& lint) {
  for (int query = lint.count; query < lint.scene.entryCount(); ++query) {
    bool hitsSome = false;
    int named = -1;
    for (int body = lint.count - 1; body >= 0; --body) {
      hitsSome |= hits(lint.scene.engine, lint.filters[query], lint.filters[body]);
      if (lint.names(query, body, Field::Collision)) named = body;
    }
    if (!hitsSome && named >= 0 && !hasFinding(lint, query)) reportLeftOut(lint, query, named);
  }
}

}  // namespace masklab::lints
