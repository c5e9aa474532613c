#include "world/placement.h"

#include <algorithm>
#include <cmath>

#include "masklab/judge.h"
#include "world/rigid_body.h"

namespace masklab {
namespace {

constexpr double kSpacing = 1.25;  // From centre to centre, in sizes.
constexpr double kStagger = 0.15;  // Keeps both of two bodies in view when they overlap.
constexpr double kDrop = 0.75;     // Metres between falling bodies and what is below them.
constexpr double kSecondsToMeet = 0.75;
constexpr int kTallestColumn = 20;
constexpr int kLongestSingleColumn = 4;

using Starts = std::vector<Start*>;

Vec2 halfExtentOf(const Start& start) {
  return halfExtentOf(start.body->shape.value_or(Shape{}), start.body->angle.value_or(0));
}

int columnsFor(int count) {
  const int square = static_cast<int>(std::ceil(std::sqrt(count)));
  return std::max(square, (count + kTallestColumn - 1) / kTallestColumn);
}

void spreadFromPosition(Start& start, Vec2 position) {
  const int columns = columnsFor(start.body->count);
  const int row = start.copy / columns;
  const Vec2 half = halfExtentOf(start);
  start.position = {position.x + outward(start.copy % columns) * kSpacing * 2 * half.x,
                    position.y + row * kSpacing * 2 * half.y};
}

// Bodies that do not fall can only meet by overlapping from the start. Kinds lie over each other,
// and so do the copies of one kind, by a half.
void overlapAt(Vec2 point, const Starts& fixed) {
  int side = fixed.size() > 1 ? -1 : 0;
  for (Start* start : fixed) {
    if (start->copy == 0 && start != fixed.front()) side = -side;
    const int columns = columnsFor(start->body->count);
    const int row = start->copy / columns;
    const Vec2 half = halfExtentOf(*start);
    start->position = {point.x + (side * 0.5 + outward(start->copy % columns)) * half.x,
                       point.y + row * half.y};
  }
}

// How many pairs meet if the bodies drop in a column, from the bottom up in this order. Each
// passes what lies on top until it comes to a body that stops it.
int meetingsOf(const Starts& column, Engine engine) {
  std::array<int, kLongestSingleColumn> levels = {};
  int meetings = 0;
  for (std::size_t upper = 0; upper < column.size(); ++upper) {
    const Filter falling = filterOf(engine, *column[upper]->body);
    for (std::size_t lower = 0; lower < upper; ++lower) {
      if (judge(engine, falling, filterOf(engine, *column[lower]->body)).aAffected) {
        levels[upper] = std::max(levels[upper], levels[lower] + 1);
      }
    }
    for (std::size_t lower = 0; lower < upper; ++lower) {
      meetings += levels[lower] + 1 >= levels[upper] ? 1 : 0;
    }
  }
  return meetings;
}

Starts orderWithMostMeetings(Starts column, Engine engine) {
  Starts best = column;
  while (std::next_permutation(column.begin(), column.end())) {
    if (meetingsOf(column, engine) > meetingsOf(best, engine)) best = column;
  }
  return best;
}

// Every kind's first copy, then every kind's second and so on, so that kinds mingle.
Starts mingled(const Starts& starts) {
  Starts order;
  for (Start* start : starts) {
    if (start->copy == 0) order.push_back(start);
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (order[i]->copy + 1 < order[i]->body->count) order.push_back(order[i] + 1);
  }
  return order;
}

void stackInColumns(const Starts& falling, const Stage& stage) {
  const int count = static_cast<int>(falling.size());
  const bool few = count <= kLongestSingleColumn;
  const Starts order = few ? orderWithMostMeetings(falling, stage.engine) : mingled(falling);
  const int columns = few ? 1 : std::min(columnsFor(count), (count + 2) / 3);
  const int rows = (count + columns - 1) / columns;

  double pitch = 0;
  for (const Start* start : order) pitch = std::max(pitch, kSpacing * 2 * halfExtentOf(*start).x);
  double bottom = 0;
  for (int i = 0; i < count; ++i) {
    if (i % rows == 0) bottom = stage.clearAbove;
    const Vec2 half = halfExtentOf(*order[i]);
    const double stagger = count == 1 ? 0 : (i % rows % 2 == 0 ? -kStagger : kStagger) * 2 * half.x;
    order[i]->position = {stage.meetingPoint.x + outward(i / rows) * pitch + stagger,
                          bottom + kSpacing * half.y};
    bottom += kSpacing * 2 * half.y;
  }
}

bool dropsToFloor(const Stage& stage) {
  return stage.arena && stage.gravity.x == 0 && stage.gravity.y <= -1;
}

// How far a velocity and gravity carry a body before the meeting.
Vec2 travel(Vec2 velocity, const Stage& stage, bool falling) {
  const double fall = falling ? kSecondsToMeet * kSecondsToMeet / 2 : 0;
  return {velocity.x * kSecondsToMeet + stage.gravity.x * fall,
          velocity.y * kSecondsToMeet + stage.gravity.y * fall};
}

Vec2 pointOnPath(const Start& start, const Stage& stage, bool falling) {
  if (falling && dropsToFloor(stage)) {
    return {start.position.x, std::min(start.position.y, stage.meetingPoint.y)};
  }
  const Vec2 moved = travel(start.velocity, stage, falling);
  return {start.position.x + moved.x, start.position.y + moved.y};
}

// Sends a body through the meeting point. One with a velocity of its own starts further back; the
// others are thrown there, unless they fall there anyway.
void aim(Start& start, const Stage& stage, bool falling) {
  const bool drops = falling && dropsToFloor(stage);
  const Vec2 moved = travel(start.velocity, stage, falling);
  const Vec2 ideal = {start.position.x - moved.x, stage.meetingPoint.y - moved.y};
  if (start.velocity != Vec2{}) {
    start.position = {ideal.x, drops ? start.position.y : ideal.y};
  } else if (falling && !drops && !start.body->velocity) {
    start.velocity = {(ideal.x - start.position.x) / kSecondsToMeet,
                      (ideal.y - start.position.y) / kSecondsToMeet};
  }
}

}  // namespace

Vec2 halfExtentOf(const Shape& shape, double angle) {
  const b2Rot turn(shape.kind == Shape::Kind::Box ? static_cast<float>(angle) : 0);
  const double along = std::abs(turn.c) / 2;
  const double across = std::abs(turn.s) / 2;
  return {along * shape.width + across * shape.height, across * shape.width + along * shape.height};
}

std::vector<Start> place(std::span<const Body> bodies, Stage stage) {
  const auto typeOf = [&](const Start& start) {
    return infoOf(stage.engine).nearestType(start.body->type());
  };
  std::vector<Start> starts;
  for (const Body& body : bodies) {
    for (int copy = 0; copy < body.count; ++copy) {
      Start& start = starts.emplace_back(Start{&body, copy, {}, {}});
      if (typeOf(start) != BodyType::Static) start.velocity = body.velocity.value_or(Vec2{});
    }
  }

  Starts placed;
  Starts fixed;
  Starts falling;
  for (Start& start : starts) {
    const std::optional<Vec2>& position = start.body->position;
    if (position) spreadFromPosition(start, *position);
    (position ? placed : falls(typeOf(start)) ? falling : fixed).push_back(&start);
  }

  if (!placed.empty())
    stage.meetingPoint = pointOnPath(*placed[0], stage, falls(typeOf(*placed[0])));
  overlapAt(stage.meetingPoint, fixed);
  for (Start* start : fixed) aim(*start, stage, false);
  if (falling.empty()) return starts;

  if (!dropsToFloor(stage)) stage.clearAbove = std::max(stage.clearAbove, stage.meetingPoint.y);
  placed.insert(placed.end(), fixed.begin(), fixed.end());
  for (const Start* start : placed) {
    const Vec2 half = halfExtentOf(*start);
    if (falling.size() > kLongestSingleColumn ||
        std::abs(start->position.x - stage.meetingPoint.x) < half.x + halfExtentOf(*falling[0]).x) {
      stage.clearAbove = std::max(stage.clearAbove, start->position.y + half.y + kDrop);
    }
  }
  stackInColumns(falling, stage);
  for (Start* start : falling) aim(*start, stage, true);
  return starts;
}

}  // namespace masklab
