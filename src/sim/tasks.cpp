#include "sim/tasks.hpp"

#include "sim/listing.hpp"
#include "sim/needs.hpp"
#include "sim/walking.hpp"

namespace inglewold {

void set_task(World& world, PersonId id, const Task& task) {
  bank_sleep(world, world.people[id]);
  const Task& old = world.people[id].task;
  world.work_changes += old.resource || old.pile || old.building ? 1 : 0;
  change_entity(world, id, [&task](Person& person) { person.task = task; });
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

}  // namespace inglewold
