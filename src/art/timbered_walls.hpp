#pragma once

#include "art/thatch_form.hpp"

namespace inglewold::kit {

/// A crooked frame with plaster between, from the footing up into the thatch. `front_posts` are
/// measured from the middle of the front, and leave room for its door and windows.
void add_timbered_walls(Work& work, const ThatchForm& form, std::span<const float> front_posts);

/// One wall of a house with a plain pitched roof, as it looks from close by.
void add_worn_plaster(Work& work, const House& house, const Wall& wall, bool gable);

}  // namespace inglewold::kit
