#include "nav/route_queue.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace inglewold {
namespace {

constexpr std::uint32_t kWithdrawn = UINT32_MAX;
constexpr int kRoutesPerTickInASmallTown = 20;
constexpr int kFewestPlacesForOrders = 10;
constexpr std::size_t kUsualRouteTiles = 256;

/// A worker that has been woken spins for a while before it sleeps again, which costs more than it
/// saves unless the batch takes a millisecond or two. Distance stands in for that time.
bool is_worth_sharing(std::span<const RouteRequest> requests) {
  constexpr int kTilesWorthSharing = 4000;
  std::int64_t tiles = 0;
  for (const RouteRequest& request : requests) {
    tiles += steps_between(request.from, request.to);
  }
  return tiles >= kTilesWorthSharing;
}

}  // namespace

RouteQuota RouteQuota::for_movers(int movers) {
  const int by_age = (movers + kLongestRouteWaitTicks - 1) / kLongestRouteWaitTicks;
  return {std::max(kRoutesPerTickInASmallTown, by_age + kFewestPlacesForOrders), by_age};
}

/// Takes requests off the front of a lane, which closes up only once for all of them.
class RouteQueue::Reader {
 public:
  explicit Reader(Lane& lane) : lane_(lane) { skip_gaps(); }

  [[nodiscard]] bool empty() const { return next_ == std::ssize(lane_.requests); }
  [[nodiscard]] std::int32_t asked_at() const {
    return empty() ? INT32_MAX : lane_.requests[next_].asked_at;
  }

  RouteRequest take() {
    const RouteRequest request = lane_.requests[next_++];
    skip_gaps();
    return request;
  }

  void close_up() {
    lane_.requests.erase(lane_.requests.begin(), lane_.requests.begin() + next_);
    lane_.first_ticket += next_;
  }

 private:
  void skip_gaps() {
    while (!empty() && lane_.requests[next_].mover == kWithdrawn) {
      ++next_;
    }
  }

  Lane& lane_;
  int next_ = 0;
};

RouteTicket RouteQueue::ask(const RouteRequest& request, bool ordered) {
  Lane& lane = ordered ? orders_ : others_;
  lane.requests.push_back(request);
  ++size_;
  return {lane.first_ticket + static_cast<std::uint32_t>(lane.requests.size() - 1), ordered};
}

void RouteQueue::withdraw(RouteTicket ticket) {
  if (find(ticket) != nullptr) {
    Lane& lane = ticket.ordered ? orders_ : others_;
    lane.requests[ticket.number - lane.first_ticket].mover = kWithdrawn;
    --size_;
  }
}

const RouteRequest* RouteQueue::find(RouteTicket ticket) const {
  const Lane& lane = ticket.ordered ? orders_ : others_;
  const std::uint32_t place = ticket.number - lane.first_ticket;
  const bool waits = place < lane.requests.size() && lane.requests[place].mover != kWithdrawn;
  return waits ? &lane.requests[place] : nullptr;
}

bool RouteQueue::is_sound() const {
  const auto waits = [](const RouteRequest& request) { return request.mover != kWithdrawn; };
  return std::ranges::count_if(orders_.requests, waits) +
             std::ranges::count_if(others_.requests, waits) ==
         size_;
}

void RouteQueue::serve(RouteQuota quota, std::vector<RouteRequest>& served) {
  Reader orders(orders_);
  Reader others(others_);
  served.clear();
  for (int left = quota.total; left > 0 && size_ > 0; --left, --size_) {
    const bool is_an_orders_turn =
        !orders.empty() && (left > quota.by_age || orders.asked_at() <= others.asked_at());
    served.push_back(is_an_orders_turn ? orders.take() : others.take());
  }
  orders.close_up();
  others.close_up();
}

void RouteQueue::reserve(int movers) {
  others_.requests.reserve(movers);
  orders_.requests.reserve(kRoutesPerTickInASmallTown);
}

std::span<const PlannedRoute> RoutePlanner::plan(Router& router, RouteQueue& queue,
                                                 RouteQuota quota) {
  queue.serve(quota, requests_);
  if (requests_.empty()) {
    return {};
  }
  router.repair();
  reserve(static_cast<int>(requests_.size()));
  std::ranges::sort(requests_, {}, &RouteRequest::mover);
  const auto plan_one = [&](std::size_t i, RouteSearch& search) {
    slots_[i].request = requests_[i];
    search.find(router, requests_[i].from, requests_[i].to, slots_[i].tiles);
  };
  if (is_worth_sharing(requests_)) {
    searches_.resize(
        std::max<std::size_t>(searches_.size(), tbb::this_task_arena::max_concurrency()));
    tbb::parallel_for(std::size_t{0}, requests_.size(), [&](std::size_t i) {
      plan_one(i, searches_[tbb::this_task_arena::current_thread_index()]);
    });
  } else {
    for (std::size_t i = 0; i < requests_.size(); ++i) {
      plan_one(i, searches_.front());
    }
  }
  return std::span(slots_).first(requests_.size());
}

void RoutePlanner::reserve(int routes) {
  requests_.reserve(routes);
  while (std::ssize(slots_) < routes) {
    slots_.emplace_back().tiles.reserve(kUsualRouteTiles);
  }
  if (searches_.empty()) {
    searches_.emplace_back();
  }
}

}  // namespace inglewold
