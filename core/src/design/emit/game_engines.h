// The code for cocos2d-x, SpriteKit and Godot.
#pragma once

#include "design/emit/target.h"

namespace masklab::design {

inline constexpr Target kCocosCpp = {.constant = "constexpr int ${constant} = ${value};",
                                     .all = "~0",
                                     .scale = kPixels,
                                     .head = R"code(#include "cocos2d.h"

// Notifications reach an EventListenerPhysicsContact.
)code",
                                     .body = R"code(cocos2d::PhysicsBody* ${create}() {
?box   auto ${body} = cocos2d::PhysicsBody::createBox(cocos2d::Size(${width}, ${height}));
?!box   auto ${body} = cocos2d::PhysicsBody::createCircle(${radius});
?!dynamic   ${body}->setDynamic(false);
  ${body}->setCategoryBitmask(${category});
  ${body}->setCollisionBitmask(${collision});
  ${body}->setContactTestBitmask(${contact});
?group   ${body}->setGroup(${group});
?sensor   ${body}->getFirstShape()->setSensor(true);
  return ${body};
}
)code"};

inline constexpr Target kCocosLua = {
    .comment = "--",
    .constant = "local ${constant} = ${value}",
    .bit = "${hex}",
    .topBit = "-${hex}",
    .all = "-1",
    .addsBits = true,
    .scale = kPixels,
    .head =
        R"code(-- Notifications reach a cc.EventListenerPhysicsContact. Masks are signed 32-bit numbers.
)code",
    .body = R"code(function ${create}()
?box   local ${body} = cc.PhysicsBody:createBox(cc.size(${width}, ${height}))
?!box   local ${body} = cc.PhysicsBody:createCircle(${radius})
?!dynamic   ${body}:setDynamic(false)
  ${body}:setCategoryBitmask(${category})
  ${body}:setCollisionBitmask(${collision})
  ${body}:setContactTestBitmask(${contact})
?group   ${body}:setGroup(${group})
?sensor   ${body}:getFirstShape():setSensor(true)
  return ${body}
end
)code"};

inline constexpr Target kSpriteKit = {.constantName = "${lower}Category",
                                      .constant = "let ${constant}: UInt32 = ${value}",
                                      .all = "0xFFFFFFFF",
                                      .scale = kPixels,
                                      .head = R"code(import SpriteKit

// Notifications reach the physicsWorld's contactDelegate.
)code",
                                      .body = R"code(func ${create}() -> SKPhysicsBody {
?box     let ${body} = SKPhysicsBody(rectangleOf: CGSize(width: ${width}, height: ${height}))
?!box     let ${body} = SKPhysicsBody(circleOfRadius: ${radius})
?!dynamic     ${body}.isDynamic = false
    ${body}.categoryBitMask = ${category}
    ${body}.collisionBitMask = ${collision}
    ${body}.contactTestBitMask = ${contact}
    return ${body}
}
)code"};

inline constexpr Target kGodot3 = {
    .comment = "#",
    .snakeCase = true,
    .constantName = "LAYER_${upper}",
    .constant = "const ${constant} = ${value}",
    .all = "0xFFFFFFFF",
    .scale = kPixels,
    .types = {"RigidBody2D", "StaticBody2D", "KinematicBody2D", "KinematicBody2D"},
    .head = R"code(extends Node

# Notifications are the body_entered and area_entered signals. The editor's layer 1 is 1 << 0.
)code",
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
)code"};

inline constexpr Target kGodot4 = {
    .comment = "#",
    .snakeCase = true,
    .constantName = "LAYER_${upper}",
    .constant = "const ${constant} = ${value}",
    .all = "0xFFFFFFFF",
    .scale = kPixels,
    .types = {"RigidBody2D", "StaticBody2D", "AnimatableBody2D", "CharacterBody2D"},
    .head = kGodot3.head,
    .body = R"code(
func ${create}():
?sensor 	var ${body} = Area2D.new()
?!sensor 	var ${body} = ${type}.new()
	${body}.collision_layer = ${category}
	${body}.collision_mask = ${collision}
?sensor ?!events 	${body}.monitoring = false
?!sensor ?dynamic ?events 	${body}.contact_monitor = true
?!sensor ?dynamic ?events 	${body}.max_contacts_reported = 8
	var outline = CollisionShape2D.new()
?box 	outline.shape = RectangleShape2D.new()
?box 	outline.shape.size = Vector2(${width}, ${height})
?!box 	outline.shape = CircleShape2D.new()
?!box 	outline.shape.radius = ${radius}
	${body}.add_child(outline)
	return ${body}
)code"};

}  // namespace masklab::design
