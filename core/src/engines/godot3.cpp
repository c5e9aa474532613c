// Godot 3, with its own physics server.
#include "engines/godot.h"

namespace masklab {
namespace {

using namespace rules;
using godot::listens;

constexpr const char* kAliases[] = {"godot3x"};

constexpr CheckKind kInfiniteInertia = {
    .code = "infinite-inertia",
    .field = Field::Type,
    .text = {"In {2} a dynamic body such as {1} never stops the character {0} (infinite_inertia).",
             "在 {2} 中，{1} 这样的动态刚体挡不住角色 {0}（infinite_inertia）。"}};
constexpr Unstoppable kCharacters = {BodyType::Character, BodyType::Dynamic, kInfiniteInertia};

Verdict decide(RuleTrace& trace) {
  const bool passes = trace.eitherSees(Field::Collision, Aspect::Both);
  const Sides affected = respond(trace, passes);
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
     .types = {"RigidBody2D", "StaticBody2D", "RigidBody2D", "KinematicBody2D"},
     .head = godot::kScriptHead,
     .body = R"code(
func ${create}():
?sensor 	var ${body} = Area2D.new()
?!sensor 	var ${body} = ${type}.new()
?!sensor ?kinematic 	${body}.mode = RigidBody2D.MODE_KINEMATIC
	${body}.collision_layer = ${category}
	${body}.collision_mask = ${collision}
?sensor ?!events 	${body}.monitoring = false
?!sensor ?dynamic ?events 	${body}.contact_monitor = true
?!sensor ?dynamic ?events 	${body}.contacts_reported = 8
?!sensor ?kinematic ?events 	${body}.contact_monitor = true
?!sensor ?kinematic ?events 	${body}.contacts_reported = 8
?sensor ?!monitorable 	${body}.monitorable = false
	var outline = CollisionShape2D.new()
?box 	outline.shape = RectangleShape2D.new()
?box 	outline.shape.extents = Vector2(${halfWidth}, ${halfHeight})
?!box 	outline.shape = CircleShape2D.new()
?!box 	outline.shape.radius = ${radius}
?!enabled 	outline.disabled = true
	${body}.add_child(outline)
	return ${body}
)code",
     .query = R"code(
func ${cast}(space, from, to):
?solids 	var bodies = true
?!solids 	var bodies = false
?sensors 	var areas = true
?!sensors 	var areas = false
	var ${query} = space.intersect_ray(from, to, [], ${collision}, bodies, areas)
	return ${query}
)code"},
};

}  // namespace

constinit const EngineDefinition kGodot3 = {
    .info = godot::infoFor(Engine::Godot3, "godot3", "Godot 3", kAliases, 0x7FFFFFFF),
    .decide = decide,
    .unstoppable = &kCharacters,
    .code = kCode};

}  // namespace masklab
