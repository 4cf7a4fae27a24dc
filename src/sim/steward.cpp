#include "sim/steward.hpp"

#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/siting.hpp"

namespace inglewold {
namespace {

using Orders = std::vector<Command>;

constexpr std::size_t kMostTreesMarkedAtOnce = 12;

/// What the camp has or will have once its sites are built.
struct Survey {
  int beds = 0;
  int storage = 0;
  int fires = 0;
  int sites = 0;
  std::vector<int> lacking;  ///< By good: what sites still wait for.
};

Survey survey_of(const World& world) {
  Survey survey{.lacking = std::vector<int>(world.content->goods.size())};
  world.buildings.for_each([&](BuildingId id, const Building& building) {
    if (building.stage == Stage::kCondemned) {
      return;
    }
    const BuildingKind& kind = world.kind_of(building);
    survey.beds += kind.beds;
    survey.storage += kind.stores;
    survey.fires += kind.is_fire() ? 1 : 0;
    if (building.stage == Stage::kSite) {
      ++survey.sites;
      for (const Goods& cost : kind.cost) {
        survey.lacking[cost.good.index] += room_for(world, id, cost.good);
      }
    }
  });
  return survey;
}

/// Orders the first kind that does what is wanted and has a site. False if there is none.
template <class Does>
bool plan_one(const World& world, Tile near, Does does, Orders& orders) {
  const std::optional<BuildingKindId> kind = world.content->buildings.first_that(does);
  const std::optional<PlaceBuilding> site = kind ? find_site(world, *kind, near) : std::nullopt;
  if (site) {
    orders.emplace_back(*site);
  }
  return site.has_value();
}

void plan_building(const World& world, const Survey& survey, Orders& orders) {
  const StewardRules& rules = world.content->steward;
  if (survey.sites >= rules.sites_at_once) {
    return;
  }
  // Three eighths of a turn from each to the next fills the ring evenly, however many there are.
  const Tile way = kNeighbourSteps[3 * world.buildings.size() % 8];
  const Tile camp = world.land.camp();
  const Tile on_ring =
      camp + way * (way.x != 0 && way.y != 0 ? rules.ring_tiles * 3 / 4 : rules.ring_tiles);
  const std::int64_t stock =
      std::reduce(world.index.stock.begin(), world.index.stock.end(), std::int64_t{0});
  const auto stores = [](const BuildingKind& kind) { return kind.stores > 0; };
  const auto houses = [](const BuildingKind& kind) { return kind.beds > 0; };
  if (stock * 100 >= std::int64_t{survey.storage} * rules.full_store_percent &&
      plan_one(world, on_ring, stores, orders)) {
    return;
  }
  if (survey.fires == 0 && plan_one(world, camp, std::mem_fn(&BuildingKind::is_fire), orders)) {
    return;
  }
  if (survey.beds < world.people.size()) {
    plan_one(world, on_ring, houses, orders);
  }
}

/// A path from each door to the middle of the camp.
void plan_roads(const World& world, Orders& orders) {
  world.buildings.for_each([&](BuildingId /*id*/, const Building& building) {
    const Tile door = world.footprint(building).door;
    if (building.stage == Stage::kStanding && world.kind_of(building).solid &&
        !world.land.tiles[door].road) {
      orders.emplace_back(LayRoad{door, world.land.camp()});
    }
  });
}

void plan_felling(const World& world, const Survey& survey, Orders& orders) {
  std::vector<int> shortfall = survey.lacking;
  for (const GoodId good : world.content->goods.ids()) {
    shortfall[good.index] += world.content->steward.reserve - world.index.stock[good.index];
  }
  const auto yield_of = [&](ResourceId tree) {
    return world.kind_of(world.resources[tree]).harvest.yield;
  };
  world.index.marked.for_each_in(world.land.tiles.bounds(), [&](ResourceId tree) {
    shortfall[yield_of(tree).good.index] -= yield_of(tree).amount;
  });
  std::vector<ResourceId> chosen;
  while (chosen.size() < kMostTreesMarkedAtOnce) {
    const ResourceId tree = next_tree_to_mark(world, shortfall, chosen);
    if (!tree) {
      break;
    }
    chosen.push_back(tree);
    shortfall[yield_of(tree).good.index] -= yield_of(tree).amount;
    orders.emplace_back(MarkTrees{TileRect::around(world.resources[tree].tile, 0)});
  }
}

void plan_jobs(const World& world, Orders& orders) {
  const std::vector<JobId>& jobs = world.content->steward.jobs;
  std::size_t turn = 0;
  world.people.for_each([&](PersonId id, const Person& person) {
    const JobId job = jobs[turn++ % jobs.size()];
    if (person.job != job) {
      orders.emplace_back(SetJob{id, job});
    }
  });
}

}  // namespace

ResourceId next_tree_to_mark(const World& world, std::span<const int> shortfall,
                             std::span<const ResourceId> chosen) {
  const Tile camp = world.land.camp();
  const auto can_be_marked = [&](ResourceId tree) {
    const MarkTrees command{TileRect::around(world.resources[tree].tile, 0)};
    return std::ranges::find(chosen, tree) == chosen.end() && !try_command(world, command).refusal;
  };
  ResourceId best;
  for (const ResourceKindId kind : world.content->resources.ids()) {
    const Harvest& harvest = world.content->resources[kind].harvest;
    if (harvest.marked && shortfall[harvest.yield.good.index] > 0) {
      best = nearer_of(world.resources, camp, best,
                       world.index.resources[kind.index].nearest(
                           camp, world.content->work.range_tiles, can_be_marked));
    }
  }
  return best;
}

std::vector<Command> steward_commands(const World& world) {
  Orders orders;
  if (world.tick % world.content->steward.thinks_every == 0 && world.people.size() > 0) {
    const Survey survey = survey_of(world);
    plan_jobs(world, orders);
    plan_roads(world, orders);
    plan_building(world, survey, orders);
    plan_felling(world, survey, orders);
  }
  return orders;
}

}  // namespace inglewold
