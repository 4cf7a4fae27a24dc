#include "sim/choices.hpp"

#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/tasks.hpp"
#include "sim/work.hpp"

namespace inglewold {
namespace {

constexpr int kRingsRoundAFire = 4;

Goods helping(const World& world, const Person& person, NeedId need, Goods available) {
  const Tick lacking =
      world.content->needs[need].lasts - std::max(0, need_left(world, person, need));
  const int wanted = lacking / world.content->goods[available.good].restores[need.index];
  return {available.good, std::clamp(wanted, 1, available.amount)};
}

/// From their own arms, else from the nearest pile of any food, else straight from the bush.
std::optional<Task> find_meal(const World& world, const Person& person, NeedId need) {
  const auto is_food = [&](GoodId good) {
    return world.content->goods[good].restores[need.index] > 0;
  };
  if (person.load.amount > 0) {
    if (!is_food(person.load.good)) {
      return std::nullopt;
    }
    return Task{.action = Action::kEat, .goods = helping(world, person, need, person.load)};
  }
  PileId nearest;
  for (const GoodId good : world.content->goods.ids()) {
    if (is_food(good)) {
      nearest =
          nearer_of(world.piles, person.tile, nearest, nearest_stock(world, person.tile, good));
    }
  }
  if (nearest) {
    const Goods available{world.piles[nearest].goods.good, unclaimed_in(world, nearest)};
    return Task{
        .action = Action::kEat, .pile = nearest, .goods = helping(world, person, need, available)};
  }
  std::optional<Task> foraging;
  for (const GoodId good : world.content->goods.ids()) {
    if (is_food(good) && !foraging) {
      foraging = find_gathering(world, person.tile, good, world.content->work.range_tiles);
    }
  }
  return foraging;
}

BuildingId nearest_fire(const World& world, Tile from) {
  return world.index.fires.nearest(from, world.content->work.range_tiles,
                                   [&](BuildingId fire) { return world.can_reach(from, fire); });
}

/// On the fire's own rim, or else as close to it as there is room.
std::optional<Task> place_by_fire(const World& world, Tile from, Action action) {
  const BuildingId fire = nearest_fire(world, from);
  for (int ring = 0; fire && ring < kRingsRoundAFire; ++ring) {
    const TileRect tiles = world.footprint(world.buildings[fire]).tiles.grown(ring);
    if (const std::optional<Tile> spot = free_spot(world, fire, tiles, from)) {
      return Task{.action = action, .building = fire, .spot = *spot};
    }
  }
  return std::nullopt;
}

/// At home, else by the fire, else where they stand.
Task find_bed(const World& world, const Person& person) {
  if (person.home && world.can_reach(person.tile, person.home)) {
    return {.action = Action::kSleep,
            .building = person.home,
            .spot = world.footprint(world.buildings[person.home]).door};
  }
  return place_by_fire(world, person.tile, Action::kSleep)
      .value_or(Task{.action = Action::kSleep, .spot = person.tile});
}

void move_in_if_homeless(World& world, PersonId id) {
  const Person& person = world.people[id];
  if (person.home) {
    return;
  }
  const BuildingId home =
      world.index.homes.nearest(person.tile, world.content->work.range_tiles, [&](BuildingId hut) {
        return std::ssize(world.links(hut).residents) < world.kind_of(world.buildings[hut]).beds &&
               world.can_reach(person.tile, hut);
      });
  if (home) {
    change_entity(world, id, [home](Person& resident) { resident.home = home; });
    note_change(world, world.buildings[home].corner);
  }
}

/// Sees to the first need that presses. One that cannot be met is noted in `unmet`.
std::optional<Task> tend_needs(const World& world, const Person& person, Reason& unmet) {
  const bool night = period_of_day(world) == Period::kNight;
  for (const NeedId id : world.content->needs.ids()) {
    const Need& need = world.content->needs[id];
    if (need_left(world, person, id) > (night ? 0 : need.seek_below)) {
      continue;
    }
    if (auto meal = find_meal(world, person, id)) {
      return meal;
    }
    if (need.restored_per_tick_asleep == 0) {
      unmet = {ReasonCode::kNothingToEat, id.index};
    } else if (person.load.amount == 0) {
      return find_bed(world, person);
    }
  }
  return std::nullopt;
}

/// A stroll to somewhere near the fire. Where that cannot be walked to, they stay put.
Task idle(World& world, const Person& person, Reason reason) {
  const Building* fire = world.buildings.find(nearest_fire(world, person.tile));
  Tile spot = fire == nullptr ? person.tile : world.footprint(*fire).tiles.centre();
  const int reach = world.content->work.stroll_tiles;
  spot.x += world.idling.between(-reach, reach);
  spot.y += world.idling.between(-reach, reach);
  const bool pleasant = world.router.connected(person.tile, spot) &&
                        !world.land.tiles[spot].is_wet() && !world.building_at(spot);
  return {.action = Action::kIdle, .spot = pleasant ? spot : person.tile, .reason = reason};
}

std::optional<Task> follow_routine(const World& world, const Person& person, bool awaits_an_offer) {
  switch (period_of_day(world)) {
    case Period::kNight:
      return find_bed(world, person);
    case Period::kEvening:
      return place_by_fire(world, person.tile, Action::kSitByFire);
    case Period::kWork:
      return awaits_an_offer ? std::nullopt : find_work(world, person.job, person.tile);
    case Period::kFreeTime:
      break;
  }
  return std::nullopt;
}

/// Takes a load to a store. With none to take it, it is left lying and there is nothing to do.
std::optional<Task> get_rid_of_load(World& world, Person& person) {
  const GoodId good = person.load.good;
  if (const BuildingId store = nearest_store_with_room(world, person.tile, good)) {
    const int amount = std::min(person.load.amount, room_for(world, store, good));
    return Task{.action = Action::kPutDown, .building = store, .goods = {good, amount}};
  }
  drop_goods(world, person.tile, std::exchange(person.load, {}));
  return std::nullopt;
}

}  // namespace

void choose_task(World& world, PersonId id, bool awaits_an_offer) {
  move_in_if_homeless(world, id);
  Person& person = world.people[id];
  Reason unmet;
  std::optional<Task> task = tend_needs(world, person, unmet);
  if (!task && person.load.amount > 0) {
    task = get_rid_of_load(world, person);
    if (!task) {
      choose_task(world, id, false);  // With empty arms, more is possible.
      return;
    }
  }
  if (!task) {
    task = follow_routine(world, person, awaits_an_offer);
  }
  if (!task) {
    const bool on_duty = period_of_day(world) == Period::kWork;
    task = idle(world, person,
                unmet ? unmet : Reason{on_duty ? ReasonCode::kNoWork : ReasonCode::kOffDuty});
  }
  set_task(world, id, *task);
}

}  // namespace inglewold
