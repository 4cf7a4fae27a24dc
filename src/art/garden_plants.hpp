#pragma once

#include "art/house.hpp"

// Plants of single leaves and blossoms, for the close levels.
namespace inglewold::kit {

void add_flowering_clump(Work& work, const glm::vec3& centre, float radius, unsigned bloom);

/// A spire of blossoms as tall as a villager.
void add_hollyhock(Work& work, const glm::vec3& foot, unsigned bloom);

/// A rose that is trained up a wall, through places given as (right, height).
void add_climbing_rose(Work& work, const Wall& wall, std::initializer_list<glm::vec2> way);

/// Dug earth with cabbages, leeks and pumpkins, 2.8 m along X and 1.1 m deep.
void add_vegetable_bed(Work& work);

}  // namespace inglewold::kit
