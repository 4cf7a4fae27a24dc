#include "sim/needs.hpp"

#include "sim/routine.hpp"
#include "sim/weather.hpp"

namespace inglewold {
namespace {

constexpr int kPerTick = Needs::kPerTick;
constexpr int kWarmthReachesTiles = 2;

std::int32_t level_now(const World& world, const Person& person, NeedId id) {
  const Need& need = world.content->needs[id];
  const Needs& needs = person.needs;
  const std::int64_t moved = std::int64_t{needs.rate[id.index]} * (world.tick - needs.reckoned_at);
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(
      needs.level[id.index] + moved, -need.fatal_after * kPerTick, need.lasts * kPerTick));
}

void bring_up_to_date(const World& world, Person& person) {
  for (const NeedId need : world.content->needs.ids()) {
    person.needs.level[need.index] = level_now(world, person, need);
  }
  person.needs.reckoned_at = world.tick;
}

/// In the order of Comfort.
std::array<bool, kComfortCount> comforts_of(const World& world, const Person& person, int chill) {
  const Building* place = person.walking ? nullptr : world.buildings.find(person.task.building);
  const bool lit = place != nullptr && place->lit_until > world.tick;
  const bool by_fire = lit && world.kind_of(*place).is_fire() &&
                       is_within_warmth(world, person.task.building, person.tile);
  return {person.is_asleep(),
          lit && person.is_indoors(),
          by_fire,
          person.is_doing(Action::kSitByFire),
          person.is_doing(Action::kSitUnderTree),
          person.task.action == Action::kStroll,
          chill == 0};
}

int chill_felt(const World& world, const Person& person, int chill) {
  const Climate& climate = world.content->climate;
  const int through_clothes =
      person.welfare.clothed_until > world.tick ? chill * climate.clothed_percent / 100 : chill;
  return person.is_indoors() ? through_clothes * climate.indoors_percent / 100 : through_clothes;
}

}  // namespace

Tick need_left(const World& world, const Person& person, NeedId need) {
  return level_now(world, person, need) / kPerTick;
}

int need_percent(const World& world, const Person& person, NeedId need) {
  return std::max(0, level_now(world, person, need)) / world.content->needs[need].lasts;
}

void reckon_needs(const World& world, Person& person) {
  bring_up_to_date(world, person);
  const int chill = chill_now(world);
  const std::array<bool, kComfortCount> comforts = comforts_of(world, person, chill);
  for (const NeedId id : world.content->needs.ids()) {
    const Need& need = world.content->needs[id];
    int gain = 0;
    for (int comfort = 0; comfort < kComfortCount; ++comfort) {
      gain = std::max(gain, comforts[comfort] ? need.restored_percent[comfort] : 0);
    }
    if (gain > 0) {
      // Going without leaves no debt: relief counts from empty.
      person.needs.level[id.index] = std::max(0, person.needs.level[id.index]);
      person.needs.rate[id.index] = gain;
    } else {
      person.needs.rate[id.index] =
          need.drained_by_cold ? -chill_felt(world, person, chill) : -kPerTick;
    }
  }
}

void set_need(const World& world, Person& person, NeedId need, Tick left) {
  bring_up_to_date(world, person);
  person.needs.level[need.index] = left * kPerTick;
}

void restore_need(const World& world, Person& person, NeedId need, std::int64_t ticks) {
  const std::int64_t left = std::max(0, need_left(world, person, need)) + ticks;
  set_need(world, person, need,
           static_cast<Tick>(std::min<std::int64_t>(left, world.content->needs[need].lasts)));
}

int chill_now(const World& world) {
  const Climate& climate = world.content->climate;
  const Period period = period_of_day(world);
  return chill_of(climate, weather_at(climate, world.dice.weather, world.tick), world.tick,
                  period == Period::kNight || period == Period::kEvening);
}

bool is_within_warmth(const World& world, BuildingId fire, Tile tile) {
  return steps_between(tile, world.footprint(world.buildings[fire]).tiles.centre()) <=
         kWarmthReachesTiles;
}

Doom doom_of(const World& world, const Person& person) {
  Doom doom{person.life.dies_at, kDiedOfAge};
  for (const NeedId need : world.content->needs.ids()) {
    const Tick fatal_after = world.content->needs[need].fatal_after;
    const int drain = -person.needs.rate[need.index];
    if (fatal_after > 0 && drain > 0) {
      const std::int64_t left = person.needs.level[need.index] + fatal_after * kPerTick;
      const std::int64_t tick = person.needs.reckoned_at + (left + drain - 1) / drain;
      if (tick < doom.tick) {
        doom = {static_cast<Tick>(tick), need.index};
      }
    }
  }
  return doom;
}

}  // namespace inglewold
