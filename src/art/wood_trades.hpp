#pragma once

#include "art/work.hpp"

// Each is for 3 × 2 tiles.
namespace inglewold::kit {

/// A log cabin with a stone chimney, beside a stack of trunks.
void add_logging_camp(Work& work);

/// A single slope over walls of split wood.
void add_woodshed(Work& work);

/// A great trunk on trestles with the saw in it, and pale stacks of boards.
void add_sawpit(Work& work);

/// A smouldering dome of earth, and the next one being stacked.
void add_kiln(Work& work);

}  // namespace inglewold::kit
