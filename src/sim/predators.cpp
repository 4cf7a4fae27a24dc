#include "sim/predators.hpp"

#include "sim/avatar_deeds.hpp"
#include "sim/avatar_reach.hpp"
#include "sim/beast_ways.hpp"
#include "sim/defence.hpp"
#include "sim/lives.hpp"
#include "sim/needs.hpp"
#include "sim/story.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

constexpr int kMostChases = 6;
constexpr int kSeenWithinTiles = 14;
constexpr Tick kLicksItsWounds = 20 * kTicksPerMinute;
constexpr Tick kLiesLow = 8 * kTicksPerHour;
constexpr Tick kSated = 20 * kTicksPerHour;

bool is_prowling_time(const World& world) {
  const Tick time = time_of_day(world.tick);
  return time >= world.content->wildlife.prowls_from || time < world.content->day.work_starts;
}

/// Whether there is no lit fire by a tile, and nobody out of doors but `self`.
bool is_lonely(const World& world, Tile tile, VillageId village, PersonId self) {
  const int range = world.content->wildlife.company_tiles;
  const auto keeps_company = [&](PersonId other) {
    const Person& near = world.people[other];
    return other != self && !near.is_indoors() &&
           steps_between(tile, tile_at(near, world.tick)) <= range;
  };
  const auto shelters = [&](const auto& fire) {
    return world.buildings[fire.id].lit_until > world.tick &&
           is_within_warmth(world, fire.id, tile);
  };
  return !world.index.people.nearest(tile, range + kLegSteps, keeps_company) &&
         std::ranges::none_of(world.holdings(village).fires, shelters);
}

bool is_out_alone(const World& world, PersonId id) {
  const Person& person = world.people[id];
  return !person.guest && !person.is_indoors() &&
         is_lonely(world, tile_at(person, world.tick), person.village, id);
}

/// Having been carried home once, they are left in peace until they are fit.
bool is_avatar_out_alone(const World& world) {
  const Avatar& avatar = world.avatar;
  return avatar.on_foot && avatar.fit_at <= world.tick &&
         is_lonely(world, avatar.tile(), world.village_at(avatar.tile()), {});
}

bool is_fair_game(const World& world, CreatureId id, Quarry quarry) {
  if (quarry.avatar) {
    return is_prowling_time(world) && is_avatar_out_alone(world);
  }
  if (quarry.creature) {
    return world.creatures.contains(quarry.creature) && is_prowling_time(world);
  }
  const Person* person = world.people.find(quarry.person);
  return person != nullptr && (person->task.creature == id ||
                               (is_prowling_time(world) && is_out_alone(world, quarry.person)));
}

Tile where_is_quarry(const World& world, Quarry quarry, Tick tick) {
  if (quarry.avatar) {
    return open_tile_by_the_avatar(world);
  }
  return quarry.person ? tile_at(world.people[quarry.person], tick)
                       : tile_at(world.creatures[quarry.creature], tick);
}

Quarry choose_quarry(const World& world, CreatureId id) {
  const Creature& beast = world.creatures[id];
  const int range = world.content->wildlife.furthest_tiles;
  const auto will_do = [&](Quarry quarry) {
    const auto is_it = [&](const Shunned& one) {
      return one.quarry == quarry && one.until > world.tick;
    };
    return std::ranges::none_of(beast.shunned, is_it) && is_fair_game(world, id, quarry);
  };
  if (steps_between(beast.tile, world.avatar.tile()) <= range && will_do({.avatar = true})) {
    return {.avatar = true};
  }
  const Quarry tame{.creature =
                        world.index.creatures.nearest(beast.tile, range, [&](CreatureId one) {
                          return world.creatures[one].pen && will_do({.creature = one});
                        })};
  if (tame) {
    return tame;
  }
  return {
      world.index.people.nearest(beast.tile, range, [&](PersonId one) { return will_do({one}); })};
}

/// Without the pause, more quarries than it can remember would have it searching without end.
void shun_quarry(World& world, CreatureId id) {
  Creature& beast = world.creatures[id];
  *std::ranges::min_element(beast.shunned, {}, &Shunned::until) = {
      std::exchange(beast.quarry, {}), world.tick + world.kind_of(beast).fierce.shuns_for};
  beast.rests_until = std::max(beast.rests_until, world.tick + kLicksItsWounds);
  linger(world, id, Gait::kGrazing, kLicksItsWounds);
}

/// Indoors, or to the nearest fire if that is nearer.
Task find_refuge(const World& world, const Person& person) {
  const Tile from = tile_at(person, world.tick);
  const BuildingId fire = world.holdings(person.village).fires.nearest(from, [&](BuildingId id) {
    return world.buildings[id].lit_until > world.tick;
  });
  if (person.home && (!fire || squared_distance(from, world.door_of(person.home)) <
                                   squared_distance(from, world.door_of(fire)))) {
    return {.action = Action::kFlee, .spot = world.door_of(person.home)};
  }
  return {.action = Action::kFlee,
          .spot = fire ? world.door_of(fire) : world.villages[person.village].centre};
}

