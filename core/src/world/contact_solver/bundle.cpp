#include "world/contact_solver/bundle.h"

namespace masklab::solver {
namespace {

constexpr float kFriction = 0.4F;
// Box2D takes a fifth off an overlap at a time, lest a deep one burst apart. A shallow one can lose
// more, which lets a tall pile rise to its full height before it falls asleep.
constexpr float kShallowShare = 0.8F;

struct Direction {
  Lanes x;
  Lanes y;
};

struct Side {
  Side(const Motion* motions, const int* at)
      : x(gather([=](int lane) { return motions[at[lane]].x; })),
        y(gather([=](int lane) { return motions[at[lane]].y; })),
        turn(gather([=](int lane) { return motions[at[lane]].turn; })) {}

  void store(Motion* motions, const int* at) {
    for (int lane = 0; lane < kLanes; ++lane) {
      motions[at[lane]] = {lanesOf(x)[lane], lanesOf(y)[lane], lanesOf(turn)[lane]};
    }
  }

  Lanes x;
  Lanes y;
  Lanes turn;
};

// The motions of a bundle's bodies, while it works on them.
class Sides {
 public:
  [[gnu::always_inline]] Sides(const Bundle& bundle, const Motion* motions)
      : normal{bundle.normalX, bundle.normalY},
        tangent{bundle.normalY, -bundle.normalX},
        bundle_(bundle),
        a_(motions, bundle.a),
        b_(motions, bundle.b) {}

  // Of b away from a.
  Lanes along(const Direction& direction, const Bundle::Row& row) const {
    return (b_.x - a_.x) * direction.x + (b_.y - a_.y) * direction.y +
           (b_.turn * row.leverB - a_.turn * row.leverA);
  }

  void push(const Direction& direction, const Bundle::Row& row, Lanes impulse) {
    a_.x -= bundle_.inverseMassA * direction.x * impulse;
    a_.y -= bundle_.inverseMassA * direction.y * impulse;
    a_.turn -= bundle_.inverseInertiaA * row.leverA * impulse;
    b_.x += bundle_.inverseMassB * direction.x * impulse;
    b_.y += bundle_.inverseMassB * direction.y * impulse;
    b_.turn += bundle_.inverseInertiaB * row.leverB * impulse;
  }

  void changeImpulse(const Direction& direction, Bundle::Row& row, Lanes total) {
    push(direction, row, total - row.impulse);
    row.impulse = total;
  }

  [[gnu::always_inline]] void store(Motion* motions) {
    a_.store(motions, bundle_.a);
    b_.store(motions, bundle_.b);
  }

  const Direction normal;
  const Direction tangent;

