#include <set>

#include "core/dump.hpp"
#include "sim/chores.hpp"
#include "sim/inspection.hpp"
#include "sim/steward.hpp"
#include "sim/workplaces.hpp"
#include "support/careless.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(Checksum, DiffersFromSeedToSeed) {
  EXPECT_NE(checksum(new_camp(2)), checksum(new_camp(1)));
}

TEST(Checksum, SeesAChangeInAnyPartOfTheState) {
  Simulation simulation(new_camp(1), true, 1);
  simulation.run(500);
  const std::vector<void (*)(State&)> changes{
      [](State&) {},
      [](State& s) { ++s.tick; },
      [](State& s) { ++s.land.tiles.edit({90, 90}).height_cm; },
      [](State& s) { ++s.resources[s.resources.id_at(s.resources.slot_count() - 1)].ripe_at; },
      [](State& s) { ++s.buildings[s.buildings.id_at(0)].lit_until; },
      [](State& s) { ++s.piles[s.piles.id_at(1)].goods.amount; },
      [](State& s) { s.people[s.people.id_at(7)].route.clear(); },
      [](State& s) { s.route_queue.ask({}); },
      [](State& s) { s.dice.idling.next(); },
      [](State& s) { ++s.villages[0].targets[0]; },
      [](State& s) { ++s.creatures[s.creatures.id_at(0)].wounds; },
      [](State& s) { ++s.people[s.people.id_at(0)].life.story[0].tick; },
      [](State& s) { ++s.ledger.used[0]; },
  };
  std::set<std::uint64_t> checksums;
  for (const auto change : changes) {
    State state = simulation.world();
    change(state);
    checksums.insert(checksum(state));
  }
  EXPECT_EQ(checksums.size(), changes.size());
}

TEST(Checksum, IsLeftAloneByViewsTrialsAndTheStewardsThinking) {
  const World world = new_camp(1);
  const std::uint64_t before = checksum(world);
  WorldView view;
  update_view(world, view);
  inspect(world, {{}, world.people.id_at(0)});
  std::vector<Command> orders;
  steward_commands(world, orders);
  EXPECT_FALSE(orders.empty());
  EXPECT_FALSE(try_command(world, orders.front()).refusal);
  std::vector<Command> again;
  steward_commands(world, again);
  EXPECT_EQ(again, orders);
  EXPECT_EQ(checksum(world), before);
}

TEST(Recording, TheCommandsAloneReplayAStewardsGame) {
  Simulation played(new_camp(3), true, 2);
  played.run(kTicksPerDay);
  ASSERT_GT(played.commands().size(), 5U);
  Simulation replayed(new_camp(3), false, 1);
  for (const RecordedCommand& recorded : played.commands()) {
    replayed.run(recorded.tick - replayed.world().tick);
    ASSERT_FALSE(replayed.submit(recorded.command));
  }
  replayed.run(kTicksPerDay - replayed.world().tick);
  EXPECT_EQ(checksum(replayed.world()), checksum(played.world()));
}

TEST(CarelessPlay, AWorldRebuiltFromItsStateAtAnyTickGoesOnExactlyAlike) {
  expect_property(6, [] {
    Random random{any_seed()};
    Simulation unbroken(any_world(random), false, 1);
    State state = unbroken.world();
    for (int stretch = 0; stretch < 25; ++stretch) {
      Simulation rebuilt(World(game_content(), state), false, 1);
      for (int order = 0; order < 8; ++order) {
        const Command command = any_command(unbroken.world(), random);
        RC_ASSERT(unbroken.submit(command) == rebuilt.submit(command));
        const Tick ticks = random.below(150);
        unbroken.run(ticks);
        rebuilt.run(ticks);
      }
      state = rebuilt.world();
      RC_ASSERT(checksum(state) == checksum(unbroken.world()));
    }
  });
}

TEST(CarelessPlay, NeverLosesGoodsLeaksAClaimOrStrandsAnyone) {
  expect_property(8, [] {
    Random random{any_seed()};
    Simulation simulation(any_world(random), random.below(2) == 0, 1);
    for (int order = 1; order <= 500; ++order) {
      simulation.run(random.below(80));
      simulation.submit(any_command(simulation.world(), random));
      if (order % 20 == 0) {
        RC_ASSERT(audit(simulation.world()) == std::vector<std::string>{});
        inspect(simulation.world(), {{}, simulation.world().people.id_at(0)});
      }
    }
    RC_ASSERT(simulation.commands().size() > 100U);
    RC_ASSERT(simulation.stalls().empty());
  });
}

bool has_work_for(const World& world, const Person& person) {
  const auto has_a_piece = [&](Chore chore) {
    return find_chore(world, chore, seeker_of(person)).has_value();
  };
  const auto is_hiring = [&](const auto& entry) {
    const BuildingLinks& links = world.links(entry.id);
    return links.pinned.empty() && std::ssize(links.workers) < world.buildings[entry.id].workers &&
           !work_at(world, entry.id, seeker_of(person)).reason;
  };
  return std::ranges::any_of(kChores, has_a_piece) ||
         std::ranges::any_of(world.holdings(0).workplaces, is_hiring);
}

