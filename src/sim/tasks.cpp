#include "sim/tasks.hpp"

#include "sim/listing.hpp"
#include "sim/walking.hpp"

namespace inglewold {

void set_task(World& world, PersonId id, const Task& task) {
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
