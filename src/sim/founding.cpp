#include "sim/founding.hpp"

#include <numeric>

#include "core/input_error.hpp"
#include "core/text.hpp"
#include "sim/construction.hpp"
#include "sim/listing.hpp"
#include "sim/piles.hpp"
#include "sim/planting.hpp"
#include "sim/siting.hpp"
#include "sim/steward.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

/// Given names are dealt like cards, so nobody shares one until they have all been used.
std::vector<PersonName> deal_names(const Content& content, int count, Random& dice) {
  std::vector<PersonName> names;
  std::vector<std::uint16_t> deck;
  while (std::ssize(names) < count) {
    if (deck.empty()) {
      deck.resize(content.names.size());
      std::iota(deck.begin(), deck.end(), 0);
    }
    std::swap(deck[dice.below(static_cast<int>(deck.size()))], deck.back());
    const int family = dice.below(static_cast<int>(content.family_names.size()));
    names.push_back({deck.back(), static_cast<std::uint16_t>(family)});
    deck.pop_back();
  }
  return names;
}

void add_settlers(World& world, int count, std::uint64_t seed) {
  constexpr int kFromTheMiddleTiles = 2;
  Random dice = Random::stream(seed, "settlers");
  const Tile camp = world.land.camp();
  for (const PersonName name : deal_names(*world.content, count, dice)) {
    const Tile tile = camp + kNeighbourSteps[world.people.size() % 8] * kFromTheMiddleTiles;
    Person person{.name = name, .tile = world.router.connected(camp, tile) ? tile : camp};
    for (const NeedId need : world.content->needs.ids()) {
      // Not all equally full, or they would all stop to eat at once.
      person.empty_at[need.index] = world.content->needs[need].lasts / 100 * dice.between(85, 100);
    }
    set_alarm(world, add_entity(world, std::move(person)), 0);
  }
}

void add_starting_building(World& world, const StartingBuilding& wish) {
  const std::optional<PlaceBuilding> site =
      find_site(world, wish.kind, world.land.camp() + wish.near);
  if (!site) {
    throw InputError(wish.place,
                     say("this land has no room for a \"{}\" near {},{} from the camp",
                         world.content->buildings.name(wish.kind), wish.near.x, wish.near.y));
  }
  const BuildingId id = add_site(world, site->kind, site->corner, site->facing);
  if (wish.finished) {
    // Its materials are in the ledger like any others, since some of them can be salvaged.
    for (const Goods& cost : world.content->buildings[wish.kind].cost) {
      world.ledger.brought[cost.good.index] += cost.amount;
      give_goods(world, id, cost);
    }
    finish_building(world, id);
  }
  for (const Goods& goods : wish.goods) {
    world.ledger.brought[goods.good.index] += goods.amount;
    const int taken = std::min(goods.amount, room_for(world, id, goods.good));
    if (taken > 0) {
      give_goods(world, id, {goods.good, taken});
    }
    drop_goods(world, world.footprint(world.buildings[id]).door,
               {goods.good, goods.amount - taken});
  }
}

void mark_first_trees(World& world, int count) {
  const std::vector<int> any_good(world.content->goods.size(), 1);
  for (int marked = 0; marked < count; ++marked) {
    if (const ResourceId tree = next_tree_to_mark(world, any_good, {})) {
      change_entity(world, tree, [](Resource& resource) { resource.marked = true; });
    }
  }
}

}  // namespace

World found_world(std::shared_ptr<const Content> content, const Scenario& scenario, Land land,
                  std::uint64_t seed) {
  const std::vector<std::int64_t> none_of_each(content->goods.size());
  State state{.land = std::move(land),
              .idling = Random::stream(seed, "idling"),
              .ledger = {none_of_each, none_of_each, none_of_each}};
  state.resources = plant_land(state.land, *content, seed);
  World world(std::move(content), std::move(state));
  plant_near_camp(world, seed);
  add_settlers(world, scenario.settlers, seed);
  for (const StartingBuilding& building : scenario.buildings) {
    add_starting_building(world, building);
  }
  mark_first_trees(world, scenario.marked_trees);
  return world;
}

}  // namespace inglewold
