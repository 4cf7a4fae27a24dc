#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/tile.hpp"
#include "sim/calendar.hpp"
#include "sim/catalogue.hpp"
#include "terrain/land.hpp"

namespace inglewold {

inline constexpr int kMaxNeeds = 6;
inline constexpr int kMaxTrades = 24;
inline constexpr int kMaxFootprintTiles = 12;
inline constexpr int kMaxAmount = 100'000;

/// What content calls its model. The simulation only passes it on to whoever draws.
struct ModelName {
  std::string name;
  std::string place;  ///< Where it was written, for an error about it.
  std::string file;   ///< Empty for a model that the game makes itself.
  float scale = 1;    ///< Metres for each of the file's units.
};

inline constexpr float kLeastModelScale = 0.000'01F;
inline constexpr float kMostModelScale = 10'000;

/// Circumstances that restore a need.
enum class Comfort : std::uint8_t {
  kAsleep,
  kHeatedHome,
  kLitFire,
  kFireside,  ///< Whether or not it is lit.
  kTrees,
  kStrolling,
  kMildWeather,
};
inline constexpr int kComfortCount = 7;

struct Need {
  std::string label;
  Tick lasts = 0;         ///< From full to empty.
  Tick seek_below = 0;    ///< Folk drop what they are doing when this little is left.
  Tick top_up_below = 0;  ///< And see to it in their free time when this little is.
  bool drained_by_cold = false;
  std::array<int, kComfortCount> restored_percent{};  ///< Of the time spent in each comfort.
  Tick fatal_after = 0;                               ///< Once it is empty; 0 if it never kills.
  std::string death;                                  ///< The stable name of that cause of death.

  [[nodiscard]] int restored_by(Comfort comfort) const {
    return restored_percent[static_cast<int>(comfort)];
  }
};
using NeedId = KindId<Need>;

struct Good {
  std::string label;
  std::string description;
  ModelName model;
  int carry = 0;
  int target = 0;                          ///< The stock at which work on it stops, at first.
  std::array<Tick, kMaxNeeds> restores{};  ///< By need, for each one eaten.
  int spoils_percent = 0;                  ///< In a day.
  Tick worn_for = 0;                       ///< Above 0, it is clothing.
  Tick tool_lasts = 0;                     ///< Above 0, it is a tool: the work that wears one out.
  bool evening_drink = false;
  std::string label_of_one;    ///< Empty if the label does for one as well.
  int price = 0;               ///< The usual one in the region; 0 if it is not traded.
  int used_by_a_thousand = 0;  ///< Of a neighbour's residents, from its market, in a day.

  /// How long one keeps the need that it does most for; 0 if it is not food.
  [[nodiscard]] Tick nourishment() const { return *std::ranges::max_element(restores); }
};
using GoodId = KindId<Good>;

/// Some of one good.
struct Goods {
  GoodId good;
  std::int32_t amount = 0;
  INGLEWOLD_FIELDS(good, amount)

  bool operator==(const Goods&) const = default;

  /// For an argument in a loop, use this rather than `{goods.good, other}`: there Clang 19 on
  /// x86-64 can add stray bits of a register to the amount, by way of the unset padding.
  [[nodiscard]] Goods with_amount(std::int32_t other) const {
    Goods goods = *this;
    goods.amount = other;
    return goods;
  }
};

struct Harvest {
  Goods yield;
  Tick takes = 0;
  Tick regrows = 0;  ///< 0: harvesting removes it.
  BySeason<bool> seasons{{true, true, true, true}};
};

/// Chances in a thousand, for each tile of a kind of ground.
struct Habitat {
  int woods = 0;
  int wooded_slopes = 0;
  int edge = 0;
  int meadow = 0;
  int crags = 0;
  int damp_woods = 0;
};

/// A kind of tree, bush or rock.
struct ResourceKind {
  std::string label;
  ModelName model;
  Habitat grows;
  std::optional<LandmarkName> gathers_at;  ///< Most trees there are of such kinds.
  int near_camp = 0;                       ///< A new camp has at least this many close by.
  Harvest harvest;
  Tick matures = 0;  ///< Above 0, it is a tree: how long its sapling takes.

