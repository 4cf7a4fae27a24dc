#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// A cottage on a hilltop, as a view that a scene draws like any other. It takes its content, its
/// time and its weather from a real one. It leaves out whatever the content has no kind for.
WorldView stage_diorama(const WorldView& real);

/// For its one figure.
Appearance diorama_fox();

glm::vec2 diorama_hilltop();

CameraPose diorama_pose(const Landscape& landscape);

}  // namespace inglewold
