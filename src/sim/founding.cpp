#include "sim/founding.hpp"

#include "sim/contentment.hpp"
#include "sim/households.hpp"
#include "sim/layout.hpp"
#include "sim/listing.hpp"
#include "sim/piles.hpp"
#include "sim/planting.hpp"
#include "sim/region_founding.hpp"
#include "sim/steward.hpp"
#include "sim/tasks.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

constexpr int kSettlersYearsOverMarriageAge = 14;

Village new_village(const Content& content, const Scenario& scenario, Tile centre) {
  Village village{.centre = centre, .flows = std::vector<Flow>(content.goods.size())};
  village.priorities.fill(kUsualPriority);
  for (const GoodId good : content.goods.ids()) {
    village.targets.push_back(content.goods[good].target);
  }
  for (const Goods& target : scenario.targets) {
    village.targets[target.good.index] = target.amount;
  }
  return village;
}

State wild_state(const Content& content, const Scenario& scenario, Land land, std::uint64_t seed) {
  const std::vector<std::int64_t> none_of_each(content.goods.size());
  const auto stream = [seed](const char* name) { return Random::stream(seed, name); };
  State state{.tick = scenario.begins_at,
              .land = std::move(land),
              .dice = {stream("idling"), stream("evening"), stream("life"), stream("wildlife"),
                       stream("spoilage"), stream("weather")},
              .ledger = {none_of_each, none_of_each, none_of_each}};
  state.villages = {new_village(content, scenario, state.land.camp())};
  state.resources = plant_land(state.land, content, seed);
  return state;
}

/// Plots row by row on a map that is as square as may be. Those left over at the end stay wild.
State repeated(const State& settled, const State& wild, int copies) {
  int columns = 1;
  while (columns * columns < copies) {
    ++columns;
  }
  const TileRect plots{{}, {columns, (copies + columns - 1) / columns}};
  State state{.land = settled.land, .dice = settled.dice, .ledger = settled.ledger};
  state.land.tiles = ChunkedGrid<LandTile>(plots.high * kPlotTiles);
  for (const Tile plot : plots) {
    const bool is_settled = std::ssize(state.villages) < copies;
    const State& source = is_settled ? settled : wild;
    const Tile shift = plot * kPlotTiles;
    state.land.tiles.paste(source.land.tiles, shift);
    source.resources.for_each([&](ResourceId /*id*/, Resource resource) {
      resource.tile = resource.tile + shift;
      state.resources.add(resource);
    });
    source.buildings.for_each([&](BuildingId /*id*/, Building building) {
      building.corner = building.corner + shift;
      state.buildings.add(building);
    });
    if (is_settled) {
      Village& village = state.villages.emplace_back(settled.villages.front());
      village.centre = village.centre + shift;
    }
  }
  return state;
}

void furnish(World& world, BuildingId id, const StartingBuilding& wish) {
  for (const Goods& goods : wish.goods) {
    world.ledger.brought[goods.good.index] += goods.amount;
    const int taken = std::min(goods.amount, room_for(world, id, goods.good));
    if (taken > 0) {
      give_goods(world, id, goods.with_amount(taken));
    }
    drop_goods(world, world.door_of(id), goods.with_amount(goods.amount - taken));
  }
  for (int head = 0; wish.finished && head < world.kind_of(id).livestock.count; ++head) {
    add_livestock(world, id);
  }
}

Tick draw_age(World& world, int youngest_years, int oldest_years) {
  const Tick year = world.content->life.year_of_age;
  return world.dice.life.between(youngest_years * year,
                                 std::max(youngest_years, oldest_years) * year);
}

/// In a ring round the centre.
void add_stranger(World& world, VillageId village) {
  constexpr int kFromTheMiddleTiles = 2;
  const int youngest = world.content->life.marriage_age;
  const Tile centre = world.villages[village].centre;
  const Tile tile =
      centre + kNeighbourSteps[world.holdings(village).people.size() % 8] * kFromTheMiddleTiles;
  add_person(world, village, world.router.connected(centre, tile) ? tile : centre,
             draw_age(world, youngest, youngest + kSettlersYearsOverMarriageAge),
             {.event = Event::kSettled});
}

/// A couple with their children and perhaps an elder, as far as `size` allows.
void add_household(World& world, BuildingId home, int size) {
  const LifeRules& rules = world.content->life;
  const auto move_in = [&](Tick age) {
    const PersonId id = add_person(world, world.village_of(home), world.door_of(home), age,
                                   {.event = Event::kSettled});
    set_home(world, id, home);
    return id;
  };
  const Tick age = draw_age(world, rules.marriage_age + 2, rules.shortest_life - 8);
  const PersonId first = move_in(age);
  if (size > 1) {
    marry(world, first, move_in(age + draw_age(world, 0, 4) - 2 * rules.year_of_age));
  }
  const int oldest_child =
      std::min(rules.adult_age + 3, age / rules.year_of_age - rules.marriage_age);
  for (int member = 2; member < size; ++member) {
    if (world.dice.life.below(2) == 0) {
      add_child(world, first, draw_age(world, 1, oldest_child));
    } else {
      move_in(draw_age(world, rules.marriage_age, rules.shortest_life));
    }
  }
}

void add_settlers(World& world, VillageId village, const Scenario& scenario) {
  const VillageIndex& holdings = world.holdings(village);
  const auto still_to_come = [&] {
    return scenario.settlers - static_cast<int>(holdings.people.size());
  };
  int beds_left = holdings.beds;
  for (const auto [home, door] : holdings.homes) {
    // Each home takes its share of those who are left.
    const int beds = world.kind_of(home).beds;
    const auto share =
        static_cast<int>((std::int64_t{still_to_come()} * beds + beds_left - 1) / beds_left);
    beds_left -= beds;
    if (scenario.families && share > 0) {
      add_household(world, home, std::min(beds, share));
    }
  }
  while (still_to_come() > 0) {
    add_stranger(world, village);
  }
}

void settle(World& world, VillageId village, const Scenario& scenario) {
  auto slot = static_cast<std::uint32_t>(village * scenario.buildings.size());
  for (const StartingBuilding& wish : scenario.buildings) {
    furnish(world, world.buildings.id_at(slot++), wish);
  }
  add_settlers(world, village, scenario);
  reckon_contentment(world, village);
  renew_wildlife(world, village, true);
  const std::vector<int> any_good(world.content->goods.size(), 1);
  for (int marked = 0; marked < scenario.marked_trees; ++marked) {
    if (const ResourceId tree = next_tree_to_mark(world, village, any_good, {})) {
      change_entity(world, tree, [](Resource& resource) { resource.marked = true; });
    }
  }
}

}  // namespace

World found_world(std::shared_ptr<const Content> content, const Scenario& scenario, Land land,
                  std::uint64_t seed, int copies) {
  const Tile one_plot{kPlotTiles, kPlotTiles};
  INGLEWOLD_ASSERT(copies == 1 || (copies <= kMaxVillages && land.tiles.size() == one_plot));
  State state = wild_state(*content, scenario, std::move(land), seed);
  const State wild = copies > 1 ? state : State{};
  World world(content, std::move(state));
  plant_near_camp(world, seed);
  lay_out(world, scenario);
  if (copies > 1) {
    world = World(std::move(content), repeated(world, wild, copies));
  }
  for (int village = 0; village < copies; ++village) {
    settle(world, static_cast<VillageId>(village), scenario);
  }
  if (scenario.region && copies == 1) {
    found_region(world, *scenario.region, seed);
  }
  return world;
}

}  // namespace inglewold
