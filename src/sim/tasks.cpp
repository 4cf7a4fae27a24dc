#include "sim/tasks.hpp"

#include "sim/company.hpp"
#include "sim/listing.hpp"
#include "sim/piles.hpp"
#include "sim/walking.hpp"

namespace inglewold {
namespace {

/// The kinds of work that giving up a task's claims may make possible.
std::uint64_t freed_by(const World& world, const Task& task) {
  const Interests& interests = world.content->interests;
  std::uint64_t kinds = task.resource ? interests.in_resources : 0;
  kinds |= task.creature ? interests.in_creatures : 0;
  kinds |= task.action == Action::kDig ? WorkKind::of(Chore::kDig).bit() : 0;
  kinds |= task.goods.amount > 0 ? interests.in_good[task.goods.good.index] : 0;
  if (task.building && is_work(task.action)) {
    kinds |=
        WorkKind::of(Chore::kBuild).bit() | WorkKind::of(world.buildings[task.building].kind).bit();
  }
  return kinds;
}

}  // namespace

void set_task(World& world, PersonId id, const Task& task) {
  const Person& person = world.people[id];
  announce_work(world, person.village, freed_by(world, person.task));
  change_entity(world, id, [&task](Person& doer) { doer.task = task; });
  if (person.talk.with) {
    end_talk(world, id);
  }
  if (task.action == Action::kAwaitWork && person.pinned_to &&
      task.reason.code == ReasonCode::kBetweenJobs) {
    announce_work(world, person.village,
                  WorkKind::of(world.buildings[person.pinned_to].kind).bit());
  }
  // What could not be found from somewhere else may be within their reach.
  if (task.action == Action::kAwaitWork &&
      !world.router.connected(person.tile, world.villages[person.village].searched_from)) {
    announce_work(world, person.village, kAllWork);
  }
}

void interrupt(World& world, PersonId id, const Task& instead) {
  set_task(world, id, instead);
  halt(world, id);
}

void interrupt_visitors(World& world, BuildingId building) {
  while (!world.links(building).visitors.empty()) {
    interrupt(world, world.links(building).visitors.back());
  }
}

void interrupt_harvester(World& world, ResourceId resource) {
  if (const PersonId harvester = world.index.harvester[resource.index]) {
    interrupt(world, harvester);
  }
}

void set_post(World& world, PersonId id, Post post) {
  const Person& person = world.people[id];
  if (person.post == post) {
    return;
  }
  if (person.post) {
    announce_work(world, person.village, person.post.kind().bit());
  }
  change_entity(world, id, [post](Person& worker) { worker.post = post; });
}

void set_pin(World& world, PersonId id, BuildingId workplace) {
  change_entity(world, id, [workplace](Person& worker) { worker.pinned_to = workplace; });
  announce_work(world, world.people[id].village, kAllWork);
}

void set_home(World& world, PersonId id, BuildingId home) {
  const BuildingId old = world.people[id].home;
  if (old && world.people[id].task.building == old) {
    interrupt(world, id);
  }
  change_entity(world, id, [home](Person& resident) { resident.home = home; });
  announce_work(world, world.people[id].village, WorkKind::of(Chore::kSupply).bit());
  for (const BuildingId changed : {old, home}) {
    if (changed) {
      note_change(world, world.buildings[changed].corner);
    }
  }
}

void dismiss(World& world, PersonId id) {
  set_post(world, id, {});
  if (const Task& task = world.people[id].task; is_work(task.action) || task.ordered) {
    interrupt(world, id);
  }
}

std::optional<Task> errand_to_return_tool(const World& world, const Person& person) {
  if (!person.lender || !world.can_reach(person.tile, person.lender)) {
    return std::nullopt;
  }
  return Task{
      .action = Action::kReturn, .building = person.lender, .spot = world.door_of(person.lender)};
}

void give_back_tool(World& world, PersonId id) {
  const BuildingId lender = world.people[id].lender;
  if (lender) {
    change_entity(world, id, [](Person& borrower) { borrower.lender = {}; });
    give_goods(world, lender, {world.kind_of(lender).employs.lends.good, 1});
  }
}

void drop_load(World& world, PersonId id) {
  Person& person = world.people[id];
  drop_goods(world, tile_at(person, world.tick), std::exchange(person.load, {}));
}

}  // namespace inglewold
