#include "sim/guests.hpp"

#include "sim/comforts.hpp"
#include "sim/evening.hpp"
#include "sim/places.hpp"
#include "sim/raids.hpp"
#include "sim/routine.hpp"
#include "sim/valley_trade.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

Task guests_errand(const World& world, const Person& guest, Tile spot, ReasonCode why) {
  return {.action = Action::kWait,
          .spot = world.router.connected(guest.tile, spot) ? spot : guest.tile,
          .reason = {why}};
}

Tile market_place_of(const World& world) {
  const BuildingId post = trading_post_of(world);
  return post ? world.door_of(post) : foothold_of(world, kValleysVillage);
}

Task choose_as_a_trader(World& world, PersonId id, const Task& last) {
  constexpr int kLoitersTiles = 3;
  Person& person = world.people[id];
  if (last.reason.code == ReasonCode::kTrading) {
    person.guest.has_traded = true;
    const Caravan* caravan = world.region.caravans.find(person.guest.caravan);
    if (caravan != nullptr && caravan->is_in_the_valley) {
      trade_at_the_post(world, person.guest.caravan);
    }
  }
  if (!person.guest.has_traded && world.router.connected(person.tile, market_place_of(world))) {
    return guests_errand(world, person, market_place_of(world), ReasonCode::kTrading);
  }
  const Period period = period_of_day(world);
  if (period == Period::kNight) {
    return find_bed(world, person, last);
  }
  const std::optional<Task> seat =
      period == Period::kEvening ? find_place_at_fire(world, id, last, false) : std::nullopt;
  return seat ? *seat
              : guests_errand(world, person,
                              pleasant_spot(world, person, market_place_of(world), kLoitersTiles),
                              ReasonCode::kVisiting);
}

}  // namespace

Tile way_in_from(World& world, SettlementId neighbour) {
  constexpr int kTries = 10;
  Region& region = world.region;
  const Tile way =
      region.settlements[neighbour].place.cell() - region.settlements[kTheValley].place.cell();
  const auto outwards = [way](Tile tile) { return tile.x * way.x + tile.y * way.y; };
  std::optional<Tile> best;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const std::optional<Tile> tile = outskirts_of(world, kValleysVillage, region.dice);
    best = tile && (!best || outwards(*tile) > outwards(*best)) ? tile : best;
  }
  return best.value_or(foothold_of(world, kValleysVillage));
}

void add_mules(World& world, PersonId driver) {
  constexpr Tick kOneBehindAnother = 14;
  const ValleyRules& rules = world.content->region.valley;
  for (int mule = 1; mule <= rules.mules; ++mule) {
    const CreatureId id =
        add_creature(world, rules.mule, kValleysVillage, world.people[driver].tile);
    world.creatures[id].led_by = driver;
    set_alarm(world, id, world.tick + mule * kOneBehindAnother);
  }
}

Task choose_guests_task(World& world, PersonId id, const Task& last) {
  Guest& guest = world.people[id].guest;
  if (world.tick < guest.leaves_at && guest.role == GuestRole::kTrader) {
    return choose_as_a_trader(world, id, last);
  }
  if (world.tick < guest.leaves_at && guest.role == GuestRole::kRaider) {
    if (const std::optional<Task> task = choose_as_a_raider(world, id, last)) {
      return *task;
    }
    guest.leaves_at = world.tick;
  }
  return guests_errand(world, world.people[id], guest.gate, ReasonCode::kLeaving);
}

void wake_mule(World& world, CreatureId id) {
  constexpr Tick kWaitsFor = 3 * kTicksPerMinute;
  constexpr int kTetherTiles = 3;
  Creature& mule = world.creatures[id];
  const Person* driver = world.people.find(mule.led_by);
  if (driver == nullptr) {
    remove_creature(world, id);
    return;
  }
  const bool is_leaving = driver->task.reason.code == ReasonCode::kLeaving;
  const Tile place = is_leaving ? driver->guest.gate : market_place_of(world);
  // Each has a side of its own, so that they do not stand in one another.
  const Tile beside = place + kNeighbourSteps[id.index % kNeighbourSteps.size()] * 2;
  const Tile goal = world.router.connected(place, beside) ? beside : place;
  if (steps_between(mule.tile, place) > kTetherTiles && world.router.connected(mule.tile, goal)) {
    mule.gait = Gait::kAmbling;
    ask_for_route(world, id, goal);
  } else {
    linger(world, id, Gait::kGrazing, kWaitsFor);
  }
}

}  // namespace inglewold
