#include "api/abi/encode.h"

#include "scene/write.h"

namespace masklab::abi {
namespace {

const char* keyOf(Aspect aspect) {
  switch (aspect) {
    case Aspect::Response: return "response";
    case Aspect::Notification: return "notification";
    case Aspect::Both: break;
  }
  return "both";
}

Json encodeOperands(const Operands& operands) {
  return Json::object()
      .add("maskOf", operands.maskIsOfA ? "a" : "b")
      .add("maskField", keyOf(operands.maskField))
      .add("mask", operands.mask)
      .add("categoryOf", operands.maskIsOfA ? "b" : "a")
      .add("categoryField", keyOf(operands.categoryField))
      .add("category", operands.category)
      .add("result", operands.result());
}

Json encodeReason(const Reason& reason) {
  Json operands = Json::array();
  for (const Operands& each : reason.operands) operands.push(encodeOperands(each));
  return Json::object()
      .add("code", reason.code)
      .add("aspect", keyOf(reason.aspect))
      .add("open", reason.open)
      .add("text", reason.text)
      .add("operands", operands);
}

Json encodeReasons(Json explanation, const std::vector<Reason>& reasons, const Text& caveat) {
  Json list = Json::array();
  for (const Reason& reason : reasons) list.push(encodeReason(reason));
  explanation.add("reasons", list);
  return caveat.empty() ? explanation : explanation.add("caveat", caveat);
}

const char* keyOf(Evidence evidence) {
  if (evidence == Evidence::Source) return "source";
  return evidence == Evidence::Observed ? "observed" : "documented";
}

// The fields that the engine has for such an entry, with their names and defaults.
Json& addFields(Json& object, const EngineInfo& engine, Entry plain) {
  Json fields = Json::array();
  Json names = Json::object();
  Json defaults = Json::object();
  for (const Field field : plain.fields()) {
    if (!plain.hasIn(engine.engine, field)) continue;
    fields.push(keyOf(field));
    names.add(keyOf(field),
              plain.isQuery() ? plain.nameIn(engine.engine, field) : engine.nameOf(field));
    defaults.add(keyOf(field), encode(field, filterOf(engine.engine, plain).get(field)));
  }
  return object.add("fields", fields).add("fieldNames", names).add("defaults", defaults);
}

}  // namespace

MASKLAB_EXPORT Buffer* masklab_limits() {
  return reply(Json::object()
                   .add("sceneBytes", static_cast<int>(limits::kSceneBytes))
                   .add("nesting", limits::kNesting)
                   .add("sceneBodies", limits::kSceneBodies)
                   .add("sceneQueries", limits::kSceneQueries)
                   .add("worldBodies", limits::kWorldBodies));
}

Json encode(Field field, FieldValue value) { return Json::raw(jsonOf(field, value)); }

Json encode(const EngineInfo& engine) {
  Json aliases = Json::array();
  for (const char* alias : engine.aliases) aliases.push(alias);
  Json query = Json::object().add("evidence", keyOf(engine.query.evidence));
  if (!engine.query.has(Field::Collision)) query.add("instead", engine.query.instead);
  Json row = Json::object()
                 .add("id", engine.id)
                 .add("label", engine.label)
                 .add("aliases", aliases)
                 .add("alsoKnownAs", engine.alsoKnownAs)
                 .add("bits", engine.bits)
                 .add("firstBitNumber", engine.firstBitNumber)
                 .add("layered", engine.layered)
                 .add("maskListsIgnored", engine.maskListsIgnored);
  return addFields(row, engine, Body{})
      .add("evidence", keyOf(engine.evidence))
      .add("partlyObserved", engine.partlyObserved)
      .add("evidenceDetail", engine.evidenceDetail)
      .add("query", addFields(query, engine, Query{}));
}

Json encode(const Scene& scene) { return Json::raw(writeScene(scene, MaskStyle::Numbers)); }

Json encode(const Verdict& verdict) {
  return Json::object()
      .add("aAffected", verdict.aAffected)
      .add("bAffected", verdict.bAffected)
      .add("notifies", verdict.notifies())
      .add("aHears", verdict.aHears)
      .add("bHears", verdict.bHears);
}

Json encode(const Brief& brief) {
  return Json::object().add("response", brief.response).add("notification", brief.notification);
}

Json encode(Engine engine, const Explanation& explanation) {
  return encodeReasons(encode(explanation.verdict)
                           .add("unknown", explanation.unknown.any())
                           .add("summary", explanation.summary),
                       explanation.reasons, caveatOn(engine));
}

Json encode(Engine engine, const QueryExplanation& explanation) {
  return encodeReasons(Json::object()
                           .add("hits", explanation.hits)
                           .add("unknown", explanation.unknown)
                           .add("summary", explanation.summary),
                       explanation.reasons, caveatOnQueries(engine));
}

Json encodeEdits(const Scene& scene, std::span<const Edit> edits) {
  std::vector<Text> messages(edits.size());
  for (const Step& step : stepsOf(scene, edits)) {
    for (const int index : step.edits) appendItem(messages[index], step.text);
  }
  Json list = Json::array();
  const Text* message = messages.data();
  for (const Edit& edit : edits) {
    const Entry entry = scene.entry(edit.body);
    const FieldValue byDefault =
        entry.isQuery()
            ? Query(scene.queries[edit.body - scene.bodyCount()])
                  .set(edit.field, {})
                  .valueIn(scene.engine, edit.field)
            : Body(scene.bodies[edit.body]).set(edit.field, {}).valueIn(scene.engine, edit.field);
    Json object = Json::object().add("body", entry.name());
    if (entry.isQuery()) object.add("query", entry.name());
    list.push(object.add("field", keyOf(edit.field))
                  .add("from", encode(edit.field, entry.valueIn(scene.engine, edit.field)))
                  .add("to", encode(edit.field, edit.value.value_or(byDefault)))
                  .add("message", *message++));
  }
  return list;
}

Json encodeSteps(const Scene& scene, std::span<const Edit> edits) {
  Json list = Json::array();
  for (const Step& step : stepsOf(scene, edits)) {
    Json indices = Json::array();
    for (const int index : step.edits) indices.push(index);
    list.push(Json::object().add("message", step.text).add("edits", indices));
  }
  return list;
}

Json encode(const Scene& scene, const Finding& finding) {
  Json bodies = Json::array();
  for (const int body : finding.bodies) bodies.push(scene.entry(body).name());
  return Json::object()
      .add("code", finding.code)
      .add("severity", finding.severity == Severity::Warning ? "warning" : "note")
      .add("bodies", bodies)
      .add("message", finding.message)
      .add("suggestion", finding.suggestion)
      .add("edits", encodeEdits(scene, finding.edits));
}

Json encode(const Scene& scene, const WishFailure& failure) {
  const Wish& wish = scene.expect[failure.wish];
  Json object = Json::object().add("a", wish.a).add("b", wish.b);
  if (wish.hits) object.add("query", wish.a).add("body", wish.b);
  return object.add("wish", failure.wish)
      .add("undecided", failure.undecided)
      .add("message", failure.message);
}

}  // namespace masklab::abi
