#include "sim/evening.hpp"

#include <bitset>
#include <numeric>

#include "sim/company.hpp"
#include "sim/fireside.hpp"
#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"

namespace inglewold {
namespace {

constexpr int kRambleTiles = 12;

Mood draw_mood(const EveningRules& rules, Random& dice) {
  int roll = dice.below(std::reduce(rules.chances.begin(), rules.chances.end()));
  for (const Mood mood : {Mood::kFire, Mood::kTrees}) {
    roll -= rules.chances[static_cast<int>(mood)];
    if (roll < 0) {
      return mood;
    }
  }
  return Mood::kStroll;
}

/// Who has which place at one fire.
class Seating {
 public:
  Seating(const World& world, BuildingId fire, const Person& newcomer)
      : world_(world),
        fire_(fire),
        newcomer_(newcomer),
        middle_(world.footprint(world.buildings[fire]).tiles.centre()) {
    if (world.avatar.deed == Deed::kSit && world.avatar.building == fire) {
      taken_.set(world.avatar.seat);
    }
    for (const PersonId id : world.links(fire).visitors) {
      const Task& task = world.people[id].task;
      if (task.action == Action::kSitByFire) {
        taken_.set(task.which);
        dear_[task.which] = id == newcomer.life.partner || minutes_talked(newcomer, id) > 0;
      }
    }
  }

  [[nodiscard]] bool is_free(int place) const {
    const Tile tile = middle_ + fire_place(place).tile;
    return !taken_[place] && world_.router.connected(newcomer_.tile, tile) &&
           !world_.land.tiles[tile].is_wet() &&
           (place < kInnerFirePlaces || !world_.building_at(tile));
  }

  /// Of the places before `end`: the closest in, then beside someone known, then beside anyone,
  /// then seated. Equals are tried in turn from `luck`.
  [[nodiscard]] std::optional<Task> best(int end, int luck) const {
    std::optional<int> best;
    int best_appeal = 0;
    for (int tried = 0; tried < end; ++tried) {
      const int place = (luck + tried) % end;
      const int appeal = appeal_of(place);
      if ((!best || appeal > best_appeal) && is_free(place)) {
        best = place;
        best_appeal = appeal;
      }
    }
    return best ? std::optional(task_at(*best)) : std::nullopt;
  }

  [[nodiscard]] Task task_at(int place) const {
    return {.action = Action::kSitByFire,
            .building = fire_,
            .spot = middle_ + fire_place(place).tile,
            .which = static_cast<std::uint16_t>(place)};
  }

 private:
  [[nodiscard]] int appeal_of(int place) const {
    const FirePlace where = fire_place(place);
    const int next_to = neighbours_of_place(place)[0];
    return -8 * where.ring + (dear_[next_to] ? 3 : 0) + (taken_[next_to] ? 1 : 0) +
           (where.seated ? 2 : 0);
  }

