// Each engine's rule. Gates are tried in the engine's own order, and a shut one never keeps a later
// one from being tried, so that an explanation can name them all.
#include "rules/trial.h"

namespace masklab {
namespace rules {
namespace {

using enum Aspect;

struct Sides {
  bool a;
  bool b;
};

bool moves(Engine engine, const Filter& body) {
  return body.type == BodyType::Dynamic ||
         (body.type == BodyType::Character && infoOf(engine).isGodot());
}

bool ploughsThrough(Engine engine, const Filter& body, const Filter& other) {
  return engine == Engine::Godot3 && body.type == BodyType::Character &&
         other.type == BodyType::Dynamic;
}

bool typeLetsRespond(Trial& trial, Side side) {
  const Filter& body = trial[side];
  return trial.unless(!moves(trial.engine(), body), Test::Immovable, Response, Field::Type, side) &&
         trial.unless(ploughsThrough(trial.engine(), body, trial[opposite(side)]),
                      Test::InfiniteInertia, Response, Field::Type, side);
}

// Who responds, of those whom the masks let through.
Sides respond(Trial& trial, Sides passes) {
  const Side sensor = trial[Side::A].sensor ? Side::A : Side::B;
  const bool solid = trial.unless(trial.hasSensor(), Test::Sensor, Response, Field::Sensor, sensor);
  const bool inert =
      !moves(trial.engine(), trial[Side::A]) && !moves(trial.engine(), trial[Side::B]);
  if (!trial.unless(inert, Test::NothingMoves, Response, Field::Type)) return {};
  const bool a = typeLetsRespond(trial, Side::A);
  const bool b = typeLetsRespond(trial, Side::B);
  return {passes.a && solid && a, passes.b && solid && b};
}

Sides respond(Trial& trial, bool passes) { return respond(trial, {passes, passes}); }

Verdict verdictOf(Sides affected, Sides hears) {
  return {affected.a, affected.b, hears.a, hears.b};
}
Verdict verdictOf(Sides affected, bool notifies) {
  return verdictOf(affected, {notifies, notifies});
}

// Whether a shared group lets the pair by, where `blocks` says that it would not.
bool groupAllows(Trial& trial, bool blocks) {
  const std::int32_t a = trial[Side::A].group;
  const std::int32_t b = trial[Side::B].group;
  if (a != 0 && b != 0 && a != b) trial.gate(Test::GroupsDiffer, Both, Field::Group, true);
  return trial.unless(trial.sharesGroup() && blocks, Test::GroupBlocks, Both, Field::Group);
}

// Box2D's filter, which others took over: a shared group decides by its sign, or else both masks.
bool signedGroupOrMasks(Trial& trial, Aspect aspect) {
  const bool positive = trial[Side::A].group > 0;
  if (trial.sharesGroup() && positive)
    return trial.gate(Test::GroupForces, aspect, Field::Group, true);
  const bool allowed = groupAllows(trial, !positive);
  return trial.bothSee(Field::Collision, aspect) && allowed;
}

bool hasDynamic(Trial& trial) {
  return trial.unless(!trial.hasDynamic(), Test::NeedsDynamic, Notification, Field::Type);
}

bool notBothStatic(Trial& trial) {
  return trial.unless(trial.bothStatic(), Test::BothStatic, Notification, Field::Type);
}

bool eitherHasEvents(Trial& trial) {
  return trial.gate(Test::EitherEvents, Notification, Field::Events,
                    trial[Side::A].events || trial[Side::B].events);
}

Verdict cocos2dx(Trial& trial) {
  const Sides affected = respond(trial, signedGroupOrMasks(trial, Response));
  const bool blocked = trial.sharesGroup() && trial[Side::A].group < 0;
  return verdictOf(affected, trial.bothSee(Field::Contact, Notification) && !blocked);
}

Verdict spriteKit(Trial& trial) {
  const Sides sees = {trial.seesForItself(Side::A, Response),
                      trial.seesForItself(Side::B, Response)};
  const Sides affected = respond(trial, sees);
  const bool listed = trial.eitherSees(Field::Contact, Notification);
  return verdictOf(affected, hasDynamic(trial) && listed);
}

Verdict box2d(Trial& trial) {
  const bool dynamic = hasDynamic(trial);
  const bool passes = signedGroupOrMasks(trial, Both);
  return verdictOf(respond(trial, passes), passes && dynamic);
}

Verdict box2d3(Trial& trial) {
  const bool passes = signedGroupOrMasks(trial, Both);
  const Sides affected = respond(trial, passes);
  if (!trial.hasSensor()) {
    const bool dynamic = hasDynamic(trial);
    return verdictOf(affected, eitherHasEvents(trial) && passes && dynamic);
  }
  const bool events = trial.gate(Test::BothEvents, Notification, Field::Events,
                                 trial[Side::A].events && trial[Side::B].events);
  // A sensor finds its visitors by its own mask, which a positive group does not override.
  const bool masksSkipped = trial.sharesGroup() && trial[Side::A].group > 0;
  const auto hears = [&](Side side) {
    return trial[side].sensor && (!masksSkipped || trial.seesForItself(side, Notification)) &&
           passes && events;
  };
  return verdictOf(affected, {hears(Side::A), hears(Side::B)});
}

Verdict chipmunk(Trial& trial) {
  const bool allowed = groupAllows(trial, true);
  const bool passes = trial.bothSee(Field::Collision, Both) && allowed;
  const Sides affected = respond(trial, passes);
  return verdictOf(affected, notBothStatic(trial) && passes);
}

Verdict rapier(Trial& trial) {
  const bool allTypes = trial[Side::A].allTypes || trial[Side::B].allTypes;
  const bool types = notBothStatic(trial) &&
                     (trial.hasDynamic() || trial.gate(Test::NeedsDynamicOrAllTypes, Notification,
                                                       Field::AllTypes, allTypes));
  const bool passes = trial.bothSee(Field::Collision, Both);
  const Sides affected = respond(trial, trial.bothSee(Field::SolverMask, Response) && passes);
  return verdictOf(affected, eitherHasEvents(trial) && passes && types);
}

// Whether a Godot node listens for this kind of partner at all.
bool listens(Trial& trial, Side side) {
  const Filter& node = trial[side];
  if (node.sensor)
    return trial.gate(Test::Monitoring, Notification, Field::Events, node.events, side);
  if (trial[opposite(side)].sensor) {
    return trial.gate(Test::UnheardArea, Notification, Field::Sensor, false, side);
  }
  return trial.unless(node.type != BodyType::Dynamic, Test::DeafType, Notification, Field::Type,
                      side) &&
         trial.gate(Test::ContactMonitor, Notification, Field::Events, node.events, side);
}

Verdict godot3(Trial& trial) {
  const bool passes = trial.eitherSees(Field::Collision, Both);
  const Sides affected = respond(trial, passes);
  return verdictOf(affected,
                   {listens(trial, Side::A) && passes, listens(trial, Side::B) && passes});
}

Verdict godot4(Trial& trial) {
  if (trial.hasSensor()) {
    const auto hears = [&](Side side) {
      const bool sees = trial[side].sensor && trial.seesForItself(side, Notification);
      return listens(trial, side) && sees;
    };
    const Sides affected = respond(trial, false);
    return verdictOf(affected, {hears(Side::A), hears(Side::B)});
  }
  const Sides sees = {trial.seesForItself(Side::A, Response),
                      trial.seesForItself(Side::B, Response)};
  const Sides affected = respond(trial, sees);
  const bool passes = trial.eitherSees(Field::Collision, Notification);
  return verdictOf(affected,
                   {listens(trial, Side::A) && passes, listens(trial, Side::B) && passes});
}

}  // namespace

Verdict decide(Trial& trial) {
  switch (trial.engine()) {
    case Engine::Cocos2dx: return cocos2dx(trial);
    case Engine::SpriteKit: return spriteKit(trial);
    case Engine::Box2d:
    case Engine::Matter: return box2d(trial);
    case Engine::Box2d3: return box2d3(trial);
    case Engine::Chipmunk: return chipmunk(trial);
    case Engine::Rapier: return rapier(trial);
    case Engine::Godot3: return godot3(trial);
    case Engine::Godot4: return godot4(trial);
  }
  return {};
}

}  // namespace rules

Verdict judge(Engine engine, const Filter& a, const Filter& b) {
  rules::Trial trial(engine, a, b);
  return decide(trial);
}

bool canBeAffected(Engine engine, const Filter& body, const Filter& other) {
  return rules::moves(engine, body) && !rules::ploughsThrough(engine, body, other);
}

}  // namespace masklab
