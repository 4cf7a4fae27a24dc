#include "nav/route_queue.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace inglewold {

void RouteQueue::withdraw(std::uint32_t mover) {
  std::erase_if(waiting, [mover](const RouteRequest& request) { return request.mover == mover; });
}

std::span<const PlannedRoute> RoutePlanner::plan(Router& router, RouteQueue& queue, int most) {
  const std::size_t count = std::min<std::size_t>(most, queue.waiting.size());
  if (count == 0) {
    return {};
  }
  router.repair();
  slots_.resize(std::max(slots_.size(), count));
  searches_.resize(
      std::max<std::size_t>(searches_.size(), tbb::this_task_arena::max_concurrency()));

  const auto served_end = queue.waiting.begin() + static_cast<std::ptrdiff_t>(count);
  std::ranges::sort(queue.waiting.begin(), served_end, {}, &RouteRequest::mover);
  tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
    PlannedRoute& slot = slots_[i];
    slot.request = queue.waiting[i];
    RouteSearch& search = searches_[tbb::this_task_arena::current_thread_index()];
    search.find(router, slot.request.from, slot.request.to, slot.tiles);
  });
  queue.waiting.erase(queue.waiting.begin(), served_end);
  return std::span(slots_).first(count);
}

}  // namespace inglewold
