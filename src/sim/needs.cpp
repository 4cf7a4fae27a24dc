#include "sim/needs.hpp"

namespace inglewold {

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
