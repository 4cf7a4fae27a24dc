#include "sim/footprint.hpp"

namespace inglewold {

Footprint footprint_of(const BuildingKind& kind, Tile corner, Facing facing) {
  const bool sideways = facing == Facing::kEast || facing == Facing::kWest;
  const Tile size = sideways ? Tile{kind.size.y, kind.size.x} : kind.size;
  return {{corner, corner + size}, tile_of_plan(kind, corner, facing, kind.door)};
}

Tile tile_of_plan(const BuildingKind& kind, Tile corner, Facing facing, Tile on_plan) {
  Tile size = kind.size;
  for (int turn = 0; turn < static_cast<int>(facing); ++turn) {
    on_plan = {on_plan.y, size.x - 1 - on_plan.x};
    size = {size.y, size.x};
  }
  return corner + on_plan;
}

Tile corner_for_centre(const BuildingKind& kind, Tile centre, Facing facing) {
  return centre - footprint_of(kind, {}, facing).tiles.centre();
}

Facing facing_towards(Tile from, Tile target) {
  const Tile way = target - from;
  if (std::abs(way.x) > std::abs(way.y)) {
    return way.x > 0 ? Facing::kEast : Facing::kWest;
  }
  return way.y >= 0 ? Facing::kSouth : Facing::kNorth;
}

}  // namespace inglewold
