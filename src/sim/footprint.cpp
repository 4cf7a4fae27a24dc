#include "sim/footprint.hpp"

namespace inglewold {

Footprint footprint_of(const BuildingKind& kind, Tile corner, Facing facing) {
  Tile size = kind.size;
  Tile door = kind.door;
  for (int turn = 0; turn < static_cast<int>(facing); ++turn) {
    door = {door.y, size.x - 1 - door.x};
    size = {size.y, size.x};
  }
  return {{corner, corner + size}, corner + door};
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
