// Godot 4, with its own physics server.
#include "engines/godot.h"

namespace masklab {
namespace {

using namespace rules;
using godot::listens;

constexpr const char* kAliases[] = {"godot4x"};

Verdict decide(RuleTrace& trace) {
  if (trace.hasSensor()) {
    const auto hears = [&](Side side) {
      const bool sees = trace[side].sensor && trace.seesForItself(side, Aspect::Notification);
      return listens(trace, side) && sees;
    };
    const Sides affected = respond(trace, false);
    return verdictOf(affected, {hears(Side::A), hears(Side::B)});
  }
  const Sides sees = {trace.seesForItself(Side::A, Aspect::Response),
                      trace.seesForItself(Side::B, Aspect::Response)};
  const Sides affected = respond(trace, sees);
  const bool passes = trace.eitherSees(Field::Collision, Aspect::Notification);
  return verdictOf(affected,
                   {listens(trace, Side::A) && passes, listens(trace, Side::B) && passes});
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"gdscript", "GDScript"},
     .comment = "#",
     .snakeCase = true,
     .constantName = "LAYER_${upper}",
     .constant = "const ${constant} = ${value}",
     .all = "0xFFFFFFFF",
     .scale = design::kPixels,
     .types = {"RigidBody2D", "StaticBody2D", "AnimatableBody2D", "CharacterBody2D"},
     .head = godot::kScriptHead,
     .body = R"code(
func ${create}():
?sensor 	var ${body} = Area2D.new()
?!sensor ?!kinematic 	var ${body} = ${type}.new()
?!sensor ?kinematic ?!events 	var ${body} = ${type}.new()
?!sensor ?kinematic ?events 	var ${body} = RigidBody2D.new()
?!sensor ?kinematic ?events 	${body}.freeze_mode = RigidBody2D.FREEZE_MODE_KINEMATIC
?!sensor ?kinematic ?events 	${body}.freeze = true
	${body}.collision_layer = ${category}
	${body}.collision_mask = ${collision}
?sensor ?!events 	${body}.monitoring = false
?!sensor ?dynamic ?events 	${body}.contact_monitor = true
?!sensor ?dynamic ?events 	${body}.max_contacts_reported = 8
?!sensor ?kinematic ?events 	${body}.contact_monitor = true
?!sensor ?kinematic ?events 	${body}.max_contacts_reported = 8
?sensor ?!monitorable 	${body}.monitorable = false
	var outline = CollisionShape2D.new()
?box 	outline.shape = RectangleShape2D.new()
?box 	outline.shape.size = Vector2(${width}, ${height})
?!box 	outline.shape = CircleShape2D.new()
?!box 	outline.shape.radius = ${radius}
?!enabled 	outline.disabled = true
	${body}.add_child(outline)
	return ${body}
)code",
     .query = R"code(
func ${cast}(space, from, to):
	var ${query} = PhysicsRayQueryParameters2D.create(from, to)
	${query}.collision_mask = ${collision}
?sensors 	${query}.collide_with_areas = true
?!solids 	${query}.collide_with_bodies = false
	return space.intersect_ray(${query})
)code"},
};

}  // namespace

constinit const EngineDefinition kGodot4 = {
    .info = godot::infoFor(Engine::Godot4, "godot4", "Godot 4", kAliases, kAllBits),
    .decide = decide,
    .code = kCode};

}  // namespace masklab
