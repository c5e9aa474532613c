#include "world/contacts.h"

#include <algorithm>

namespace masklab {
namespace {

struct Spot {
  b2Vec2 point;
  b2Vec2 normal;
};

Spot spotOf(const b2Manifold& manifold, const b2Fixture& a, const b2Transform& atA,
            const b2Fixture& b, const b2Transform& atB) {
  b2WorldManifold placed{};
  placed.Initialize(&manifold, atA, a.GetShape()->m_radius, atB, b.GetShape()->m_radius);
  return {0.5F * (placed.points[0] + placed.points[manifold.pointCount - 1]), placed.normal};
}

// Where two fixtures touch when they stand so, if they do. The normal points from a to b.
std::optional<Spot> spotBetween(const b2Fixture& a, const b2Transform& atA, const b2Fixture& b,
                                const b2Transform& atB) {
  const bool roundA = a.GetType() == b2Shape::e_circle;
  const bool roundB = b.GetType() == b2Shape::e_circle;
  if (roundA && !roundB) {
    std::optional<Spot> spot = spotBetween(b, atB, a, atA);
    if (spot) spot->normal = -spot->normal;
    return spot;
  }

  const auto circle = [](const b2Fixture& of) {
    return static_cast<const b2CircleShape*>(of.GetShape());
  };
  const auto box = [](const b2Fixture& of) {
    return static_cast<const b2PolygonShape*>(of.GetShape());
  };
  b2Manifold manifold;
  if (roundA) {
    b2CollideCircles(&manifold, circle(a), atA, circle(b), atB);
  } else if (roundB) {
    b2CollidePolygonAndCircle(&manifold, box(a), atA, circle(b), atB);
  } else {
    b2CollidePolygons(&manifold, box(a), atA, box(b), atB);
  }
  if (manifold.pointCount == 0) return std::nullopt;
  return spotOf(manifold, a, atA, b, atB);
}

std::optional<Spot> spotBetween(const b2Fixture& a, const b2Fixture& b) {
  return spotBetween(a, a.GetBody()->GetTransform(), b, b.GetBody()->GetTransform());
}

void rememberSpot(b2Contact& contact) {
  const b2Fixture& a = *contact.GetFixtureA();
  const b2Fixture& b = *contact.GetFixtureB();
  const Spot spot = spotOf(*contact.GetManifold(), a, a.GetBody()->GetTransform(), b,
                           b.GetBody()->GetTransform());
  b2ContactUserData& pair = contact.GetUserData();
  pair.point[0] = spot.point.x;
  pair.point[1] = spot.point.y;
  pair.normal[0] = spot.normal.x;
  pair.normal[1] = spot.normal.y;
}

// The solver would let a moving body push a character, so `stopCharacter` deals with those.
bool solverMayMove(const Entity* entity, const Entity* other) {
  return entity == nullptr || entity->filter.type != BodyType::Character || other == nullptr ||
         other->filter.type == BodyType::Static;
}

}  // namespace

Contacts::Contacts(b2World& physics, Engine engine, bool latch)
    : physics_(physics), engine_(engine), latch_(latch) {
  physics.SetContactFilter(this);
  physics.SetContactListener(this);
}

bool Contacts::findPairs() {
  b2ContactManager& manager = physics_.GetContactManager();
  const int before = manager.m_contactCount;
  pairsTried_ = 0;
  if (manager.FindNewContacts()) return true;
  while (manager.m_contactCount > before) manager.Destroy(manager.m_contactList);
  return false;
}

void Contacts::update() { physics_.GetContactManager().Collide(); }

void Contacts::reconsider(Entity& entity) const {
  entity.body->GetFixtureList()->Refilter();
  for (b2ContactEdge* edge = entity.body->GetContactList(); edge != nullptr; edge = edge->next) {
    edge->contact->GetUserData().judged &= latch_ && entityOf(edge->other) != nullptr;
  }
}

void Contacts::wakeAround(Entity& entity) {
  entity.body->SetAwake(true);
  for (b2ContactEdge* edge = entity.body->GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->contact->GetUserData().verdict.collides()) edge->other->SetAwake(true);
  }
}

Verdict Contacts::verdictOn(const Entity* a, const Entity* b) const {
  if (a != nullptr && b != nullptr) return judge(engine_, a->filter, b->filter);
  return {.aAffected = a != nullptr && falls(a->filter.type),
          .bAffected = b != nullptr && falls(b->filter.type)};
}

