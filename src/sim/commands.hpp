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

/// A row of walls, on those tiles of the line that can take one. It has no diagonal gaps.
struct PlaceLine {
  BuildingKindId kind;
  Tile from;
  Tile to;
  bool operator==(const PlaceLine&) const = default;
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

/// Marks for felling the grown trees in an area that someone can get to, or takes the marks off.
/// An area of one tile marks whatever is on it: a bush, a rock or a sapling too.
struct MarkTrees {
  TileRect area;
  bool marked = true;
  bool operator==(const MarkTrees&) const = default;
};

/// How many may work at a building, or will when it is built. 0 stops it.
struct SetWorkers {
  BuildingId building;
  int count = 0;
  bool operator==(const SetWorkers&) const = default;
};

/// Of a workplace among all work, or of a site among the others. From kLowestPriority to
/// kHighestPriority.
struct SetPriority {
  BuildingId building;
  int priority = kUsualPriority;
  bool operator==(const SetPriority&) const = default;
};

struct SetChorePriority {
  VillageId village = 0;
  Chore chore = Chore::kBuild;
  int priority = kUsualPriority;
  bool operator==(const SetChorePriority&) const = default;
};

/// The stock at which a village stops making a good, up to kMaxAmount.
struct SetTarget {
  VillageId village = 0;
  GoodId good;
  int amount = 0;
  bool operator==(const SetTarget&) const = default;
};

/// Someone drops what they are doing, walks to a tile and waits there a while.
struct SendPerson {
  PersonId person;
  Tile tile;
  bool operator==(const SendPerson&) const = default;
};

/// Someone does what there is to do on a tile: they harvest a resource, supply or build a site, or
/// haul a pile. At a workplace they are pinned: they work there whenever it has work.
struct SetToWork {
  PersonId person;
  Tile tile;
  bool operator==(const SetToWork&) const = default;
};

/// Calls off someone's order, and unpins them.
struct ReleasePerson {
  PersonId person;
  bool operator==(const ReleasePerson&) const = default;
};

/// The only way for anything outside to change a world.
using Command = std::variant<PlaceBuilding, PlaceLine, CancelBuilding, DemolishBuilding, LayRoad,
                             RemoveRoad, MarkTrees, SetWorkers, SetPriority, SetChorePriority,
                             SetTarget, SendPerson, SetToWork, ReleasePerson>;

/// What a command would do.
struct Verdict {
  static constexpr std::size_t kUsualMostTiles = 64;
  using Tiles = SmallVector<Tile, kUsualMostTiles>;

  Reason refusal;
  Tiles tiles;  ///< Those that a command on a line or an area would change.
};

/// Tries a command without changing anything. Any values at all are safe to try.
Verdict try_command(const World& world, const Command& command);

/// Carries a command out between ticks, or changes nothing and says why.
Reason apply_command(World& world, const Command& command);

}  // namespace inglewold
