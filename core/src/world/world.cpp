#include "masklab/world.h"

#include <bit>

#include "support/number.h"
#include "world/crush.h"
#include "world/state.h"

namespace masklab {
namespace {

constexpr Phrase kCrowded = {
    "Too many bodies overlap. The limit is {0} close pairs that collide or notify (about 1000 "
    "bodies on one spot), and {1} close pairs in all. Spread the bodies out, or use fewer.",
    "相互重叠的刚体太多。会碰撞或通知的邻近刚体对最多 {0} 对（约相当于 1000 个刚体位于同一点），"
    "邻近刚体对总数最多 {1} 对。请把刚体分散开，或减少数量。"};

// A world that does not fit in the processor's cache is rearranged as its bodies move.
constexpr std::size_t kFitsInCache = 2500;  // Bodies.
constexpr std::uint32_t kStepsBetweenRearrangings = 32;

// FNV-1a, a byte at a time.
class Hasher {
 public:
  void add(std::uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) {
      state_ = (state_ ^ (word >> shift & 0xFFU)) * 0x100000001B3;
    }
  }
  void add(float value) { add(std::bit_cast<std::uint32_t>(value)); }

  std::string hex() const {
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[state_ >> shift & 15];
    return digits;
  }

 private:
  std::uint64_t state_ = 0xCBF29CE484222325;
};

}  // namespace

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Result<World> World::create(const Scene& scene, WorldOptions options) {
  if (Failure failure = validate(scene)) return *failure;
  World world(std::make_unique<State>(scene, options));
  State& state = *world.state_;

  const Stage stage = {scene.engine, scene.gravity, scene.arena, {0, kMeetingHeight}, 1.5};
  if (Failure failure = state.spawn(scene.bodies, stage)) return *failure;
  if (scene.arena) {
    Enclosure& enclosure = state.enclosure.emplace();
    for (const BodyId id : state.ids) {
      const Pose pose = world.poseOf(id);
      enclosure.makeRoomFor(pose.position, halfExtentOf(world.shapeOf(id), pose.angle));
    }
  }
  state.findPairs();
  if (Failure failure = world.stalled()) return *failure;
  return world;
}

bool World::State::findPairs() {
  if (enclosure) enclosure->build(space);
  crowded = crowded || !contacts.findPairs();
  return !crowded;
}

void World::State::advance() {
  ++stepCount;
  dropColumn = 0;
  if (stepCount % kStepsBetweenRearrangings == 1 && ids.size() > kFitsInCache) contacts.rearrange();
  contacts.update();
  // Contacts lag one move behind, so rest begins only with a step in which nothing moved.
  resting = !motion.step(space, contacts) && !hold;
  if (stepCount % kStepsBetweenCrushChecks == 0) {
    freeCrushedBodies(space, contacts);
    if (enclosure) enclosure->outgrow(space);
  }
  for (Event& event : contacts.events) {
    event.step = stepCount;
    events.push_back(event);
  }
  contacts.events.clear();
}

std::span<const Event> World::step(int steps) {
  State& state = *state_;
  state.events.clear();
  for (int done = 0; done < steps; ++done) {
    if (state.resting) {
      state.stepCount += steps - done;
      break;
    }
    state.pullHeldBody();
    if (!state.findPairs()) break;
    state.advance();
    if (done == 0) state.departedEarlier = std::exchange(state.departed, {});
  }
  return state.events;
}

std::uint32_t World::stepCount() const { return state_->stepCount; }

Failure World::stalled() const {
  if (!state_->crowded) return std::nullopt;
  return Error{say(kCrowded, {decimal(limits::kActivePairs), decimal(limits::kNearPairs)}),
               "bodies"};
}

std::vector<Touch> World::touches() const { return state_->contacts.touches(); }

std::span<const float> World::transforms() {
  std::vector<float>& transforms = state_->transforms;
  transforms.resize(3 * state_->entities.size());
  float* next = transforms.data();
  for (const auto& entity : state_->entities) {
    const RigidBody& body = state_->bodyOf(*entity);
    *next++ = body.at.p.x;
    *next++ = body.at.p.y;
    *next++ = body.angle;
  }
  return transforms;
}

std::optional<Arena> World::arena() const {
  if (!state_->enclosure) return std::nullopt;
  return state_->enclosure->bounds();
}

bool World::atRest() const { return state_->resting || state_->crowded; }

std::string World::hash() const {
  Hasher hasher;
  hasher.add(state_->stepCount);
  for (const auto& entity : state_->entities) {
    const RigidBody& body = state_->bodyOf(*entity);
    for (const Field field : kFields) {
      // The later fields count only when set, so that a scene without them keeps its hash.
      if (field <= Field::Type || entity->fields[indexOf(field)])
        hasher.add(body.filter.get(field));
    }
    for (const float value :
         {body.at.p.x, body.at.p.y, body.angle, body.velocity.x, body.velocity.y, body.spin}) {
      hasher.add(value);
    }
  }
  return hasher.hex();
}

}  // namespace masklab
