#include "scale.hpp"

#include <numeric>

#include "core/folders.hpp"
#include "sim/founding.hpp"
#include "sim/region_jobs.hpp"
#include "sim/simulation.hpp"
#include "terrain/valley.hpp"

namespace inglewold {
namespace {

constexpr std::uint64_t kScaleSeed = 1;
constexpr Tick kMonth = 30 * kTicksPerDay;

double month_ms(Simulation& simulation) {
  const double began_ms = cpu_time_ms();
  simulation.run(kMonth);
  return cpu_time_ms() - began_ms;
}

double month_of_jobs_ms(World world) {
  const double began_ms = cpu_time_ms();
  for (; world.tick < kMonth; ++world.tick) {
    work_off_jobs(world, world.content->region.jobs_a_tick);
  }
  return cpu_time_ms() - began_ms;
}

}  // namespace

RegionMonth trade_for_a_month(int times_as_large) {
  const auto content = std::make_shared<const Content>(load_content(data_folder()));
  Scenario scenario = load_scenario(data_folder() / "scenarios/region.toml", *content);
  const RegionSize usual = scenario.region.value_or(RegionSize{});
  scenario.region = RegionSize{usual.settlements * times_as_large, usual.caravans * times_as_large,
                               usual.named * times_as_large, usual.residents * times_as_large};
  const Land land = generate_valley(kScaleSeed, scenario.tiles);
  Simulation simulation(found_world(content, scenario, land, kScaleSeed), true, 0);
  RegionMonth month{.cpu_ms = month_ms(simulation)};
  month.trades = simulation.world().region.trades;
  scenario.settlers = 0;
  month.region_alone_ms = month_of_jobs_ms(found_world(content, scenario, land, kScaleSeed));
  return month;
}

double town_month_ms(int copies) {
  Simulation simulation(copies_of_town(copies), false, 0);
  return month_ms(simulation);
}

World copies_of_town(int copies) {
  const auto content = std::make_shared<const Content>(load_content(data_folder()));
  const Scenario town = load_scenario(data_folder() / "scenarios/town.toml", *content);
  return found_world(content, town, generate_repeating_valley(kScaleSeed, kPlotTiles), kScaleSeed,
                     copies);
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
