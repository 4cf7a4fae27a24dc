#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/commands.hpp"
#include "sim/routine.hpp"

namespace inglewold {

// What scripts and agents are told. Each field's name is a key that they rely on.

/// By the stable name of a good, a need or a trade.
using Amounts = std::map<std::string, int>;

struct ReasonAnswer {
  static constexpr std::string_view kName = "Reason";
  ReasonCode code = ReasonCode::kNone;
  std::string words;
  INGLEWOLD_FIELDS(code, words)
};

struct CommandAnswer {
  static constexpr std::string_view kName = "Outcome";
  bool accepted = false;
  std::optional<ReasonAnswer> refusal;
  std::optional<BuildingId> building;  ///< The site that it made.
  INGLEWOLD_FIELDS(accepted, refusal, building)
};

struct TimeAnswer {
  static constexpr std::string_view kName = "Time";
  Tick tick = 0;
  int day = 0;
  int year = 0;
  int hour = 0;
  int minute = 0;
  Season season = Season::kSpring;
  Period period = Period::kWork;
  int rain = 0;
  int snow = 0;
  int wind = 0;
  INGLEWOLD_FIELDS(tick, day, year, hour, minute, season, period, rain, snow, wind)
};

struct LandmarkAnswer {
  static constexpr std::string_view kName = "Landmark";
  LandmarkName name = LandmarkName::kCamp;
  Tile tile;
  INGLEWOLD_FIELDS(name, tile)
};

struct MapAnswer {
  static constexpr std::string_view kName = "Map";
  Tile size;
  Tile camp;
  std::optional<Tile> pond;
  int villages = 0;
  std::vector<LandmarkAnswer> landmarks;
  INGLEWOLD_FIELDS(size, camp, pond, villages, landmarks)
};

struct NewsAnswer {
  static constexpr std::string_view kName = "News";
  Event kind = Event::kSettled;
  Tick tick = 0;
  VillageId village = 0;
  std::optional<std::string> who;
  std::string words;
  INGLEWOLD_FIELDS(kind, tick, village, who, words)
};

struct BuildingAnswer {
  static constexpr std::string_view kName = "Building";
  BuildingId id;
  BuildingKindId kind;
  VillageId village = 0;
  Stage stage = Stage::kSite;
  TileRect area;
  Tile door;
  int priority = 0;
  int workers_allowed = 0;
  std::vector<PersonId> workers;
  std::vector<PersonId> residents;
  Amounts holds;
  std::optional<ReasonAnswer> halt;
  INGLEWOLD_FIELDS(id, kind, village, stage, area, door, priority, workers_allowed, workers,
                   residents, holds, halt)
};

struct PersonAnswer {
  static constexpr std::string_view kName = "Person";
  PersonId id;
  std::string name;
  VillageId village = 0;
  int age = 0;
  bool adult = false;
  Tile tile;
  std::string doing;
  int contentment = 0;
  Amounts needs;
  Amounts skills;
  Amounts carries;
  std::optional<BuildingId> home;
  std::optional<BuildingId> workplace;
  std::optional<PersonId> partner;
  INGLEWOLD_FIELDS(id, name, village, age, adult, tile, doing, contentment, needs, skills, carries,
                   home, workplace, partner)
};

struct VillageAnswer {
  static constexpr std::string_view kName = "Village";
  Tile centre;
  MilestoneId milestone;
  int people = 0;
  int children = 0;
  int beds = 0;
  int homeless = 0;
  int contentment = 0;
  int hours_of_food = 0;
  int marked = 0;
  Amounts stock;
  Amounts targets;
  std::vector<PersonId> idle;
  std::vector<BuildingId> troubles;
  std::vector<NewsAnswer> chronicle;
  INGLEWOLD_FIELDS(centre, milestone, people, children, beds, homeless, contentment, hours_of_food,
                   marked, stock, targets, idle, troubles, chronicle)
};

struct ResourceAnswer {
  static constexpr std::string_view kName = "Resource";
  ResourceKindId kind;
  Tile tile;
  GoodId gives;
  bool ripe = false;
  bool marked = false;
  INGLEWOLD_FIELDS(kind, tile, gives, ripe, marked)
};

struct TileAnswer {
  static constexpr std::string_view kName = "Ground";
  int height_cm = 0;
  int water_depth_cm = 0;
  bool road = false;
  bool walkable = false;
  std::optional<BuildingId> building;
  std::optional<ResourceAnswer> resource;
  INGLEWOLD_FIELDS(height_cm, water_depth_cm, road, walkable, building, resource)
};

struct CreatureAnswer {
  static constexpr std::string_view kName = "Creature";
  CreatureKindId kind;
  Tile tile;
  bool fierce = false;
  std::optional<BuildingId> pen;
  INGLEWOLD_FIELDS(kind, tile, fierce, pen)
};

struct BuildingKindAnswer {
  static constexpr std::string_view kName = "BuildingKind";
  BuildingKindId kind;
  std::string description;
  Tile size;
  Amounts cost;
  int beds = 0;
  int workers = 0;
  std::vector<GoodId> makes;
  MilestoneId unlocked_by;
  bool unlocked = false;
  INGLEWOLD_FIELDS(kind, description, size, cost, beds, workers, makes, unlocked_by, unlocked)
};

struct CauseAnswer {
  static constexpr std::string_view kName = "Cause";
  ReasonCode code = ReasonCode::kNone;
  std::optional<PersonId> person;
  std::optional<BuildingId> building;
  std::optional<GoodId> good;
  INGLEWOLD_FIELDS(code, person, building, good)
};

struct ExplanationAnswer {
  static constexpr std::string_view kName = "Explanation";
  std::string words;
  std::vector<CauseAnswer> causes;  ///< Each is because of the next.
  INGLEWOLD_FIELDS(words, causes)
};

ReasonAnswer answer_about(const World& world, Reason reason);
NewsAnswer answer_about(const World& world, VillageId village, const Happening& happening);
BuildingAnswer answer_about(const World& world, BuildingId id);
PersonAnswer answer_about(const World& world, PersonId id);
ResourceAnswer answer_about(const World& world, ResourceId id);
ExplanationAnswer answer_about(const World& world, const Explanation& why);

/// Of a list that has an amount for each good.
Amounts amounts_by_good(const Content& content, std::span<const int> amounts);

}  // namespace inglewold
