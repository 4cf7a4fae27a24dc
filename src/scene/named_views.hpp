#pragma once

#include <string>

#include "scene/orbit.hpp"
#include "scene/setting.hpp"

namespace inglewold {

/// The diorama, the gallery and the cast show a place of their own instead of the world.
bool is_a_staged_view(const std::string& name);

/// A view that is found from the land's landmarks. Throws an InputError about `flag` if there is
/// none of that name, or none on this land.
Orbit named_view(const std::string& flag, const std::string& name, const Land& land,
                 const Setting& setting);

/// Throws what named_view would.
void check_named_view(const std::string& flag, const std::string& name, const Land& land);

/// A named view, or any pose as "x,y,z,tx,ty,tz[,fov]".
CameraPose parse_view(const std::string& flag, const std::string& text, const WorldView& view,
                      const Setting& setting);

}  // namespace inglewold
