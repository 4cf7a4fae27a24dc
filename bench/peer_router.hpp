#pragma once

#include <memory>
#include <vector>

#include "nav/cost_grid.hpp"

namespace inglewold {

/// The yardstick: Boost.Graph's A* over the tiles of a map that does not change, set up to be as
/// quick as that library allows.
class PeerRouter {
 public:
  explicit PeerRouter(const CostGrid& costs);
  PeerRouter(const PeerRouter&) = delete;
  PeerRouter& operator=(const PeerRouter&) = delete;
  ~PeerRouter();

  /// A cheapest route, or none.
  void find(Tile start, Tile goal, std::vector<Tile>& route);

 private:
  struct Search;
  std::unique_ptr<Search> search_;
};

}  // namespace inglewold
