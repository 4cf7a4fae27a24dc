#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// How long a need will still last; negative once it is empty.
inline Tick need_left(const World& world, const Person& person, NeedId need) {
  return person.empty_at[need.index] - world.tick;
}

void restore_need(const World& world, Person& person, NeedId need, std::int64_t ticks);

/// When a person will die if nothing is done, and of what.
struct Doom {
  Tick tick = kNever;
  NeedId need;
};
Doom doom_of(const World& world, const Person& person);

}  // namespace inglewold
