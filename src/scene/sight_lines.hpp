#pragma once

#include "scene/orbit.hpp"
#include "scene/setting.hpp"

namespace inglewold {

/// Whether a tree's crown lies between an eye and a point on the ground. A tree right beside the
/// point does not count: it is part of what is looked at.
bool crown_hides(const Prop& tree, const glm::vec3& eye, const glm::vec3& point);

/// The nearest view to the one that is wanted from which no tall tree hides the ground round its
/// focus, or else the one from which the fewest do.
Orbit past_the_trees(const Orbit& wanted, const Setting& setting, const WorldView& view);

}  // namespace inglewold
