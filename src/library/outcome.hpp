#pragma once

#include "inglewold/village.hpp"
#include "sim/content.hpp"
#include "sim/reason.hpp"

namespace inglewold::v1 {

/// `reason` is what the simulation said to one of the orders that a Village has.
Outcome outcome_from(Reason reason, const Content& content);

}  // namespace inglewold::v1
