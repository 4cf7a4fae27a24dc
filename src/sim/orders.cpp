#include "sim/orders.hpp"

#include "sim/chores.hpp"
#include "sim/halts.hpp"
#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/places.hpp"
#include "sim/tasks.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

Reason unless(bool holds, ReasonCode code) {
  return {holds ? ReasonCode::kNone : code};
}

Reason check_priority(int priority) {
  return unless(priority >= kLowestPriority && priority <= kHighestPriority,
                ReasonCode::kOutOfRange);
}

Reason check_person_and_tile(const World& world, PersonId person, Tile tile) {
  if (!world.people.contains(person)) {
    return {ReasonCode::kGone};
  }
  return world.people[person].guest
             ? Reason{ReasonCode::kOnlyAGuest}
             : unless(world.land.tiles.contains(tile), ReasonCode::kOffTheMap);
}

/// Sends away one of a workplace's workers, and if possible one who is not pinned there.
void dismiss_one(World& world, BuildingId workplace) {
  const std::vector<PersonId>& workers = world.links(workplace).workers;
  dismiss(world, *std::ranges::min_element(workers, {}, [&](PersonId id) {
            return world.people[id].pinned_to == workplace;
          }));
}

/// The standing workplace on a tile, or none.
BuildingId workplace_at(const World& world, Tile tile) {
  const BuildingId id = world.building_at(tile);
  return id && world.buildings[id].stage == Stage::kStanding && world.kind_of(id).is_workplace()
             ? id
             : BuildingId{};
}

/// What there is to do on a tile that is no workplace; with nothing, the task says why.
Task errand_at(const World& world, Seeker seeker, Tile tile) {
  if (const ResourceId id = world.resource_at(tile)) {
    const Resource& resource = world.resources[id];
    if (!standing_place_beside(world, tile, seeker.tile)) {
      return {.reason = {ReasonCode::kOutOfReach}};
    }
    return resource.marked || is_ripe(resource, world.kind_of(resource), world.tick)
               ? Task{.action = Action::kHarvest, .resource = id}
               : Task{.reason = {ReasonCode::kNothingToDoThere}};
  }
  std::optional<Task> task;
  Reason if_none{ReasonCode::kNothingToDoThere};
  if (const BuildingId id = world.building_at(tile)) {
    task = supplying_of(world, id, seeker);
    if (!task && world.buildings[id].stage != Stage::kStanding) {
      task = building_work_at(world, id, seeker.tile);
    }
    const Reason halt = task ? Reason{} : halt_of(world, id);
    if_none = halt.code == ReasonCode::kNeedsInput ? halt : if_none;
  }
  for (const auto [pile, at] : world.holdings(seeker.village).loose_piles) {
    if (!task && at == tile) {
      task = hauling_of(world, pile, seeker);
    }
  }
  return task.value_or(Task{.reason = if_none});
}

Seeker seeker_now(const World& world, PersonId id) {
  return {world.people[id].village, tile_at(world.people[id], world.tick)};
}

void set_to(World& world, PersonId id, Task task) {
  task.ordered = true;
  set_post(world, id, {});
  interrupt(world, id, task);
}

}  // namespace

Reason check_order(const World& world, const SetWorkers& order) {
  if (!world.buildings.contains(order.building)) {
    return {ReasonCode::kGone};
  }
  const int most = world.kind_of(order.building).employs.workers;
  return most == 0 ? Reason{ReasonCode::kNotAWorkplace}
                   : unless(order.count >= 0 && order.count <= most, ReasonCode::kOutOfRange);
}

void give_order(World& world, const SetWorkers& order) {
  const BuildingLinks& links = world.links(order.building);
  while (std::ssize(links.pinned) > order.count) {
    set_pin(world, links.pinned.back(), {});
  }
  while (std::ssize(links.workers) > order.count) {
    dismiss_one(world, order.building);
  }
  change_entity(world, order.building, [&](Building& building) {
    building.workers = static_cast<std::uint8_t>(order.count);
  });
}

Reason check_order(const World& world, const SetPriority& order) {
  return world.buildings.contains(order.building) ? check_priority(order.priority)
                                                  : Reason{ReasonCode::kGone};
}

void give_order(World& world, const SetPriority& order) {
  change_entity(world, order.building, [&](Building& building) {
    building.priority = static_cast<std::uint8_t>(order.priority);
  });
}

