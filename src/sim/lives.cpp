#include "sim/lives.hpp"

#include "sim/contentment.hpp"
#include "sim/explain.hpp"
#include "sim/listing.hpp"
#include "sim/migrants.hpp"
#include "sim/needs.hpp"
#include "sim/story.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

/// Deaths that follow one of want this closely are put down to whatever caused that.
constexpr Tick kRunOfDeaths = 2 * kTicksPerDay;

/// A given name that few in the village have.
PersonName draw_name(World& world, VillageId village) {
  constexpr int kTries = 8;
  constexpr std::size_t kMostCompared = 200;
  Random& dice = world.dice.life;
  const std::span<const PersonId> people = world.holdings(village).people;
  PersonName name{.family = static_cast<std::uint16_t>(
                      dice.below(static_cast<int>(world.content->family_names.size())))};
  for (int attempt = 0; attempt < kTries; ++attempt) {
    name.given =
        static_cast<std::uint16_t>(dice.below(static_cast<int>(world.content->names.size())));
    if (std::ranges::none_of(
            people.first(std::min(kMostCompared, people.size())),
            [&](PersonId id) { return world.people[id].name.given == name.given; })) {
      break;
    }
  }
  name.serial = world.roll.next_serial++;
  return name;
}

Tick life_of_clothes(const Content& content) {
  const auto clothes = content.goods.first_that([](const Good& good) { return good.worn_for > 0; });
  return clothes ? content.goods[*clothes].worn_for : 0;
}

void reach_milestones(World& world, VillageId id) {
  const Catalogue<Milestone>& milestones = world.content->milestones;
  MilestoneId& reached = world.villages[id].milestone;
  while (reached.index + 1U < milestones.size() &&
         milestones[milestones.ids()[reached.index + 1]].people <=
             std::ssize(world.holdings(id).people)) {
    ++reached.index;
    if (world.tick > 0) {
      chronicle(world, id, {.event = Event::kMilestone, .subject = reached.index});
    }
  }
}

/// It draws on none of the world's dice. Each gene but the last is one parent's, if there are any.
std::uint64_t heritage_of(const World& world, PersonId id) {
  constexpr unsigned kInheritedGenes = 7;
  const Person& person = world.people[id];
  Random dice = Random{}
                    .at(static_cast<int>(id.index), static_cast<int>(id.generation))
                    .at(person.name.given, person.name.family);
  std::uint64_t heritage = dice.state;
  for (unsigned gene = 0; gene < kInheritedGenes; ++gene) {
    if (const Person* parent = world.people.find(person.life.parents[dice.below(2)])) {
      const std::uint64_t byte = std::uint64_t{UINT8_MAX} << (8 * gene);
      heritage = (heritage & ~byte) | (parent->life.heritage & byte);
    }
  }
  return heritage;
}

}  // namespace

Person new_person(World& world, VillageId village, Tile tile, Tick age) {
  const LifeRules& rules = world.content->life;
  Random& dice = world.dice.life;
  Person person{.name = draw_name(world, village), .village = village, .tile = tile};
  person.life.born_at = world.tick - age;
  const Tick lifespan =
      dice.between(rules.shortest_life * rules.year_of_age, rules.longest_life * rules.year_of_age);
  person.life.dies_at = std::max(person.life.born_at + lifespan, world.tick + rules.year_of_age);
  // Not all alike, or they would all stop to eat at once, and all need clothes in one winter.
  const Tick clothes_last = life_of_clothes(*world.content);
  person.welfare.clothed_until = world.tick + dice.between(clothes_last / 2, clothes_last);
  for (const NeedId need : world.content->needs.ids()) {
    set_need(world, person, need, world.content->needs[need].lasts / 100 * dice.between(85, 100));
  }
  person.welfare.contentment = static_cast<std::uint8_t>(contentment_of(world, person));
  return person;
}

PersonId enrol(World& world, Person person, Happening beginning) {
  const PersonId id = add_entity(world, std::move(person));
  Person& added = world.people[id];
  added.life.heritage = added.life.heritage != 0 ? added.life.heritage : heritage_of(world, id);
  remember(world, added, beginning);
  // Those who are there at the start are no news.
  if (world.tick > 0) {
    chronicle(world, added.village, added.life.story.back());
  }
  set_alarm(world, id, world.tick);
  reach_milestones(world, added.village);
  return id;
}

PersonId add_person(World& world, VillageId village, Tile tile, Tick age, Happening beginning) {
  return enrol(world, new_person(world, village, tile, age), beginning);
}

PersonId add_migrant(World& world, VillageId village, Tile tile, const Identity& who) {
  Person person = new_person(world, village, tile, world.tick - who.born_at);
  take_on_identity(world, person, who);
  return enrol(world, std::move(person), {.event = Event::kArrived});
}

void die(World& world, PersonId id, Cause cause) {
  const Person& person = world.people[id];
  Village& village = world.villages[person.village];
  const bool goes_on_with_want = !village.fate.empty() &&
                                 village.fate.front().reason.subject < kMaxNeeds &&
                                 world.tick - village.last_death_at <= kRunOfDeaths;
  if (!goes_on_with_want) {
    village.fate = explain_death(world, id, cause);
  }
  village.last_death_at = world.tick;
  ++village.deaths[cause];
  chronicle(world, person.village, {.event = Event::kDied, .subject = cause, .who = person.name});
  if (person.life.partner) {
    Person& partner = world.people[person.life.partner];
    partner.life.partner = {};
    remember(world, partner, {.event = Event::kWidowed, .other = person.name});
  }
  take_out_of_the_world(world, id);
}

void cut_ties(World& world, PersonId id) {
  set_task(world, id, {});
  drop_load(world, id);
  give_back_tool(world, id);
  set_home(world, id, {});
  announce_work(world, world.people[id].village, kAllWork);
}

void take_out_of_the_world(World& world, PersonId id) {
  cut_ties(world, id);
  withdraw_request(world, world.people[id]);
  remove_entity(world, id);
}

}  // namespace inglewold
