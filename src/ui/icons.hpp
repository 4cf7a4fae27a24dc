#pragma once

#include <imgui.h>

#include <string_view>

namespace inglewold {

/// Draws an icon in a square of the current panel. Goods and buildings go by their model's name,
/// and a name that has no drawing gets a plain crate.
void draw_icon(std::string_view name, ImVec2 centre, float size);

/// The same, as an item in the panel's layout.
void icon(std::string_view name, float size_ems);

}  // namespace inglewold
