#pragma once

#include "art/work.hpp"

// What stands round a home. Each is made in full at the close levels, and is a sketch at the fine.
namespace inglewold::kit {

/// Logs that lie along Z, stacked between stakes 1 m apart.
void add_woodpile(Work& work);
void add_rain_barrel(Work& work);
/// 1.2 m along X.
void add_garden_bench(Work& work);

// Between two places on the ground.
void add_wattle_fence(Work& work, const glm::vec3& from, const glm::vec3& to);
void add_garden_pales(Work& work, const glm::vec3& from, const glm::vec3& to);
void add_stepping_stones(Work& work, const glm::vec3& from, const glm::vec3& to);

}  // namespace inglewold::kit