std::vector<Touch> Contacts::touches() const {
  std::vector<Touch> touches;
  for (b2Body* body = physics_.GetBodyList(); body != nullptr; body = body->GetNext()) {
    Entity* const b = entityOf(body);
    if (b == nullptr) continue;

    const auto forEachLatched = [&](auto visit) {
      for (b2ContactEdge* edge = body->GetContactList(); latch_ && edge; edge = edge->next) {
        Entity* const a = entityOf(edge->other);
        if (a != nullptr && edge->contact->GetUserData().judged) visit(*a, edge->contact);
      }
    };
    forEachLatched([](Entity& a, b2Contact* contact) { a.latched = contact; });
    b2Fixture* const own = body->GetFixtureList();
    query(physics_, own->GetAABB(0), [&](b2Fixture* near) {
      const Entity* const a = entityOf(near);
      if (a == nullptr || a->id >= b->id) return true;
      if (const std::optional<Spot> spot = spotBetween(*near, *own)) {
        Verdict verdict = a->latched ? a->latched->GetUserData().verdict : verdictOn(a, b);
        if (a->latched && a->latched->GetFixtureA() == own) verdict = verdict.swapped();
        touches.push_back({a->id, b->id, verdict, widened(spot->point), widened(spot->normal)});
      }
      return true;
    });
    forEachLatched([](Entity& a, b2Contact*) { a.latched = nullptr; });
    if (touches.size() >= limits::kActivePairs) break;
  }
  return touches;
}

void Contacts::reportCrossing(const Entity& a, const b2Transform& atA, const Entity& b,
                              const b2Transform& atB) {
  if (a.id > b.id) return reportCrossing(b, atB, a, atA);
  const b2Fixture& first = *a.body->GetFixtureList();
  const b2Fixture& second = *b.body->GetFixtureList();
  const std::optional<Spot> spot = spotBetween(first, atA, second, atB);
  // A pair that still touches is found by the next update.
  if (!spot || spotBetween(first, second)) return;
  for (b2ContactEdge* edge = a.body->GetContactList(); edge != nullptr; edge = edge->next) {
    if (edge->other == b.body && edge->contact->IsTouching()) return;
  }
  const Vec2 normal = {spot->normal.x + 0.0, spot->normal.y + 0.0};
  for (const Event::Type type : {Event::Type::Begin, Event::Type::End})
    events.push_back({type, a.id, b.id, 0, widened(spot->point), normal});
}

bool Contacts::ShouldTry(int32 pairCount) {
  pairsTried_ += pairCount;
  return pairsTried_ <= limits::kNearPairs && physics_.GetContactCount() <= limits::kActivePairs;
}

bool Contacts::ShouldCollide(b2Fixture* a, b2Fixture* b) {
  const Entity* const first = entityOf(a);
  const Entity* const second = entityOf(b);
  // A latched pair must also remember that it does nothing.
  if (latch_ && first != nullptr && second != nullptr) return true;
  return verdictOn(first, second) != Verdict{};
}

// Box2D calls this for each contact that it updates and finds touching.
void Contacts::PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) {
  b2ContactUserData& pair = contact->GetUserData();
  if (!pair.judged) {
    enforce(*contact,
            verdictOn(entityOf(contact->GetFixtureA()), entityOf(contact->GetFixtureB())));
    pair.judged = true;
  } else if (pair.verdict.notifies()) {
    rememberSpot(*contact);
  }
  contact->SetEnabled(pair.movesA || pair.movesB);
}

void Contacts::EndContact(b2Contact* contact) {
  enforce(*contact, {});
  contact->GetUserData().judged = false;
}

// Every change of a pair's verdict passes through here, which keeps begins and ends paired.
void Contacts::enforce(b2Contact& contact, Verdict verdict) {
  b2ContactUserData& pair = contact.GetUserData();
  const Verdict old = pair.verdict;
  pair.verdict = verdict;

  b2Body* const a = contact.GetFixtureA()->GetBody();
  b2Body* const b = contact.GetFixtureB()->GetBody();
  pair.movesA = verdict.aAffected && solverMayMove(entityOf(a), entityOf(b));
  pair.movesB = verdict.bAffected && solverMayMove(entityOf(b), entityOf(a));
  if (verdict.aAffected != old.aAffected || verdict.bAffected != old.bAffected) {
    a->SetAwake(true);
    b->SetAwake(true);
    contact.ResetFriction();
    // The solver starts from the last step's impulses, which were found for other masses.
    for (b2ManifoldPoint& point : contact.GetManifold()->points) {
      point.normalImpulse = 0;
      point.tangentImpulse = 0;
    }
  }

  if (verdict.notifies()) rememberSpot(contact);
  if (verdict.notifies() != old.notifies()) {
    report(verdict.notifies() ? Event::Type::Begin : Event::Type::End, contact);
  }
}

void Contacts::report(Event::Type type, b2Contact& contact) {
  const b2ContactUserData& pair = contact.GetUserData();
  const BodyId a = entityOf(contact.GetFixtureA())->id;
  const BodyId b = entityOf(contact.GetFixtureB())->id;
  const double towardsLater = a < b ? 1 : -1;
  // Adding 0 turns -0 into 0, which JavaScript's strict comparisons tell apart.
  const Vec2 normal = {towardsLater * pair.normal[0] + 0.0, towardsLater * pair.normal[1] + 0.0};
  events.push_back(
      {type, std::min(a, b), std::max(a, b), 0, {pair.point[0], pair.point[1]}, normal});
}

}  // namespace masklab
