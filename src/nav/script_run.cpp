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

/// Takes steps off the front until each of the routes is filled in, and returns those that were.
std::span<const std::vector<Tile>> answer_queries(const RouteScript& script, ScriptSteps& steps,
                                                  Router& router, RouteSearch& search,
                                                  std::span<std::vector<Tile>> routes) {
  std::size_t answered = 0;
  for (; !steps.empty() && answered < routes.size(); steps = steps.subspan(1)) {
    if (const auto* query = std::get_if<RouteScript::Query>(&steps.front())) {
      router.repair();
      search.find(router, query->start, query->goal, routes[answered++]);
    } else {
      script.apply(std::get<RouteScript::Edit>(steps.front()),
                   [&](Tile tile, std::uint8_t cost) { router.set_cost(tile, cost); });
    }
  }
  return routes.first(answered);
}

ScriptCosts run_on_this_thread(const RouteScript& script, const RouteTaker& take,
                               Instructions instructions) {
  ScriptCosts costs;
  ScriptSteps steps = script.steps;
  double began_ms = cpu_time_ms();
  Router router = prepare_router(script, steps, instructions);
  costs.prepare_ms = cpu_time_ms() - began_ms;
  RouteSearch search;
  // Reading the clock is a system call, so it is read once for a few queries.
  std::array<std::vector<Tile>, 10> room;
  while (!steps.empty()) {
    began_ms = cpu_time_ms();
    const auto routes = answer_queries(script, steps, router, search, room);
    costs.queries_ms += cpu_time_ms() - began_ms;
    for (const std::vector<Tile>& route : routes) {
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
