#include "frame/light_grid.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "art/landscape.hpp"

namespace inglewold {

void LightGrid::sort(std::span<const PointLight> lights) {
  std::ranges::fill(cells.cells(), Bits{});
  if (lights.empty()) {
    return;
  }
  corner = place_of(lights.front().position);
  glm::vec2 far_corner = corner;
  for (const PointLight& light : lights) {
    corner = glm::min(corner, place_of(light.position) - light.reach_m);
    far_corner = glm::max(far_corner, place_of(light.position) + light.reach_m);
  }
  cell_m = std::max({1.0F, far_corner.x - corner.x, far_corner.y - corner.y}) / kCells;
  const auto cell_of = [this](glm::vec2 place) {
    const glm::ivec2 cell((place - corner) / cell_m);
    return cells.bounds().clamp({cell.x, cell.y});
  };
  for (unsigned number = 0; const PointLight& light : lights) {
    const glm::vec2 place = place_of(light.position);
    for (const Tile cell :
         TileRect::spanning(cell_of(place - light.reach_m), cell_of(place + light.reach_m))) {
      cells[cell][number / 32] |= 1U << (number % 32);
    }
    ++number;
  }
}

}  // namespace inglewold
