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
     .types = {"RigidBody2D", "StaticBody2D", "KinematicBody2D", "KinematicBody2D"},
     .head = godot::kScriptHead,
     .body = R"code(
func ${create}():
?sensor 	var ${body} = Area2D.new()
?!sensor 	var ${body} = ${type}.new()
	${body}.collision_layer = ${category}
	${body}.collision_mask = ${collision}
?sensor ?!events 	${body}.monitoring = false
?!sensor ?dynamic ?events 	${body}.contact_monitor = true
?!sensor ?dynamic ?events 	${body}.contacts_reported = 8
	var outline = CollisionShape2D.new()
?box 	outline.shape = RectangleShape2D.new()
?box 	outline.shape.extents = Vector2(${halfWidth}, ${halfHeight})
?!box 	outline.shape = CircleShape2D.new()
?!box 	outline.shape.radius = ${radius}
	${body}.add_child(outline)
	return ${body}
)code"},
};

}  // namespace

constinit const EngineDefinition kGodot3 = {
    .info = godot::infoFor(Engine::Godot3, "godot3", "Godot 3", kAliases),
    .decide = decide,
    .unstoppable = &kCharacters,
    .code = kCode};

}  // namespace masklab
