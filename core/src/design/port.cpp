#include <utility>

#include "design/changes.h"
#include "design/fresh_masks.h"
#include "design/objectives.h"
#include "design/write_back.h"

namespace masklab {
namespace design {
namespace {

constexpr Outcomes kCollidesAtAll = collideOutcome(Wanted::Yes);
constexpr Outcomes kNotifiesAtAll = notifyOutcome(Wanted::No) | notifyOutcome(Wanted::Yes);

// What each pair has to go on doing. Who hears counts only if both engines tell, or a wish asks.
Requirements behaviourOf(const Scene& scene, Engine target) {
  const bool hearersCount =
      RuleTable::of(scene.engine).tellsHearersApart() && RuleTable::of(target).tellsHearersApart();
  const Requirements wished = requirementsOf(scene);
  Requirements behaviour = presentOutcomes(scene.engine, filtersOf(scene));
  for (std::size_t pair = 0; pair < behaviour.size(); ++pair) {
    behaviour[pair] &= kWhoIsAffected | kNotifiesAtAll | (hearersCount ? kWhoHears : Outcomes{}) |
                       (wished[pair] & kNotifyWishes);
  }
  return behaviour;
}

// The same numbers in another engine: defaults that differ are written out, and fields that either
// engine lacks are dropped.
Scene withSameNumbers(const Scene& scene, Engine target) {
  const EngineInfo& from = infoOf(scene.engine);
  const EngineInfo& to = infoOf(target);
  Scene copy = scene;
  copy.engine = target;
  for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
    Body& body = copy.bodies[index];
    for (const Field field : kFields) {
      if (field == Field::Type) continue;
      const FieldValue value = scene.bodies[index].valueIn(scene.engine, field);
      if (!from.has(field) || !to.has(field)) {
        body.set(field, std::nullopt);
      } else if (value != body.valueIn(target, field)) {
        body.set(field, value);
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
          {.bodies = fieldsUnedited},
          {.bodies = nothingSurprising}};
}

}  // namespace
}  // namespace design

Port port(const Scene& scene, Engine engine) {
  using namespace design;
  if (engine == scene.engine) return {scene, {}};
  const Requirements behaviour = behaviourOf(scene, engine);
  Scene ported = withSameNumbers(scene, engine);
  if (countMisses(engine, filtersOf(ported), behaviour) > 0) {
    FreshMasks fresh = freshMasks(ported, goalsFor(ported, behaviour), /*minimal=*/false);
    if (fresh.answer == Answer::Yes) ported = std::move(fresh.scene);
  }
  // What was made from a guess is still one.
  for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
    ported.bodies[index].unknown = scene.bodies[index].unknown;
  }
  std::vector<PairChange> losses = brokenPairs(scene, ported, behaviour);
  return {std::move(ported), std::move(losses)};
}

}  // namespace masklab
