#pragma once

#include "sim/piles.hpp"

namespace inglewold {

/// What one more worker at a standing workplace could do now. With nothing to do, the task has no
/// action and says why.
Task work_at(const World& world, BuildingId workplace, Seeker seeker);

/// The same for one person, who first borrows the tool for it, or fetches one for the rack.
Task next_task_at(const World& world, BuildingId workplace, const Person& person);

/// How badly a good is wanted, on the scale of AssignmentRules; 0 once its target is met.
int urgency_of(const World& world, VillageId village, GoodId good);
int urgency_of(const World& world, BuildingId workplace);

/// Adds a stint's work to a workshop or a field, which may finish a batch or a row.
void add_work(World& world, const Task& task, Tick work);

}  // namespace inglewold
