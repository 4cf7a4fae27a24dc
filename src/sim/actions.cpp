#include "sim/actions.hpp"

#include "sim/construction.hpp"
#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/tasks.hpp"

namespace inglewold {
namespace {

// Long actions come in stints, after each of which a person thinks again.
constexpr Tick kBuildingStint = 10 * kTicksPerMinute;
constexpr Tick kRestingStint = 40 * kTicksPerMinute;

/// What is felled is left lying; what is picked is carried, as far as arms allow.
void harvest(World& world, PersonId id, const Task& task) {
  const Resource resource = world.resources[task.resource];
  const Harvest& rules = world.kind_of(resource).harvest;
  const GoodId good = rules.yield.good;
  world.ledger.produced[good.index] += rules.yield.amount;
  if (rules.regrows == 0) {
    remove_entity(world, task.resource);
    refresh_ground(world, TileRect::around(resource.tile, 0));
  } else {
    change_entity(world, task.resource, [&](Resource& picked) {
      picked.ripe_at = world.tick + rules.regrows;
      picked.marked = false;
    });
  }
  Person& person = world.people[id];
  const int carried =
      rules.marked ? 0 : std::min(rules.yield.amount, world.content->goods[good].carry);
  person.load = carried == 0 ? Goods{} : Goods{good, carried};
  // A tree felled across a corner can leave its own tile out of reach.
  const Tile where =
      world.router.connected(person.tile, resource.tile) ? resource.tile : person.tile;
  drop_goods(world, where, {good, rules.yield.amount - carried});
}

void pick_up(World& world, PersonId id, const Task& task) {
  take_from_pile(world, task.pile, task.goods.amount);
  world.people[id].load = task.goods;
  set_task(world, id, {.action = Action::kPutDown, .building = task.building, .goods = task.goods});
}

void shrink_load(Person& person, int amount) {
  person.load.amount -= amount;
  if (person.load.amount == 0) {
    person.load = {};
  }
}

void put_down(World& world, PersonId id, const Task& task) {
  shrink_load(world.people[id], task.goods.amount);
  give_goods(world, task.building, task.goods);
}

Tick work_left_on(const World& world, BuildingId id) {
  const Building& building = world.buildings[id];
  return work_needed(*world.content, building) - building.work_done;
}

void work_on_building(World& world, const Task& task, Tick worked) {
  change_entity(world, task.building,
                [worked](Building& building) { building.work_done += worked; });
  if (work_left_on(world, task.building) > 0) {
    return;
  }
  if (world.buildings[task.building].stage == Stage::kSite) {
    finish_building(world, task.building);
  } else {
    remove_building(world, task.building);
  }
}

void eat(World& world, PersonId id, const Task& task) {
  Person& person = world.people[id];
  if (task.pile) {
    take_from_pile(world, task.pile, task.goods.amount);
  } else {
    shrink_load(person, task.goods.amount);
  }
  world.ledger.used[task.goods.good.index] += task.goods.amount;
  for (const NeedId need : world.content->needs.ids()) {
    if (const std::int64_t each = world.content->goods[task.goods.good].restores[need.index]) {
      restore_need(world, person, need, each * task.goods.amount);
    }
  }
}

}  // namespace

std::optional<Tile> place_of_action(const World& world, const Person& person) {
  const Task& task = person.task;
  Tile place = task.spot;
  if (task.resource) {
    return standing_place_beside(world, world.resources[task.resource].tile, person.tile);
  }
  if (task.pile) {
    place = world.piles[task.pile].tile;
  } else if (task.action == Action::kPutDown) {
    place = world.footprint(world.buildings[task.building]).door;
  } else if (task.action == Action::kEat) {
    place = person.tile;
  }
  return world.router.connected(person.tile, place) ? std::optional(place) : std::nullopt;
}

Tick time_of_action(World& world, const Person& person) {
  switch (person.task.action) {
    case Action::kHarvest:
      return world.kind_of(world.resources[person.task.resource]).harvest.takes;
    case Action::kPickUp:
    case Action::kPutDown:
      return world.content->work.handling;
    case Action::kBuild:
    case Action::kDismantle:
      return std::min(kBuildingStint, work_left_on(world, person.task.building));
    case Action::kEat:
      return world.content->work.meal;
    case Action::kSleep:
    case Action::kSitByFire:
      return std::min(kRestingStint, ticks_left_in_period(world));
    case Action::kNone:
    case Action::kIdle:
      break;
  }
  const Tick usual = world.content->work.idling;
  return std::min(world.idling.between(usual / 2, usual * 3 / 2), ticks_left_in_period(world));
}

void finish_action(World& world, PersonId id) {
  // The claims end first: the effect may use up what they were on.
  const Task task = world.people[id].task;
  set_task(world, id, {});
  switch (task.action) {
    case Action::kHarvest:
      harvest(world, id, task);
      break;
    case Action::kPickUp:
      pick_up(world, id, task);
      break;
    case Action::kPutDown:
      put_down(world, id, task);
      break;
    case Action::kBuild:
    case Action::kDismantle:
      work_on_building(world, task, world.tick - world.people[id].acting_since);
      break;
    case Action::kEat:
      eat(world, id, task);
      break;
    case Action::kNone:
    case Action::kSleep:
    case Action::kSitByFire:
    case Action::kIdle:
      break;
  }
}

}  // namespace inglewold
