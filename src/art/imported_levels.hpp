#pragma once

#include "art/imported_shape.hpp"
#include "art/mesh.hpp"

namespace inglewold::imported {

/// For each of make_levels' meshes, as in Model.
inline constexpr std::array kLeastApparentRadii{0.07F, 0.025F, 0.01F, 0.0F};

/// Levels of detail for a shape in metres. The first has its long edges split, so that light baked
/// or computed at vertices shows. The last two have their textures' colours in their vertices.
std::vector<Mesh> make_levels(const Shape& shape);

/// What lies below a height. It is two-sided, since the cut lets one look in.
Shape cut_off_at(const Shape& shape, float height_m);

}  // namespace inglewold::imported
