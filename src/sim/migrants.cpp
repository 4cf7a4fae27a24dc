#include "sim/migrants.hpp"

#include "sim/listing.hpp"
#include "sim/lives.hpp"
#include "sim/needs.hpp"
#include "sim/story.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {

void take_on_identity(const World& world, Person& person, const Identity& who) {
  person.name = who.name;
  person.life.heritage = who.heritage;
  person.life.born_at = who.born_at;
  person.life.dies_at = std::max(who.dies_at, world.tick + kTicksPerDay);
  person.life.minutes_practised = {};
  person.life.minutes_practised[who.trade.index] = static_cast<std::uint16_t>(
      std::min<int>(UINT16_MAX, world.content->work.mastery_minutes / 3 + 1));
}

PersonId add_guest(World& world, const Identity& who, const Guest& guest) {
  Person person{.tile = guest.gate, .acting_since = world.tick, .guest = guest};
  take_on_identity(world, person, who);
  person.life.dies_at = kNever;
  person.welfare.clothed_until = guest.leaves_at + kTicksPerDay;
  const PersonId id = add_entity(world, std::move(person));
  live_on_own_provisions(world, id);
  set_alarm(world, id, world.tick);
  return id;
}

void live_on_own_provisions(World& world, PersonId guest) {
  for (const NeedId need : world.content->needs.ids()) {
    set_need(world, world.people[guest], need, world.content->needs[need].lasts);
  }
}

PersonId likeliest_to_leave(const World& world) {
  constexpr std::size_t kFewestWhoStay = 8;
  const std::vector<PersonId>& people = world.holdings(kValleysVillage).people;
  PersonId likeliest;
  for (const PersonId id : people) {
    const Person& person = world.people[id];
    if (!person.life.partner && is_adult(world, person) &&
        (!likeliest || person.welfare.contentment < world.people[likeliest].welfare.contentment)) {
      likeliest = id;
    }
  }
  return people.size() > kFewestWhoStay ? likeliest : PersonId{};
}

Identity emigrate(World& world, PersonId id) {
  Person& person = world.people[id];
  const auto& minutes = person.life.minutes_practised;
  const Identity who{
      person.name,
      person.life.heritage,
      person.life.born_at,
      person.life.dies_at,
      {static_cast<std::uint8_t>(std::ranges::max_element(minutes) - minutes.begin())},
      true};
  make_known(world, person, {.event = Event::kEmigrated});
  cut_ties(world, id);
  set_post(world, id, {});
  set_pin(world, id, {});
  set_placed(world, id, false);
  person.guest = {
      .role = GuestRole::kEmigrant,
      .gate = outskirts_of(world, person.village, world.region.dice).value_or(person.tile)};
  person.life.dies_at = kNever;
  set_placed(world, id, true);
  halt(world, id);
  return who;
}

}  // namespace inglewold
