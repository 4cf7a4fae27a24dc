#pragma once

#include <variant>
#include <vector>

#include "sim/world.hpp"

namespace inglewold {

struct PlaceBuilding {
  static constexpr std::string_view kName = "place_building";
  BuildingKindId kind;
  Tile corner;
  Facing facing = Facing::kSouth;
  INGLEWOLD_FIELDS(kind, corner, facing)
  bool operator==(const PlaceBuilding&) const = default;
};

/// A row of walls, on those tiles of the line that can take one. It has no diagonal gaps.
struct PlaceLine {
  static constexpr std::string_view kName = "place_line";
  BuildingKindId kind;
  Tile from;
  Tile to;
  INGLEWOLD_FIELDS(kind, from, to)
  bool operator==(const PlaceLine&) const = default;
};

/// Gives up a site and frees its materials, or calls off a demolition.
struct CancelBuilding {
  static constexpr std::string_view kName = "cancel_building";
  BuildingId building;
  INGLEWOLD_FIELDS(building)
  bool operator==(const CancelBuilding&) const = default;
};

struct DemolishBuilding {
  static constexpr std::string_view kName = "demolish_building";
  BuildingId building;
  INGLEWOLD_FIELDS(building)
  bool operator==(const DemolishBuilding&) const = default;
};

/// A straight road, on those tiles of the line that can take one.
struct LayRoad {
  static constexpr std::string_view kName = "lay_road";
  Tile from;
  Tile to;
  INGLEWOLD_FIELDS(from, to)
  bool operator==(const LayRoad&) const = default;
};

struct RemoveRoad {
  static constexpr std::string_view kName = "remove_road";
  TileRect area;
  INGLEWOLD_FIELDS(area)
  bool operator==(const RemoveRoad&) const = default;
};

/// Marks for felling the grown trees in an area that someone can get to, or takes the marks off.
/// An area of one tile marks whatever is on it: a bush, a rock or a sapling too.
struct MarkTrees {
  static constexpr std::string_view kName = "mark_trees";
  TileRect area;
  bool marked = true;
  INGLEWOLD_FIELDS(area, marked)
  bool operator==(const MarkTrees&) const = default;
};

/// How many may work at a building, or will when it is built. 0 stops it.
struct SetWorkers {
  static constexpr std::string_view kName = "set_workers";
  BuildingId building;
  int count = 0;
  INGLEWOLD_FIELDS(building, count)
  bool operator==(const SetWorkers&) const = default;
};

/// Of a workplace among all work, or of a site among the others. From kLowestPriority to
/// kHighestPriority.
struct SetPriority {
  static constexpr std::string_view kName = "set_priority";
  BuildingId building;
  int priority = kUsualPriority;
  INGLEWOLD_FIELDS(building, priority)
  bool operator==(const SetPriority&) const = default;
};

struct SetChorePriority {
  static constexpr std::string_view kName = "set_chore_priority";
  VillageId village = 0;
  Chore chore = Chore::kBuild;
  int priority = kUsualPriority;
  INGLEWOLD_FIELDS(village, chore, priority)
  bool operator==(const SetChorePriority&) const = default;
};

/// The stock at which a village stops making a good, up to kMaxAmount.
struct SetTarget {
  static constexpr std::string_view kName = "set_target";
  VillageId village = 0;
  GoodId good;
  int amount = 0;
  INGLEWOLD_FIELDS(village, good, amount)
  bool operator==(const SetTarget&) const = default;
};

/// Someone drops what they are doing, walks to a tile and waits there a while.
struct SendPerson {
  static constexpr std::string_view kName = "send_person";
  PersonId person;
  Tile tile;
  INGLEWOLD_FIELDS(person, tile)
  bool operator==(const SendPerson&) const = default;
};

/// Someone does what there is to do on a tile: they harvest a resource, supply or build a site, or
/// haul a pile. At a workplace they are pinned: they work there whenever it has work.
struct SetToWork {
  static constexpr std::string_view kName = "set_to_work";
  PersonId person;
  Tile tile;
  INGLEWOLD_FIELDS(person, tile)
  bool operator==(const SetToWork&) const = default;
};

/// Calls off someone's order, and unpins them.
struct ReleasePerson {
  static constexpr std::string_view kName = "release_person";
  PersonId person;
  INGLEWOLD_FIELDS(person)
  bool operator==(const ReleasePerson&) const = default;
};

/// The only way for anything outside to change a world. Recordings know each by its kName.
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
