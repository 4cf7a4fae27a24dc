#pragma once

#include "scene/creatures.hpp"
#include "scene/figures.hpp"
#include "scene/trails.hpp"

namespace inglewold {

/// A little ahead of the camera, since what is behind it cannot be seen.
glm::vec2 middle_of_the_trails(const CameraPose& pose);

/// Everyone who is out of doors in the field of trails. `player` is where they are on foot.
void gather_treads(const Setting& setting, const WorldView& view, const CameraPose& pose,
                   const std::optional<glm::vec2>& player, const Figures& figures,
                   const Creatures& creatures, std::vector<Tread>& treads);

}  // namespace inglewold
