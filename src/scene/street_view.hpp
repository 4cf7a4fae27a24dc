#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// From head height on whichever road near the camp has most house fronts along it. None for a camp
/// that has no street yet.
std::optional<CameraPose> view_of_the_best_street(const WorldView& view,
                                                  const Landscape& landscape);

}  // namespace inglewold
