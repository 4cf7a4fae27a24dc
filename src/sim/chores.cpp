#include "sim/chores.hpp"

#include "sim/construction.hpp"
#include "sim/digging.hpp"
#include "sim/forestry.hpp"
#include "sim/needs.hpp"
#include "sim/places.hpp"
#include "sim/workplaces.hpp"

namespace inglewold {
namespace {

/// One rank outweighs any distance.
constexpr std::int64_t kRank = std::int64_t{2} * kMaxMapTiles * kMaxMapTiles;

constexpr auto kOfEqualRank = [](auto /*id*/) { return 0; };

/// The task for the one of the lowest rank(id) that has one, and of equals the nearest.
template <class T, class Rank, class TaskAt>
std::optional<Task> first_task_among(const Roster<T>& roster, Tile from, Rank rank,
                                     TaskAt task_at) {
  std::optional<Task> best;
  const auto cost = [&](const auto& entry) {
    return rank(entry.id) * kRank + squared_distance(from, entry.tile);
  };
  const Id<T> found = roster.cheapest(cost, [&](Id<T> id) {
    const std::optional<Task> task = task_at(id);
    best = task ? task : best;
    return task.has_value();
  });
  return found ? best : std::nullopt;
}

/// What a standing building is low on, with none coming.
std::optional<GoodId> running_low_at(const World& world, BuildingId id) {
  const BuildingKind& kind = world.kind_of(id);
  if (kind.burns.holds == 0) {
    const Goods& lends = kind.employs.lends;
    return lends.amount > 0 && world.buildings[id].workers > 0 ? std::optional(lends.good)
                                                               : std::nullopt;
  }
  const bool low = kind.is_fire() ? wants_work_at(world, world.buildings[id].corner) <= world.tick
                                  : !world.links(id).residents.empty() &&
                                        held_by(world, id, kind.burns.good) <= kind.burns.holds / 2;
  return low && on_its_way(world, id, kind.burns.good) == 0 ? std::optional(kind.burns.good)
                                                            : std::nullopt;
}

/// Whether there is, for each thing that a site lacks, some unclaimed in stock; or all that it
/// lacks.
bool stock_covers(const World& world, BuildingId site, bool in_full) {
  const VillageIndex& village = world.holdings(world.village_of(site));
  return std::ranges::all_of(world.kind_of(site).cost, [&](const Goods& cost) {
    const int lacking = room_for(world, site, cost.good);
    int unclaimed = 0;
    for (const auto [pile, tile] : village.stock_piles[cost.good.index]) {
      unclaimed += unclaimed_in(world, pile);
    }
    return unclaimed >= (in_full ? lacking : std::min(lacking, 1));
  });
}

/// Scarce materials spread over every site would finish none of them.
int rank_for_supply(const World& world, BuildingId site) {
  const bool can_be_finished = stock_covers(world, site, true);
  const bool begun = !world.links(site).piles.empty() || !world.links(site).visitors.empty();
  return -4 * world.buildings[site].priority + (can_be_finished ? 0 : 2) + (begun ? 0 : 1);
}

/// Fires first, then cold hearths, sites, tool racks, and the fuel that homes keep by.
std::optional<Task> find_supplying(const World& world, Seeker seeker) {
  const VillageIndex& village = world.holdings(seeker.village);
  const auto supply = [&](BuildingId id) { return supplying_of(world, id, seeker); };
  const auto supply_if_bare = [&](BuildingId id) {
    return world.links(id).piles.empty() ? supply(id) : std::nullopt;
  };
  std::optional<Task> task = first_task_among(village.fires, seeker.tile, kOfEqualRank, supply);
  if (!task && chill_now(world) > 0) {
    task = first_task_among(village.homes, seeker.tile, kOfEqualRank, supply_if_bare);
  }
  if (!task) {
    task = first_task_among(
        village.works, seeker.tile, [&](BuildingId id) { return rank_for_supply(world, id); },
        [&](BuildingId id) { return stock_covers(world, id, false) ? supply(id) : std::nullopt; });
  }
  if (!task) {
    task = first_task_among(village.workplaces, seeker.tile, kOfEqualRank, supply);
  }
  return task ? task : first_task_among(village.homes, seeker.tile, kOfEqualRank, supply);
}

std::optional<Task> find_building(const World& world, Seeker seeker) {
  return first_task_among(
      world.holdings(seeker.village).works, seeker.tile,
      [&](BuildingId id) { return -world.buildings[id].priority; },
      [&](BuildingId id) { return building_work_at(world, id, seeker.tile); });
}

std::optional<Task> find_hauling(const World& world, Seeker seeker) {
  return first_task_among(world.holdings(seeker.village).loose_piles, seeker.tile, kOfEqualRank,
                          [&](PileId pile) { return hauling_of(world, pile, seeker); });
}

std::optional<Task> find_clearing(const World& world, Seeker seeker) {
  const ResourceId found =
      world.holdings(seeker.village).marked.nearest(seeker.tile, [&](ResourceId id) {
        return is_free_to_harvest(world, id, seeker.tile);
      });
  return found ? std::optional(Task{.action = Action::kHarvest, .resource = found}) : std::nullopt;
}

/// Nearest to the centre, wherever the gatherer has strolled.
std::optional<Task> find_gathering(const World& world, Seeker seeker) {
  const Village& village = world.villages[seeker.village];
  for (const GoodId good : world.content->goods.ids()) {
    const auto bears_it = [good](const ResourceKind& kind) {
      return kind.harvest.regrows > 0 && kind.harvest.yield.good == good;
    };
    if (world.content->resources.first_that(bears_it) && is_wanted(world, seeker.village, good)) {
      if (auto task = find_harvest(world, seeker.tile, village.centre,
                                   world.content->work.gathering_range_tiles, good, true)) {
        return task;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Task> find_chore(const World& world, Chore chore, Seeker seeker) {
  switch (chore) {
    case Chore::kBuild:
      return find_building(world, seeker);
    case Chore::kSupply:
      return find_supplying(world, seeker);
    case Chore::kHaul:
      return find_hauling(world, seeker);
    case Chore::kFell:
      return find_clearing(world, seeker);
    case Chore::kDig:
      return find_digging(world, seeker);
    case Chore::kGather:
      break;
  }
  return find_gathering(world, seeker);
}

int urgency_of_chore(const World& world, Chore chore, const Task& piece, VillageId village) {
  const int usual = world.content->work.of(chore).urgency;
  if (chore != Chore::kGather) {
    return usual;
  }
  const GoodId good = world.kind_of(world.resources[piece.resource]).harvest.yield.good;
  // A workplace does it better, so it comes first.
  return usual + urgency_of(world, village, good) * 9 / 10;
}

std::optional<Task> building_work_at(const World& world, BuildingId id, Tile from) {
  const Building& building = world.buildings[id];
  const BuildingKind& kind = world.kind_of(building);
  const bool is_site = building.stage == Stage::kSite;
  const int room = std::min(world.content->work.builders_per_site, kind.size.x * kind.size.y);
  if (std::ssize(world.links(id).visitors) >= room || (is_site && !has_all_materials(world, id))) {
    return std::nullopt;
  }
  const TileRect ring = world.footprint(building).tiles.grown(kind.form == Form::kOpen ? 0 : 1);
  // A wall is built from the inside.
  const Tile centre = world.villages[world.village_of(id)].centre;
  const bool from_centre = kind.form == Form::kWall && world.router.connected(from, centre);
  const std::optional<Tile> spot = free_spot(world, id, ring, from_centre ? centre : from);
  if (!spot) {
    return std::nullopt;
  }
  return Task{
      .action = is_site ? Action::kBuild : Action::kDismantle, .building = id, .spot = *spot};
}

std::optional<Task> supplying_of(const World& world, BuildingId id, Seeker seeker) {
  const auto fetch = [&](GoodId good) -> std::optional<Task> {
    const PileId pile = room_for(world, id, good) > 0 && world.can_reach(seeker.tile, id)
                            ? nearest_stock(world, seeker, good)
                            : PileId{};
    return pile ? std::optional(carry_from(world, pile, id)) : std::nullopt;
  };
  if (world.buildings[id].stage == Stage::kStanding) {
    const std::optional<GoodId> good = running_low_at(world, id);
    return good ? fetch(*good) : std::nullopt;
  }
  for (const Goods& cost : world.kind_of(id).cost) {
    if (auto task = fetch(cost.good)) {
      return task;
    }
  }
  return std::nullopt;
}

std::optional<Task> hauling_of(const World& world, PileId pile, Seeker seeker) {
  const Pile& loose = world.piles[pile];
  if (unclaimed_in(world, pile) == 0 || !world.router.connected(seeker.tile, loose.tile)) {
    return std::nullopt;
  }
  const BuildingId store = best_store_for(world, {seeker.village, loose.tile}, loose.goods.good);
  return store ? std::optional(carry_from(world, pile, store)) : std::nullopt;
}

}  // namespace inglewold
