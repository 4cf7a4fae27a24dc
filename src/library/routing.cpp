#include "inglewold/routing.hpp"

#include <algorithm>

#include "library/arguments.hpp"
#include "nav/route_search.hpp"
#include "nav/router.hpp"

namespace inglewold::v1 {

static_assert(Router::kHighestCost == kMaxTileCost);

struct Router::Parts {
  inglewold::Router router;
  RouteSearch search;
  std::vector<Tile> route;

  [[nodiscard]] Tile on_the_grid(Point point) const {
    const Tile tile{point.x, point.y};
    require_argument(router.costs().contains(tile), "the tile is off the grid");
    return tile;
  }
};

Router::Router(int width, int height, std::span<const std::uint8_t> costs) {
  require_argument(std::min(width, height) > 0 && std::max(width, height) <= kLongestSide,
                   "a side must have from 1 to 4096 tiles");
  require_argument(std::ssize(costs) == std::ptrdiff_t{width} * height, "each tile needs one cost");
  require_argument(std::ranges::max(costs) <= kHighestCost, "a cost must be from 0 to 10");
  CostGrid grid({width, height});
  std::ranges::copy(costs, grid.cells().begin());
  parts_ = std::make_unique<Parts>();
  parts_->router = inglewold::Router(std::move(grid));
}

Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;
Router::~Router() = default;

void Router::set_cost(Point tile, int cost) {
  require_argument(cost >= kBlocked && cost <= kHighestCost, "a cost must be from 0 to 10");
  parts_->router.set_cost(parts_->on_the_grid(tile), static_cast<std::uint8_t>(cost));
}

bool Router::connected(Point a, Point b) const {
  return parts_->router.connected(parts_->on_the_grid(a), parts_->on_the_grid(b));
}

std::vector<Point> Router::find(Point start, Point goal) {
  parts_->router.repair();
  parts_->search.find(parts_->router, parts_->on_the_grid(start), parts_->on_the_grid(goal),
                      parts_->route);
  std::vector<Point> route(parts_->route.size());
  std::ranges::transform(parts_->route, route.begin(),
                         [](Tile tile) { return Point{tile.x, tile.y}; });
  return route;
}

}  // namespace inglewold::v1
