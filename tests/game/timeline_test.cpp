#include "game/timeline.hpp"

#include "support/camp.hpp"

namespace inglewold {
namespace {

TEST(TimelineOfBranches, EachPartsFromTheShownOneWhereTheirSharedPastEnds) {
  Playthrough game(Field(1).world, {}, {.threads = 1}, {.rewind_bytes = 0});
  const auto go_to = [&](int branch, Tick tick) {
    game.seek(branch, tick);
    game.run(game.ticks_to_go());
  };
  game.run(1000);
  for (const auto& [parent, tick] : {std::pair(0, 500), std::pair(1, 700), std::pair(0, 200)}) {
    go_to(parent, tick);
    game.take_over();
    game.run(1000 - tick);
  }
  const auto partings_from = [&](int branch) {
    go_to(branch, 900);
    Timeline timeline;
    timeline.follow(game);
    std::vector<Tick> ticks(timeline.branches.size());
    std::ranges::transform(timeline.branches, ticks.begin(), &Timeline::Span::shared_until);
    return ticks;
  };
  EXPECT_THAT(partings_from(0), testing::ElementsAre(1000, 500, 500, 200));
  EXPECT_THAT(partings_from(2), testing::ElementsAre(500, 700, 1000, 200));
  EXPECT_THAT(partings_from(3), testing::ElementsAre(200, 200, 200, 1000));
}

}  // namespace
}  // namespace inglewold
