#pragma once

#include "sim/kinds.hpp"

namespace inglewold {

/// Raise it with any change of code after which the same commands give another game. Recordings
/// name it, and their checksums are compared only under their own.
inline constexpr int kRulesVersion = 4;

/// Times of day, in this order.
struct DayPlan {
  Tick rise = 0;
  Tick work_starts = 0;
  Tick work_ends = 0;
  Tick evening = 0;
  Tick bed = 0;
};

struct WalkingRules {
  Tick ticks_per_grass_tile = 0;
  std::uint8_t grass = 0;  ///< These four are the router's costs.
  std::uint8_t road = 0;
  std::uint8_t ford = 0;
  std::uint8_t crops = 0;
};

/// Work that belongs to no workplace, and that any adult may be given.
enum class Chore : std::uint8_t { kBuild, kSupply, kHaul, kFell, kGather, kDig };
inline constexpr int kChoreCount = 6;
inline constexpr std::array kChores{Chore::kBuild, Chore::kSupply, Chore::kHaul,
                                    Chore::kFell,  Chore::kGather, Chore::kDig};

struct ChoreRules {
  std::string label;
  std::string description;
  TradeId trade;
  int urgency = 0;
};

inline constexpr int kLowestPriority = 1;
inline constexpr int kUsualPriority = 3;
inline constexpr int kHighestPriority = 5;

/// What counts towards giving a piece of work to a person. Urgencies are on the same scale.
struct AssignmentRules {
  Tick every = 0;
  int per_priority = 0;
  int empty_stock = 0;  ///< It falls to nothing as the stock reaches its target.
  int empty_larder = 0;
  int full_larder_days = 0;
  int mastery = 0;
  int same_post = 0;
  int per_tile = 0;  ///< Against.
};

struct WorkRules {
  int range_tiles = 0;
  int gathering_range_tiles = 0;
  int hunting_reach_tiles = 0;
  Tick handling = 0;
  Tick meal = 0;
  Tick planting = 0;
  Tick digging = 0;  ///< One stint.
  int dug_in_a_stint_cm = 0;
  int shaping_step_cm = 0;
  int builders_per_site = 0;
  int salvage_percent = 0;
  int demolition_percent = 0;
  int most_fall_under_a_building_cm = 0;
  Tick idling = 0;
  int stroll_tiles = 0;
  Tick waits_where_sent = 0;
  int mastery_minutes = 0;
  int master_faster_percent = 0;
  int content_faster_percent = 0;
  int toolless_slower_percent = 0;
  AssignmentRules assignment;
  std::array<ChoreRules, kChoreCount> chores;

  [[nodiscard]] const ChoreRules& of(Chore chore) const { return chores[static_cast<int>(chore)]; }
};

enum class Mood : std::uint8_t { kFire, kTrees, kStroll };
inline constexpr int kMoodCount = 3;

struct EveningRules {
  std::array<int, kMoodCount> chances{};  ///< Against one another.
  int range_tiles = 0;                    ///< For a drink, or for a seat at another fire.
  int handshake_percent = 0;
};

/// Ages are in years of a life, which are shorter than the calendar's.
struct LifeRules {
  Tick year_of_age = 0;
  int adult_age = 0;
  int marriage_age = 0;
  int last_child_age = 0;
  int shortest_life = 0;
  int longest_life = 0;
  int friends_after_minutes = 0;
  int couple_after_minutes = 0;
  int widest_age_gap = 0;
  int birth_percent_a_day = 0;
  int years_between_children = 0;
  int newcomers_need_contentment = 0;
  int newcomers_need_food_days = 0;
  int people_per_newcomer = 0;
  int people_per_cradle = 0;
  Tick bedridden_above = 0;  ///< Wounds are measured in the time that they will take to heal.
  Tick fatal_wounds = 0;
};

/// Points of a hundred.
struct ContentmentRules {
  int needs_met = 0;
  int per_food_eaten = 0;
  int most_for_food = 0;
  int per_friend = 0;
  int drink = 0;
  int clothes = 0;
};

struct SeasonWeather {
  int chill = 0;
  int wet_percent = 0;  ///< Of its spells.
  bool snows = false;
  int wind = 0;
  int spoilage_percent = 0;
};

/// Chill is the percentage of its usual pace at which the cold drains a need.
struct Climate {
  Tick spell = 0;
  int rain_chill = 0;
  int wind_chill = 0;
  int night_chill = 0;
  int clothed_percent = 0;
  int indoors_percent = 0;
  BySeason<SeasonWeather> seasons;
};

struct WildlifeRules {
  int nearest_tiles = 0;  ///< Wild things arrive between these two distances from a village.
  int furthest_tiles = 0;
  int company_tiles = 0;  ///< Someone with nobody this near is alone.
  int alarm_tiles = 0;
  Tick prowls_from = 0;  ///< A time of day. They stop when work starts.
  Tick blow = 0;
};

/// For the player on foot.
struct AvatarRules {
  int reach_cm = 0;
  int longest_move_cm = 0;
  int pace_percent = 0;
  Tick stint = 0;
  Tick handling = 0;
  Tick petting = 0;
  Tick talk_lasts = 0;
  int heaps_a_fire_percent = 0;
  Tick swing = 0;
  Tick torch_lasts = 0;
  int torch_scares_within_tiles = 0;
  int wounds_to_drive_off = 0;
  int bites_to_fall = 0;
  Tick laid_up = 0;
  Tick too_hurt_to_work = 0;
};

/// A kind of building that the steward keeps up with the population.
struct Want {
  BuildingKindId kind;
  int from_people = 0;
  int one_per_people = 0;
};

struct StewardRules {
  Tick thinks_every = 0;
  int people_per_site = 0;
  int reserve = 0;
  int spare_beds_percent = 0;
  int most_people = 0;
  std::vector<Goods> stock_for_ten;
  std::vector<Goods> buys_for_ten;
  std::vector<Want> wants;
};

}  // namespace inglewold
