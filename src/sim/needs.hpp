#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// How long a need would still last at its usual pace; negative once a fatal one is empty.
Tick need_left(const World& world, const Person& person, NeedId need);

/// From 0 to 100.
int need_percent(const World& world, const Person& person, NeedId need);

/// Sets how fast each need moves from now on, by where the person is and what they are doing.
void reckon_needs(const World& world, Person& person);

void set_need(const World& world, Person& person, NeedId need, Tick left);
void restore_need(const World& world, Person& person, NeedId need, std::int64_t ticks);

/// For someone outdoors without clothes; 0 in mild weather.
int chill_now(const World& world);

/// Whether a tile is close enough to a fire to be warmed by it.
bool is_within_warmth(const World& world, BuildingId fire, Tile tile);

/// When a person will die if nothing changes, and of what.
struct Doom {
  Tick tick = kNever;
  Cause cause = kDiedOfAge;
};
Doom doom_of(const World& world, const Person& person);

/// In years of a life.
inline int age_of(const World& world, const Person& person) {
  return (world.tick - person.life.born_at) / world.content->life.year_of_age;
}

inline bool is_adult(const World& world, const Person& person) {
  return age_of(world, person) >= world.content->life.adult_age;
}

/// How long they will take to heal.
inline Tick wounds_of(const World& world, const Person& person) {
  return std::max(0, person.welfare.healed_at - world.tick);
}

inline bool is_bedridden(const World& world, const Person& person) {
  return wounds_of(world, person) > world.content->life.bedridden_above;
}

}  // namespace inglewold
