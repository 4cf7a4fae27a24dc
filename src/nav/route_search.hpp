#pragma once

#include <vector>

#include "nav/cell_search.hpp"
#include "nav/straighten.hpp"
#include "nav/window_search.hpp"

namespace inglewold {

/// Finds routes, and keeps the memory that it needs for that. One for each thread.
///
/// A route is the cheapest way by the portals, made exact if it is short, and then straightened.
/// Every part of that is a function of the cost grid alone.
class RouteSearch {
 public:
  /// Every tile from start to goal, or none if there is no way. The router must be repaired.
  void find(const Router& router, Tile start, Tile goal, std::vector<Tile>& route);

 private:
  /// The cheapest way within a block that holds both ends, by two portals of its seam.
  struct Meeting {
    Cost cost = kNoWay;
    int level = 0;
    Tile place;
    int near_start = 0;
    int near_goal = 0;
  };

  Cost plan_by_portals(const Router& router, Tile start, Tile goal);
  Cost plan_by_blocks(const Router& router, Tile start, Tile goal);
  void meet_on_seam(const Router& router, Meeting& meeting);
  void write_tiles(Tile start, Tile goal, std::vector<Tile>& route);
  void improve_if_short(const Router& router, Tile start, Tile goal, Cost cost,
                        std::vector<Tile>& route);

  Ascent from_start_;
  Ascent from_goal_;
  CellSearch cell_search_;
  WindowSearch window_search_;
  Itinerary outward_;
  Itinerary homeward_;
  Straightener straightener_;
  std::vector<Cost> over_seam_;
};

}  // namespace inglewold