/// True if it kills.
bool bite_person(World& world, CreatureId id, PersonId victim) {
  const Creature& beast = world.creatures[id];
  Person& person = world.people[victim];
  if (wounds_of(world, person) == 0) {
    make_known(world, person, {.event = Event::kBitten, .subject = beast.kind.index});
  }
  person.welfare.healed_at =
      world.tick + wounds_of(world, person) + world.kind_of(beast).fierce.bite_heals_in;
  if (wounds_of(world, person) >= world.content->life.fatal_wounds) {
    die(world, victim, kDiedOfWounds);
    return true;
  }
  if (person.task.action != Action::kFight && person.task.action != Action::kFlee) {
    interrupt(world, victim, find_refuge(world, person));
  }
  return false;
}

/// True if that is the end of it.
bool bite_quarry(World& world, CreatureId id) {
  const Creature& beast = world.creatures[id];
  if (beast.quarry.avatar) {
    return bite_avatar(world, world.kind_of(beast).fierce);
  }
  return beast.quarry.person ? bite_person(world, id, beast.quarry.person)
                             : wound_creature(world, beast.quarry.creature);
}

void bite(World& world, CreatureId id) {
  Creature& beast = world.creatures[id];
  call_guards(world, id);
  beast.chases = 0;
  // If this quarry gets away, it lies low before it tries another.
  beast.rests_until = world.tick + kLiesLow;
  if (bite_quarry(world, id)) {
    beast.quarry = {};
    beast.rests_until = world.tick + kSated;
  }
  linger(world, id, Gait::kBiting, world.kind_of(beast).fierce.bites_every);
}

/// The first place on its quarry's way that it can get to as soon as they do.
Tile place_to_intercept(const World& world, const Creature& beast) {
  constexpr int kDetourPercent = 125;
  const Tick pace = world.kind_of(beast).ticks_per_tile_running;
  for (Tick ahead = 0;; ahead += pace) {
    const Tile place = where_is_quarry(world, beast.quarry, world.tick + ahead);
    if (steps_between(beast.tile, place) * pace * kDetourPercent / 100 <= ahead) {
      return place;
    }
  }
}

void chase(World& world, CreatureId id) {
  Creature& beast = world.creatures[id];
  const Tile goal = place_to_intercept(world, beast);
  if (++beast.chases > kMostChases || !world.router.connected(beast.tile, goal)) {
    shun_quarry(world, id);
  } else {
    beast.gait = Gait::kChasing;
    ask_for_route(world, id, goal);
  }
}

}  // namespace

void prowl(World& world, CreatureId id) {
  Creature& beast = world.creatures[id];
  if (!beast.quarry || !is_fair_game(world, id, beast.quarry)) {
    const bool hungry = beast.rests_until <= world.tick && is_prowling_time(world);
    beast.quarry = hungry ? choose_quarry(world, id) : Quarry{};
    beast.chases = 0;
  }
  if (!beast.quarry) {
    wander(world, id);
  } else if (steps_between(beast.tile, where_is_quarry(world, beast.quarry, world.tick)) <= 1) {
    bite(world, id);
  } else {
    chase(world, id);
  }
}

void close_in(World& world, CreatureId id) {
  const Creature& beast = world.creatures[id];
  if (!beast.quarry || !is_fair_game(world, id, beast.quarry)) {
    halt(world, id);
  } else if (steps_between(beast.tile, where_is_quarry(world, beast.quarry, world.tick)) <=
             kSeenWithinTiles) {
    call_guards(world, id);
  }
}

void start_chase(World& world, CreatureId id, std::span<const Tile> tiles) {
  if (!world.creatures[id].led_by &&
      std::ranges::any_of(tiles, [&](Tile tile) { return is_gate(world, tile); })) {
    tiles = way_round_gates(world, tiles.front(), tiles.back());
  }
  if (tiles.empty()) {
    shun_quarry(world, id);
  } else {
    // It stops short of the player, who could not see it under their own feet.
    const bool stops_short = world.creatures[id].quarry.avatar && tiles.size() > 1;
    start_route(world, id, tiles.first(tiles.size() - (stops_short ? 1 : 0)));
  }
}

void drive_off(World& world, CreatureId id) {
  Creature& beast = world.creatures[id];
  beast.quarry = {};
  beast.rests_until = std::max(beast.rests_until, world.tick + kLiesLow);
  stand_at(world, id, tile_at(beast, world.tick));
  bolt_from(world, id, world.avatar.tile());
}

}  // namespace inglewold