 private:
  const Bundle& bundle_;
  Side a_;
  Side b_;
};

}  // namespace

void Bundle::put(int lane, const Pair& pair, const Space& space) {
  const auto set = [lane](Lanes& lanes, float value) { lanesOf(lanes)[lane] = value; };
  const RigidBody& bodyA = space[pair.a];
  const RigidBody& bodyB = space[pair.b];
  a[lane] = indexOf(pair.a);
  b[lane] = indexOf(pair.b);

  // A body that the contact does not move has infinite mass. One caught between such a pusher and
  // the ground would sink halfway into each, so a pusher corrects gently, and lets it slide out.
  set(inverseMassA, pair.movesA ? bodyA.inverseMass : 0);
  set(inverseMassB, pair.movesB ? bodyB.inverseMass : 0);
  set(inverseInertiaA, pair.movesA ? bodyA.inverseInertia : 0);
  set(inverseInertiaB, pair.movesB ? bodyB.inverseInertia : 0);
  const bool gentle = !(pair.movesA && pair.movesB) && !bodyA.isStatic() && !bodyB.isStatic();
  set(largestCorrection, gentle ? b2_linearSlop : b2_maxLinearCorrection);
  set(shallowCorrection, gentle ? 0 : b2_linearSlop);
  const bool slides =
      bodyA.filter.type == BodyType::Character || bodyB.filter.type == BodyType::Character;
  set(friction, slides ? 0 : kFriction);

  const Manifold& manifold = pair.manifold;
  set(normalX, manifold.normal.x);
  set(normalY, manifold.normal.y);
  for (int index = 0; index < manifold.count; ++index) {
    const Manifold::Point& touch = manifold.points[index];
    const b2Vec2 fromA = touch.position - bodyA.at.p;
    const b2Vec2 fromB = touch.position - bodyB.at.p;
    const auto setRow = [&](Row& row, b2Vec2 direction, float impulse) {
      set(row.leverA, b2Cross(fromA, direction));
      set(row.leverB, b2Cross(fromB, direction));
      set(row.mass, 1);  // Marks the point as present, for `prepare`.
      set(row.impulse, impulse);
    };
    Point& point = points[index];
    setRow(point.normal, manifold.normal, touch.normalImpulse);
    setRow(point.tangent, b2Cross(manifold.normal, 1.0F), touch.tangentImpulse);
    set(point.separation, touch.separation);
  }
}

void Bundle::prepare() {
  const auto coupling = [&](const Row& one, const Row& other) {
    return inverseMassA + inverseMassB + inverseInertiaA * one.leverA * other.leverA +
           inverseInertiaB * one.leverB * other.leverB;
  };
  for (Point& point : points) {
    for (Row* row : {&point.normal, &point.tangent})
      row->mass *= inverseOrZero(coupling(*row, *row));
  }

  constexpr float kWorstConditioning = 1000;
  k11 = coupling(points[0].normal, points[0].normal);
  k12 = coupling(points[0].normal, points[1].normal);
  k22 = coupling(points[1].normal, points[1].normal);
  const Lanes determinant = points[1].normal.mass > Lanes{} ? k11 * k22 - k12 * k12 : Lanes{};
  const Lanes scale =
      inverseOrZero(k11 * k11 < kWorstConditioning * determinant ? determinant : Lanes{});
  inverse21 = -k12 * scale;
  inverse22 = k11 * scale;
}

void Bundle::warmStart(Motion* velocities) const {
  Sides sides(*this, velocities);
  for (const Point& point : points) {
    sides.push(sides.normal, point.normal, point.normal.impulse);
    sides.push(sides.tangent, point.tangent, point.tangent.impulse);
  }
  sides.store(velocities);
}

// Both points at once, which keeps a stack from rocking or leaning. If one would have to pull, it
// lets go, and the other is solved again alone.
inline std::array<Lanes, 2> Bundle::impulsesFor(Lanes parting1, Lanes parting2) const {
  const Lanes guess2 = max(inverse21 * parting1 + inverse22 * parting2, Lanes{});
  const Lanes impulse1 = max(points[0].normal.mass * (parting1 - k12 * guess2), Lanes{});
  return {impulse1, max(points[1].normal.mass * (parting2 - k12 * impulse1), Lanes{})};
}

void Bundle::solveVelocities(Motion* velocities) {
  Sides sides(*this, velocities);
  for (Point& point : points) {
    Row& row = point.tangent;
    const Lanes limit = friction * point.normal.impulse;
    const Lanes wanted = row.impulse - row.mass * sides.along(sides.tangent, row);
    sides.changeImpulse(sides.tangent, row, max(min(wanted, limit), -limit));
  }

  Row& first = points[0].normal;
  Row& second = points[1].normal;
  const auto [impulse1, impulse2] =
      impulsesFor(k11 * first.impulse + k12 * second.impulse - sides.along(sides.normal, first),
                  k12 * first.impulse + k22 * second.impulse - sides.along(sides.normal, second));
  sides.changeImpulse(sides.normal, first, impulse1);
  sides.changeImpulse(sides.normal, second, impulse2);
  sides.store(velocities);
}

void Bundle::storeImpulses(int lane, Manifold& manifold) {
  for (int index = 0; index < manifold.count; ++index) {
    manifold.points[index].normalImpulse = lanesOf(points[index].normal.impulse)[lane];
    manifold.points[index].tangentImpulse = lanesOf(points[index].tangent.impulse)[lane];
  }
}

// A step is short, so a separation is taken to change in proportion to the bodies' moves.
void Bundle::solvePositions(Motion* moves) const {
  Sides sides(*this, moves);
  const auto correctionAt = [&](const Point& point) {
    const Lanes excess =
        -(point.separation + sides.along(sides.normal, point.normal) + b2_linearSlop);
    const Lanes shallow = min(kShallowShare * excess, shallowCorrection);
    return min(max(b2_baumgarte * excess, shallow), largestCorrection);
  };
  const auto [push1, push2] = impulsesFor(correctionAt(points[0]), correctionAt(points[1]));
  sides.push(sides.normal, points[0].normal, push1);
  sides.push(sides.normal, points[1].normal, push2);
  sides.store(moves);
}

Lanes Bundle::deepestOverlap(const Motion* moves) const {
  const Sides sides(*this, moves);
  Lanes deepest = {};
  for (const Point& point : points) {
    const Lanes overlap = -(point.separation + sides.along(sides.normal, point.normal));
    deepest = max(deepest, point.normal.mass > Lanes{} ? overlap : Lanes{});
  }
  return deepest;
}

}  // namespace masklab::solver
