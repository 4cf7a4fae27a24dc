#include "sim/steward.hpp"

#include "sim/piles.hpp"
#include "sim/siting.hpp"

namespace inglewold {
namespace {

using Orders = std::vector<Command>;

constexpr std::size_t kMostTreesMarkedAtOnce = 12;
/// New buildings ring the fire at about this distance, in tiles.
constexpr int kRingTiles = 6;
constexpr int kFullStorePercent = 90;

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

std::optional<BuildingKindId> most_wanted_building(const World& world, const Survey& survey) {
  const Catalogue<BuildingKind>& kinds = world.content->buildings;
  std::int64_t stock = 0;
  for (const int amount : world.index.stock) {
    stock += amount;
  }
  if (stock * 100 >= std::int64_t{survey.storage} * kFullStorePercent) {
    return kinds.first_that([](const BuildingKind& kind) { return kind.stores > 0; });
  }
  if (survey.fires == 0) {
    return kinds.first_that([](const BuildingKind& kind) { return kind.is_fire(); });
  }
  if (survey.beds < world.people.size()) {
    return kinds.first_that([](const BuildingKind& kind) { return kind.beds > 0; });
  }
  return std::nullopt;
}

void plan_building(const World& world, const Survey& survey, Orders& orders) {
  const std::optional<BuildingKindId> kind = most_wanted_building(world, survey);
  if (!kind || survey.sites >= world.content->steward.sites_at_once) {
    return;
  }
  // Three eighths of a turn from each to the next fills the ring evenly, however many there are.
  const Tile way = kNeighbourSteps[3 * world.buildings.size() % 8];
  const int distance = way.x != 0 && way.y != 0 ? kRingTiles * 3 / 4 : kRingTiles;
  const bool is_fire = world.content->buildings[*kind].is_fire();
  if (const auto site =
          find_site(world, *kind, world.land.camp() + way * (is_fire ? 0 : distance))) {
    orders.emplace_back(*site);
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
    const ResourceId tree = next_tree_to_mark(world, chosen);
    if (!tree || shortfall[yield_of(tree).good.index] <= 0) {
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

ResourceId next_tree_to_mark(const World& world, std::span<const ResourceId> chosen) {
  const Tile camp = world.land.camp();
  const auto distance_to = [&](ResourceId tree) {
    return squared_distance(camp, world.resources[tree].tile);
  };
  const auto can_be_marked = [&](ResourceId tree) {
    const MarkTrees command{TileRect::around(world.resources[tree].tile, 0)};
    return std::ranges::find(chosen, tree) == chosen.end() && !try_command(world, command).refusal;
  };
  ResourceId best;
  for (const ResourceKindId kind : world.content->resources.ids()) {
    if (world.content->resources[kind].harvest.marked) {
      const ResourceId tree = world.index.resources[kind.index].nearest(
          camp, world.content->work.range_tiles, can_be_marked);
      best = tree && (!best || distance_to(tree) < distance_to(best)) ? tree : best;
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
