// Plays a few games on several numbers of threads, and compares them with the golden checksum.

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <exception>
#include <stdexcept>

#include "sim/simulation.hpp"
#include "support/worlds.hpp"

namespace inglewold {
namespace {

constexpr std::uint64_t kGoldenChecksum = 0x4d5fe085583c6f44;

void require(bool holds, const char* otherwise) {
  if (!holds) {
    throw std::runtime_error(otherwise);
  }
}

std::uint64_t outcome_of(const Simulation& game) {
  if (!game.stalls().empty()) {
    throw std::runtime_error("a system stalled: " + game.stalls().front().cause);
  }
  return checksum(game.world());
}

std::uint64_t camp_in_spring(int threads) {
  Simulation game(new_camp(1), true, threads);
  game.run(2 * kTicksPerDay);
  return outcome_of(game);
}

std::uint64_t town_as_winter_comes(int threads) {
  Simulation game(founded_on(new_town(1), kFirstDayOfWinter - 1), true, threads);
  bool hunted = false;
  for (int minute = 0; minute < 2 * kTicksPerDay / kTicksPerMinute; ++minute) {
    game.run(kTicksPerMinute);
    game.world().creatures.for_each(
        [&](CreatureId, const Creature& beast) { hunted = hunted || beast.quarry; });
  }
  require(hunted, "no wolf hunted in the town, so the checksum would not cover wolves");
  return outcome_of(game);
}

/// Only a batch of long trips is shared among threads, so everyone is sent across the map.
std::uint64_t towns_changing_places(int threads) {
  constexpr int kCopies = 9;
  Simulation game(found_world(game_content(), scenario_named("town"),
                              generate_repeating_valley(2, kPlotTiles), 2, kCopies),
                  true, threads);
  const World& world = game.world();
  int sent = 0;
  world.people.for_each([&](PersonId id, const Person& person) {
    const Tile far = world.villages[kCopies - 1 - person.village].centre;
    sent += game.submit(SendPerson{id, far}) ? 0 : 1;
  });
  require(sent > world.people.size() / 2, "too few set out for routes to be planned in parallel");
  game.run(10 * kTicksPerMinute);
  return outcome_of(game);
}

std::uint64_t region_at_trade(int threads) {
  Simulation game(new_region(1), true, threads);
  game.run(4 * kTicksPerDay);
  require(game.world().region.dealings.affairs_ever > 0, "no situation arose in the region");
  return outcome_of(game);
}

bool is_golden_on(int threads) {
  const std::array games{camp_in_spring(threads), town_as_winter_comes(threads),
                         towns_changing_places(threads), region_at_trade(threads)};
  const std::uint64_t all = hash_of(games);
  fmt::print("threads {}: {:#018x} (camp {:016x}, town {:016x}, copies {:016x}, region {:016x})\n",
             threads, all, games[0], games[1], games[2], games[3]);
  return all == kGoldenChecksum;
}

}  // namespace
}  // namespace inglewold

int main() try {
  bool golden = true;
  for (const int threads : {1, 2, 7}) {
    golden = inglewold::is_golden_on(threads) && golden;
  }
  if (!golden) {
    fmt::print(
        "FAILED: the golden checksum is {:#018x}.\n"
        "A deliberate change of the rules or the content needs the new number in\n"
        "tests/golden/main.cpp, and a higher kRulesVersion in src/sim/rules.hpp.\n"
        "If builds or thread counts disagree, it is a fault: look for two random draws in one\n"
        "expression, for floating point in the making of land, or for a race.\n",
        inglewold::kGoldenChecksum);
  }
  return golden ? 0 : 1;
} catch (const std::exception& error) {
  std::printf("FAILED: %s\n", error.what());
  return 1;
}
