#pragma once

#include "art/work.hpp"

// From the sheaf to the loaf and the keg. Each building is for 3 × 3 tiles.
namespace inglewold::kit {

/// A boarded store under golden thatch, raised on staddle stones.
void add_granary(Work& work);

/// A boarded tower without its sails. It sets the hub.
void add_mill(Work& work);

/// Four sails about the origin, to be turned about Z.
void add_mill_sails(Work& work);

/// A timbered shop beside a domed oven, with loaves set out.
void add_bakery(Work& work);

/// A hall with an oast, among barrels and a copper.
void add_brewery(Work& work);

}  // namespace inglewold::kit
