#pragma once

#include "art/work.hpp"

// Those who live off the wood and the water. Each is for 3 × 2 tiles.
namespace inglewold::kit {

/// A round hut under a cone of reeds, with herbs drying and a bee skep.
void add_forager_hut(Work& work);

/// A boarded hut between a boat and a net.
void add_fishery(Work& work);

/// A steep dark roof with antlers on its gable, a stretched hide and a target.
void add_hunting_lodge(Work& work);

}  // namespace inglewold::kit
