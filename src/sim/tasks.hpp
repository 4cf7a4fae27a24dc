#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Swaps one task for another, and with it the claims.
void set_task(World& world, PersonId id, const Task& task);

/// Ends whatever someone is doing, there and then, and starts them on something else. With no
/// task given they choose their own.
void interrupt(World& world, PersonId id, const Task& instead = {});

/// Interrupts everyone whose task names a building.
void interrupt_visitors(World& world, BuildingId building);

/// Interrupts whoever has claimed a resource, if anyone has.
void interrupt_harvester(World& world, ResourceId resource);

void set_post(World& world, PersonId id, Post post);
void set_pin(World& world, PersonId id, BuildingId workplace);
void set_home(World& world, PersonId id, BuildingId home);

/// Ends someone's post, and whatever work or order they are in the middle of.
void dismiss(World& world, PersonId id);

/// Walking a borrowed tool back to its lender; none without a tool, or without a way there.
std::optional<Task> errand_to_return_tool(const World& world, const Person& person);

/// Puts a borrowed tool back with its lender, from wherever the borrower is.
void give_back_tool(World& world, PersonId id);

/// Leaves what someone carries where they stand.
void drop_load(World& world, PersonId id);

constexpr bool is_work(Action action) {
  return action >= Action::kHarvest && action <= Action::kDismantle;
}

}  // namespace inglewold
