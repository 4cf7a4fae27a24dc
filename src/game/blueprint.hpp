#pragma once

#include <span>
#include <vector>

#include "sim/commands.hpp"
#include "sim/view.hpp"

namespace inglewold {

/// A group of buildings and roads, measured from its north-west corner.
struct Blueprint {
  static constexpr int kWidestTiles = 128;
  /// It leaves room for the buildings that a drag only touches.
  static constexpr int kWidestCopyTiles = 100;
  static constexpr int kMostBuildings = 500;
  static constexpr int kMostRoads = 1000;
  static_assert(kWidestCopyTiles + 2 * kMaxFootprintTiles <= kWidestTiles);

  Tile size;
  std::vector<PlaceBuilding> buildings;
  std::vector<LayRoad> roads;
  bool operator==(const Blueprint&) const = default;

  [[nodiscard]] bool empty() const { return buildings.empty() && roads.empty(); }
};

TileRect tiles_of(const PlaceBuilding& site, const Content& content);

/// Moves its parts up against its north and west edges, and sets its size.
void trim(Blueprint& blueprint, const Content& content);

/// The roads in an area, and the buildings and sites that touch it. It may be past the limits.
Blueprint copy_of_area(const WorldView& view, const TileRect& area);

/// By a quarter, the way that a building turns.
Blueprint turned(Blueprint blueprint, const Content& content);

/// Adds the commands that would place it with its middle on a tile.
void lay_out(const Blueprint& blueprint, Tile middle, std::vector<Command>& commands);

/// In the order of the goods.
std::vector<Goods> cost_of(std::span<const PlaceBuilding> sites, const Content& content);

}  // namespace inglewold
