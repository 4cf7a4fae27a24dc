#pragma once

#include "art/imported_shape.hpp"

namespace inglewold::imported {

/// The shape as the game draws it: scaled, with the middle of its bounds over the origin. The
/// file's y = 0 is the ground, unless the shape lies wholly above or below that.
Shape stood_on_its_plot(Shape shape, float scale);

/// In tiles, as buildings.toml has them.
struct Plot {
  Tile size;
  Tile door;
};

/// The fewest tiles that hold a shape that is stood on its plot. The door is the tile outside them
/// that is nearest to its entrance, or else the middle of the south side.
Plot propose_plot(const Shape& stood);

/// Whether a shape is too wide for so many tiles at a scale, or too tall for a building.
bool is_too_large(const Bounds& bounds, float scale, int most_tiles);

/// 1, or the first of 0.1, 0.01 and so on at which it is not too large.
float scale_that_fits(const Bounds& bounds, int most_tiles);

}  // namespace inglewold::imported
