// From wishes to masks, and from masks to code. shell/api/design.ts calls these.
#include "api/abi/encode.h"
#include "masklab/design.h"

namespace masklab::abi {
namespace {

Json encodeChanges(const Scene& scene, const std::vector<PairChange>& changes) {
  Json list = Json::array();
  for (const PairChange& change : changes) {
    list.push(Json::object()
                  .add("a", scene.bodies[change.a].name)
                  .add("b", scene.bodies[change.b].name)
                  .add("before", encode(change.before))
                  .add("after", encode(change.after))
                  .add("message", change.message));
  }
  return list;
}

Json encodeWish(const Wish& wish) {
  Json object = Json::object().add("a", wish.a).add("b", wish.b);
  const auto addHalf = [&](const char* key, Wanted wanted) {
    if (wanted == Wanted::NoWish) return;
    const bool namesOne = wanted == Wanted::OnlyA || wanted == Wanted::OnlyB;
    object.add(key, namesOne ? Json(wanted == Wanted::OnlyA ? wish.a : wish.b)
                             : Json(wanted == Wanted::Yes));
  };
  addHalf("collide", wish.collide);
  addHalf("notify", wish.notify);
  return object;
}

Buffer* refuse(const Scene& scene, const Refusal& refusal) {
  Json wishes = Json::array();
  Json indices = Json::array();
  for (const int index : refusal.conflict) {
    wishes.push(encodeWish(scene.expect[index]));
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
                   .add("sideEffects", encodeChanges(*scene, solution.sideEffects)));
}

MASKLAB_EXPORT Buffer* masklab_fix(const Buffer& text, bool keepOtherPairs) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Repair repair = fix(*scene, {keepOtherPairs});
  if (repair.refusal) return refuse(*scene, *repair.refusal);
  Json edits = Json::array();
  for (const Edit& edit : repair.edits) {
    edits.push(encode(*scene, edit).add("lastResort", edit.field == Field::Type));
  }
  Json result = Json::object()
                    .add("ok", true)
                    .add("scene", encode(repair.scene))
                    .add("edits", edits)
                    .add("fewest", repair.fewest)
                    .add("sideEffects", encodeChanges(*scene, repair.sideEffects));
  if (!repair.caution.empty()) result.add("caution", repair.caution);
  return reply(result);
}

MASKLAB_EXPORT Buffer* masklab_port(const Buffer& text, const Buffer& engineName) {
  const Result<Scene> scene = readScene(text);
  if (!scene) return reply(scene.error());
  const Result<Engine> engine = findEngine(engineName);
  if (!engine) return reply(Error{engine.error().cause, "engine"});
  const Port ported = port(*scene, *engine);
  return reply(Json::object()
                   .add("scene", encode(ported.scene))
                   .add("losses", encodeChanges(*scene, ported.losses)));
}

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
