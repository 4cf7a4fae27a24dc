#include "nav/router.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "nav/route_queue.hpp"
#include "reference.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

std::vector<Tile> route_on(Router& router, Tile start, Tile goal) {
  router.repair();
  std::vector<Tile> route;
  RouteSearch().find(router, start, goal, route);
  return route;
}

bool is_legal(const CostGrid& costs, const std::vector<Tile>& route) {
  return std::ranges::adjacent_find(route, [&](Tile from, Tile to) {
           return steps_between(from, to) != 1 || step_cost(costs, from, to) == 0;
         }) == route.end();
}

void edit_at_random(Router& router, Random& random) {
  const auto [area, cost] = any_edit(router.costs(), random);
  for (const Tile tile : area) {
    router.set_cost(tile, cost);
  }
}

TEST(Router, FindsALegalRouteExactlyWhereAStarDoesAndNearlyAsCheap) {
  double excess = 0;
  int routes = 0;
  expect_property(40, [&] {
    Random random{any_seed()};
    Router router(any_map(random, 40));
    for (int query = 0; query < 12; ++query) {
      edit_at_random(router, random);
      const Tile start = any_tile(router.costs(), random);
      const Tile goal = any_tile(router.costs(), random);
      const std::vector<Tile> route = route_on(router, start, goal);
      const int best = best_cost(router.costs(), start, goal);
      RC_ASSERT(route.empty() == (best < 0));
      if (best > 0) {
        const int cost = route_cost(router.costs(), route);
        const int two_tiles = 2 * 3 * 2 * kHalfSide;
        RC_ASSERT(route.front() == start && route.back() == goal);
        RC_ASSERT(is_legal(router.costs(), route));
        RC_ASSERT(cost <= best * 11 / 10 + two_tiles);
        excess += static_cast<double>(cost - best) / best;
        ++routes;
      }
    }
  });
  EXPECT_GT(routes, 150);
  EXPECT_LT(excess / routes, 0.015);
}

TEST(Router, ARouteDependsOnTheMapAloneNotOnItsEditsOrEarlierQueries) {
  expect_property(40, [] {
    Random random{any_seed()};
    Router edited(any_map(random, 15));
    RouteSearch used_search;
    std::vector<Tile> route;
    for (int edit = 0; edit < 25; ++edit) {
      edit_at_random(edited, random);
      edited.repair();
    }
    Router fresh(edited.costs());
    for (int query = 0; query < 30; ++query) {
      const Tile start = any_tile(edited.costs(), random);
      const Tile goal = any_tile(edited.costs(), random);
      used_search.find(edited, start, goal, route);
      RC_ASSERT(route == route_on(fresh, start, goal));
    }
  });
}

TEST(Router, TakesARoadThatIsLongerButQuicker) {
  CostGrid costs({64, 32}, 3);
  for (const Tile tile : TileRect{{0, 14}, {64, 15}}) {
    costs[tile] = 2;
  }
  Router router(costs);
  const std::vector<Tile> route = route_on(router, {2, 10}, {60, 10});
  EXPECT_GT(std::ranges::count(route, 14, &Tile::y), 45);
}

TEST(Router, AStepOverAChunksEdgeMakesNoDetourToAPortal) {
  Router router(CostGrid({32, 32}, 3));
  for (int y = 0; y < 32; ++y) {
    EXPECT_EQ(route_on(router, {15, y}, {16, y}).size(), 2U);
  }
}

TEST(Router, RefusesGoalsThatAreBlockedOffTheMapOrBehindACorner) {
  CostGrid costs({20, 20}, 1);
  costs[{0, 1}] = kBlocked;
  costs[{1, 0}] = kBlocked;
  Router router(costs);
  EXPECT_TRUE(route_on(router, {5, 5}, {0, 0}).empty());
  EXPECT_TRUE(route_on(router, {5, 5}, {0, 1}).empty());
  EXPECT_TRUE(route_on(router, {5, 5}, {-1, 30}).empty());
  EXPECT_EQ(route_on(router, {0, 0}, {0, 0}).size(), 1U);
}

TEST(Components, EditsKeepThemAsAFreshLabellingHasThem) {
  expect_property(25, [] {
    Random random{any_seed()};
    CostGrid costs = any_map(random, 45);
    Components components(costs);
    for (int edit = 0; edit < 400; ++edit) {
      const Tile tile = any_tile(costs, random);
      costs[tile] = costs[tile] == kBlocked ? 3 : kBlocked;
      costs[tile] == kBlocked ? components.block(tile) : components.open(tile);
    }
    const Components fresh(costs);
    for (int query = 0; query < 300; ++query) {
      const Tile a = any_tile(costs, random);
      const Tile b = a + any_tile(CostGrid({4, 4}), random);
      RC_ASSERT(components.connected(a, b) == fresh.connected(a, b));
      RC_ASSERT(components.reach_from(a) == fresh.reach_from(a));
    }
  });
}

TEST(RouteQueue, ServesTheLongestWaitingUpToItsCountInTheOrderOfTheirMovers) {
  Router router(CostGrid({20, 20}, 1));
  RouteQueue queue;
  for (const std::uint32_t mover : {7U, 3U, 9U, 1U}) {
    queue.waiting.push_back({mover, {0, 0}, {9, 9}});
  }
  queue.withdraw(3);
  RoutePlanner planner;
  const auto routes = planner.plan(router, queue, 2);
  ASSERT_EQ(routes.size(), 2U);
  EXPECT_EQ(routes[0].request.mover, 7U);
  EXPECT_EQ(routes[1].request.mover, 9U);
  ASSERT_EQ(queue.waiting.size(), 1U);
  EXPECT_EQ(queue.waiting[0].mover, 1U);
}

TEST(RouteQueue, PlansTheSameRoutesOnAnyNumberOfThreads) {
  const auto routes_on = [](int threads) {
    Random random{5};
    Router router(any_map(random, 10));
    RouteQueue queue;
    for (std::uint32_t mover = 0; mover < 500; ++mover) {
      queue.waiting.push_back(
          {mover, any_tile(router.costs(), random), any_tile(router.costs(), random)});
    }
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    std::vector<std::vector<Tile>> routes;
    tbb::task_arena(threads).execute([&] {
      RoutePlanner planner;
      for (const PlannedRoute& route : planner.plan(router, queue, 500)) {
        routes.push_back(route.tiles);
      }
    });
    return routes;
  };
  EXPECT_EQ(routes_on(1), routes_on(7));
}

}  // namespace
}  // namespace inglewold
