#pragma once

#include "scene/cues.hpp"
#include "scene/puppets.hpp"

namespace inglewold {

/// A villager as one instance of a shared mesh, whose four limbs swing. It leaves the puppet's own
/// pose aside, and goes by the cue.
void add_to_the_crowd(const StockModels& stock, const Puppet& puppet, const Cue& cue, Sight& sight);

}  // namespace inglewold
