// The figures of docs/performance.md, each beside Boost.Graph's A* in the same run.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <map>
#include <set>

#include "comparison.hpp"
#include "core/files.hpp"
#include "perf/memory.hpp"
#include "road_town.hpp"
#include "saving.hpp"
#include "scale.hpp"

namespace inglewold {
namespace {

constexpr std::array<const char*, 4> kHeadlineMaps{"brc202d", "AR0011SR", "Aftershock",
                                                   "Milan_0_1024"};
/// The peer's mean on this map is the unit of time, a "peer route".
constexpr const char* kYardstickMap = "Aftershock";
constexpr std::size_t kQueriesOfAMap = 300;

/// A folder of Moving AI's maps. Each is compared once, when it is first needed.
class PublicMaps {
 public:
  explicit PublicMaps(std::filesystem::path folder) : folder_(std::move(folder)) {
    for (const char* name : kHeadlineMaps) {
      require_readable_file(folder_ / fmt::format("{}.map.scen", name));
    }
  }

  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
      if (entry.path().extension() == ".map") {
        names.insert(entry.path().stem());
      }
    }
    return names;
  }

  const Comparison& operator[](const std::string& name) {
    if (!compared_.contains(name)) {
      const ScriptFiles files{folder_ / (name + ".map.scen"), folder_ / (name + ".map")};
      compared_[name] = compare_routers(sample_of(read_route_script(files), kQueriesOfAMap));
    }
    return compared_[name];
  }

  double peer_route_ms() { return (*this)[kYardstickMap].peer_us / 1000; }

 private:
  std::filesystem::path folder_;
  std::map<std::string, Comparison> compared_;
};

using Figures = std::map<std::string, double>;

Figures route_figures(const Comparison& routes, PublicMaps& maps) {
  return {{"us", routes.our_us},
          {"portableUs", routes.portable_us},
          {"boostUs", routes.peer_us},
          {"timesBoost", routes.speed_up()},
          {"meanExcess%", 100 * routes.mean_excess},
          {"worstExcess%", 100 * routes.worst_excess},
          {"preparePeerRoutes", routes.prepare_ms / maps.peer_route_ms()}};
}

Figures headline_figures(PublicMaps& maps) {
  double product = 1;
  for (const char* name : kHeadlineMaps) {
    product *= maps[name].speed_up();
  }
  return {{"timesBoost", std::pow(product, 1.0 / kHeadlineMaps.size())}};
}

Figures scale_figures(int copies, PublicMaps& maps) {
  const TownDay day = live_a_day(copies);
  const std::int64_t peak_mib = peak_resident_bytes() >> 20;
  return {{"people", day.people},
          {"personDayPeerRoutes", day.cpu_ms / day.people / maps.peer_route_ms()},
          {"p999TickPeerRoutes", day.p999_tick_ms / maps.peer_route_ms()},
          {"routesPerPerson", static_cast<double>(day.routes) / day.people},
          {"goodsPerCopy", static_cast<double>(day.goods) / copies},
          {"longestWaitTicks", day.longest_wait_ticks},
          {"allocations", static_cast<double>(day.allocations)},
          {"processPeakMiB", static_cast<double>(peak_mib)}};
}

Figures region_figures() {
  const RegionMonth usual = trade_for_a_month(1);
  const RegionMonth large = trade_for_a_month(10);
  return {{"overTownOf486", usual.cpu_ms / town_month_ms(9)},
          {"tenfoldOverUsual", large.cpu_ms / usual.cpu_ms},
          {"tenfoldOverUsualAlone", large.region_alone_ms / usual.region_alone_ms},
          {"aloneShare", usual.region_alone_ms / usual.cpu_ms},
          {"trades", static_cast<double>(usual.trades)},
          {"tenfoldTrades", static_cast<double>(large.trades)}};
}

Figures saving_figures(int copies) {
  const KeepingCosts costs = keep_a_town(copies);
  return {{"pauseMs", costs.longest_pause_ms},
          {"pauseTicks", costs.longest_pause_ms / costs.tick_ms},
          {"loadMs", costs.load_ms},
          {"jumpOverLoadAndDay",
           costs.longest_jump_ms / (costs.load_ms + kTicksPerDay * costs.tick_ms)},
          {"saveKiB", static_cast<double>(costs.save_bytes) / 1024}};
}

/// A measurement times its own parts, so it runs once, and its figures are the counters.
void add_benchmark(const std::string& name, const std::function<Figures()>& measure) {
  const auto run = [measure](benchmark::State& state) {
    while (state.KeepRunning()) {
      for (const auto& [figure, value] : measure()) {
        state.counters[figure] = value;
      }
    }
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns it.
  benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Unit(benchmark::kSecond);
}

void run_benchmarks(PublicMaps maps) {
  for (const std::string& name : maps.names()) {
    add_benchmark("routes/" + name, [&maps, name] { return route_figures(maps[name], maps); });
  }
  add_benchmark("routes/headline", [&] { return headline_figures(maps); });
  for (const bool grows : {false, true}) {
    add_benchmark(grows ? "routes/growing_town" : "routes/town", [&maps, grows] {
      return route_figures(compare_routers(road_town(1, grows)), maps);
    });
  }
  for (const int copies : {9, 100, 1000}) {
    add_benchmark(fmt::format("scale/{}", copies),
                  [&maps, copies] { return scale_figures(copies, maps); });
  }
  add_benchmark("region", region_figures);
  for (const int copies : {1, 100, 1000}) {
    add_benchmark(fmt::format("saves/{}", copies), [copies] { return saving_figures(copies); });
  }
  benchmark::RunSpecifiedBenchmarks();
}

}  // namespace
}  // namespace inglewold

int main(int count, char** arguments) {
  benchmark::Initialize(&count, arguments);
  try {
    if (count != 2) {
      throw std::invalid_argument("name one folder, which holds Moving AI's maps and scenarios");
    }
    inglewold::run_benchmarks(inglewold::PublicMaps(arguments[1]));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "inglewold_bench: %s\n", error.what());
    return 2;
  }
  return 0;
}
