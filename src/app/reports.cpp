#include "app/reports.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "perf/memory.hpp"
#include "ui/words.hpp"

namespace inglewold {
namespace {

using Json = nlohmann::ordered_json;

std::string checksum_text(const World& world) {
  return fmt::format("{:016x}", checksum(world));
}

template <class Amount>
Json by_good(const Content& content, const std::vector<Amount>& amounts) {
  Json table = Json::object();
  for (const GoodId good : content.goods.ids()) {
    table[content.goods.name(good)] = amounts[good.index];
  }
  return table;
}

Json deaths_by_cause(const World& world) {
  Json table = Json::object();
  for (const NeedId need : world.content->needs.ids()) {
    if (const std::string& cause = world.content->needs[need].death; !cause.empty()) {
      table[cause] = table.value(cause, 0) + world.ledger.deaths[need.index];
    }
  }
  return table;
}

Json land_json(const NewGame& game) {
  const Land& land = game.simulation.world().land;
  Json json{{"tiles", {land.tiles.size().x, land.tiles.size().y}},
            {"camp", {land.camp().x, land.camp().y}}};
  if (game.scale) {
    json["scale"] = game.scale->real_m_per_game_m;
    json["heightFactor"] = game.scale->height_factor;
  }
  return json;
}

Json run_json(const NewGame& game, const std::vector<std::string>& audit_failures) {
  const World& world = game.simulation.world();
  const RunCosts& costs = game.simulation.costs();
  const Timings& times = costs.tick_times;
  const auto ticks_run = static_cast<double>(std::max<std::int64_t>(1, times.count()));
  return {{"tick", world.tick},
          {"checksum", checksum_text(world)},
          {"people", world.people.size()},
          {"buildings", world.index.finished_buildings},
          {"deaths", world.ledger.total_deaths()},
          {"deathsBy", deaths_by_cause(world)},
          {"commands", game.simulation.commands().size()},
          {"stock", by_good(*world.content, world.index.stock)},
          {"produced", by_good(*world.content, world.ledger.produced)},
          {"auditFailures", audit_failures},
          {"routes",
           {{"planned", costs.counts.routes_planned},
            {"longestWaitTicks", costs.counts.longest_route_wait}}},
          {"tickMs",
           {{"avg", times.mean_ms()},
            {"p50", times.percentile_ms(50)},
            {"p99", times.percentile_ms(99)},
            {"p999", times.percentile_ms(99.9)},
            {"max", times.max_ms()}}},
          {"allocs", {{"perTickAvg", static_cast<double>(costs.allocations) / ticks_run}}},
          {"rssPeakBytes", peak_resident_bytes()},
          {"land", land_json(game)}};
}

void print_line(const std::string& line) {
  fmt::print("{}\n", line);
}

}  // namespace

void print_run_report(const NewGame& game, const std::vector<std::string>& audit_failures,
                      bool json) {
  if (json) {
    print_line(run_json(game, audit_failures).dump());
    return;
  }
  const World& world = game.simulation.world();
  const RunCosts& costs = game.simulation.costs();
  print_line(say("Day {}, {} (tick {}), checksum {}", day_number(world.tick),
                 clock_time(world.tick), world.tick, checksum_text(world)));
  print_line(say("People: {}. Deaths: {}. Buildings: {}. Commands: {}.", world.people.size(),
                 world.ledger.total_deaths(), world.index.finished_buildings,
                 game.simulation.commands().size()));
  for (const GoodId good : world.content->goods.ids()) {
    print_line(say("{}: {} in stock, {} produced.", translated(world.content->goods[good].label),
                   world.index.stock[good.index], world.ledger.produced[good.index]));
  }
  print_line(say("Routes planned: {}. A tick took {:.2f} µs on average, and {:.2f} ms at worst.",
                 costs.counts.routes_planned, 1000 * costs.tick_times.mean_ms(),
                 costs.tick_times.max_ms()));
  for (const std::string& failure : audit_failures) {
    print_line(say("The audit failed at {}", failure));
  }
}

void print_shot_report(const World& world, const FrameReport& frame, const std::string& path,
                       bool json) {
  if (json) {
    print_line(Json{{"tick", world.tick},
                    {"checksum", checksum_text(world)},
                    {"draws", frame.counts.draws},
                    {"triangles", frame.counts.triangles},
                    {"figures", frame.figures},
                    {"detailedFigures", frame.detailed_figures}}
                   .dump());
  } else {
    print_line(say("{}: day {}, {}; {} draws, {} triangles.", path, day_number(world.tick),
                   clock_time(world.tick), frame.counts.draws, frame.counts.triangles));
  }
}

}  // namespace inglewold
