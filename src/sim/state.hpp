#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "core/pool.hpp"
#include "core/random.hpp"
#include "nav/route_queue.hpp"
#include "sim/content.hpp"
#include "sim/footprint.hpp"
#include "sim/reason.hpp"
#include "terrain/land.hpp"

namespace inglewold {

/// A tree, a bush or a boulder. It blocks its tile.
struct Resource {
  ResourceKindId kind;
  Tile tile;
  bool marked = false;
  Tick ripe_at = 0;
  INGLEWOLD_FIELDS(kind, tile, marked, ripe_at)
};
using ResourceId = Id<Resource>;

enum class Stage : std::uint8_t { kSite, kStanding, kCondemned };

struct Building {
  BuildingKindId kind;
  Tile corner;  ///< The north-west tile of its footprint.
  Facing facing = Facing::kSouth;
  Stage stage = Stage::kSite;
  Tick work_done = 0;  ///< On building it while it is a site, on taking it down while condemned.
  Tick lit_until = 0;
  INGLEWOLD_FIELDS(kind, corner, facing, stage, work_done, lit_until)
};
using BuildingId = Id<Building>;

/// Every good is in a pile or in someone's arms.
struct Pile {
  Goods goods;
  Tile tile;
  BuildingId holder;  ///< A store or a site, at whose door it lies; none for a loose pile.
  INGLEWOLD_FIELDS(goods, tile, holder)
};
using PileId = Id<Pile>;

enum class Action : std::uint8_t {
  kNone,
  kHarvest,
  kPickUp,
  kPutDown,
  kBuild,
  kDismantle,
  kEat,
  kSleep,
  kSitByFire,
  kIdle,
};

/// What a person is about: they go to the action's place, spend its time, and then it takes effect.
/// Whatever a task names, it has claimed. There is no other record of a claim to forget.
struct Task {
  Action action = Action::kNone;
  ResourceId resource;
  PileId pile;          ///< `goods` are set aside in it.
  BuildingId building;  ///< Room is kept in it for `goods`, or `spot` is kept beside it.
  Goods goods;
  Tile spot;
  Reason reason;  ///< For being idle.
  INGLEWOLD_FIELDS(action, resource, pile, building, goods, spot, reason)
};

struct Waypoint {
  Tile tile;
  Tick reached_at = 0;
  INGLEWOLD_FIELDS(tile, reached_at)
};

struct PersonName {
  std::uint16_t given = 0;  ///< Positions in the content's lists.
  std::uint16_t family = 0;
  INGLEWOLD_FIELDS(given, family)
};

struct Person {
  PersonName name;
  JobId job;
  BuildingId home;
  Tile tile;  ///< While walking, where the present leg of the route began.
  bool walking = false;
  std::vector<Waypoint> route;  ///< The last one given. Empty while awaiting the next.
  Tick acting_since = 0;
  Tick wake_at = kNever;
  Task task;
  Goods load;
  std::array<Tick, kMaxNeeds> empty_at{};  ///< When each need runs out, if nothing is done.
  INGLEWOLD_FIELDS(name, job, home, tile, walking, route, acting_since, wake_at, task, load,
                   empty_at)

  [[nodiscard]] bool is_asleep() const { return task.action == Action::kSleep && !walking; }
  [[nodiscard]] bool awaits_route() const { return walking && route.empty(); }
};
using PersonId = Id<Person>;

/// Where goods came from and went, by good, so that an audit can prove that none were lost.
struct Ledger {
  std::vector<std::int64_t> brought;
  std::vector<std::int64_t> produced;
  std::vector<std::int64_t> used;
  std::array<std::int32_t, kMaxNeeds> deaths{};  ///< By the need that went unmet.
  INGLEWOLD_FIELDS(brought, produced, used, deaths)

  [[nodiscard]] int total_deaths() const { return std::reduce(deaths.begin(), deaths.end()); }
};

/// All that steers a world's future, and so all that its checksum covers.
struct State {
  Tick tick = 0;
  Land land;
  Pool<Resource> resources;
  Pool<Building> buildings;
  Pool<Pile> piles;
  Pool<Person> people;
  RouteQueue route_queue;
  Random idling;
  Ledger ledger;
  INGLEWOLD_FIELDS(tick, land, resources, buildings, piles, people, route_queue, idling, ledger)
};

}  // namespace inglewold
