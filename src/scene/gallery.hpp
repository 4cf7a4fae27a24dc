#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// A level meadow with woods behind it, as a view that a scene draws like any other. It takes its
/// content, its time and its weather from a real one.
WorldView stage_gallery(const WorldView& real);

/// Every kind of tree, ground layer and thing of the floor, in rows on that meadow.
Exhibits gallery_exhibits(const Setting& setting, const Content& content);

CameraPose gallery_pose();

}  // namespace inglewold
