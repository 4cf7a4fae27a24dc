#pragma once

#include <variant>
#include <vector>

#include "sim/world.hpp"

namespace inglewold {

struct PlaceBuilding {
  BuildingKindId kind;
  Tile corner;
  Facing facing = Facing::kSouth;
  bool operator==(const PlaceBuilding&) const = default;
};

/// Gives up a site and frees its materials, or calls off a demolition.
struct CancelBuilding {
  BuildingId building;
  bool operator==(const CancelBuilding&) const = default;
};

struct DemolishBuilding {
  BuildingId building;
  bool operator==(const DemolishBuilding&) const = default;
};

/// A straight road, on those tiles of the line that can take one.
struct LayRoad {
  Tile from;
  Tile to;
  bool operator==(const LayRoad&) const = default;
};

struct RemoveRoad {
  TileRect area;
  bool operator==(const RemoveRoad&) const = default;
};

/// Marks for felling the trees in an area that someone can get to, or takes the marks off.
struct MarkTrees {
  TileRect area;
  bool marked = true;
  bool operator==(const MarkTrees&) const = default;
};

struct SetJob {
  PersonId person;
  JobId job;
  bool operator==(const SetJob&) const = default;
};

/// The only way for anything outside to change a world.
using Command = std::variant<PlaceBuilding, CancelBuilding, DemolishBuilding, LayRoad, RemoveRoad,
                             MarkTrees, SetJob>;

/// What a command would do.
struct Verdict {
  Reason refusal;
  std::vector<Tile> tiles;  ///< Those that a road or marking command would change.
};

/// Tries a command without changing anything. Any values at all are safe to try.
Verdict try_command(const World& world, const Command& command);

/// Carries a command out between ticks, or changes nothing and says why.
Reason apply_command(World& world, const Command& command);

}  // namespace inglewold