Reason check_order(const World& world, const SetChorePriority& order) {
  return order.village < world.villages.size() && order.chore <= kChores.back()
             ? check_priority(order.priority)
             : Reason{ReasonCode::kUnknownKind};
}

void give_order(World& world, const SetChorePriority& order) {
  world.villages[order.village].priorities[static_cast<int>(order.chore)] =
      static_cast<std::uint8_t>(order.priority);
}

Reason check_order(const World& world, const SetTarget& order) {
  return order.village < world.villages.size() && world.content->goods.contains(order.good)
             ? unless(order.amount >= 0 && order.amount <= kMaxAmount, ReasonCode::kOutOfRange)
             : Reason{ReasonCode::kUnknownKind};
}

void give_order(World& world, const SetTarget& order) {
  world.villages[order.village].targets[order.good.index] = order.amount;
  announce_work(world, order.village, world.content->interests.in_good[order.good.index]);
}

Reason check_order(const World& world, const SendPerson& order) {
  if (const Reason reason = check_person_and_tile(world, order.person, order.tile)) {
    return reason;
  }
  return unless(world.router.connected(seeker_now(world, order.person).tile, order.tile),
                ReasonCode::kOutOfReach);
}

void give_order(World& world, const SendPerson& order) {
  set_to(world, order.person, {.action = Action::kWait, .spot = order.tile});
}

Reason check_order(const World& world, const SetToWork& order) {
  if (const Reason reason = check_person_and_tile(world, order.person, order.tile)) {
    return reason;
  }
  const Person& person = world.people[order.person];
  const Seeker seeker = seeker_now(world, order.person);
  if (!is_adult(world, person)) {
    return {ReasonCode::kTooYoung};
  }
  const BuildingId building = world.building_at(order.tile);
  if ((building ? world.village_of(building) : world.village_at(order.tile)) != person.village) {
    return {ReasonCode::kOffTheMap};
  }
  const BuildingId workplace = workplace_at(world, order.tile);
  if (!workplace) {
    return errand_at(world, seeker, order.tile).reason;
  }
  if (!world.can_reach(seeker.tile, workplace)) {
    return {ReasonCode::kOutOfReach};
  }
  return unless(person.pinned_to == workplace ||
                    std::ssize(world.links(workplace).pinned) < world.buildings[workplace].workers,
                ReasonCode::kNoRoomForAWorker);
}

void give_order(World& world, const SetToWork& order) {
  if (const BuildingId workplace = workplace_at(world, order.tile)) {
    set_pin(world, order.person, workplace);
    if (world.people[order.person].post.workplace != workplace) {
      if (std::ssize(world.links(workplace).workers) == world.buildings[workplace].workers) {
        dismiss_one(world, workplace);
      }
      dismiss(world, order.person);
    }
    return;
  }
  const Task errand = errand_at(world, seeker_now(world, order.person), order.tile);
  if (errand.resource) {
    interrupt_harvester(world, errand.resource);
  }
  set_to(world, order.person, errand);
  drop_load(world, order.person);
}

Reason check_order(const World& world, const RenamePerson& order) {
  const Person* person = world.people.find(order.person);
  if (person == nullptr) {
    return {ReasonCode::kGone};
  }
  if (person->guest) {
    return {ReasonCode::kOnlyAGuest};
  }
  if (!is_fit_for_a_name(order.name)) {
    return {ReasonCode::kUnfitName};
  }
  return unless(world.roll.own.size() < kMostOwnNames || order.name.empty() ||
                    !world.roll.own_name_of(person->name).empty(),
                ReasonCode::kOutOfRange);
}

void give_order(World& world, const RenamePerson& order) {
  world.roll.rename(world.people[order.person].name, order.name);
}

Reason check_order(const World& world, const ReleasePerson& order) {
  const Person* person = world.people.find(order.person);
  return person == nullptr
             ? Reason{ReasonCode::kGone}
             : unless(person->task.ordered || person->pinned_to, ReasonCode::kNotUnderOrders);
}

void give_order(World& world, const ReleasePerson& order) {
  set_pin(world, order.person, {});
  if (world.people[order.person].task.ordered) {
    interrupt(world, order.person);
  }
}

}  // namespace inglewold
