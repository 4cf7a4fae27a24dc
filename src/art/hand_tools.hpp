#pragma once

#include "art/work.hpp"

namespace inglewold::kit {

/// Puts a tool in the right hand of a villager who has the same instance, as the axe is held.
void add_in_hand(Work& work, const Part& tool);

// Each is gripped at the origin, with its shaft along +Z and its working edge towards -Y.
void add_hoe(Work& work);
void add_sickle(Work& work);
void add_pickaxe(Work& work);
void add_hand_saw(Work& work);
void add_fishing_rod(Work& work);
void add_bow(Work& work);
void add_spear(Work& work);
void add_mug(Work& work);

}  // namespace inglewold::kit
