#pragma once

#include "art/leaf_atlas.hpp"
#include "art/shapes.hpp"

namespace inglewold {

/// Adds a sheet of quads that shows a whole motif. point_at(share) places and paints each corner.
template <class PointAt>
void add_sheet(Mesh& mesh, Motif motif, glm::ivec2 quads, PointAt point_at) {
  mesh.has_cards = true;
  const auto stride = static_cast<std::uint32_t>(quads.x + 1);
  for (int row = 0; row <= quads.y; ++row) {
    for (int column = 0; column <= quads.x; ++column) {
      const glm::vec2 share = glm::vec2(column, row) / glm::vec2(quads);
      SurfacePoint point = point_at(share);
      point.paint.on_leaf_atlas = on_atlas(motif, share);
      const std::uint32_t last = add_surface_point(mesh, point);
      if (row > 0 && column > 0) {
        mesh.add_quad(last - stride - 1, last - stride, last, last - 1);
      }
    }
  }
}

/// Where a card of one quad hangs. Its vectors reach from the centre to the edge.
struct Card {
  glm::vec3 centre;
  glm::vec3 aside;
  glm::vec3 along;  ///< The way that its motif grows.
  float fold = 0;   ///< Bends it about a diagonal, so that it is never a mere line from the side.

  /// A square that faces one way, and grows as nearly as it can another.
  static Card facing(const glm::vec3& centre, const glm::vec3& face, const glm::vec3& growth,
                     float radius, float fold) {
    const glm::vec3 aside = glm::normalize(glm::cross(growth, face));
    return {centre, aside * radius, glm::normalize(glm::cross(face, aside)) * radius, fold};
  }

  [[nodiscard]] glm::vec3 at(glm::vec2 share) const {
    const glm::vec2 offset = 2.0F * share - 1.0F;
    const glm::vec3 bulge = glm::cross(aside, glm::normalize(along)) * fold;
    return centre + aside * offset.x + along * offset.y + bulge * offset.x * offset.y;
  }
};

/// look_at(position) gives each corner its normal and its paint.
template <class LookAt>
void add_card(Mesh& mesh, Motif motif, const Card& card, LookAt look_at) {
  add_sheet(mesh, motif, {1, 1}, [&](glm::vec2 share) { return look_at(card.at(share)); });
}

}  // namespace inglewold
