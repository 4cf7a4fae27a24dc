#include "comparison.hpp"

#include <stdexcept>

#include "peer_router.hpp"
#include "perf/timings.hpp"

namespace inglewold {
namespace {

/// Our whole run takes milliseconds, which one interruption would spoil. Each run starts afresh.
ScriptCosts best_of_three_runs(const RouteScript& script, Instructions instructions) {
  const auto run = [&] { return run_route_script(script, [](auto) {}, instructions); };
  return std::ranges::min({run(), run(), run()}, {}, &ScriptCosts::queries_ms);
}

/// Calls answer(peer, costs, query) for each query, with the map as it then stands.
template <class Answer>
void for_each_query(const RouteScript& script, Answer answer) {
  CostGrid costs = script.map;
  std::unique_ptr<PeerRouter> peer;
  for (const auto& step : script.steps) {
    if (const auto* edit = std::get_if<RouteScript::Edit>(&step)) {
      script.apply(*edit, [&](Tile tile, std::uint8_t cost) { costs[tile] = cost; });
      peer.reset();
      continue;
    }
    if (!peer) {
      peer = std::make_unique<PeerRouter>(costs);
    }
    answer(*peer, costs, std::get<RouteScript::Query>(step));
  }
}

}  // namespace

Comparison compare_routers(const RouteScript& script) {
  const ScriptCosts ours = best_of_three_runs(script, widest_instructions());
  Comparison result{.our_us = ours.mean_us(),
                    .portable_us = best_of_three_runs(script, Instructions::kPortable).mean_us(),
                    .prepare_ms = ours.prepare_ms};
  std::vector<std::vector<Tile>> routes;
  run_route_script(script, [&](auto route) { routes.emplace_back(route.begin(), route.end()); });

  auto our_route = routes.begin();
  std::vector<Tile> best_route;
  for_each_query(script, [&](PeerRouter& peer, const CostGrid& costs, RouteScript::Query query) {
    const double began_ms = cpu_time_ms();
    peer.find(query.start, query.goal, best_route);
    result.peer_us += 1000 * (cpu_time_ms() - began_ms) / ours.queries;
    if (query.start != query.goal && best_route.empty() != our_route->empty()) {
      throw std::logic_error("the routers disagree on whether there is a route");
    }
    if (const double best = route_cost(costs, best_route); best > 0) {
      const double excess = route_cost(costs, *our_route) / best - 1;
      result.mean_excess += excess / (ours.queries - ours.unreachable);
      result.worst_excess = std::max(result.worst_excess, excess);
    }
    ++our_route;
  });
  return result;
}

RouteScript sample_of(RouteScript script, std::size_t most_steps) {
  const std::size_t all = script.steps.size();
  const std::size_t kept = std::min(most_steps, all);
  for (std::size_t i = 0; i < kept; ++i) {
    script.steps[i] = script.steps[i * all / kept];
  }
  script.steps.resize(kept);
  return script;
}

}  // namespace inglewold
