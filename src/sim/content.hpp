#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/data_file.hpp"
#include "core/tile.hpp"
#include "sim/calendar.hpp"
#include "sim/catalogue.hpp"

namespace inglewold {

inline constexpr int kMaxNeeds = 6;
inline constexpr int kMaxFootprintTiles = 12;
inline constexpr int kMaxAmount = 100'000;

/// What content calls its model. The simulation only passes it on to whoever draws.
struct ModelName {
  std::string name;
  std::string place;  ///< Where it was written, for an error about it.
};

struct Need {
  std::string label;
  Tick lasts = 0;       ///< From full to empty.
  Tick seek_below = 0;  ///< Folk see to it when this little is left.
  int restored_per_tick_asleep = 0;
  Tick fatal_after = 0;  ///< Once it is empty; 0 if it never kills.
  std::string death;     ///< The stable name of that cause of death.
};
using NeedId = KindId<Need>;

struct Good {
  std::string label;
  ModelName model;
  int carry = 0;
  int gather_up_to = 0;                    ///< The stock at which gatherers stop.
  std::array<Tick, kMaxNeeds> restores{};  ///< By need, for each one eaten.
};
using GoodId = KindId<Good>;

/// Some of one good.
struct Goods {
  GoodId good;
  std::int32_t amount = 0;
  INGLEWOLD_FIELDS(good, amount)
};

struct Harvest {
  Goods yield;
  Tick takes = 0;
  Tick regrows = 0;     ///< 0: harvesting removes it.
  bool marked = false;  ///< Only harvested where the player has marked it.
};

/// Chances in a thousand, for each tile of a kind of ground.
struct Habitat {
  int woods = 0;
  int wooded_slopes = 0;
  int edge = 0;
  int meadow = 0;
  int crags = 0;
};

/// A kind of tree, bush or boulder.
struct ResourceKind {
  std::string label;
  ModelName model;
  Habitat grows;
  int near_camp = 0;  ///< A new camp has at least this many close by.
  Harvest harvest;    ///< Yields nothing if it cannot be harvested.
};
using ResourceKindId = KindId<ResourceKind>;

struct Burning {
  GoodId good;
  Tick each_lasts = 0;
  int holds = 0;
};

struct BuildingKind {
  std::string label;
  std::string description;
  ModelName model;
  Tile size;
  Tile door;
  bool solid = true;
  std::vector<Goods> cost;
  Tick work = 0;
  int beds = 0;
  int stores = 0;
  Burning burns;

  [[nodiscard]] bool is_fire() const { return burns.holds > 0; }
};
using BuildingKindId = KindId<BuildingKind>;

enum class Work : std::uint8_t { kFell, kGather, kSupply, kBuild, kHaul };

struct Job {
  std::string label;
  std::string description;
  std::vector<Work> work;  ///< Most preferred first.
};
using JobId = KindId<Job>;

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
  std::uint8_t grass = 0;  ///< These three are the router's costs.
  std::uint8_t road = 0;
  std::uint8_t ford = 0;
};

struct WorkRules {
  int range_tiles = 0;
  int gathering_range_tiles = 0;
  Tick handling = 0;
  Tick meal = 0;
  int builders_per_site = 0;
  int salvage_percent = 0;
  int demolition_percent = 0;
  int most_fall_under_a_building_cm = 0;
  Tick idling = 0;
  int stroll_tiles = 0;
};

struct StewardRules {
  Tick thinks_every = 0;
  int sites_at_once = 0;
  int reserve = 0;
  int ring_tiles = 0;
  int full_store_percent = 0;
  std::vector<JobId> jobs;
};

/// Everything that a designer tunes. It never changes while a world runs.
struct Content {
  Catalogue<Need> needs;
  Catalogue<Good> goods;
  Catalogue<ResourceKind> resources;
  Catalogue<BuildingKind> buildings;
  Catalogue<Job> jobs;
  std::vector<std::string> names;
  std::vector<std::string> family_names;
  DayPlan day;
  WalkingRules walking;
  WorkRules work;
  StewardRules steward;
};

/// Reads a folder laid out like data/. A mistake in it is an InputError.
Content load_content(const std::filesystem::path& folder);

/// The kind that a value in a data file names. `what` is the word for such a kind.
template <class Kind>
KindId<Kind> read_kind(const DataValue& value, std::string_view what,
                       const Catalogue<Kind>& kinds) {
  return kinds.ids()[value.choice(what, kinds.names())];
}

/// Reads a table such as { wood = 4, berries = 2 }.
std::vector<Goods> read_goods(const DataValue& table, const Catalogue<Good>& goods);

/// Reads [x, y].
Tile read_tile(const DataValue& pair, int low, int high);

}  // namespace inglewold
