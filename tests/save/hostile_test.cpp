#include <gmock/gmock.h>

#include "support/hostile_files.hpp"

namespace inglewold {
namespace {

// The fuzzer's worlds must be small. This changes a whole town, where every trade is at work.
// --gtest_random_seed tries others.
TEST(HostileSaves, ATownWithAnyNumbersChangedIsRefusedOrPlays) {
  Simulation town(new_town(1), true, 1);
  Random random{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
  int accepted = 0;
  constexpr int kTries = 30;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    town.run(random.below(1000));
    State state = town.world();
    change_some_numbers(state, random);
    accepted += try_hostile_file("W" + encode_world(state, *game_content())) ? 1 : 0;
  }
  EXPECT_GT(accepted, 0);
  EXPECT_LT(accepted, kTries);
}

}  // namespace
}  // namespace inglewold
