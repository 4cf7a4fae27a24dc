#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Adds a line to a life story, now and in that person's name. A full story keeps its beginning,
/// and forgets a friendship or a bite before anything else.
void remember(const World& world, Person& person, Happening happening);

/// Adds a line to a village's chronicle, now.
void chronicle(World& world, VillageId village, Happening happening);

/// Both.
void make_known(World& world, Person& person, Happening happening);

}  // namespace inglewold
