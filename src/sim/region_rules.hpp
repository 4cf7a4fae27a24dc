#pragma once

#include "sim/kinds.hpp"

namespace inglewold {

/// What a settlement lives by.
struct Livelihood {
  std::string label;
  std::uint32_t colour = 0;
  std::vector<int> makes_percent;      ///< By good, of what it uses.
  std::vector<BuildingKindId> builds;  ///< The workplaces that a visitor sees.
};
using LivelihoodId = KindId<Livelihood>;

/// A figure of a neighbour's that a situation can arise from.
enum class Omen : std::uint8_t {
  kHarvest,
  kFed,
  kCrowding,
  kPrice,
  kWealth,
  kGrudge,
  kDanger,
  kDaysLed,
  kStanding
};

struct Consequence {
  std::string description;  ///< The neighbour's answer.
  int standing = 0;
  int coin = 0;
  Goods gift;
  int settlers = 0;
  int leavers = 0;
  int danger = 0;
  int grudge = 0;
  int raiders = 0;
};

struct Course {
  std::string label;
  int costs = 0;
  Goods promise;
  Tick within = 0;
  std::optional<Season> before;  ///< The promise is due as this next begins, after `within`.
  Consequence outcome;           ///< With a promise, of keeping it.
  Consequence broken;
};

struct Situation {
  std::string label;
  std::string description;
  Omen omen = Omen::kHarvest;
  GoodId good;  ///< Whose price is the omen.
  int at_least = 0;
  int at_most = 0;
  BySeason<bool> seasons;
  int from_people = 0;
  bool of_an_owner = false;     ///< Of a unique thing. Or else it is the leader who asks.
  std::vector<Course> courses;  ///< Silence chooses the last.
};
using SituationId = KindId<Situation>;

struct MarketRules {
  int days_of_stock = 0;
  int waste_percent = 0;
  int coin_a_head = 0;
  int poorest_harvest = 0;
  int richest_harvest = 0;
};

struct CaravanRules {
  int load = 0;  ///< Of each kind.
  int purse = 0;
  Tick per_step = 0;  ///< Of level road.
  Tick rests = 0;
  Tick storm_delay = 0;
  int robbed_percent = 0;
  int usual_danger = 0;
  int passengers = 0;
};

struct ValleyRules {
  int coin = 0;
  int margin_percent = 0;
  int hire = 0;
  int most_hired = 0;
  Tick caravan_every = 0;
  int mules = 0;
  CreatureKindId mule;
  int leave_below_contentment = 0;
  Tick answer_within = 0;
  Tick situations_apart = 0;
  Tick situation_recurs = 0;
};

struct RegionRules {
  int jobs_a_tick = 0;
  MarketRules markets;
  CaravanRules caravans;
  ValleyRules valley;
  std::vector<std::string> place_names;
  std::vector<std::string> treasures;  ///< Their labels.
  BuildingKindId home;                 ///< These four are in every neighbour's streets.
  BuildingKindId fire;
  BuildingKindId store;
  BuildingKindId post;
};

/// How large a region is at first. The player's settlement and its people are among these.
struct RegionSize {
  int settlements = 0;
  int caravans = 0;
  int named = 0;
  int residents = 0;
};

}  // namespace inglewold
