#include "world/entity.h"

#include <algorithm>
#include <numbers>

namespace masklab {
namespace {

// At a density of 1 kg a square metre.
b2MassData massOf(const Shape& shape) {
  const double width = shape.width;
  const double height = shape.height;
  const bool round = shape.kind == Shape::Kind::Circle;
  const double mass = width * height * (round ? std::numbers::pi / 4 : 1);
  const double inertia = mass * (width * width + height * height) / (round ? 16 : 12);
  return {static_cast<float>(mass), {0, 0}, static_cast<float>(inertia)};
}

}  // namespace

b2PolygonShape boxShape(b2Vec2 halfSize, b2Vec2 centre) {
  // Two resting polygons lie both skins apart, less the overlap that the solver allows.
  constexpr float kSkin = b2_polygonRadius - b2_linearSlop / 2;
  const b2Vec2 core = b2Max(halfSize - b2Vec2(kSkin, kSkin), 0.5F * halfSize);
  b2PolygonShape box;
  box.SetAsBox(core.x, core.y, centre, 0);
  return box;
}

void embody(Entity& entity, b2World& physics, Vec2 position, double angle, Vec2 velocity) {
  b2BodyDef definition;
  definition.position = narrowed(position);
  definition.angle = static_cast<float>(angle);
  definition.userData.entity = &entity;
  entity.body = physics.CreateBody(&definition);

  const b2Vec2 halfSize = 0.5F * narrowed({entity.shape.width, entity.shape.height});
  entity.halfThickness = std::min(halfSize.x, halfSize.y);
  if (entity.shape.kind == Shape::Kind::Circle) {
    b2CircleShape circle;
    circle.m_radius = halfSize.x;
    entity.body->CreateFixture(&circle, 0);
  } else {
    const b2PolygonShape box = boxShape(halfSize);
    entity.body->CreateFixture(&box, 0);
  }
  applyType(entity);
  entity.body->SetLinearVelocity(narrowed(velocity));
}

void applyType(Entity& entity) {
  b2Body& body = *entity.body;
  const bool character = entity.filter.type == BodyType::Character;
  if (falls(entity.filter.type)) {
    body.SetType(b2_dynamicBody);
  } else {
    body.SetType(entity.filter.type == BodyType::Static ? b2_staticBody : b2_kinematicBody);
  }
  if (entity.filter.type != BodyType::Dynamic) body.SetAngularVelocity(0);
  body.GetFixtureList()->SetFriction(character ? 0 : kFriction);

  b2MassData mass = massOf(entity.shape);
  if (character) mass.I = 0;  // To Box2D, no inertia means no turning.
  body.SetMassData(&mass);
}

}  // namespace masklab
