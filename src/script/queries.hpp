#pragma once

#include "script/answers.hpp"
#include "script/bounded.hpp"
#include "script/region_queries.hpp"

namespace inglewold {

// Each query is its arguments, and ask() answers it. One that makes no sense is an InputError.

struct TimeQuery {
  static constexpr std::string_view kName = "time";
  static constexpr std::string_view kPurpose =
      "The tick, the date, the clock and the weather. A game minute is 10 ticks, and a day 14400.";
  INGLEWOLD_NO_FIELDS
  [[nodiscard]] static TimeAnswer ask(const World& world);
};

struct MapQuery {
  static constexpr std::string_view kName = "map";
  static constexpr std::string_view kPurpose =
      "The map's size in tiles, its landmarks, and how many villages it has.";
  INGLEWOLD_NO_FIELDS
  [[nodiscard]] static MapAnswer ask(const World& world);
};

struct TileQuery {
  static constexpr std::string_view kName = "tile";
  static constexpr std::string_view kPurpose =
      "The ground of a tile and what stands on it; nothing off the map. x runs east and y south.";
  int x = 0;
  int y = 0;
  INGLEWOLD_FIELDS(x, y)
  [[nodiscard]] std::optional<TileAnswer> ask(const World& world) const;
};

struct VillageQuery {
  static constexpr std::string_view kName = "village";
  static constexpr std::string_view kPurpose =
      "A village's people, stock, troubled buildings and latest news. The first village is 0.";
  VillageId village = 0;
  INGLEWOLD_FIELDS(village)
  [[nodiscard]] VillageAnswer ask(const World& world) const;
};

struct PeopleQuery {
  static constexpr std::string_view kName = "people";
  static constexpr std::string_view kPurpose = "Everyone in a village.";
  VillageId village = 0;
  INGLEWOLD_FIELDS(village)
  [[nodiscard]] std::vector<PersonAnswer> ask(const World& world) const;
};

struct PersonQuery {
  static constexpr std::string_view kName = "person";
  static constexpr std::string_view kPurpose =
      "One person; nothing if they have died. Needs, skills and contentment are of a hundred.";
  PersonId person;
  INGLEWOLD_FIELDS(person)
  [[nodiscard]] std::optional<PersonAnswer> ask(const World& world) const;
};

struct BuildingsQuery {
  static constexpr std::string_view kName = "buildings";
  static constexpr std::string_view kPurpose =
      "A village's buildings and sites, or those of one kind.";
  std::optional<BuildingKindId> kind;
  VillageId village = 0;
  INGLEWOLD_FIELDS(kind, village)
  [[nodiscard]] std::vector<BuildingAnswer> ask(const World& world) const;
};

struct BuildingQuery {
  static constexpr std::string_view kName = "building";
  static constexpr std::string_view kPurpose = "One building or site; nothing if it is gone.";
  BuildingId building;
  INGLEWOLD_FIELDS(building)
  [[nodiscard]] std::optional<BuildingAnswer> ask(const World& world) const;
};

struct ResourcesQuery {
  static constexpr std::string_view kName = "resources";
  static constexpr std::string_view kPurpose =
      "The trees, bushes and rocks within a range of tiles, or those of one kind, nearest first.";
  Tile near;
  Bounded<int, 0, 64> range;
  std::optional<ResourceKindId> kind;
  INGLEWOLD_FIELDS(near, range, kind)
  [[nodiscard]] std::vector<ResourceAnswer> ask(const World& world) const;
};

struct CreaturesQuery {
  static constexpr std::string_view kName = "creatures";
  static constexpr std::string_view kPurpose = "The wildlife and livestock round a village.";
  VillageId village = 0;
  INGLEWOLD_FIELDS(village)
  [[nodiscard]] std::vector<CreatureAnswer> ask(const World& world) const;
};

struct BuildingKindsQuery {
  static constexpr std::string_view kName = "building_kinds";
  static constexpr std::string_view kPurpose =
      "All that can be built, with what it costs and makes, and whether a village has unlocked it.";
  VillageId village = 0;
  INGLEWOLD_FIELDS(village)
  [[nodiscard]] std::vector<BuildingKindAnswer> ask(const World& world) const;
};

struct SiteQuery {
  static constexpr std::string_view kName = "find_site";
  static constexpr std::string_view kPurpose =
      "The arguments of place_building for a good site: near a tile, or else where the steward "
      "would build. Nothing if there is none, or if the kind is locked.";
  BuildingKindId kind;
  std::optional<Tile> near;
  VillageId village = 0;
  INGLEWOLD_FIELDS(kind, near, village)
  [[nodiscard]] std::optional<PlaceBuilding> ask(const World& world) const;
};

struct StewardQuery {
  static constexpr std::string_view kName = "steward_orders";
  static constexpr std::string_view kPurpose =
      "The commands that the steward would give in a village now.";
  VillageId village = 0;
  INGLEWOLD_FIELDS(village)
  [[nodiscard]] std::vector<Command> ask(const World& world) const;
};

struct ExplainQuery {
  static constexpr std::string_view kName = "explain";
  static constexpr std::string_view kPurpose =
      "Why a building has stopped, a person is not at work, or a good is short, down to the first "
      "cause. Name one of the three.";
  std::optional<BuildingId> building;
  std::optional<PersonId> person;
  std::optional<GoodId> good;
  VillageId village = 0;
  INGLEWOLD_FIELDS(building, person, good, village)
  [[nodiscard]] ExplanationAnswer ask(const World& world) const;
};

struct AdviceQuery {
  static constexpr std::string_view kName = "advice";
  static constexpr std::string_view kPurpose =
      "What a village must see to if it is to live through a winter, and why each troubled "
      "building has stopped.";
  VillageId village = 0;
  INGLEWOLD_FIELDS(village)
  [[nodiscard]] std::vector<std::string> ask(const World& world) const;
};

using WorldQuery =
    std::variant<TimeQuery, MapQuery, TileQuery, VillageQuery, PeopleQuery, PersonQuery,
                 BuildingsQuery, BuildingQuery, ResourcesQuery, CreaturesQuery, BuildingKindsQuery,
                 SiteQuery, StewardQuery, ExplainQuery, AdviceQuery, RegionQuery, NamedPeopleQuery,
                 ExplainPriceQuery>;

}  // namespace inglewold
