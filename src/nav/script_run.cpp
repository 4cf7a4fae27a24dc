#include "nav/script_run.hpp"

#include <oneapi/tbb/task_arena.h>

#include "nav/route_search.hpp"
#include "perf/timings.hpp"

namespace inglewold {
namespace {

using ScriptSteps = std::span<const std::variant<RouteScript::Query, RouteScript::Edit>>;

/// Takes the edits off the front of the steps.
Router prepare_router(const RouteScript& script, ScriptSteps& steps, Instructions instructions) {
  CostGrid map = script.map;
  for (; !steps.empty() && std::holds_alternative<RouteScript::Edit>(steps.front());
       steps = steps.subspan(1)) {
    script.apply(std::get<RouteScript::Edit>(steps.front()),
                 [&](Tile tile, std::uint8_t cost) { map[tile] = cost; });
  }
  Router router(std::move(map), instructions);
  router.prepare_long_routes();
  return router;
}

ScriptCosts run_on_this_thread(const RouteScript& script, const RouteTaker& take,
                               Instructions instructions) {
  ScriptCosts costs;
  ScriptSteps steps = script.steps;
  const double began_ms = cpu_time_ms();
  Router router = prepare_router(script, steps, instructions);
  RouteSearch search;
  std::vector<Tile> route;
  costs.prepare_ms = cpu_time_ms() - began_ms;
  for (const auto& step : steps) {
    const double step_began_ms = cpu_time_ms();
    const auto* query = std::get_if<RouteScript::Query>(&step);
    if (query != nullptr) {
      router.repair();
      search.find(router, query->start, query->goal, route);
    } else {
      script.apply(std::get<RouteScript::Edit>(step),
                   [&](Tile tile, std::uint8_t cost) { router.set_cost(tile, cost); });
    }
    costs.queries_ms += cpu_time_ms() - step_began_ms;
    if (query != nullptr) {
      ++costs.queries;
      costs.unreachable += route.empty() ? 1 : 0;
      take(route);
    }
  }
  return costs;
}

}  // namespace

ScriptCosts run_route_script(const RouteScript& script, const RouteTaker& take,
                             Instructions instructions) {
  return tbb::task_arena(1).execute([&] { return run_on_this_thread(script, take, instructions); });
}

}  // namespace inglewold
