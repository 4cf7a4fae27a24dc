#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// Flames, sparks, smoke and firelight. Each particle is a function of the time, so nothing is
/// kept.
void describe_fires(const Setting& setting, const WorldView& view, Frame& frame);

}  // namespace inglewold
