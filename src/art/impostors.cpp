#include "art/impostors.hpp"

#include <algorithm>

namespace inglewold {
namespace {

constexpr int kImpostorsInARow = 5;

}  // namespace

Tile impostor_atlas_cells(int count) {
  return {kImpostorsInARow * kImpostorViews, (count + kImpostorsInARow - 1) / kImpostorsInARow};
}

Impostor fit_impostor(const Mesh& mesh, int subject, int index) {
  /// Or the coarser mipmaps would take in the next picture.
  constexpr float kMargin = 1.04F;
  float height_m = 0;
  for (const Vertex& vertex : mesh.vertices) {
    height_m = std::max(height_m, vertex.position.y);
  }
  const glm::vec3 middle = kUp * (height_m / 2);
  float radius_m = 0;
  for (const Vertex& vertex : mesh.vertices) {
    radius_m = std::max(radius_m, glm::distance(vertex.position, middle));
  }
  return {subject,
          middle,
          kMargin * radius_m,
          {index % kImpostorsInARow * kImpostorViews, index / kImpostorsInARow}};
}

Mesh make_impostor_square(const Impostor& impostor, int count) {
  const Tile cells = impostor_atlas_cells(count);
  const glm::vec2 first_cell(impostor.first_cell.x, impostor.first_cell.y);
  Mesh square{.is_an_impostor = true};
  for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
    square.add_vertex({(2.0F * corner - 1.0F) * impostor.radius_m, impostor.middle.y}, kUp,
                      {.on_leaf_atlas = (first_cell + corner) / glm::vec2(cells.x, cells.y)});
  }
  square.add_quad(0, 1, 2, 3);
  return square;
}

}  // namespace inglewold
