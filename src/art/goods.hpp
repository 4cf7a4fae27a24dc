#pragma once

#include "art/work.hpp"

// One piece of each good, standing on the ground, small enough to carry. Planks are long, lie along
// X and are as wide as they are high, so that they stack like logs. The rest stand side by side.
namespace inglewold::kit {

void add_firewood(Work& work);
void add_planks(Work& work);
void add_cut_stone(Work& work);
void add_fish_basket(Work& work);
void add_game(Work& work);
void add_sheaf(Work& work);
void add_flour_sack(Work& work);
void add_bread(Work& work);
void add_keg(Work& work);
void add_bucket(Work& work);
void add_fleece(Work& work);
void add_folded_clothes(Work& work);
void add_ore(Work& work);
void add_charcoal(Work& work);
void add_toolbox(Work& work);
void add_axes(Work& work);
void add_cheese(Work& work);
void add_jug(Work& work);

/// One fish, hanging by its tail from the origin.
void add_fish(Work& work);
void add_loaf(Work& work);

}  // namespace inglewold::kit
