#include "scale.hpp"

#include <numeric>

#include "core/folders.hpp"
#include "sim/founding.hpp"
#include "sim/simulation.hpp"
#include "terrain/valley.hpp"

namespace inglewold {

World copies_of_town(int copies) {
  constexpr std::uint64_t kSeed = 1;
  const auto content = std::make_shared<const Content>(load_content(data_folder()));
  const Scenario town = load_scenario(data_folder() / "scenarios/town.toml", *content);
  return found_world(content, town, generate_repeating_valley(kSeed, kPlotTiles), kSeed, copies);
}

TownDay live_a_day(int copies) {
  Simulation simulation(copies_of_town(copies), false, 0);
  const World& world = simulation.world();
  const int people = world.people.size();
  const double began_ms = cpu_time_ms();
  simulation.run(kTicksPerDay);
  return {.people = people,
          .cpu_ms = cpu_time_ms() - began_ms,
          .p999_tick_ms = simulation.costs().tick_times.percentile_ms(99.9),
          .routes = simulation.counts().routes_planned,
          .goods = std::reduce(world.ledger.produced.begin(), world.ledger.produced.end()),
          .longest_wait_ticks = simulation.counts().longest_route_wait,
          .allocations = simulation.costs().allocations};
}

}  // namespace inglewold
