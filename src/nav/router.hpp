#pragma once

#include <array>
#include <memory>
#include <vector>

#include "nav/components.hpp"
#include "nav/overlay.hpp"

namespace inglewold {

/// A map that keeps changing, with all that is prepared to find routes on it. A RouteSearch finds
/// them.
class Router {
 public:
  Router() = default;
  explicit Router(CostGrid costs, Instructions instructions = widest_instructions());
  Router(const Router& other);
  Router(Router&&) = default;
  Router& operator=(const Router& other) = delete;
  Router& operator=(Router&&) = default;

  /// Takes effect at once for costs and for what is connected, and for routes at the next repair.
  void set_cost(Tile tile, std::uint8_t cost);

  /// Rebuilds the chunks that were edited.
  void repair();
  [[nodiscard]] bool needs_repair() const { return graph_->needs_repair(); }

  /// Repairs, and does now what the next long routes would have to. It changes no result.
  void prepare_long_routes();

  [[nodiscard]] bool connected(Tile a, Tile b) const { return components_.connected(a, b); }
  [[nodiscard]] const CostGrid& costs() const { return costs_; }
  /// Of any open tile.
  [[nodiscard]] int lowest_cost() const;
  [[nodiscard]] Instructions instructions() const { return instructions_; }
  [[nodiscard]] const PortalGraph& graph() const { return *graph_; }
  [[nodiscard]] const Overlay& overlay() const { return *overlay_; }

 private:
  Instructions instructions_ = Instructions::kPortable;
  CostGrid costs_;
  std::array<int, kMaxTileCost + 1> tiles_by_cost_{};
  Components components_;
  std::unique_ptr<PortalGraph> graph_;
  std::unique_ptr<Overlay> overlay_;
};

}  // namespace inglewold