  [[nodiscard]] bool is_tree() const { return matures > 0; }
};
using ResourceKindId = KindId<ResourceKind>;

/// How a beast of prey fights.
struct Ferocity {
  Tick bites_every = 0;  ///< 0 for a harmless creature.
  Tick bite_heals_in = 0;
  Tick shuns_for = 0;  ///< A target that it found no way to.
};

struct CreatureKind {
  std::string label;
  ModelName model;
  Tick ticks_per_tile = 0;
  Tick ticks_per_tile_running = 0;
  int wild = 0;  ///< How many live round a village.
  int arrive_daily = 0;
  BySeason<bool> seasons{{true, true, true, true}};
  int flees_within_tiles = 0;
  int wounds_to_kill = 0;
  Goods yield;
  Ferocity fierce;

  [[nodiscard]] bool is_fierce() const { return fierce.bites_every > 0; }
};
using CreatureKindId = KindId<CreatureKind>;

/// A skill that grows with use.
struct Trade {
  std::string label;
  std::optional<ModelName> tool;  ///< What they are seen to work with.
  std::optional<ModelName> outfit;
  std::optional<ModelName> hat;
  std::optional<std::uint32_t> tint;
};
using TradeId = KindId<Trade>;

struct Milestone {
  std::string label;
  int people = 0;
};
using MilestoneId = KindId<Milestone>;

struct Burning {
  GoodId good;
  Tick each_lasts = 0;
  int holds = 0;
};

struct Recipe {
  std::vector<Goods> inputs;
  Goods output;  ///< Harvesting and hunting take the amount from what is harvested or hunted.
  Tick takes = 0;
};

enum class Method : std::uint8_t { kCraft, kHarvest, kHunt, kFarm, kGuard };

/// The work that a building gives.
struct Employment {
  int workers = 0;  ///< At most; 0 for a building that gives none.
  Method method = Method::kCraft;
  TradeId trade;
  std::vector<Recipe> recipes;
  BySeason<int> yield_percent{{100, 100, 100, 100}};  ///< Work stops in a season of 0.
  int range_tiles = 0;
  int keeps_trees = 0;  ///< Its workers plant saplings until this many stand in range.
  Goods lends;
};

/// What a site must have close by.
struct Neighbourhood {
  bool water = false;
  std::optional<ResourceKindId> resource;
  int within_tiles = 0;
  int apart_tiles = 0;  ///< From another of its kind.
};

struct Livestock {
  CreatureKindId kind;
  int count = 0;
};

/// How a building bears on walking.
enum class Form : std::uint8_t {
  kSolid,
  kOpen,
  kWall,    ///< Open until it is finished, and may then enclose ground.
  kGate,    ///< Open to folk, and shut to beasts.
  kBridge,  ///< Carries a road over water.
};

struct BuildingKind {
  std::string label;
  std::string description;
  std::string group;  ///< Its shelf in the building menu.
  ModelName model;
  Tile size;
  Tile door;
  Form form = Form::kSolid;
  MilestoneId unlocked_by;
  std::vector<Goods> cost;
  Tick work = 0;
  Neighbourhood beside;
  int beds = 0;
  int comfort = 0;  ///< What living in it adds to contentment.
  int stores = 0;
  std::vector<GoodId> stores_only;  ///< None for a store of anything.
  int spoilage_percent = 100;       ///< Against goods that lie loose.
  Burning burns;
  Employment employs;
  Livestock livestock;
  bool is_a_trading_post = false;

  /// One that folk gather round, as against the hearth of a home.
  [[nodiscard]] bool is_fire() const { return burns.holds > 0 && beds == 0; }
  [[nodiscard]] bool is_workplace() const { return employs.workers > 0; }
  [[nodiscard]] bool is_solid() const { return form == Form::kSolid; }
  [[nodiscard]] bool is_wall_or_gate() const { return form == Form::kWall || form == Form::kGate; }
  [[nodiscard]] bool makes(GoodId good) const {
    return std::ranges::any_of(employs.recipes,
                               [good](const Recipe& recipe) { return recipe.output.good == good; });
  }
  [[nodiscard]] bool takes_as_input(GoodId good) const {
    return std::ranges::any_of(employs.recipes, [good](const Recipe& recipe) {
      return std::ranges::count(recipe.inputs, good, &Goods::good) > 0;
    });
  }
  /// As an input, as fuel, or as a tool that it lends.
  [[nodiscard]] bool consumes(GoodId good) const {
    return takes_as_input(good) || (burns.holds > 0 && burns.good == good) ||
           (employs.lends.amount > 0 && employs.lends.good == good);
  }
};
using BuildingKindId = KindId<BuildingKind>;

}  // namespace inglewold
