#include "nav/router.hpp"

#include "hard_maps.hpp"
#include "nav/route_search.hpp"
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

/// Compares routes with the best, and keeps their mean excess.
class RouteJudge {
 public:
  void judge_routes_from(Router& router, Tile start, Random& random) {
    const Grid<int> best = best_costs_from(router.costs(), start);
    router.repair();
    for (int query = 0; query < 40; ++query) {
      const Tile anywhere = any_tile(router.costs(), random);
      const Tile goal = query % 2 == 0 ? anywhere : TileRect::around(start, query).clamp(anywhere);
      search_.find(router, start, goal, route_);
      RC_ASSERT(route_.empty() == (best[goal] < 0));
      if (best[goal] >= 0) {
        RC_ASSERT(route_.front() == start && route_.back() == goal);
        judge_route(router, best[goal]);
      }
    }
  }

  void expect_a_small_mean_over(int fewest_routes) const {
    EXPECT_GT(routes_, fewest_routes);
    EXPECT_LT(excess_ / routes_, 0.015);
  }

 private:
  void judge_route(const Router& router, int best) {
    const int cost = route_cost(router.costs(), route_);
    const int two_cheapest_tiles = 2 * router.lowest_cost() * 2 * kHalfSide;
    RC_ASSERT(is_legal(router.costs(), route_));
    RC_ASSERT(cost >= best);
    RC_ASSERT(cost <= best * 11 / 10 + two_cheapest_tiles);
    excess_ += static_cast<double>(cost - best) / std::max(best, 1);
    ++routes_;
  }

  RouteSearch search_;
  std::vector<Tile> route_;
  double excess_ = 0;
  int routes_ = 0;
};

TEST(Router, FindsALegalRouteExactlyWhereDijkstraDoesAndNearlyAsCheap) {
  RouteJudge judge;
  expect_property(30, [&] {
    Random random{any_seed()};
    Router router(any_map(random, 35));
    for (int round = 0; round < 3; ++round) {
      judge.judge_routes_from(router, any_tile(router.costs(), random), random);
      for (int edit = 0; edit < 5; ++edit) {
        edit_at_random(router, random);
      }
    }
  });
  judge.expect_a_small_mean_over(1500);
}

TEST(Router, StaysNearTheBestOnEachKindOfHardMap) {
  for (const auto make_map : {any_maze, any_winding_roads, any_patchwork, any_courtyards}) {
    RouteJudge judge;
    expect_property(10, [&] {
      Random random{any_seed()};
      Router router(make_map(random, {130, 60}));
      for (int round = 0; round < 2; ++round) {
        judge.judge_routes_from(router, any_tile(router.costs(), random), random);
        edit_at_random(router, random);
      }
    });
    judge.expect_a_small_mean_over(100);
  }
}

TEST(Router, CrossesAStreetFromDoorToDoorWhereverTheDoorsAre) {
  for (int lane = 0; lane < kChunkTiles; ++lane) {
    CostGrid costs({200, 20}, 1);
    for (const Tile tile : costs.bounds()) {
      // Walls stand back from each line, and a post behind each door defeats a straight line.
      const int from_line = std::min(tile.x % kChunkTiles, kChunkTiles - tile.x % kChunkTiles);
      costs[tile] = from_line == (tile.y == lane ? 4 : 2) ? kBlocked : 1;
    }
    Router router(costs);
    const int best = best_costs_from(costs, {8, lane})[{184, lane}];
    EXPECT_LE(route_cost(costs, route_on(router, {8, lane}, {184, lane})), best * 11 / 10) << lane;
  }
}

void assert_same_routes(const Router& first, const Router& second, Random& random) {
  RouteSearch used_search;
  std::vector<Tile> route;
  std::vector<Tile> other_route;
  for (int query = 0; query < 25; ++query) {
    const Tile start = any_tile(first.costs(), random);
    const Tile goal = any_tile(first.costs(), random);
    used_search.find(first, start, goal, route);
    RouteSearch().find(second, start, goal, other_route);
    RC_ASSERT(route == other_route);
  }
}

TEST(Router, ARouteDependsOnTheMapAloneNotOnItsEditsOrEarlierQueries) {
  expect_property(25, [] {
    Random random{any_seed()};
    Router edited(any_map(random, 15));
    for (int edit = 0; edit < 25; ++edit) {
      edit_at_random(edited, random);
      const Tile start = any_tile(edited.costs(), random);
      route_on(edited, start, any_tile(edited.costs(), random));
    }
    assert_same_routes(edited, Router(edited.costs()), random);
  });
}

TEST(Router, ThePortableInstructionsGiveTheSameRoutesAsTheWidest) {
  if (widest_instructions() == Instructions::kPortable) {
    GTEST_SKIP() << "this processor has only the portable ones";
  }
  expect_property(15, [] {
    Random random{any_seed()};
    const CostGrid costs = any_map(random, 25);
    assert_same_routes(Router(costs), Router(costs, Instructions::kPortable), random);
  });
}

TEST(Router, ACopyKeepsItsRoutesWhenTheOriginalIsEditedAndGone) {
  expect_property(5, [] {
    Random random{any_seed()};
    auto original = std::make_unique<Router>(any_map(random, {160, 40}, 15));
    original->prepare_long_routes();
    edit_at_random(*original, random);
    Router copy(*original);
    edit_at_random(*original, random);
    original.reset();
    copy.repair();
    assert_same_routes(copy, Router(copy.costs()), random);
  });
}

TEST(Router, LeavesABlockAndComesBackWhenTheOnlyWayIsRoundAWall) {
  CostGrid costs({700, 9}, 1);
  for (const Tile tile : TileRect{{0, 4}, {690, 5}}) {
    costs[tile] = kBlocked;
  }
  Router router(costs);
  EXPECT_EQ(route_on(router, {3, 3}, {3, 5}).size(), 2 * (690 - 3) + 3U);
  router.set_cost({300, 4}, 1);
  EXPECT_EQ(route_on(router, {3, 3}, {3, 5}).size(), 2 * (300 - 3) + 3U);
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
    CostGrid costs = any_map(random, {50, 40}, 45);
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

}  // namespace
}  // namespace inglewold
