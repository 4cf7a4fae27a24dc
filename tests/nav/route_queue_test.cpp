#include "nav/route_queue.hpp"

#include <gmock/gmock.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

#include "core/random.hpp"

namespace inglewold {
namespace {

std::vector<std::uint32_t> movers_served(RouteQueue& queue, RouteQuota quota) {
  std::vector<RouteRequest> served;
  queue.serve(quota, served);
  std::vector<std::uint32_t> movers(served.size());
  std::ranges::transform(served, movers.begin(), &RouteRequest::mover);
  return movers;
}

TEST(RouteQueue, ServesOrdersFirstAndThenTheLongestWaiting) {
  RouteQueue queue;
  for (const std::uint32_t mover : {7U, 3U, 9U}) {
    queue.ask({.mover = mover});
  }
  queue.ask({.mover = 5, .asked_at = 4}, true);
  EXPECT_THAT(movers_served(queue, {3, 1}), testing::ElementsAre(5, 7, 3));
  EXPECT_EQ(queue.size(), 1);
}

TEST(RouteQueue, AWithdrawnRequestTakesNoTurnAndAnOldTicketWithdrawsNobody) {
  RouteQueue queue;
  const RouteTicket first = queue.ask({.mover = 1});
  const RouteTicket second = queue.ask({.mover = 2});
  queue.ask({.mover = 3});
  const RouteTicket last = queue.ask({.mover = 4});
  queue.withdraw(second);
  queue.withdraw(second);
  EXPECT_THAT(movers_served(queue, {2, 1}), testing::ElementsAre(1, 3));
  queue.withdraw(first);
  EXPECT_EQ(queue.size(), 1);
  EXPECT_NE(queue.find(last), nullptr);
}

TEST(RouteQueue, PlansTwentyATickInASmallTownAndMoreInALargeOne) {
  EXPECT_EQ(RouteQuota::for_movers(8).total, 20);
  EXPECT_EQ(RouteQuota::for_movers(300).total, 20);
  EXPECT_GE(RouteQuota::for_movers(54'000).total, 54'000 / kLongestRouteWaitTicks);
}

TEST(RouteQueue, NobodyWaitsOverThirtyTicksThoughAllAskAgainAtOnceAndAnyShareIsOrdered) {
  constexpr std::uint32_t kMovers = 1500;
  for (const std::uint32_t ordered : {0U, 100U, 750U, 1400U, kMovers}) {
    RouteQueue queue;
    std::vector<RouteRequest> served(kMovers);
    for (std::uint32_t mover = 0; mover < kMovers; ++mover) {
      served[mover].mover = mover;
    }
    std::vector<int> asked_at(kMovers);
    for (int tick = 0; tick < 100; ++tick) {
      for (const RouteRequest& request : served) {
        asked_at[request.mover] = tick;
        queue.ask({.mover = request.mover, .asked_at = tick}, request.mover < ordered);
      }
      ASSERT_LE(tick - std::ranges::min(asked_at), kLongestRouteWaitTicks) << ordered;
      queue.serve(RouteQuota::for_movers(kMovers), served);
    }
  }
}

TEST(RoutePlanner, GivesTheSameRoutesInTheOrderOfTheirMoversOnAnyNumberOfThreads) {
  const auto routes_on = [](int threads) {
    Random random{5};
    CostGrid costs({90, 90});
    std::ranges::generate(costs.cells(),
                          [&] { return static_cast<std::uint8_t>(random.below(9)); });
    Router router(std::move(costs));
    const auto somewhere = [&] { return Tile{random.below(90), random.below(90)}; };
    RouteQueue queue;
    for (std::uint32_t mover = 400; mover-- > 0;) {
      queue.ask({mover, somewhere(), somewhere()});
    }
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    std::vector<std::vector<Tile>> routes;
    tbb::task_arena(threads).execute([&] {
      RoutePlanner planner;
      for (const PlannedRoute& route : planner.plan(router, queue, {400, 0})) {
        EXPECT_EQ(route.request.mover, routes.size());
        routes.push_back(route.tiles);
      }
    });
    return routes;
  };
  EXPECT_EQ(routes_on(1), routes_on(7));
}

}  // namespace
}  // namespace inglewold
