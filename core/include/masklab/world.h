// A running simulation of a scene. It uses the same verdicts as `judge`.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "masklab/judge.h"
#include "masklab/scene.h"

namespace masklab {

inline constexpr int kStepsPerSecond = 60;

namespace limits {
// Pairs of bodies within about 0.2 m of each other: all that one step may have to judge, and those
// of them that collide or notify. They allow about 3,000 and 1,000 bodies on one spot.
inline constexpr int kNearPairs = 5000000;
inline constexpr int kActivePairs = 510000;
}  // namespace limits

// Ids rise in the order in which bodies are added, and are never used twice in a world.
using BodyId = std::uint32_t;

// A notification. `a` is the body added first, and `normal` points from `a` to `b`.
struct Event {
  enum class Type : std::uint8_t { Begin, End };

  Type type;
  BodyId a;
  BodyId b;
  std::uint32_t step;
  Vec2 point;  // An end repeats the pair's last point and normal.
  Vec2 normal;
};

// Two bodies that touch or overlap now, whatever their verdict.
struct Touch {
  BodyId a;
  BodyId b;
  Verdict verdict;
  Vec2 point;
  Vec2 normal;
};

// Where a ray enters a body.
struct RayHit {
  BodyId body;
  Vec2 point;
  Vec2 normal;
  double fraction;  // Of the way from the ray's start to its end.
};

struct Pose {
  Vec2 position;
  double angle;
};

// The inner faces of the walls. The floor is at y = 0.
struct Arena {
  double left;
  double right;
};

struct WorldOptions {
  bool sleep = true;  // Bodies that have come to rest cost no time until something disturbs them.
};

class World {
 public:
  static Result<World> create(const Scene& scene, WorldOptions options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Advances by steps of 1/60 s. The events stay valid until the next step.
  std::span<const Event> step(int steps = 1);
  std::uint32_t stepCount() const;
  // Why the last call to `step` stopped short, if it did: bodies have crowded past the limits on
  // pairs. The world stands still, unharmed, until some are moved, removed or given other masks.
  Failure stalled() const;

  // Adds `body.count` copies, with consecutive ids, and returns the first.
  Result<BodyId> add(const Body& body);
  // Its open notifications end at the next step.
  Failure remove(BodyId id);

  std::span<const BodyId> bodies() const;  // In the order added.
  bool contains(BodyId id) const;
  Result<BodyId> find(std::string_view name) const;  // Copies are "bat", "bat#2" and so on.
  // Also knows a removed body, for as long as an event can name it.
  const std::string& nameOf(BodyId id) const;

  // These readers need an id that the world contains.
  FieldValue get(BodyId id, Field field) const;  // As set, or else the engine's default.
  Shape shapeOf(BodyId id) const;
  Pose poseOf(BodyId id) const;
  Vec2 velocityOf(BodyId id) const;
  Mask getCategoryBitmask(BodyId id) const { return get(id, Field::Category); }
  Mask getCollisionBitmask(BodyId id) const { return get(id, Field::Collision); }
  Mask getContactTestBitmask(BodyId id) const { return get(id, Field::Contact); }

  // A change acts at the next step, on resting and sleeping bodies too, unless the scene latches.
  // An empty value gives the field back to the engine's default.
  Failure set(BodyId id, Field field, std::optional<FieldValue> value);
  Failure setCategoryBitmask(BodyId id, Mask mask) { return set(id, Field::Category, mask); }
  Failure setCollisionBitmask(BodyId id, Mask mask) { return set(id, Field::Collision, mask); }
  Failure setContactTestBitmask(BodyId id, Mask mask) { return set(id, Field::Contact, mask); }

  Failure setPosition(BodyId id, Vec2 position);
  Failure setAngle(BodyId id, double angle);
  Failure setVelocity(BodyId id, Vec2 velocity);
  Failure applyImpulse(BodyId id, Vec2 impulse);

  // Dragging. A held body chases the target, stopped by whatever affects it, and keeps its speed
  // when let go. A body that physics does not move is simply carried.
  std::optional<BodyId> bodyAt(Vec2 point) const;  // The last added, where several overlap.
  void grab(BodyId id, Vec2 point);
  void dragTo(Vec2 target);
  void release();

  // What a query hits along its ray, nearest first. As in Box2D, a ray does not report a body that
  // it starts inside.
  Result<std::vector<RayHit>> cast(const Query& query) const;
  Result<std::vector<RayHit>> cast(std::string_view name) const;  // One of the scene's.
  std::vector<RayHit> crossings(const Ray& ray) const;  // Every body, whatever the filters.
  Ray rayAcrossBodies() const;  // For a query without one: where the bodies are now.

  std::vector<Touch> touches() const;   // Cut short in a crowd, at about `kActivePairs`.
  std::span<const float> transforms();  // x, y and angle of each body, in the order added.
  std::optional<Arena> arena() const;
  bool atRest() const;       // Further steps would change nothing and report nothing.
  std::string hash() const;  // Equal in native and wasm builds.

 private:
  struct State;
  explicit World(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace masklab
