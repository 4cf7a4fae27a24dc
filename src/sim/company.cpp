#include "sim/company.hpp"

#include "sim/fireside.hpp"
#include "sim/story.hpp"

namespace inglewold {
namespace {

constexpr Tick kShortestTurn = 22;
constexpr Tick kLongestTurn = 46;

PersonId free_talker_at(const World& world, BuildingId fire, int place) {
  for (const PersonId id : world.links(fire).visitors) {
    const Person& person = world.people[id];
    if (person.is_doing(Action::kSitByFire) && person.task.which == place && !person.talk.with) {
      return id;
    }
  }
  return {};
}

/// Pairs whose turns differ in length can never keep in step.
Tick unused_turn(World& world, BuildingId fire) {
  Tick turn = world.dice.evening.between(kShortestTurn, kLongestTurn);
  const auto has_it = [&](PersonId visitor) { return world.people[visitor].talk.turn == turn; };
  while (std::ranges::any_of(world.links(fire).visitors, has_it)) {
    ++turn;
  }
  return turn;
}

/// Someone new takes the place of whoever is dead or least known. A friend gives way only after a
/// long talk, and only while there is a partner to be found. Null if there is no room.
Acquaintance* acquaintance_with(const World& world, Person& person, PersonId other, int minutes) {
  constexpr int kLongTalkMinutes = 45;
  auto& known = person.life.acquaintances;
  Acquaintance& entry = *std::ranges::min_element(known, {}, [&](const Acquaintance& one) {
    return std::pair(one.person != other,
                     world.people.contains(one.person) ? one.minutes_talked : -1);
  });
  if (entry.person != other) {
    if (is_friend(world, entry) && (person.life.partner || minutes < kLongTalkMinutes)) {
      return nullptr;
    }
    entry = {other};
  }
  return &entry;
}

void grow_closer(World& world, Person& person, PersonId other, int minutes) {
  Acquaintance* const entry = acquaintance_with(world, person, other, minutes);
  if (entry == nullptr) {
    return;
  }
  Acquaintance& acquaintance = *entry;
  const bool was_friend = is_friend(world, acquaintance);
  acquaintance.minutes_talked =
      static_cast<std::uint16_t>(std::min<int>(acquaintance.minutes_talked + minutes, UINT16_MAX));
  if (!was_friend && is_friend(world, acquaintance) && other != person.life.partner) {
    remember(world, person, {.event = Event::kBefriended, .other = world.people[other].name});
  }
}

}  // namespace

void strike_up_talk(World& world, PersonId id, bool newly_come) {
  Person& person = world.people[id];
  if (!person.is_doing(Action::kSitByFire) || person.talk.with) {
    return;
  }
  for (const int place : neighbours_of_place(person.task.which)) {
    if (const PersonId other = free_talker_at(world, person.task.building, place)) {
      const Tick turn = unused_turn(world, person.task.building);
      const bool handshake =
          newly_come && world.dice.evening.below(100) < world.content->evening.handshake_percent;
      person.talk = {other, world.tick, turn, true, handshake};
      world.people[other].talk = {id, world.tick, turn, false, handshake};
      return;
    }
  }
}

void end_talk(World& world, PersonId id) {
  Person& person = world.people[id];
  const Talk talk = std::exchange(person.talk, {});
  Person& other = world.people[talk.with];
  other.talk = {};
  const int minutes = (world.tick - talk.began) / kTicksPerMinute;
  grow_closer(world, person, talk.with, minutes);
  grow_closer(world, other, id, minutes);
  strike_up_talk(world, talk.with, false);
}

int minutes_talked(const Person& person, PersonId other) {
  const auto& known = person.life.acquaintances;
  const auto* const found = std::ranges::find(known, other, &Acquaintance::person);
  return found == known.end() ? 0 : found->minutes_talked;
}

bool is_friend(const World& world, const Acquaintance& acquaintance) {
  return acquaintance.minutes_talked >= world.content->life.friends_after_minutes &&
         world.people.contains(acquaintance.person);
}

}  // namespace inglewold
