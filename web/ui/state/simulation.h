// The running picture of a scene: its world, the clock that drives it, and the log.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "masklab/world.h"

namespace masklab::ui {

// Two of a scene's bodies, by index. They may be the same: two of that kind.
struct Pair {
  int a = 0;
  int b = 0;

  bool has(int body) const { return a == body || b == body; }
  bool sameAs(Pair other) const {
    return (a == other.a && b == other.b) || (a == other.b && b == other.a);
  }
};

Verdict verdictOn(const Scene& scene, Pair pair);

struct Notification {
  Event event;
  std::string a;
  std::string b;
};

struct Bounds {
  Vec2 low;
  Vec2 high;
};

class Simulation {
 public:
  static constexpr std::size_t kLogLength = 16;

  // Starts over, with the whole scene or with one pair alone.
  void start(const Scene& scene, std::optional<Pair> only);
  // Takes an edit into the running world if that can be done, and else starts over.
  void follow(const Scene& before, const Scene& after);

  // Steps as far as the time that has passed allows.
  void advance(double seconds);
  void step(int steps = 1);
  bool isMoving() const;

  World* world() { return world_ ? &*world_ : nullptr; }
  const Text& problem() const { return problem_; }  // Why there is no world.
  const std::optional<Pair>& only() const { return only_; }
  int kindOf(BodyId id) const { return kinds_[id - firstId_]; }
  std::string copyOf(BodyId id) const;  // Such as "#2", or nothing for the first of its kind.
  std::string nameOf(BodyId id) const { return names_[kindOf(id)] + copyOf(id); }
  const Bounds& bounds() const { return bounds_; }  // What a view should take in.

  const std::deque<Event>& log() const { return log_; }  // The newest first.
  std::size_t notificationCount() const { return notificationCount_; }
  std::vector<Notification> takeFresh() { return std::exchange(fresh_, {}); }

  bool playing = true;
  bool slow = false;

 private:
  bool wouldHideChange(const Scene& before, const Scene& after) const;
  bool anythingMovesNearby() const;

  std::optional<World> world_;
  Text problem_;
  std::optional<Pair> only_;
  std::vector<int> kinds_;
  std::vector<std::string> names_;  // Of the kinds. The world does not hear of a rename.
  BodyId firstId_ = 0;
  Bounds bounds_;
  double stepsOwed_ = 0;
  std::deque<Event> log_;
  std::vector<Notification> fresh_;
  std::size_t notificationCount_ = 0;
};

}  // namespace masklab::ui
