#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// How long a need will still last; negative once it is empty.
Tick need_left(const World& world, const Person& person, NeedId need);

/// Writes into a sleeper's needs what their sleep has restored so far. It must come before anything
/// that ends the sleep or changes a need.
void bank_sleep(const World& world, Person& person);

void restore_need(const World& world, Person& person, NeedId need, std::int64_t ticks);

/// When a person will die if nothing is done, and of what.
struct Doom {
  Tick tick = kNever;
  NeedId need;
};
Doom doom_of(const World& world, const Person& person);

}  // namespace inglewold
