#include "sim/wildlife.hpp"

#include "sim/beast_ways.hpp"
#include "sim/guests.hpp"
#include "sim/listing.hpp"
#include "sim/places.hpp"
#include "sim/predators.hpp"
#include "sim/story.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

constexpr int kAmbleTiles = 4;
constexpr int kBoltTiles = 14;
constexpr Tick kShortestGrazing = 15 * kTicksPerMinute;
constexpr Tick kLongestGrazing = 70 * kTicksPerMinute;
constexpr Tick kCornered = 3 * kTicksPerMinute;

bool may_tread(const World& world, const Creature& creature, Tile from, Tile to) {
  return step_cost(world.router.costs(), from, to) != 0 &&
         (!world.land.tiles[to].is_wet() || world.land.tiles[from].is_wet()) &&
         (creature.pen ? world.building_at(to) == creature.pen : !world.building_at(to));
}

/// Heads for a tile with no route: each step is the open one that gets nearest. False if none does.
bool make_for(World& world, CreatureId id, Tile goal, Gait gait) {
  Creature& creature = world.creatures[id];
  std::array<Tile, kBoltTiles + 1> tiles{creature.tile};
  std::size_t count = 1;
  for (; count < tiles.size(); ++count) {
    const Tile from = tiles[count - 1];
    Tile best = from;
    for (const Tile step : kNeighbourSteps) {
      if (squared_distance(from + step, goal) < squared_distance(best, goal) &&
          may_tread(world, creature, from, from + step)) {
        best = from + step;
      }
    }
    if (best == from) {
      break;
    }
    tiles[count] = best;
  }
  if (count > 1) {
    creature.gait = gait;
    start_route(world, id, std::span<const Tile>(tiles).first(count));
  }
  return count > 1;
}

int widest_fright(const Content& content) {
  int tiles = 0;
  for (const CreatureKindId kind : content.creatures.ids()) {
    tiles = std::max(tiles, content.creatures[kind].flees_within_tiles);
  }
  return tiles;
}

/// A hunter stalks their own quarry unseen.
bool frightens(const World& world, const Person& person, CreatureId id) {
  const Creature& creature = world.creatures[id];
  const int range = world.kind_of(creature).flees_within_tiles;
  return range > 0 && !person.is_indoors() && person.task.creature != id &&
         squared_distance(person.tile, tile_at(creature, world.tick)) <= range * range;
}

bool fears_the_avatar(const World& world, const Creature& creature) {
  const int range = world.kind_of(creature).flees_within_tiles;
  return range > 0 && world.avatar.on_foot &&
         squared_distance(world.avatar.tile(), tile_at(creature, world.tick)) <= range * range;
}

/// Wakes the creatures round a tile that are not yet fleeing, and of which fears(id) holds.
template <class Fears>
void startle_round(World& world, Tile tile, Fears fears) {
  world.index.creatures.for_each_in(
      TileRect::around(tile, widest_fright(*world.content) + kLegSteps), [&](CreatureId id) {
        const Creature& creature = world.creatures[id];
        if (creature.gait != Gait::kFleeing && fears(id)) {
          // Neither of these changes the index that is being walked.
          if (creature.walking) {
            halt(world, id);
          } else {
            set_alarm(world, id, world.tick);
          }
        }
      });
}

void graze_or_flee(World& world, CreatureId id) {
  const Creature& creature = world.creatures[id];
  const PersonId feared = world.index.people.nearest(
      creature.tile, world.kind_of(creature).flees_within_tiles,
      [&](PersonId person) { return frightens(world, world.people[person], id); });
  if (feared) {
    bolt_from(world, id, world.people[feared].tile);
  } else if (fears_the_avatar(world, creature)) {
    bolt_from(world, id, world.avatar.tile());
  } else if (!world.index.pursuers[id.index].empty()) {
    linger(world, id, Gait::kGrazing, kShortestGrazing);
  } else {
    wander(world, id);
  }
}

template <class Accepts>
std::optional<Tile> tile_in_the_country(const World& world, VillageId village, Random& dice,
                                        Accepts accepts) {
  constexpr int kTries = 40;
  constexpr int kClearOfBuildingsTiles = 3;
  const WildlifeRules& rules = world.content->wildlife;
  const Tile centre = world.villages[village].centre;
  const auto is_built_on = [&](Tile tile) { return static_cast<bool>(world.building_at(tile)); };
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const Tile tile = any_tile_near(centre, rules.furthest_tiles, dice);
    const TileRect near =
        TileRect::around(tile, kClearOfBuildingsTiles).clipped(world.land.tiles.bounds());
    if (steps_between(tile, centre) >= rules.nearest_tiles && is_open(world.router.costs(), tile) &&
        world.village_at(tile) == village && !world.land.tiles[tile].is_wet() &&
        !any_tile_in(near, is_built_on) && accepts(tile)) {
      return tile;
    }
  }
  return std::nullopt;
}

/// A beast of prey never turns up inside a palisade.
std::optional<Tile> place_of_arrival(World& world, VillageId village, const CreatureKind& kind) {
  if (!kind.is_fierce()) {
    return outskirts_of(world, village, world.dice.wildlife);
  }
  return tile_in_the_country(world, village, world.dice.wildlife,
                             [&](Tile tile) { return is_open_to_the_wild(world, village, tile); });
}

int count_wild(const World& world, VillageId village, CreatureKindId kind) {
  return static_cast<int>(std::ranges::count_if(
      world.holdings(village).creatures,
      [&](CreatureId id) { return world.creatures[id].kind == kind && !world.creatures[id].pen; }));
}

