#include "sim/actions.hpp"

#include "sim/construction.hpp"
#include "sim/digging.hpp"
#include "sim/places.hpp"
#include "sim/routine.hpp"
#include "sim/skills.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

// Long actions come in stints, after each of which a person thinks again.
constexpr Tick kBuildingStint = 20 * kTicksPerMinute;
constexpr Tick kLongStint = 60 * kTicksPerMinute;
constexpr Tick kShortStint = 30 * kTicksPerMinute;
constexpr Tick kPauseInAStroll = 14 * kTicksPerMinute;

/// How long some work takes this person.
Tick at_pace(const World& world, const Person& person, Tick work) {
  const int pace = pace_of(world, person);
  return static_cast<Tick>((std::int64_t{work} * 100 + pace - 1) / pace);
}

Tick time_of_work(const World& world, const Person& person, Tick left_in_period) {
  const Task& task = person.task;
  const Content& content = *world.content;
  switch (task.action) {
    case Action::kHarvest:
      return at_pace(world, person, world.kind_of(world.resources[task.resource]).harvest.takes);
    case Action::kPlant:
      return content.work.planting;
    case Action::kDig:
      return at_pace(world, person, content.work.digging);
    case Action::kHunt:
      return at_pace(world, person,
                     world.kind_of(person.post.workplace).employs.recipes.front().takes);
    case Action::kCraft:
    case Action::kSow:
    case Action::kReap:
      return std::min(
          {kLongStint, left_in_period,
           at_pace(world, person, world.kind_of(task.building).employs.recipes[task.which].takes)});
    case Action::kWatch:
      return std::min(kLongStint, left_in_period);
    case Action::kFight:
      return at_pace(world, person, content.wildlife.blow);
    case Action::kBuild:
    case Action::kDismantle: {
      const Building& building = world.buildings[task.building];
      return std::min(kBuildingStint,
                      at_pace(world, person, work_needed(content, building) - building.work_done));
    }
    default:
      return content.work.handling;
  }
}

/// Where a creature is making for, unless that has since been built on.
Tile place_to_meet(const World& world, const Person& person) {
  if (has_creature_in_reach(world, person, person.task)) {
    return person.tile;
  }
  const Creature& creature = world.creatures[person.task.creature];
  return world.router.connected(person.tile, destination_of(creature)) ? destination_of(creature)
                                                                       : creature.tile;
}

/// For an idler: whether work or the evening began while they were on their way.
bool is_called_away(const World& world, const Person& person) {
  const Period period = period_of_day(world);
  return period == Period::kWork
             ? person.task.reason.code == ReasonCode::kOffDuty
             : period == Period::kEvening && person.mood_day == day_number(world.tick);
}

Tick time_of_a_guests_errand(const Task& task) {
  return task.reason.code == ReasonCode::kLeaving ? 1 : kShortStint;
}

Tick roughly(World& world, Tick usual, Tick at_most) {
  return std::min(world.dice.idling.between(usual / 2, usual * 3 / 2), at_most);
}

}  // namespace

std::optional<Tile> place_of_action(const World& world, const Person& person) {
  const Task& task = person.task;
  if (task.resource) {
    return standing_place_beside(world, world.resources[task.resource].tile, person.tile);
  }
  if (task.action == Action::kPlant) {
    return standing_place_beside(world, task.spot, person.tile);
  }
  if (task.action == Action::kDig) {
    return place_to_dig_from(world, task.spot, person.tile);
  }
  Tile place = task.spot;
  if (task.creature) {
    place = place_to_meet(world, person);
  } else if (task.pile) {
    place = world.piles[task.pile].tile;
  } else if (task.action == Action::kPutDown) {
    place = world.door_of(task.building);
  } else if (task.action == Action::kEat || task.reason.code == ReasonCode::kBetweenJobs) {
    place = person.tile;
  }
  return world.router.connected(person.tile, place) ? std::optional(place) : std::nullopt;
}

bool has_creature_in_reach(const World& world, const Person& person, const Task& task) {
  const int reach = task.action == Action::kHunt ? world.content->work.hunting_reach_tiles : 1;
  return task.creature &&
         steps_between(person.tile, tile_at(world.creatures[task.creature], world.tick)) <= reach;
}

Tick time_of_action(World& world, PersonId id) {
  const Person& person = world.people[id];
  const Tick left_in_period = ticks_left_in_period(world, id);
  const WorkRules& rules = world.content->work;
  switch (person.task.action) {
    case Action::kEat:
      return rules.meal;
    case Action::kDrawDrink:
    case Action::kDress:
      return rules.handling;
    case Action::kFlee:
      return 1;
    case Action::kSleep:
    case Action::kSitUnderTree:
      return std::min(kLongStint, left_in_period);
    case Action::kStayIn:
      return kShortStint;
    case Action::kSitByFire:
      return roughly(world, person.task.reason ? kShortStint : kLongStint, left_in_period);
    case Action::kStroll:
      return roughly(world, kPauseInAStroll, left_in_period);
    case Action::kWait:
      return person.guest ? time_of_a_guests_errand(person.task) : rules.waits_where_sent;
    case Action::kIdle:
      return is_called_away(world, person) ? 1 : roughly(world, rules.idling, left_in_period);
    case Action::kNone:
    case Action::kAwaitWork:
      // Between jobs, long enough for a round of assignment to come.
      return person.task.reason.code == ReasonCode::kBetweenJobs
                 ? rules.assignment.every + 1
                 : roughly(world, rules.idling, left_in_period);
    default:
      return time_of_work(world, person, left_in_period);
  }
}

}  // namespace inglewold
