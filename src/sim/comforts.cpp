#include "sim/comforts.hpp"

#include "sim/evening.hpp"
#include "sim/forestry.hpp"
#include "sim/needs.hpp"
#include "sim/places.hpp"

namespace inglewold {
namespace {

constexpr int kTilesForAChangeOfFood = 12;
constexpr int kForagingTiles = 60;
constexpr int kSleepingRings = 3;

Goods helping(const World& world, const Person& person, NeedId need, Goods available) {
  const Tick lacking =
      world.content->needs[need].lasts - std::max(0, need_left(world, person, need));
  const Tick each = world.content->goods[available.good].restores[need.index];
  return {available.good, std::clamp((lacking + each / 4) / each, 1, available.amount)};
}

bool is_food_for(const World& world, GoodId good, NeedId need) {
  return world.content->goods[good].restores[need.index] > 0;
}

PileId choose_food(const World& world, const Person& person, NeedId need) {
  const std::uint32_t had_lately = person.welfare.eaten[0] | person.welfare.eaten[1];
  PileId best;
  int least_trouble = 0;
  for (const GoodId good : world.content->goods.ids()) {
    const PileId pile =
        is_food_for(world, good, need) ? nearest_stock(world, seeker_of(person), good) : PileId{};
    if (!pile) {
      continue;
    }
    // What would spoil soonest is worth a few more steps.
    const int trouble = steps_between(person.tile, world.piles[pile].tile) +
                        ((had_lately & diet_bit(good)) != 0 ? kTilesForAChangeOfFood : 0) -
                        world.content->goods[good].spoils_percent / 2;
    if (!best || trouble < least_trouble) {
      best = pile;
      least_trouble = trouble;
    }
  }
  return best;
}

bool is_chilled(const World& world, const Person& person) {
  return std::ranges::any_of(world.content->needs.ids(), [&](NeedId id) {
    const Need& need = world.content->needs[id];
    return need.drained_by_cold && need_left(world, person, id) <= need.seek_below;
  });
}

/// Just outside the seats, or as near as there is room. For warmth, only there and only if it is
/// lit.
std::optional<Task> bed_by_fire(const World& world, const Person& person, bool for_warmth) {
  const auto spot_at = [&](BuildingId fire) {
    std::optional<Tile> spot;
    for (int ring = 1; !spot && ring <= (for_warmth ? 1 : kSleepingRings); ++ring) {
      spot = free_spot(world, fire, world.footprint(world.buildings[fire]).tiles.grown(ring),
                       person.tile);
    }
    return spot;
  };
  const BuildingId fire =
      world.holdings(person.village).fires.nearest(person.tile, [&](BuildingId id) {
        return (!for_warmth || world.buildings[id].lit_until > world.tick) && spot_at(id);
      });
  const std::optional<Tile> spot = fire ? spot_at(fire) : std::nullopt;
  return spot ? std::optional(Task{.action = Action::kSleep, .building = fire, .spot = *spot})
              : std::nullopt;
}

}  // namespace

std::optional<Task> find_meal(const World& world, const Person& person, NeedId need) {
  if (person.load.amount > 0) {
    if (!is_food_for(world, person.load.good, need)) {
      return std::nullopt;
    }
    return Task{.action = Action::kEat, .goods = helping(world, person, need, person.load)};
  }
  if (const PileId pile = choose_food(world, person, need)) {
    const Goods available{world.piles[pile].goods.good, unclaimed_in(world, pile)};
    return Task{
        .action = Action::kEat, .pile = pile, .goods = helping(world, person, need, available)};
  }
  std::optional<Task> foraging;
  for (const GoodId good : world.content->goods.ids()) {
    if (is_food_for(world, good, need) && !foraging) {
      foraging = find_harvest(world, person.tile, person.tile, kForagingTiles, good, true);
    }
  }
  return foraging;
}

std::optional<Task> find_warmth(World& world, PersonId id, const Task& last) {
  const Person& person = world.people[id];
  std::optional<Task> task = find_place_at_fire(world, id, last, true);
  if (person.home && can_be_heated(world, person.home) &&
      world.can_reach(person.tile, person.home)) {
    const Tile door = world.door_of(person.home);
    if (!task || squared_distance(person.tile, door) <= squared_distance(person.tile, task->spot)) {
      task = {.action = Action::kStayIn, .building = person.home, .spot = door};
    }
  }
  if (task) {
    task->reason = {ReasonCode::kCold};
  }
  return task;
}

Task find_bed(const World& world, const Person& person, const Task& last) {
  const bool has_home = person.home && world.can_reach(person.tile, person.home);
  const bool was_by_fire = last.action == Action::kSleep && last.building != person.home;
  const bool needs_fire =
      chill_now(world) > 0 && (!has_home || (!can_be_heated(world, person.home) &&
                                             (was_by_fire || is_chilled(world, person))));
  if (const auto warm = needs_fire ? bed_by_fire(world, person, true) : std::nullopt) {
    return *warm;
  }
  if (has_home) {
    return {.action = Action::kSleep, .building = person.home, .spot = world.door_of(person.home)};
  }
  return bed_by_fire(world, person, false)
      .value_or(Task{.action = Action::kSleep, .spot = person.tile});
}

std::optional<Task> find_clothes(const World& world, const Person& person) {
  if (person.welfare.clothed_until > world.tick) {
    return std::nullopt;
  }
  for (const GoodId good : world.content->goods.ids()) {
    if (const PileId pile = world.content->goods[good].worn_for > 0
                                ? nearest_stock(world, seeker_of(person), good)
                                : PileId{}) {
      return Task{.action = Action::kDress, .pile = pile, .goods = {good, 1}};
    }
  }
  return std::nullopt;
}

bool can_be_heated(const World& world, BuildingId home) {
  return world.buildings[home].lit_until > world.tick || !world.links(home).piles.empty();
}

}  // namespace inglewold