/// Just after a round of assignment.
bool someone_has_missed_work(const World& world) {
  return period_of_day(world) == Period::kWork &&
         std::ranges::any_of(world.holdings(0).awaiting_work, [&](PersonId id) {
           const Person& person = world.people[id];
           return person.task.reason.code == ReasonCode::kNoWork && has_work_for(world, person);
         });
}

TEST(CarelessPlay, NobodyStaysIdleWhileThereIsWorkThatTheyWereNotToldOf) {
  expect_property(8, [] {
    Random random{any_seed()};
    Simulation simulation(any_world(random), false, 1);
    const World& world = simulation.world();
    for (int round = 1; round <= 600; ++round) {
      if (round % 30 == 0) {
        simulation.submit(any_command(world, random));
      }
      simulation.run(10 * random.between(1, 5));
      // What has only just come up is given out in the next round or two.
      for (int rounds = 0; someone_has_missed_work(world); ++rounds) {
        RC_ASSERT(rounds < 4);
        simulation.run(10);
      }
    }
  });
}

TEST(Steward, HousesAndFeedsEveryoneOnAnySeed) {
  expect_property(6, [] {
    Simulation simulation(new_camp(any_seed(), *rc::gen::inRange(64, 130)), true, 1);
    simulation.run(5 * kTicksPerDay);
    const World& world = simulation.world();
    RC_ASSERT(world.people.size() >= 8);
    RC_ASSERT(world.holdings(0).beds >= 8);
    RC_ASSERT(hours_of_food(world, 0) > 48);
    RC_ASSERT(world.buildings[world.buildings.id_at(0)].lit_until > world.tick);
  });
}

TEST(Audit, NoticesLostGoodsAStaleIndexAndSomeoneWhoWillNeverWake) {
  Field field(1);
  field.person().load = {good("wood"), 3};
  EXPECT_THAT(audit(field.world), Contains(HasSubstr("should be 0 wood, but there is 3")));
  field.person().tile = {2, 2};
  EXPECT_THAT(audit(field.world), Contains(HasSubstr("index \"people\"")));
  field.person().wake_at = 99;
  EXPECT_THAT(audit(field.world), Contains(HasSubstr("person 0 is stuck")));
  field.world.router.set_cost({5, 5}, kBlocked);
  EXPECT_THAT(audit(field.world), Contains(HasSubstr("router")));
}

TEST(View, OneKeptUpToDateMatchesAFreshOneAndAnOldOneKeepsItsLand) {
  Random random{4};
  Simulation simulation(new_camp(4, 64), true, 1);
  WorldView first;
  update_view(simulation.world(), first);
  const std::uint64_t first_land = hash_of(first.land);
  WorldView kept = first;
  for (int round = 0; round < 150; ++round) {
    simulation.submit(any_command(simulation.world(), random));
    simulation.run(random.below(200));
    WorldView fresh;
    update_view(simulation.world(), fresh);
    update_view(simulation.world(), kept);
    ASSERT_EQ(hash_of(kept.land), hash_of(fresh.land));
    std::size_t figures = 0;
    for (const Tile chunk : fresh.chunks.bounds()) {
      const auto digest = [chunk](const WorldView& view) {
        std::string text;
        for (const BuildingView& seen : view.chunks[chunk].buildings) {
          dump(seen.building, std::to_string(seen.residents), text);
        }
        return std::tuple(hash_of(view.chunks[chunk].resources), hash_of(view.chunks[chunk].piles),
                          text);
      };
      ASSERT_EQ(digest(kept), digest(fresh)) << round;
      figures += kept.figures_in(chunk).size();
    }
    ASSERT_EQ(figures, kept.figures.size());
  }
  EXPECT_EQ(hash_of(first.land), first_land);
  EXPECT_NE(hash_of(kept.land), first_land);
}

TEST(SpatialIndex, FindsWhatAScanFinds) {
  expect_property(30, [] {
    Random random{any_seed()};
    const auto any_place = [&] { return Tile{random.below(200), random.below(200)}; };
    SpatialIndex<Pile> index({200, 200});
    std::vector<Tile> places(random.below(300));
    for (std::uint32_t i = 0; i < places.size(); ++i) {
      index.set_listed({i, 1}, places[i] = any_place(), true);
    }
    const Tile from = any_place();
    const int range = random.below(150);
    PileId scanned;
    for (std::uint32_t i = 0; i < places.size(); i += 3) {
      const int squared = squared_distance(from, places[i]);
      if (scanned ? squared < squared_distance(from, places[scanned.index])
                  : squared <= range * range) {
        scanned = {i, 1};
      }
    }
    RC_ASSERT(index.nearest(from, range, [](PileId id) { return id.index % 3 == 0; }) == scanned);
  });
}

}  // namespace
}  // namespace inglewold
