#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/shaping.hpp"
#include "sim/trade_orders.hpp"

namespace inglewold {

struct PlaceBuilding {
  static constexpr std::string_view kName = "place_building";
  static constexpr std::string_view kPurpose =
      "Plans a building. The corner is the north-west tile of its footprint.";
  BuildingKindId kind;
  Tile corner;
  Facing facing = Facing::kSouth;
  INGLEWOLD_FIELDS(kind, corner, facing)
  bool operator==(const PlaceBuilding&) const = default;
};

struct PlaceLine {
  static constexpr std::string_view kName = "place_line";
  static constexpr std::string_view kPurpose =
      "Plans a row of walls, on those tiles of the line that can take one. It has no diagonal "
      "gaps.";
  BuildingKindId kind;
  Tile from;
  Tile to;
  INGLEWOLD_FIELDS(kind, from, to)
  bool operator==(const PlaceLine&) const = default;
};

struct CancelBuilding {
  static constexpr std::string_view kName = "cancel_building";
  static constexpr std::string_view kPurpose =
      "Gives up a site and frees its materials, or calls off a demolition.";
  BuildingId building;
  INGLEWOLD_FIELDS(building)
  bool operator==(const CancelBuilding&) const = default;
};

struct DemolishBuilding {
  static constexpr std::string_view kName = "demolish_building";
  static constexpr std::string_view kPurpose = "Has a standing building taken down.";
  BuildingId building;
  INGLEWOLD_FIELDS(building)
  bool operator==(const DemolishBuilding&) const = default;
};

struct LayRoad {
  static constexpr std::string_view kName = "lay_road";
  static constexpr std::string_view kPurpose =
      "Lays a straight road, on those tiles of the line that can take one. Villagers grade it "
      "where it crosses a cliff, if the line is long enough for a ramp.";
  Tile from;
  Tile to;
  INGLEWOLD_FIELDS(from, to)
  bool operator==(const LayRoad&) const = default;
};

struct RemoveRoad {
  static constexpr std::string_view kName = "remove_road";
  static constexpr std::string_view kPurpose = "Takes up the roads in an area.";
  TileRect area;
  INGLEWOLD_FIELDS(area)
  bool operator==(const RemoveRoad&) const = default;
};

struct MarkTrees {
  static constexpr std::string_view kName = "mark_trees";
  static constexpr std::string_view kPurpose =
      "Marks for felling the grown trees in an area that someone can get to, or takes the marks "
      "off. An area of one tile marks whatever is on it: a bush, a rock or a sapling too.";
  TileRect area;
  bool marked = true;
  INGLEWOLD_FIELDS(area, marked)
  bool operator==(const MarkTrees&) const = default;
};

struct ShapeGround {
  static constexpr std::string_view kName = "shape_ground";
  static constexpr std::string_view kPurpose =
      "Has villagers level the area between two corners to the height of the first, or raise or "
      "lower it by a step, with walkable slopes round it; or leave it as it now is. A side may "
      "have 32 tiles.";
  Tile from;
  Tile to;
  Shaping how = Shaping::kLevel;
  INGLEWOLD_FIELDS(from, to, how)
  bool operator==(const ShapeGround&) const = default;
};

struct DigTo {
  static constexpr std::string_view kName = "dig_to";
  static constexpr std::string_view kPurpose =
      "Has villagers bring one tile to a height, or as near to it as the tile may be brought, with "
      "no slopes round it. The height that it has calls off its digging.";
  Tile tile;
  int height_cm = 0;
  INGLEWOLD_FIELDS(tile, height_cm)
  bool operator==(const DigTo&) const = default;
};

struct SetWorkers {
  static constexpr std::string_view kName = "set_workers";
  static constexpr std::string_view kPurpose =
      "Sets how many may work at a building, or will when it is built. 0 stops it.";
  BuildingId building;
  int count = 0;
  INGLEWOLD_FIELDS(building, count)
  bool operator==(const SetWorkers&) const = default;
};

struct SetPriority {
  static constexpr std::string_view kName = "set_priority";
  static constexpr std::string_view kPurpose =
      "Sets the priority of a workplace among all work, or of a site among the others, from 1 to "
      "5. The usual is 3.";
  BuildingId building;
  int priority = kUsualPriority;
  INGLEWOLD_FIELDS(building, priority)
  bool operator==(const SetPriority&) const = default;
};

struct SetChorePriority {
  static constexpr std::string_view kName = "set_chore_priority";
  static constexpr std::string_view kPurpose =
      "Sets the priority of a chore, from 1 to 5. The usual is 3.";
  VillageId village = 0;
  Chore chore = Chore::kBuild;
  int priority = kUsualPriority;
  INGLEWOLD_FIELDS(village, chore, priority)
  bool operator==(const SetChorePriority&) const = default;
};

struct SetTarget {
  static constexpr std::string_view kName = "set_target";
  static constexpr std::string_view kPurpose =
      "Sets the stock at which a village stops making a good.";
  VillageId village = 0;
  GoodId good;
  int amount = 0;
  INGLEWOLD_FIELDS(village, good, amount)
  bool operator==(const SetTarget&) const = default;
};

struct SendPerson {
  static constexpr std::string_view kName = "send_person";
  static constexpr std::string_view kPurpose =
      "Someone drops what they are doing, walks to a tile and waits there a while.";
  PersonId person;
  Tile tile;
  INGLEWOLD_FIELDS(person, tile)
  bool operator==(const SendPerson&) const = default;
};

struct SetToWork {
  static constexpr std::string_view kName = "set_to_work";
  static constexpr std::string_view kPurpose =
      "Someone does what there is to do on a tile: they harvest a resource, supply or build a "
      "site, or haul a pile. At a workplace they are pinned: they work there whenever it has work.";
  PersonId person;
  Tile tile;
  INGLEWOLD_FIELDS(person, tile)
  bool operator==(const SetToWork&) const = default;
};

struct ReleasePerson {
  static constexpr std::string_view kName = "release_person";
  static constexpr std::string_view kPurpose = "Calls off someone's order, and unpins them.";
  PersonId person;
  INGLEWOLD_FIELDS(person)
  bool operator==(const ReleasePerson&) const = default;
};

struct RenamePerson {
  static constexpr std::string_view kName = "rename_person";
  static constexpr std::string_view kPurpose =
      "Gives someone a name of up to 64 bytes, in any script. An empty one brings back the name "
      "that they were born with.";
  PersonId person;
  std::string name;
  INGLEWOLD_FIELDS(person, name)
  bool operator==(const RenamePerson&) const = default;
};

/// The only way for anything outside to change a world. Recordings know each by its kName.
/// The steward gives these, and Lua and MCP derive their commands from this list.
using Command =
    std::variant<PlaceBuilding, PlaceLine, CancelBuilding, DemolishBuilding, LayRoad, RemoveRoad,
                 MarkTrees, SetWorkers, SetPriority, SetChorePriority, SetTarget, SendPerson,
                 SetToWork, ReleasePerson, ShapeGround, GoOnFoot, WalkTo, DoDeed, TakeGoods, TalkTo,
                 DigTo, RenamePerson, SetStandingOrder, SendCaravan, AnswerSituation>;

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
