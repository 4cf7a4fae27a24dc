#include "app/reports.hpp"

#include "core/text.hpp"
#include "game/words.hpp"
#include "perf/memory.hpp"
#include "sim/region_census.hpp"

namespace inglewold {
namespace {

template <class Amount>
Json by_good(const Content& content, const std::vector<Amount>& amounts) {
  Json table = Json::object();
  for (const GoodId good : content.goods.ids()) {
    table[content.goods.name(good)] = amounts[good.index];
  }
  return table;
}

Json deaths_by_cause(const Content& content, const Totals& totals) {
  Json table = Json::object();
  const auto add = [&](const std::string& name, Cause cause) {
    table[name] = table.value(name, 0) + totals.deaths[cause];
  };
  for (const NeedId need : content.needs.ids()) {
    if (!content.needs[need].death.empty()) {
      add(content.needs[need].death, need.index);
    }
  }
  add("wounds", kDiedOfWounds);
  add("age", kDiedOfAge);
  return table;
}

Json stalled_systems(const Simulation& simulation) {
  Json names = Json::array();
  for (const Stall& stall : simulation.stalls()) {
    names.push_back(name_of(stall.system));
  }
  return names;
}

Json region_json(const World& world) {
  const RegionSize size = size_of_the_region(world);
  return {{"settlements", size.settlements},
          {"caravans", size.caravans},
          {"named", size.named},
          {"residents", size.residents},
          {"trades", world.region.trades},
          {"coin", world.region.dealings.coin}};
}

Json land_json(const NewGame& game) {
  const Land& land = game.playthrough.world().land;
  const auto by_axis = [](Tile tile) { return Json{{"x", tile.x}, {"y", tile.y}}; };
  Json json{{"tiles", by_axis(land.tiles.size())}, {"camp", by_axis(land.camp())}};
  if (game.scale) {
    json["scale"] = game.scale->real_m_per_game_m;
    json["heightFactor"] = game.scale->height_factor;
  }
  return json;
}

}  // namespace

Json run_json(const NewGame& game, const std::vector<std::string>& audit_failures) {
  const World& world = game.playthrough.world();
  const RunCosts& costs = game.playthrough.simulation().costs();
  const TickCounts& counts = game.playthrough.simulation().counts();
  const Totals totals = Totals(world).since(game.at_first);
  const Timings& times = costs.tick_times;
  const auto ticks_run = static_cast<double>(std::max<std::int64_t>(1, times.count()));
  return {
      {"tick", world.tick},
      {"checksum", hash_text(checksum(world))},
      {"people", world.villagers()},
      {"buildings", world.index.finished_buildings},
      {"births", totals.births},
      {"deaths", totals.all_deaths()},
      {"deathsBy", deaths_by_cause(*world.content, totals)},
      {"commands", game.playthrough.simulation().commands().size()},
      {"stock", by_good(*world.content, totals.stock)},
      {"produced", by_good(*world.content, totals.produced)},
      {"evening",
       {{"fire", totals.evening[0]}, {"trees", totals.evening[1]}, {"stroll", totals.evening[2]}}},
      {"stalledSystems", stalled_systems(game.playthrough.simulation())},
      {"auditFailures", audit_failures},
      {"routes",
       {{"planned", counts.routes_planned}, {"longestWaitTicks", counts.longest_route_wait}}},
      {"tickMs",
       {{"avg", times.mean_ms()},
        {"p50", times.percentile_ms(50)},
        {"p99", times.percentile_ms(99)},
        {"p999", times.percentile_ms(99.9)},
        {"max", times.max_ms()}}},
      {"allocs", {{"perTickAvg", static_cast<double>(costs.allocations) / ticks_run}}},
      {"rssPeakBytes", peak_resident_bytes()},
      {"region", region_json(world)},
      {"land", land_json(game)}};
}

void print_run_report(const NewGame& game, const std::vector<std::string>& audit_failures,
                      bool json) {
  if (json) {
    print_json(run_json(game, audit_failures));
    return;
  }
  const World& world = game.playthrough.world();
  const RunCosts& costs = game.playthrough.simulation().costs();
  const TickCounts& counts = game.playthrough.simulation().counts();
  const Totals totals = Totals(world).since(game.at_first);
  print_line(say("Day {}, {} (tick {}), checksum {}", day_number(world.tick),
                 clock_time(world.tick), world.tick, hash_text(checksum(world))));
  print_line(say("People: {}. Births: {}. Deaths: {}. Buildings: {}. Commands: {}.",
                 world.villagers(), totals.births, totals.all_deaths(),
                 world.index.finished_buildings, game.playthrough.simulation().commands().size()));
  for (const GoodId good : world.content->goods.ids()) {
    print_line(say("{}: {} in stock, {} produced.", translated(world.content->goods[good].label),
                   totals.stock[good.index], totals.produced[good.index]));
  }
  if (const RegionSize size = size_of_the_region(world); size.settlements > 0) {
    print_line(say("The region: {} settlements, {} residents, {} caravans and {} trades.",
                   size.settlements, size.residents, size.caravans, world.region.trades));
  }
  print_line(say("Routes planned: {}. A tick took {:.2f} µs on average, and {:.2f} ms at worst.",
                 counts.routes_planned, 1000 * costs.tick_times.mean_ms(),
                 costs.tick_times.max_ms()));
  for (const Stall& stall : game.playthrough.simulation().stalls()) {
    print_line(say("The system \"{}\" stalled at tick {}: {}", name_of(stall.system), stall.since,
                   stall.cause));
  }
  for (const std::string& failure : audit_failures) {
    print_line(say("The audit failed at {}", failure));
  }
}

}  // namespace inglewold
