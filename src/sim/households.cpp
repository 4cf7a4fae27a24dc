#include "sim/households.hpp"

#include "sim/needs.hpp"
#include "sim/piles.hpp"
#include "sim/places.hpp"
#include "sim/story.hpp"
#include "sim/tasks.hpp"
#include "sim/valley_trade.hpp"
#include "sim/walking.hpp"
#include "sim/wildlife.hpp"

namespace inglewold {
namespace {

constexpr int kOldestNewcomerYearsOverAdult = 22;

int spare_beds_in(const World& world, BuildingId home) {
  return world.kind_of(home).beds - static_cast<int>(world.links(home).residents.size());
}

int spare_beds_of(const World& world, VillageId village) {
  return world.holdings(village).beds - static_cast<int>(world.holdings(village).people.size());
}

int beds_for_newcomers(const World& world, VillageId village) {
  const auto people = static_cast<int>(world.holdings(village).people.size());
  return spare_beds_of(world, village) - people / world.content->life.people_per_cradle;
}

/// Moves someone in with their family. In a full house, an unattached lodger makes way.
bool join_household(World& world, PersonId id, BuildingId home) {
  if (!home || world.people[id].home == home) {
    return static_cast<bool>(home);
  }
  if (spare_beds_in(world, home) == 0) {
    const std::vector<PersonId>& residents = world.links(home).residents;
    const auto lodger = std::ranges::find_if(residents, [&](PersonId resident) {
      return !world.people[resident].life.partner && is_adult(world, world.people[resident]);
    });
    if (lodger == residents.end() || spare_beds_of(world, world.people[id].village) < 0) {
      return false;
    }
    set_home(world, *lodger, {});
  }
  set_home(world, id, home);
  return true;
}

bool are_kin(const World& world, PersonId one, PersonId other) {
  const auto& parents = world.people[one].life.parents;
  const auto& others_parents = world.people[other].life.parents;
  return std::ranges::count(others_parents, one) > 0 ||
         std::ranges::any_of(parents, [&](PersonId parent) {
           return parent && (parent == other || std::ranges::count(others_parents, parent) > 0);
         });
}

void court(World& world, PersonId id) {
  const LifeRules& rules = world.content->life;
  const auto is_eligible = [&](const Person& person) {
    return !person.guest && !person.life.partner && age_of(world, person) >= rules.marriage_age;
  };
  const Person& person = world.people[id];
  for (const Acquaintance& known : person.life.acquaintances) {
    const Person* other = world.people.find(known.person);
    if (other != nullptr && known.minutes_talked >= rules.couple_after_minutes &&
        is_eligible(person) && is_eligible(*other) && !are_kin(world, id, known.person) &&
        std::abs(age_of(world, person) - age_of(world, *other)) <= rules.widest_age_gap) {
      marry(world, id, known.person);
    }
  }
}

/// Asked of both partners, and true of one at most.
bool expects_a_child(World& world, PersonId id) {
  const LifeRules& rules = world.content->life;
  const Person& person = world.people[id];
  const Person* partner = world.people.find(person.life.partner);
  return partner != nullptr && id < person.life.partner && person.home &&
         person.life.next_child_from <= world.tick && spare_beds_of(world, person.village) > 0 &&
         std::max(age_of(world, person), age_of(world, *partner)) <= rules.last_child_age &&
         world.dice.life.below(100) < rules.birth_percent_a_day;
}

}  // namespace

void marry(World& world, PersonId one, PersonId other) {
  Person& first = world.people[one];
  Person& second = world.people[other];
  first.life.partner = other;
  second.life.partner = one;
  remember(world, first, {.event = Event::kMarried, .other = second.name});
  remember(world, second, {.event = Event::kMarried, .other = first.name});
  if (world.tick > 0) {
    chronicle(world, first.village, first.life.story.back());
  }
  if (!join_household(world, other, first.home)) {
    join_household(world, one, second.home);
  }
}

PersonId add_child(World& world, PersonId parent, Tick age) {
  const LifeRules& rules = world.content->life;
  const Person& bearer = world.people[parent];
  Person child = new_person(world, bearer.village, tile_at(bearer, world.tick), age);
  child.name.family = bearer.name.family;
  child.life.parents = {parent, bearer.life.partner};
  for (const PersonId id : child.life.parents) {
    Person& one = world.people[id];
    one.life.next_child_from = world.tick + rules.years_between_children * rules.year_of_age;
    remember(world, one, {.event = Event::kHadChild, .other = child.name});
  }
  const BuildingId home = bearer.home;
  const PersonId id = enrol(world, std::move(child), {.event = Event::kBorn, .other = bearer.name});
  join_household(world, id, home);
  return id;
}

void move_in_if_homeless(World& world, PersonId id) {
  const Person& person = world.people[id];
  if (person.home) {
    return;
  }
  // Near their family, and so with them if there is a bed.
  const Person* kin =
      world.people.find(person.life.partner ? person.life.partner : person.life.parents[0]);
  const Tile wish = kin != nullptr && kin->home ? world.door_of(kin->home) : person.tile;
  const BuildingId home = world.holdings(person.village).homes.nearest(wish, [&](BuildingId one) {
    return spare_beds_in(world, one) > 0 && world.can_reach(person.tile, one);
  });
  if (home) {
    set_home(world, id, home);
  }
}

void tend_households(World& world, VillageId village) {
  const LifeRules& rules = world.content->life;
  const std::vector<PersonId>& people = world.holdings(village).people;
  // Births add to the list, anywhere in it. A newborn has nothing to be seen to.
  for (auto next = people.begin(); next != people.end();) {
    const PersonId id = *next;
    Person& person = world.people[id];
    const Tick adult_for = world.tick - person.life.born_at - rules.adult_age * rules.year_of_age;
    if (adult_for >= 0 && adult_for < kTicksPerDay) {
      make_known(world, person, {.event = Event::kCameOfAge});
    }
    court(world, id);
    if (expects_a_child(world, id)) {
      add_child(world, id, 0);
      ++world.villages[village].births;
    }
    next = std::ranges::upper_bound(people, id);
  }
}

Deterrent deterrent_of(const World& world, VillageId village) {
  const LifeRules& rules = world.content->life;
  if (world.holdings(village).people.empty()) {
    return Deterrent::kDeserted;
  }
  if (beds_for_newcomers(world, village) <= 0) {
    return Deterrent::kNoBed;
  }
  if (world.villages[village].contentment < rules.newcomers_need_contentment) {
    return Deterrent::kDiscontent;
  }
  if (hours_of_food(world, village) < rules.newcomers_need_food_days * kHoursPerDay) {
    return Deterrent::kLittleFood;
  }
  return season_at(world.tick) == Season::kWinter ? Deterrent::kWinter : Deterrent::kNone;
}

void welcome_newcomers(World& world, VillageId village) {
  const LifeRules& rules = world.content->life;
  if (deterrent_of(world, village) != Deterrent::kNone ||
      world.dice.life.below(100) >= world.villages[village].contentment) {
    return;
  }
  const auto people = static_cast<int>(world.holdings(village).people.size());
  const int count =
      std::min(beds_for_newcomers(world, village), 1 + people / rules.people_per_newcomer);
  const Tile edge =
      outskirts_of(world, village, world.dice.life).value_or(foothold_of(world, village));
  for (int arrived = 0; arrived < count; ++arrived) {
    if (world.region.exists()) {
      if (const std::optional<Identity> settler = invite_a_settler(world)) {
        add_migrant(world, village, edge, *settler);
      }
      continue;
    }
    const Tick age = world.dice.life.between(
        rules.marriage_age * rules.year_of_age,
        std::max(rules.marriage_age, rules.adult_age + kOldestNewcomerYearsOverAdult) *
            rules.year_of_age);
    add_person(world, village, edge, age, {.event = Event::kArrived});
  }
}

}  // namespace inglewold
