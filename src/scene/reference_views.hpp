#pragma once

#include <optional>
#include <string_view>

#include "scene/setting.hpp"

namespace inglewold {

/// Finds where a photographer would stand for `glade`, `pines`, `woodland` or `ferns`: clear of
/// trunks and walls, and if possible looking up the valley. None for another name, or with no such
/// place.
std::optional<CameraPose> reference_view(std::string_view name, const WorldView& view,
                                         const Setting& setting);

}  // namespace inglewold