  const World& world_;
  BuildingId fire_;
  const Person& newcomer_;
  Tile middle_;
  std::bitset<kFirePlaces> taken_;
  std::bitset<kFirePlaces> dear_;
};

std::optional<Task> find_drink(const World& world, const Person& person) {
  if (!is_adult(world, person) || person.welfare.drank_on_day == day_number(world.tick)) {
    return std::nullopt;
  }
  for (const GoodId good : world.content->goods.ids()) {
    const PileId pile = world.content->goods[good].evening_drink
                            ? nearest_stock(world, seeker_of(person), good)
                            : PileId{};
    if (pile &&
        steps_between(person.tile, world.piles[pile].tile) <= world.content->evening.range_tiles) {
      return Task{.action = Action::kDrawDrink, .pile = pile, .goods = {good, 1}};
    }
  }
  return std::nullopt;
}

std::optional<Task> find_tree_to_sit_under(World& world, const Person& person) {
  const Tile around = pleasant_spot(world, person, person.tile, kRambleTiles);
  const auto gives_shade = [&](ResourceId id) {
    const Resource& tree = world.resources[id];
    return tree.ripe_at <= world.tick && has_standing_place(world, tree.tile, person.tile);
  };
  const ResourceId tree = nearest_resource(world, around, world.content->evening.range_tiles,
                                           std::mem_fn(&ResourceKind::is_tree), gives_shade);
  const std::optional<Tile> spot =
      tree ? standing_place_beside(world, world.resources[tree].tile, person.tile) : std::nullopt;
  return spot ? std::optional(Task{.action = Action::kSitUnderTree, .spot = *spot}) : std::nullopt;
}

std::optional<Task> follow_mood(World& world, PersonId id, const Task& last) {
  const Person& person = world.people[id];
  if (person.mood == Mood::kTrees) {
    return last.action == Action::kSitUnderTree && last.spot == person.tile
               ? last
               : find_tree_to_sit_under(world, person);
  }
  if (person.mood == Mood::kStroll) {
    return std::nullopt;
  }
  // Someone who has sat down does not get up again for a drink.
  const bool settled = last.action == Action::kSitByFire && !last.reason;
  if (!settled && !world.holdings(person.village).fires.empty()) {
    if (auto drink = find_drink(world, person)) {
      return drink;
    }
  }
  return find_place_at_fire(world, id, last, false);
}

}  // namespace

void draw_moods(World& world, VillageId village) {
  world.villages[village].evening = {};
  for (const PersonId id : world.holdings(village).people) {
    Person& person = world.people[id];
    if (person.task.ordered || person.task.action == Action::kFight ||
        is_bedridden(world, person)) {
      continue;
    }
    person.mood = draw_mood(world.content->evening, world.dice.evening);
    person.mood_day = day_number(world.tick);
    ++world.villages[village].evening[static_cast<int>(person.mood)];
  }
}

std::optional<Task> spend_evening(World& world, PersonId id, const Task& last) {
  const Person& person = world.people[id];
  if (person.mood_day != day_number(world.tick)) {
    return std::nullopt;
  }
  if (auto task = follow_mood(world, id, last)) {
    return task;
  }
  const Tile haunt =
      person.home ? world.door_of(person.home) : world.villages[person.village].centre;
  return Task{.action = Action::kStroll, .spot = pleasant_spot(world, person, haunt, kRambleTiles)};
}

std::optional<Task> find_place_at_fire(World& world, PersonId id, const Task& last,
                                       bool for_warmth) {
  constexpr int kWarmPlaces = kInnerFirePlaces + 2 * 16;  // With the first of the outer rings.
  const Person& person = world.people[id];
  const int places = for_warmth ? kWarmPlaces : kFirePlaces;
  const auto will_do = [&](BuildingId fire) {
    const Building& building = world.buildings[fire];
    return building.stage == Stage::kStanding && (!for_warmth || building.lit_until > world.tick);
  };
  if (last.action == Action::kSitByFire && last.which < places && will_do(last.building)) {
    if (const Seating seating(world, last.building, person); seating.is_free(last.which)) {
      return seating.task_at(last.which);
    }
  }
  const int luck = world.dice.evening.below(kFirePlaces);
  const Roster<Building>& fires = world.holdings(person.village).fires;
  for (const int end : {kInnerFirePlaces, places}) {
    // Each fire that is accepted is nearer than the last, so the last place found is the one.
    std::optional<Task> place;
    const BuildingId fire = fires.nearest(person.tile, [&](BuildingId one) {
      const bool in_range =
          end > kInnerFirePlaces ||
          steps_between(person.tile, world.door_of(one)) <= world.content->evening.range_tiles;
      const std::optional<Task> there =
          in_range && will_do(one) ? Seating(world, one, person).best(end, luck) : std::nullopt;
      place = there ? there : place;
      return there.has_value();
    });
    if (fire) {
      return place;
    }
  }
  return std::nullopt;
}

Tile pleasant_spot(World& world, const Person& person, Tile around, int reach_tiles) {
  constexpr int kTries = 3;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const Tile spot = any_tile_near(around, reach_tiles, world.dice.idling);
    if (world.router.connected(person.tile, spot) && !world.land.tiles[spot].is_wet() &&
        !world.building_at(spot)) {
      return spot;
    }
  }
  return person.tile;
}

}  // namespace inglewold
