#include "support/property.hpp"
#include "town_in_a_folder.hpp"

namespace inglewold {
namespace {

using Rewinding = KeptGames;

TEST_F(Rewinding, AnyMomentIsJustAsItWasWhateverTheBudget) {
  for (const std::size_t budget : {0U, 150'000U, 1U << 26U}) {
    Random random{budget};
    Playthrough game(new_camp(1, 64), {}, kStewarded, keeping(budget));
    std::vector<std::pair<Tick, std::uint64_t>> moments;
    while (game.world().tick < 3 * kTicksPerDay) {
      moments.emplace_back(game.world().tick, checksum(game.world()));
      game.run(random.between(1, 3000));
    }
    const std::uint64_t present = checksum(game.world());
    for (int jump = 0; jump < 8; ++jump) {
      const auto [tick, then] = moments[random.below(static_cast<int>(moments.size()))];
      go_to(game, 0, tick);
      EXPECT_EQ(checksum(game.world()), then) << tick;
      EXPECT_LE(game.rewinder()->keepsakes().bytes(), budget);
    }
    EXPECT_EQ(game.submit(SetTarget{0, good("wood"), 1}).code, ReasonCode::kInThePast);
    go_to(game, 0, kLastTick);
    EXPECT_FALSE(game.is_in_the_past());
    EXPECT_EQ(checksum(game.world()), present);
    EXPECT_FALSE(game.comparisons().divergence);
  }
}

TEST_F(Rewinding, TakingOverStartsABranchAndTheOldFutureIsKept) {
  Playthrough game = start(new_camp(1, 64));
  game.run(kTicksPerDay);
  const std::uint64_t old_future = checksum(game.world());
  go_to(game, 0, 3000);
  game.take_over();
  ASSERT_FALSE(game.submit(SetChorePriority{0, Chore::kFell, kLowestPriority}));
  game.run(kTicksPerDay - 3000);
  const std::uint64_t new_future = checksum(game.world());
  EXPECT_NE(new_future, old_future);

  const Watched latest = watch_file(recording_of(game));
  EXPECT_EQ(latest.checksum, new_future);
  EXPECT_EQ(latest.comparisons.compared, 25);
  go_to(game, 0, kTicksPerDay);
  EXPECT_EQ(checksum(game.world()), old_future);
  game.run(100);
  EXPECT_TRUE(game.is_in_the_past()) << "looking at the old future does not make it the present";
  go_to(game, 1, kTicksPerDay);
  EXPECT_FALSE(game.is_in_the_past());
  EXPECT_EQ(checksum(game.world()), new_future);
  go_to(game, 0, kTicksPerDay);
  game.take_over();
  EXPECT_EQ(watch_file(recording_of(game)).checksum, old_future);
}

TEST_F(Rewinding, AnyMixOfOrdersJumpsSavesAndLoadsLeavesAnExactRecording) {
  expect_property(4, [&] {
    Random random{any_seed()};
    Playthrough game = start(new_camp(1, 64));
    const std::filesystem::path save = quick_save(game);
    for (int step = 0; step < 30; ++step) {
      const int branches = static_cast<int>(game.history()->recording().branches().size());
      const int branch = random.below(branches);
      const std::array<std::function<void()>, 7> acts{
          [&] { game.run(random.below(3000)); },
          [&] { game.run(random.below(3) * kTicksPerHour); },
          [&] { game.submit(SetTarget{0, good("wood"), random.below(99)}); },
          [&] { game.seek(branch, game.world().tick + random.between(-2000, 500)); },
          [&] { game.take_over(); },
          [&] { quick_save(game); },
          [&] { game.load(save); }};
      acts[random.below(acts.size())]();
    }
    game.take_over();
    game.finish_recording();
    const Watched watched = watch_file(recording_of(game));
    RC_ASSERT(watched.checksum == checksum(game.world()));
    RC_ASSERT(!watched.comparisons.divergence && troubles_of(game).empty());
    RC_ASSERT(game.history()->recording().head().began_at == 0);
  });
}

TEST_F(Rewinding, AJumpWithinTheLastYearRunsADayAtMostEvenAfterLoading) {
  std::filesystem::path save;
  {
    Playthrough game = start(new_camp(1, 64));
    game.run((kDaysPerYear + 1) * kTicksPerDay);
    save = quick_save(game);
  }
  Playthrough game = resume(save);
  for (Tick tick = game.world().tick - 1; tick > 0; tick -= kTicksPerDay * 5 / 7) {
    game.seek(0, tick);
    EXPECT_LE(game.ticks_to_go(), kTicksPerDay) << tick;
  }
}

TEST_F(Rewinding, TheTimelineHasTheDeathsOfItsOwnBranch) {
  Playthrough game = start(Field(2).world, {.threads = 1});
  game.run(4 * kTicksPerDay);
  const std::vector<Happening> news = game.history()->line().news;
  ASSERT_EQ(std::ranges::count(news, Event::kDied, &Happening::event), 2);
  go_to(game, 0, news.front().tick);
  game.take_over();
  EXPECT_EQ(game.world().people.size(), 2);
  EXPECT_THAT(game.history()->line().news, testing::IsEmpty());
}

TEST(Keepsakes, ThePastThinsOutWithAgeAndTheLastYearStaysDense) {
  constexpr Tick kYear = kDaysPerYear * kTicksPerDay;
  const auto bytes = std::make_shared<const std::string>(100, 'x');
  Keepsakes keepsakes(3000);
  Branch line{.trails = {0}};
  for (; line.end < 50 * kYear; line.end += kTicksPerDay * 3 / 4) {
    keepsakes.add({{line.end}, bytes});
    keepsakes.thin_out(line, line.end);
  }
  EXPECT_EQ(keepsakes.bytes(), 3000U);
  Tick before = 0;
  for (const Keepsake& one : keepsakes.all()) {
    const Tick age = line.end - before;
    EXPECT_LE(one.moment.tick - before,
              line.end - one.moment.tick < kYear ? kTicksPerDay : age * 2 / 3);
    before = one.moment.tick;
  }
}

}  // namespace
}  // namespace inglewold
