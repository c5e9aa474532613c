// The running picture of a scene: its world, the clock that drives it, and the log.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "masklab/world.h"
#include "ui/state/framing.h"
#include "ui/state/pair.h"

namespace masklab::ui {

struct Notification {
  Event event;
  std::string a;
  std::string b;
};

class Simulation {
 public:
  static constexpr std::size_t kLogLength = 16;

  // Starts over, with the whole scene or with two bodies alone.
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
  const Bounds& bounds() const { return framing_.bounds; }
  Ray rayOf(const Query& query) const { return query.ray.value_or(framing_.ray); }
  bool crosses(const Ray& ray, int kind) const;  // Where the bodies are now, whatever the filters.

  const std::deque<Event>& log() const { return log_; }  // The newest first.
  std::size_t notificationCount() const { return notificationCount_; }
  std::vector<Notification> takeFresh() { return std::exchange(fresh_, {}); }

  bool playing = true;
  bool slow = false;

 private:
  bool wouldHideChange(const Scene& before, const Scene& after) const;
  bool contradictsLog(const Scene& after) const;
  bool anythingMovesNearby() const;

  std::optional<World> world_;
  Text problem_;
  std::optional<Pair> only_;
  std::vector<int> kinds_;
  std::vector<std::string> names_;  // Of the kinds. The world does not hear of a rename.
  BodyId firstId_ = 0;
  Framing framing_;
  double stepsOwed_ = 0;
  std::deque<Event> log_;
  std::vector<Notification> fresh_;
  std::size_t notificationCount_ = 0;
};

}  // namespace masklab::ui
