// A large world moves its bodies about in memory, and reuses the places of removed ones.
#include <random>

#include "world_fixtures.h"

namespace masklab::test {
namespace {

constexpr int kBodies = 3000;

Body bodyAt(int number, Vec2 position) {
  Body body = {.name = std::to_string(number), .position = position};
  // One kind of four collides with itself, and all notify.
  body.set(Field::Category, 1U << (number % 4));
  body.set(Field::Collision, number % 4 == 0 ? 1 : 0);
  body.set(Field::Contact, kAllBits);
  return body;
}

Pairs notifyingPairs(const World& world) {
  Pairs pairs;
  for (const Touch& touch : world.touches()) {
    if (touch.verdict.notifies()) pairs.emplace(touch.a, touch.b);
  }
  return pairs;
}

TEST(LargeWorld, NotifiesOfWhatTouchesThroughRemovalsAndChanges) {
  std::mt19937 random(1);
  const auto anywhere = [&] {
    return Vec2{static_cast<double>(random() % 3000) / 10,
                static_cast<double>(random() % 200) / 10};
  };
  World world = worldOf(R"({"bodies": []})");
  const auto anyBody = [&] { return world.bodies()[random() % world.bodies().size()]; };
  int added = 0;
  for (; added < kBodies; ++added) ASSERT_TRUE(world.add(bodyAt(added, anywhere())));

  Ledger ledger;
  for (int step = 0; step < 70; ++step) {
    for (int change = 0; change < 5; ++change) {
      ASSERT_FALSE(world.remove(anyBody()));
      ASSERT_TRUE(world.add(bodyAt(added++, anywhere())));
      ASSERT_FALSE(world.setPosition(anyBody(), anywhere()));
      ASSERT_FALSE(world.setContactTestBitmask(anyBody(), random() % 16));
      const BodyType type = random() % 2 == 0 ? BodyType::Static : BodyType::Dynamic;
      ASSERT_FALSE(world.set(anyBody(), Field::Type, static_cast<FieldValue>(type)));
    }
    const Pairs expected = notifyingPairs(world);
    ledger.record(world.step());
    ASSERT_EQ(ledger.open(), expected) << "step " << step;
  }
  EXPECT_GT(ledger.open().size(), kBodies / 4);
}

TEST(LargeWorld, EachNameKeepsItsBody) {
  World world = worldOf(R"({"gravity": [0, 0], "arena": false, "bodies": []})");
  const auto startOf = [](int number) {
    const int row = number / 100;
    return Vec2{2.0 * (number * 37 % 100), 2.0 * row};
  };
  for (int number = 0; number < kBodies; ++number) {
    Body body = bodyAt(number, startOf(number));
    body.velocity = Vec2{0, 3};
    ASSERT_TRUE(world.add(body));
  }
  world.step(40);
  for (int number = 0; number < kBodies; ++number) {
    const Vec2 position = positionOf(world, std::to_string(number));
    ASSERT_EQ(position.x, startOf(number).x) << number;
    ASSERT_NEAR(position.y, startOf(number).y + 2, 1e-3) << number;
  }
}

TEST(LargeWorld, BodiesMayComeAndGoWithoutEndBetweenTwoSteps) {
  World world = worldOf(R"({"bodies": [{"name": "stays", "position": [0, 0.5], "contact": -1}]})");
  world.step();
  for (int number = 0; number < 70000; ++number)
    ASSERT_FALSE(world.remove(*world.add(bodyAt(number, {0, 0.5}))));
  ASSERT_TRUE(world.add(bodyAt(1, {0, 0.5})));
  EXPECT_EQ(run(world, 1), std::vector<std::string>{"begin stays 1"});
}

TEST(LargeWorld, ATallPileFallsAsleepAtItsTrueHeight) {
  constexpr int kRows = 20;
  constexpr int kColumns = 30;
  World world = worldOf(R"({"bodies": []})");
  for (int number = 0; number < kRows * kColumns; ++number) {
    const int row = number / kColumns;
    const Vec2 position = {1.05 * (number % kColumns) + 0.25 * (row % 2), 0.5 + 1.02 * row};
    ASSERT_TRUE(world.add({.name = std::to_string(number), .position = position}));
  }
  world.step(400);
  EXPECT_TRUE(world.atRest());
  EXPECT_NEAR(world.poseOf(world.bodies().back() - kColumns / 2).position.y, kRows - 0.5, 0.027);
}

}  // namespace
}  // namespace masklab::test
