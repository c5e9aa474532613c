#include <gtest/gtest.h>

#include <filesystem>

#include "../fuzz/properties.h"
#include "fixtures.h"

namespace masklab {
namespace {

// Each seed as it is, cut short at every length, and with a few bytes swapped about.
void replay(const std::string& folder, fuzz::Violation (*check)(std::string_view)) {
  int seeds = 0;
  for (const auto& entry : std::filesystem::directory_iterator(MASKLAB_TEST_DATA "/" + folder)) {
    const std::string seed = test::readData(folder + "/" + entry.path().filename().string());
    ++seeds;
    for (std::size_t size = 0; size <= seed.size(); ++size) {
      ASSERT_STREQ(check(seed.substr(0, size)), nullptr) << seed.substr(0, size);
    }
    test::Random random(seed.size());
    for (int round = 0; round < 100; ++round) {
      std::string mutant = seed;
      const int size = static_cast<int>(seed.size());
      const int from = random.below(size);
      mutant[random.below(size)] = seed[from];
      ASSERT_STREQ(check(mutant), nullptr) << mutant;
    }
  }
  EXPECT_GT(seeds, 0);
}

TEST(FuzzSeeds, ScenesKeepEveryProperty) { replay("fuzz/scene", fuzz::checkScene); }
TEST(FuzzSeeds, MasksKeepEveryProperty) { replay("fuzz/mask", fuzz::checkMask); }

}  // namespace
}  // namespace masklab
