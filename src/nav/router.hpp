#pragma once

#include <vector>

#include "nav/components.hpp"
#include "nav/landmarks.hpp"
#include "nav/portal_graph.hpp"

namespace inglewold {

/// A map that keeps changing, with all that is prepared to find routes on it. A RouteSearch finds
/// them.
class Router {
 public:
  Router() = default;
  explicit Router(CostGrid costs);

  /// Takes effect at once for costs and for what is connected, and for routes at the next repair.
  void set_cost(Tile tile, std::uint8_t cost);

  /// Rebuilds the chunks that were edited.
  void repair();
  [[nodiscard]] bool needs_repair() const { return !edited_chunks_.empty(); }

  [[nodiscard]] bool connected(Tile a, Tile b) const { return components_.connected(a, b); }
  [[nodiscard]] const CostGrid& costs() const { return costs_; }
  [[nodiscard]] const PortalGraph& graph() const { return graph_; }
  [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

 private:
  void rebuild_edited_chunks();

  CostGrid costs_;
  Components components_;
  PortalGraph graph_;
  Landmarks landmarks_;
  std::vector<Tile> edited_chunks_;
};

}  // namespace inglewold
