// From wishes to masks, and from masks to code. shell/api/design.ts calls these.
#include "api/abi/encode.h"
#include "design/port.h"
#include "masklab/design.h"
#include "scene/write.h"
#include "support/json.h"

namespace masklab::abi {
namespace {

Json encodeChanges(const Scene& scene, const std::vector<PairChange>& changes) {
  Json list = Json::array();
  for (const PairChange& change : changes) {
    const bool isQuery = scene.entry(change.a).isQuery();
    Json object = Json::object()
                      .add("a", scene.entry(change.a).name())
                      .add("b", scene.entry(change.b).name());
    object
        .add("before",
             isQuery ? encode(change.before).add("hits", change.hitBefore) : encode(change.before))
        .add("after",
             isQuery ? encode(change.after).add("hits", change.hitAfter) : encode(change.after))
        .add("message", change.message);
    if (change.unknown) object.add("unknown", true);
    if (!change.reason.empty()) object.add("reason", change.reason);
    list.push(object);
  }
  return list;
}

Json encodeChanges(const Scene& scene, const std::vector<BodyChange>& changes) {
  Json list = Json::array();
  for (const BodyChange& change : changes) {
    list.push(Json::object()
                  .add("body", scene.bodies[change.body].name)
                  .add("field", keyOf(change.field))
                  .add("message", change.message));
  }
  return list;
}

Json namesOf(const Scene& scene, const std::vector<int>& entries) {
  Json names = Json::array();
  for (const int entry : entries) names.push(scene.entry(entry).name());
  return names;
}

Json encodeRepair(const Scene& scene, const Repair& repair) {
  Json object = Json::object()
                    .add("ok", true)
                    .add("scene", encode(repair.scene))
                    .add("edits", encodeEdits(scene, repair.edits))
                    .add("steps", encodeSteps(scene, repair.edits))
                    .add("fewest", repair.fewest)
                    .add("sideEffects", encodeChanges(scene, repair.sideEffects))
                    .add("changes", encodeChanges(scene, repair.changes));
  if (!repair.caution.empty()) object.add("caution", repair.caution);
  Json alternatives = Json::array();
  for (const Repair& other : repair.alternatives) alternatives.push(encodeRepair(scene, other));
  return object.add("mendsOddValue", repair.mendsOddValue).add("alternatives", alternatives);
}

Buffer* refuse(const Scene& scene, const Refusal& refusal) {
  Json wishes = Json::array();
  Json indices = Json::array();
  for (const int index : refusal.conflict) {
    wishes.push(Json::raw(jsonOf(scene.expect[index])));
    indices.push(index);
  }
  return reply(Json::object()
                   .add("ok", false)
                   .add("reason", refusal.proven ? "impossible" : "gave-up")
                   .add("conflict", wishes)
                   .add("conflictIndices", indices)
                   .add("smallest", refusal.proven && refusal.smallest)
                   .add("message", refusal.why)
                   .add("workaround", refusal.workaround));
}

}  // namespace

MASKLAB_EXPORT Buffer* masklab_solve(const Buffer& text, bool minimal) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Solution solution = solve(*scene, {minimal});
  if (solution.refusal) return refuse(*scene, *solution.refusal);
  return reply(Json::object()
                   .add("ok", true)
                   .add("scene", encode(solution.scene))
                   .add("bits", solution.bits)
                   .add("fewest", solution.fewest)
                   .add("sideEffects", encodeChanges(*scene, solution.sideEffects))
                   .add("changes", encodeChanges(*scene, solution.changes)));
}

// `lock` is a JSON array of names.
MASKLAB_EXPORT Buffer* masklab_fix(const Buffer& text, bool keepOtherPairs, const Buffer& lock,
                                   bool fewestEdits) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<json::Value> names = json::parse(lock);
  if (!names) return reply(Error{names.error().cause, "options.lock"});
  FixOptions options = {keepOtherPairs, {}, fewestEdits};
  for (const json::Value& name : names->items) {
    const Result<int> entry = scene->findEntry(name.string());
    if (!entry) return reply(Error{entry.error().cause, "options.lock"});
    options.lock.push_back(*entry);
  }
  const Repair repair = fix(*scene, options);
  if (repair.refusal) return refuse(*scene, *repair.refusal);
  return reply(encodeRepair(*scene, repair));
}

MASKLAB_EXPORT Buffer* masklab_diff(const Buffer& beforeText, const Buffer& afterText) {
  const Result<Scene> before = readScene(beforeText);
  if (!before) return reply(before.error());
  const Result<Scene> after = readScene(afterText);
  if (!after) return reply(after.error());
  const Diff found = diff(*before, *after);
  return reply(Json::object()
                   .add("same", found.same())
                   .add("added", namesOf(*after, found.added))
                   .add("removed", namesOf(*before, found.removed))
                   .add("changed", encodeChanges(*after, found.changed)));
}

// The losses are read with `masklab_port_losses`, and then the address is disposed of.
MASKLAB_EXPORT Buffer* masklab_port(const Buffer& text, const Buffer& engineName) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<Engine> engine = findEngine(engineName);
  if (!engine) return reply(Error{engine.error().cause, "engine"});
  const auto* porting = new design::Porting(*scene, *engine);
  const auto address = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(porting));
  return reply(Json::object()
                   .add("address", address)
                   .add("scene", encode(porting->after()))
                   .add("changes", encodeChanges(*scene, porting->changes())));
}

MASKLAB_EXPORT Buffer* masklab_port_losses(const design::Porting& porting, int body) {
  return reply(encodeChanges(porting.before(), porting.lossesOf(body)));
}

MASKLAB_EXPORT void masklab_port_dispose(design::Porting* porting) { delete porting; }

MASKLAB_EXPORT Buffer* masklab_emit(const Buffer& text, const Buffer& language) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<std::string> code = emit(*scene, language);
  return code ? reply(*code) : reply(code.error());
}

MASKLAB_EXPORT Buffer* masklab_languages(const Buffer& engineName) {
  const Result<Engine> engine = findEngine(engineName);
  if (!engine) return reply(Error{engine.error().cause, "engine"});
  Json list = Json::array();
  for (const CodeTarget& target : codeTargets(*engine)) {
    list.push(Json::object().add("id", target.id).add("label", target.label));
  }
  return reply(list);
}

}  // namespace masklab::abi
