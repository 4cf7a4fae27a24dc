#pragma once

#include <array>
#include <cstdint>

#include "core/id.hpp"
#include "nav/route_queue.hpp"
#include "sim/content.hpp"
#include "sim/footprint.hpp"
#include "sim/route.hpp"

namespace inglewold {

struct Person;
using PersonId = Id<Person>;
struct Caravan;
using CaravanId = Id<Caravan>;

/// A position in State::villages. Villages are never removed.
using VillageId = std::uint16_t;

/// A tree, a bush or a rock. It blocks its tile.
struct Resource {
  ResourceKindId kind;
  Tile tile;
  bool marked = false;  ///< To be felled or cleared.
  Tick ripe_at = 0;     ///< When a bush bears again, or a sapling is a tree.
  INGLEWOLD_FIELDS(kind, tile, marked, ripe_at)
};
using ResourceId = Id<Resource>;

/// Whether harvesting it now would give anything.
inline bool is_ripe(const Resource& resource, const ResourceKind& kind, Tick tick) {
  return resource.ripe_at <= tick && kind.harvest.seasons.at_tick(tick);
}

/// A tile that is to be dug down or built up.
struct Earthwork {
  Tile tile;
  std::int32_t height_cm = 0;  ///< That it is to have.
  INGLEWOLD_FIELDS(tile, height_cm)
};
inline constexpr std::size_t kMostEarthworks = 4096;  ///< In one village.

enum class Stage : std::uint8_t { kSite, kStanding, kCondemned };

/// A field is worked row by row, from its back to its front.
struct Crop {
  std::int32_t year = 0;
  std::uint8_t sown = 0;
  std::uint8_t reaped = 0;
  INGLEWOLD_FIELDS(year, sown, reaped)

  /// What is left of it at a time: nothing, once its year is over.
  [[nodiscard]] Crop at(Tick tick) const {
    return year == year_number(tick) ? *this : Crop{year_number(tick)};
  }
};

struct Building {
  BuildingKindId kind;
  Tile corner;  ///< The north-west tile of its footprint.
  Facing facing = Facing::kSouth;
  Stage stage = Stage::kSite;
  std::uint8_t priority = kUsualPriority;
  std::uint8_t workers = 0;  ///< How many the player allows it.
  Tick work_done = 0;        ///< On building it, on its next batch or row, or on taking it down.
  Tick lit_until = 0;
  Tick tool_wear = 0;  ///< On the tools that it lends, since one last wore out.
  Crop crop;
  INGLEWOLD_FIELDS(kind, corner, facing, stage, priority, workers, work_done, lit_until, tool_wear,
                   crop)
};
using BuildingId = Id<Building>;

/// Every good is in a pile or in someone's hands.
struct Pile {
  Goods goods;
  Tile tile;
  BuildingId holder;  ///< The building at whose door it lies; none for a loose pile.
  INGLEWOLD_FIELDS(goods, tile, holder)
};
using PileId = Id<Pile>;

struct Creature;
using CreatureId = Id<Creature>;

/// What a beast of prey is after: a person, a creature, the player or nothing. Any may be gone.
struct Quarry {
  PersonId person;
  CreatureId creature;
  bool avatar = false;
  INGLEWOLD_FIELDS(person, creature, avatar)

  explicit operator bool() const { return person || creature || avatar; }
  bool operator==(const Quarry&) const = default;
};

struct Shunned {
  Quarry quarry;
  Tick until = 0;
  INGLEWOLD_FIELDS(quarry, until)
};

enum class Gait : std::uint8_t { kGrazing, kAmbling, kFleeing, kChasing, kBiting };

struct Creature {
  CreatureKindId kind;
  VillageId village = 0;
  BuildingId pen;  ///< None for a wild one.
  Tile tile;       ///< This and the next two, the ticket and the route are as for a person.
  bool walking = false;
  Tick wake_at = kNever;
  Gait gait = Gait::kGrazing;
  std::uint8_t wounds = 0;
  Quarry quarry;
  std::uint8_t chases = 0;  ///< Since it last got a bite at its quarry.
  Tick rests_until = 0;     ///< It looks for no quarry before then.
  std::array<Shunned, 4> shunned{};
  RouteTicket ticket;
  Route route;
  PersonId led_by;  ///< For a pack animal. They may be gone.
  INGLEWOLD_FIELDS(kind, village, pen, tile, walking, wake_at, gait, wounds, quarry, chases,
                   rests_until, shunned, ticket, route, led_by)

  [[nodiscard]] bool awaits_route() const { return walking && route.empty(); }
};

}  // namespace inglewold
