#include "sim/needs.hpp"

namespace inglewold {

Tick need_left(const World& world, const Person& person, NeedId need) {
  const Need& rules = world.content->needs[need];
  const Tick empty_at = person.empty_at[need.index];
  if (!person.is_asleep() || rules.restored_per_tick_asleep == 0) {
    return empty_at - world.tick;
  }
  const Tick gained = rules.restored_per_tick_asleep * (world.tick - person.acting_since);
  return std::min(rules.lasts, std::max(0, empty_at - person.acting_since) + gained);
}

void bank_sleep(const World& world, Person& person) {
  if (person.is_asleep()) {
    for (const NeedId need : world.content->needs.ids()) {
      person.empty_at[need.index] = world.tick + need_left(world, person, need);
    }
    person.acting_since = world.tick;
  }
}

void restore_need(const World& world, Person& person, NeedId need, std::int64_t ticks) {
  // Going without leaves no debt: the first bite counts from empty.
  const std::int64_t left = std::max(0, need_left(world, person, need)) + ticks;
  const std::int64_t full = world.content->needs[need].lasts;
  person.empty_at[need.index] = world.tick + static_cast<Tick>(std::min(left, full));
}

Doom doom_of(const World& world, const Person& person) {
  Doom doom;
  for (const NeedId need : world.content->needs.ids()) {
    const Tick fatal_after = world.content->needs[need].fatal_after;
    if (fatal_after > 0 && person.empty_at[need.index] + fatal_after < doom.tick) {
      doom = {person.empty_at[need.index] + fatal_after, need};
    }
  }
  return doom;
}

}  // namespace inglewold
