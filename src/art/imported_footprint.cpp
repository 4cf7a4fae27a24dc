#include "art/imported_footprint.hpp"

#include <algorithm>

#include "art/landscape.hpp"

namespace inglewold::imported {
namespace {

/// Eaves may reach so far over each edge of the plot.
constexpr float kEavesM = 0.25F;
constexpr float kTallestBuildingM = 60;

float tiles_to_hold(float width_m) {
  return std::max(1.0F, std::ceil((width_m - 2 * kEavesM) / kTileSizeM));
}

}  // namespace

Shape stood_on_its_plot(Shape shape, float scale) {
  const Bounds bounds = shape.bounds();
  glm::vec3 origin = (bounds.low + bounds.high) / 2.0F;
  origin.y = bounds.low.y > 0 || bounds.high.y <= 0 ? bounds.low.y : 0;
  for (Face& face : shape.faces) {
    for (Corner& corner : face.corners) {
      corner.position = (corner.position - origin) * scale;
    }
  }
  for (std::optional<glm::vec3>* mark : {&shape.entrance, &shape.chimney}) {
    if (*mark) {
      *mark = (**mark - origin) * scale;
    }
  }
  return shape;
}

Plot propose_plot(const Shape& stood) {
  const glm::vec3 extent = stood.bounds().size();
  const glm::vec2 tiles(tiles_to_hold(extent.x), tiles_to_hold(extent.z));
  const Tile size{static_cast<int>(tiles.x), static_cast<int>(tiles.y)};
  if (!stood.entrance) {
    return {size, {size.x / 2, size.y}};
  }
  const glm::vec2 entrance(stood.entrance->x, stood.entrance->z);
  const glm::vec2 within =
      glm::clamp(entrance / kTileSizeM + tiles / 2.0F, glm::vec2(0), tiles - 1.0F);
  Tile door{static_cast<int>(within.x), static_cast<int>(within.y)};
  // The model's own walls tell the side, since the plot is rounded up.
  const glm::vec2 past_the_walls = glm::abs(entrance) - glm::vec2(extent.x, extent.z) / 2.0F;
  if (past_the_walls.x > past_the_walls.y && entrance.x != 0) {
    door.x = entrance.x < 0 ? -1 : size.x;
  } else {
    door.y = entrance.y < 0 ? -1 : size.y;
  }
  return {size, door};
}

bool is_too_large(const Bounds& bounds, float scale, int most_tiles) {
  const glm::vec3 extent = bounds.size() * scale;
  return tiles_to_hold(std::max(extent.x, extent.z)) > static_cast<float>(most_tiles) ||
         extent.y > kTallestBuildingM;
}

float scale_that_fits(const Bounds& bounds, int most_tiles) {
  float units_per_metre = 1;
  while (is_too_large(bounds, 1 / units_per_metre, most_tiles)) {
    units_per_metre *= 10;
  }
  return 1 / units_per_metre;
}

}  // namespace inglewold::imported