void renew_wild(World& world, VillageId village, CreatureKindId id, bool all_at_once) {
  const CreatureKind& kind = world.content->creatures[id];
  const int present = count_wild(world, village, id);
  const int coming = std::min(kind.wild - present, all_at_once ? kind.wild : kind.arrive_daily);
  for (int arrived = 0; arrived < coming; ++arrived) {
    if (const std::optional<Tile> tile = place_of_arrival(world, village, kind)) {
      add_creature(world, id, village, *tile);
    }
  }
  if (kind.is_fierce() && present == 0 && count_wild(world, village, id) > 0) {
    chronicle(world, village, {.event = Event::kBeastsCame, .subject = id.index});
  }
}

}  // namespace

std::optional<Tile> outskirts_of(const World& world, VillageId village, Random& dice) {
  const Tile foothold = foothold_of(world, village);
  return tile_in_the_country(world, village, dice,
                             [&](Tile tile) { return world.router.connected(foothold, tile); });
}

CreatureId add_creature(World& world, CreatureKindId kind, VillageId village, Tile tile,
                        BuildingId pen) {
  const CreatureId id =
      add_entity(world, Creature{.kind = kind, .village = village, .pen = pen, .tile = tile});
  set_alarm(world, id, world.tick + world.dice.wildlife.between(1, kShortestGrazing));
  return id;
}

void add_livestock(World& world, BuildingId pen) {
  const TileRect tiles = world.footprint(world.buildings[pen]).tiles;
  const Tile tile =
      tiles.clamp(any_tile_near(tiles.centre(), tiles.width() / 2, world.dice.wildlife));
  add_creature(world, world.kind_of(pen).livestock.kind, world.village_of(pen), tile, pen);
}

void remove_creature(World& world, CreatureId id) {
  while (!world.index.pursuers[id.index].empty()) {
    interrupt(world, world.index.pursuers[id.index].back());
  }
  withdraw_request(world, world.creatures[id]);
  remove_entity(world, id);
}

bool wound_creature(World& world, CreatureId id) {
  Creature& creature = world.creatures[id];
  if (++creature.wounds < world.kind_of(creature).wounds_to_kill) {
    return false;
  }
  if (creature.pen) {
    chronicle(world, creature.village,
              {.event = Event::kLivestockTaken, .subject = creature.kind.index});
  }
  remove_creature(world, id);
  return true;
}

void renew_wildlife(World& world, VillageId village, bool all_at_once) {
  for (const CreatureKindId kind : world.content->creatures.ids()) {
    if (world.content->creatures[kind].seasons.at_tick(world.tick)) {
      renew_wild(world, village, kind, all_at_once);
    }
  }
  for (const auto [id, door] : world.holdings(village).workplaces) {
    const BuildingKind& kind = world.kind_of(id);
    if (std::ssize(world.links(id).livestock) < kind.livestock.count &&
        season_at(world.tick) <= Season::kSummer) {
      add_livestock(world, id);
    }
  }
}

void startle_creatures(World& world, PersonId by) {
  const Person& person = world.people[by];
  startle_round(world, person.tile, [&](CreatureId id) { return frightens(world, person, id); });
}

void startle_creatures_by_the_avatar(World& world) {
  startle_round(world, world.avatar.tile(),
                [&](CreatureId id) { return fears_the_avatar(world, world.creatures[id]); });
}

void bolt_from(World& world, CreatureId id, Tile feared) {
  const Tile tile = world.creatures[id].tile;
  const Tile goal =
      any_tile_near(tile + (tile - feared) * kBoltTiles, kBoltTiles / 2, world.dice.wildlife);
  if (!make_for(world, id, goal, Gait::kFleeing)) {
    linger(world, id, Gait::kGrazing, kCornered);
  }
}

void wake_creature(World& world, CreatureId id) {
  const Creature& creature = world.creatures[id];
  const CreatureKind& kind = world.kind_of(creature);
  if (creature.walking && walk_on(world, id)) {
    if (creature.gait == Gait::kChasing) {
      close_in(world, id);
    }
  } else if (creature.led_by) {
    wake_mule(world, id);
  } else if (!creature.pen && !kind.seasons.at_tick(world.tick)) {
    remove_creature(world, id);
  } else if (kind.is_fierce()) {
    prowl(world, id);
  } else {
    graze_or_flee(world, id);
  }
}

void wander(World& world, CreatureId id) {
  const Creature& creature = world.creatures[id];
  Random& dice = world.dice.wildlife;
  if (creature.gait == Gait::kGrazing) {
    Tile goal = any_tile_near(creature.tile, kAmbleTiles, dice);
    const Tile centre = world.villages[creature.village].centre;
    const int out = steps_between(creature.tile, centre);
    const WildlifeRules& rules = world.content->wildlife;
    if (!creature.pen && (out < rules.nearest_tiles || out > rules.furthest_tiles)) {
      const Tile inwards = along_line(creature.tile, centre, kBoltTiles / 2) - creature.tile;
      goal = goal + inwards * (out < rules.nearest_tiles ? -1 : 1);
    }
    if (make_for(world, id, goal, Gait::kAmbling)) {
      return;
    }
  }
  linger(world, id, Gait::kGrazing, dice.between(kShortestGrazing, kLongestGrazing));
}

void linger(World& world, CreatureId id, Gait gait, Tick ticks) {
  Creature& creature = world.creatures[id];
  creature.walking = false;
  creature.gait = gait;
  set_alarm(world, id, world.tick + ticks);
}

}  // namespace inglewold
