#include "api/abi/encode.h"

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

}  // namespace

MASKLAB_EXPORT Buffer* masklab_limits() {
  return reply(Json::object()
                   .add("sceneBytes", static_cast<int>(limits::kSceneBytes))
                   .add("nesting", limits::kNesting)
                   .add("sceneBodies", limits::kSceneBodies)
                   .add("worldBodies", limits::kWorldBodies));
}

Json encode(Field field, FieldValue value) {
  if (isMask(field)) return value;
  if (isSwitch(field)) return value != 0;
  if (field == Field::Type) return keyOf(static_cast<BodyType>(value));
  return static_cast<int>(value);
}

Json encode(const EngineInfo& engine) {
  Json fields = Json::array();
  Json names = Json::object();
  Json defaults = Json::object();
  Json aliases = Json::array();
  for (const char* alias : engine.aliases) aliases.push(alias);
  const Body plain;
  for (const Field field : kFields) {
    if (!engine.has(field)) continue;
    fields.push(keyOf(field));
    names.add(keyOf(field), engine.nameOf(field));
    defaults.add(keyOf(field), encode(field, filterOf(engine.engine, plain).get(field)));
  }
  return Json::object()
      .add("id", engine.id)
      .add("label", engine.label)
      .add("aliases", aliases)
      .add("alsoKnownAs", engine.alsoKnownAs)
      .add("bits", engine.bits)
      .add("firstBitNumber", engine.firstBitNumber)
      .add("fields", fields)
      .add("fieldNames", names)
      .add("defaults", defaults)
      .add("evidence", engine.evidence == Evidence::Observed ? "observed" : "documented")
      .add("evidenceDetail", engine.evidenceDetail);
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

Json encode(const Explanation& explanation) {
  Json reasons = Json::array();
  for (const Reason& reason : explanation.reasons) reasons.push(encodeReason(reason));
  return encode(explanation.verdict)
      .add("unknown", explanation.unknown.any())
      .add("summary", explanation.summary)
      .add("reasons", reasons);
}

Json encode(const Scene& scene, const Edit& edit) {
  const Body& body = scene.bodies[edit.body];
  Body edited = body;
  edited.set(edit.field, edit.value);
  return Json::object()
      .add("body", body.name)
      .add("field", keyOf(edit.field))
      .add("from", encode(edit.field, body.valueIn(scene.engine, edit.field)))
      .add("to", encode(edit.field, edited.valueIn(scene.engine, edit.field)))
      .add("message", describe(scene, edit));
}

Json encode(const Scene& scene, const Finding& finding) {
  Json bodies = Json::array();
  for (const int body : finding.bodies) bodies.push(scene.bodies[body].name);
  return Json::object()
      .add("code", finding.code)
      .add("severity", finding.severity == Severity::Warning ? "warning" : "note")
      .add("bodies", bodies)
      .add("message", finding.message)
      .add("suggestion", finding.suggestion)
      .add("edits", encodeEach(scene, finding.edits));
}

Json encode(const Scene& scene, const WishFailure& failure) {
  const Wish& wish = scene.expect[failure.wish];
  return Json::object()
      .add("a", wish.a)
      .add("b", wish.b)
      .add("wish", failure.wish)
      .add("undecided", failure.undecided)
      .add("message", failure.message);
}

}  // namespace masklab::abi
