#include "design/port.h"

#include <algorithm>
#include <utility>

#include "design/bits.h"
#include "design/changes.h"
#include "design/conflict.h"
#include "design/fresh_masks.h"
#include "design/objectives.h"
#include "design/write_back.h"

namespace masklab {
namespace design {
namespace {

constexpr Outcomes kCollidesAtAll = collideOutcome(Wanted::Yes);

// What each pair has to go on doing. Who hears always counts if a wish asks.
Requirements behaviourOf(const Scene& scene, Engine target) {
  const Outcomes comparable = comparableOutcomes(scene.engine, target);
  const Requirements wished = requirementsOf(scene);
  Requirements behaviour = presentOutcomes(scene.engine, filtersOf(scene));
  for (std::size_t pair = 0; pair < behaviour.size(); ++pair) {
    behaviour[pair] &= comparable | (wished[pair] & kNotifyWishes);
  }
  return behaviour;
}

// The same numbers in another engine: defaults that differ are written out, and fields that either
// engine lacks are dropped.
Scene withSameNumbers(const Scene& scene, Engine target) {
  Scene copy = scene;
  copy.engine = target;
  for (int index = 0; index < scene.entryCount(); ++index) {
    const Entry entry = scene.entry(index);
    for (const Field field : entry.fields()) {
      if (field == Field::Type) continue;
      const FieldValue value = entry.valueIn(scene.engine, field);
      if (!entry.hasIn(scene.engine, field) || !entry.hasIn(target, field)) {
        copy.set(index, field, std::nullopt);
      } else if (value != copy.entry(index).valueIn(target, field)) {
        copy.set(index, field, value);
      }
    }
  }
  return copy;
}

// Each pair aims for the nearest behaviour that the engine has for it, and then for either half.
std::vector<Goal> goalsFor(const Scene& scene, const Requirements& behaviour) {
  const RuleTable& rules = RuleTable::of(scene.engine);
  const Filters filters = filtersOf(scene);
  Requirements nearest;
  Requirements responses;
  Requirements notifications;
  for (int b = 0; b < static_cast<int>(filters.size()); ++b) {
    for (int a = 0; a <= b; ++a) {
      const auto within = [&](Outcomes need) {
        return rules.canMeet(need, filters[a].type, filters[b].type);
      };
      const Outcomes whole = behaviour[pairIndex(a, b)];
      if (filters[b].isQuery) {
        // A query never costs a pair of bodies its behaviour, so it ranks with the last of theirs.
        nearest.emplace_back();
        responses.emplace_back();
        notifications.push_back(whole);
        continue;
      }
      const Outcomes response =
          within(whole & kWhoIsAffected) ? whole & kWhoIsAffected : kCollidesAtAll;
      const Outcomes notification = whole & kNotifiesAtAll;
      Outcomes need = response | (whole & ~kWhoIsAffected);
      if (!within(need)) need = response | notification;
      nearest.push_back(within(need) ? need : response);
      responses.push_back(response);
      notifications.push_back(notification);
    }
  }
  return {{Requirements(behaviour.size())},
          {nearest},
          {responses},
          {notifications},
          {.bodies = keepsNature},
          {.bodies = fieldsUnedited},
          {.bodies = nothingSurprising}};
}

Scene withSameBehaviour(const Scene& scene, Engine engine, const Requirements& behaviour) {
  Scene ported = withSameNumbers(scene, engine);
  const Filters copied = filtersOf(ported);
  const bool fitsMatrix = !infoOf(engine).layered || withWholeMatrix(engine, copied) == copied;
  if (!fitsMatrix || countMisses(engine, copied, behaviour) > 0) {
    ported.expect = withPlainWishes(scene).expect;
    FreshMasks fresh = freshMasks(ported, goalsFor(ported, behaviour), /*minimal=*/false);
    if (fresh.answer == Answer::Yes) ported = std::move(fresh.scene);
  }
  // What was made from a guess is still one.
  for (int index = 0; index < scene.entryCount(); ++index)
    ported.unknownOf(index) = scene.entry(index).unknown();
  return ported;
}

}  // namespace

Porting::Porting(Scene scene, Engine engine) : before_(std::move(scene)), after_(before_) {
  if (engine == before_.engine) return;
  behaviour_ = behaviourOf(before_, engine);
  after_ = withSameBehaviour(before_, engine, behaviour_);
  filtersBefore_ = filtersOf(before_);
  filtersAfter_ = filtersOf(after_);
}

std::vector<PairChange> Porting::lossesOf(int body) const {
  std::vector<PairChange> losses;
  if (isNeedless()) return losses;
  for (int other = body; other < after_.entryCount(); ++other) {
    const PairRequirement pair = {body, other, behaviour_[pairIndex(body, other)]};
    std::optional<PairChange> loss =
        changeOf(before_, {body, other}, after_, pair, filtersBefore_, filtersAfter_);
    if (!loss) continue;
    loss->reason =
        loss->unknown
            ? say({"Supply the unknown value, and port again.", "请填入未知的值，再迁移一次。"})
            : whyNot(after_, pair);
    losses.push_back(std::move(*loss));
  }
  return losses;
}

std::vector<BodyChange> Porting::changes() const {
  return isNeedless() ? std::vector<BodyChange>{} : bodyChanges(before_, after_);
}

}  // namespace design

Port port(const Scene& scene, Engine engine) {
  const design::Porting porting(scene, engine);
  Port result = {porting.after(), {}, porting.changes()};
  for (int body = 0; body < scene.bodyCount(); ++body) {
    for (PairChange& loss : porting.lossesOf(body)) result.losses.push_back(std::move(loss));
  }
  return result;
}

}  // namespace masklab
