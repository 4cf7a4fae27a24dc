#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/pool.hpp"
#include "core/random.hpp"
#include "nav/route_queue.hpp"
#include "sim/avatar.hpp"
#include "sim/name_roll.hpp"
#include "sim/region.hpp"
#include "terrain/land.hpp"

namespace inglewold {

/// One step of an explanation. Each is because of the one after it.
struct Link {
  enum class About : std::uint8_t { kPerson, kBuilding, kSite, kGood, kVillage };

  About about = About::kVillage;
  Reason reason;
  std::uint8_t kind = 0;  ///< Of the building or the good.
  BuildingId building;
  PersonId person;
  INGLEWOLD_FIELDS(about, reason, kind, building, person)
};
inline constexpr std::size_t kUsualLinks = 12;
using Explanation = SmallVector<Link, kUsualLinks>;

inline constexpr std::size_t kChronicleLines = 24;
using Chronicle = SmallVector<Happening, kChronicleLines>;

/// How much of one good was made and used up, today and yesterday.
struct Flow {
  std::array<std::int32_t, 2> made{};
  std::array<std::int32_t, 2> used{};
  INGLEWOLD_FIELDS(made, used)

  [[nodiscard]] bool is_falling() const { return used[0] + used[1] > made[0] + made[1]; }
};

/// Where a tree stood. It is in nobody's way.
struct Stump {
  ResourceKindId kind;
  Tile tile;
  Tile felled_from;
  Tick felled_at = 0;
  INGLEWOLD_FIELDS(kind, tile, felled_from, felled_at)
};

/// Beyond this many in a village, the oldest has rotted away.
inline constexpr std::size_t kMostStumps = 64;

/// People who share their goods and their work.
struct Village {
  Tile centre;
  MilestoneId milestone;
  std::vector<std::int32_t> targets;  ///< By good.
  std::array<std::uint8_t, kChoreCount> priorities{};
  /// The kinds of work of which none was found, and for which nothing has changed since.
  std::uint64_t searched_in_vain = 0;
  Tile searched_from;
  std::vector<Flow> flows;  ///< By good.
  std::uint8_t contentment = 0;
  std::array<std::int32_t, kMoodCount> evening{};  ///< The moods that were last drawn.
  std::int32_t births = 0;
  std::array<std::int32_t, kCauseCount> deaths{};
  Chronicle chronicle;          ///< The latest few, oldest first.
  std::int32_t chronicled = 0;  ///< How many there have ever been.
  /// Why its latest run of deaths began, which is what it says if it dies out.
  Explanation fate;
  Tick last_death_at = 0;
  std::vector<Earthwork> earthworks;       ///< In the order of their tiles.
  SmallVector<Stump, kMostStumps> stumps;  ///< Oldest first.
  INGLEWOLD_FIELDS(centre, milestone, targets, priorities, searched_in_vain, searched_from, flows,
                   contentment, evening, births, deaths, chronicle, chronicled, fate, last_death_at,
                   earthworks, stumps)
};

struct Dice {
  Random idling;
  Random evening;
  Random life;
  Random wildlife;
  Random spoilage;
  Random weather;  ///< Never drawn from, so that the weather is a function of the time.
  INGLEWOLD_FIELDS(idling, evening, life, wildlife, spoilage, weather)
};

/// With several villages, each has a square of the map this wide, row by row.
inline constexpr int kPlotTiles = 128;
inline constexpr int kMaxVillages = (kMaxMapTiles / kPlotTiles) * (kMaxMapTiles / kPlotTiles);

/// A state that is read from a file keeps within these. They leave room in an int for the sums and
/// differences that the rules take.
inline constexpr int kMostOfAnything = 1 << 24;
inline constexpr Tick kEarliestTick = -(1 << 29);
inline constexpr Tick kLatestTick = kLastTick + (1 << 28);

/// All that steers a world's future, and so all that its checksum covers.
struct State {
  Tick tick = 0;
  Land land;
  std::vector<Village> villages;
  Pool<Resource> resources;
  Pool<Building> buildings;
  Pool<Pile> piles;
  Pool<Person> people;
  Pool<Creature> creatures;
  RouteQueue route_queue;
  Dice dice;
  Ledger ledger;
  Avatar avatar;
  NameRoll roll;
  Region region;
  INGLEWOLD_FIELDS(tick, land, villages, resources, buildings, piles, people, creatures,
                   route_queue, dice, ledger, avatar, roll, region)

  [[nodiscard]] int movers() const { return people.size() + creatures.size(); }

  /// The village whose land a tile is, or is nearest to.
  [[nodiscard]] VillageId village_at(Tile tile) const {
    if (villages.size() == 1) {
      return 0;
    }
    const Tile inside = land.tiles.bounds().clamp(tile);
    const int plot =
        inside.y / kPlotTiles * (land.tiles.size().x / kPlotTiles) + inside.x / kPlotTiles;
    return static_cast<VillageId>(std::min(plot, static_cast<int>(villages.size()) - 1));
  }
};

}  // namespace inglewold
