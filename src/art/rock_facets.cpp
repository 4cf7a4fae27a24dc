#include <algorithm>

#include "art/motifs.hpp"
#include "art/rock_pieces.hpp"

namespace inglewold {
namespace {

/// A level ring of points on a rock. Each is turned half a side from the one above.
using RockRing = std::vector<glm::vec3>;

glm::vec3 on_rock(const RockPiece& piece, float heading, float from_top) {
  return piece.block.exit_of(
      piece.inside, heading_vector(heading) * std::sin(from_top) + kUp * std::cos(from_top));
}

/// From the hem of the cap down to under the ground.
std::vector<RockRing> ring_rock(const RockPiece& piece, RockFacets facets, Random& random) {
  constexpr float kFootM = -0.3F;
  const float hem = piece.moss_reach > 0 ? 0.85F * piece.moss_reach : 0.75F;
  const float ground = kPi / 2 + 0.5F * piece.inside.y;
  std::vector<RockRing> rings(facets.bands + 1);
  int band = 0;
  for (RockRing& ring : rings) {
    for (int side = 0; side < facets.sides; ++side) {
      const float turns = index_share(2 * side + band, 2 * facets.sides);
      const float from_top = glm::mix(hem, ground, index_share(band, facets.bands));
      glm::vec3 point = on_rock(piece, kTurn * turns + random.uniform(-0.12F, 0.12F),
                                from_top + random.uniform(-0.12F, 0.12F));
      point = glm::mix(piece.inside, point, random.uniform(0.94F, 1.05F));
      if (band == facets.bands) {
        point = piece.inside + (point - piece.inside) * 1.12F;
        point.y = kFootM;
      }
      ring.push_back(point);
    }
    ++band;
  }
  return rings;
}

/// Lit half as a plane and half as a part of a round stone, so that its edges look worn.
void add_rock_facet(Mesh& mesh, const RockPiece& piece, const std::array<glm::vec3, 3>& corners) {
  const glm::vec3 flat =
      glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& corner : corners) {
    const glm::vec3 round = glm::normalize(corner - piece.inside);
    const float stain = std::sin(7 * corner.x + 11 * corner.y - 9 * corner.z);
    Paint paint = rock_paint(round, glm::max(corner, glm::vec3(0.1F)));
    paint.colour *= Colour(0.9F, 0.92F, 0.96F) + 0.09F * stain + 0.06F * flat.y;
    mesh.add_vertex(corner, flat + round * 0.6F, paint);
  }
  mesh.add_triangle(first, first + 1, first + 2);
}

std::uint32_t add_cushion_vertex(Mesh& mesh, const RockPiece& piece, const glm::vec3& on_stone,
                                 float lift_m, float lightness) {
  const glm::vec3 out = glm::normalize(on_stone - piece.inside);
  return mesh.add_vertex(on_stone + out * lift_m, out + kUp * 0.4F,
                         {.colour = rgb(kCapMoss) * leaf_tone(lightness)});
}

/// A dome that is lightest on top. With enough sides it has a shoulder as well.
void add_moss_cushion(Mesh& mesh, const RockPiece& piece, const RockRing& hem, Random& random) {
  constexpr int kSidesForAShoulder = 8;
  const int sides = static_cast<int>(hem.size());
  const float depth = 0.06F * piece.moss_depth;
  const std::uint32_t top = add_cushion_vertex(mesh, piece, on_rock(piece, 0, 0), depth, 1.3F);
  for (int side = 0; side < sides; ++side) {
    mesh.add_triangle(top, top + 1 + side, top + 1 + (side + 1) % sides);
  }
  if (sides >= kSidesForAShoulder) {
    for (int side = 0; side < sides; ++side) {
      add_cushion_vertex(mesh, piece,
                         on_rock(piece, kTurn * index_share(side, sides), 0.55F * piece.moss_reach),
                         depth * random.uniform(0.6F, 1.5F), random.uniform(0.98F, 1.38F));
      const std::uint32_t here = top + 1 + side;
      const std::uint32_t next = top + 1 + (side + 1) % sides;
      mesh.add_quad(here, here + sides, next + sides, next);
    }
  }
  for (const glm::vec3& point : hem) {
    add_cushion_vertex(mesh, piece, point, 0.01F, 0.92F);
  }
}

/// Tongues of moss that hang from the hem, each on the facet below it.
void add_moss_tongues(Mesh& mesh, const RockPiece& piece, const RockRing& hem,
                      const RockRing& below, Random& random) {
  for (std::size_t side = 0; side < hem.size(); ++side) {
    const glm::vec3& next = hem[(side + 1) % hem.size()];
    const glm::vec3 start = glm::mix(hem[side], next, random.uniform(0.2F, 0.8F));
    const glm::vec3 tip = glm::mix(start, below[side], random.uniform(0.1F, 0.75F));
    const std::uint32_t first = add_cushion_vertex(mesh, piece, hem[side], 0.01F, 0.92F);
    add_cushion_vertex(mesh, piece, tip, 0.03F, 0.8F);
    mesh.add_triangle(first, first + 1, add_cushion_vertex(mesh, piece, next, 0.01F, 0.92F));
  }
}

}  // namespace

void add_faceted_rock(Mesh& mesh, const RockPiece& piece, RockFacets facets, Random random) {
  const std::vector<RockRing> rings = ring_rock(piece, facets, random);
  for (int side = 0; side < facets.sides; ++side) {
    const int next = (side + 1) % facets.sides;
    for (int band = 0; band < facets.bands; ++band) {
      const RockRing& upper = rings[band];
      const RockRing& lower = rings[band + 1];
      add_rock_facet(mesh, piece, {upper[side], lower[side], upper[next]});
      add_rock_facet(mesh, piece, {upper[next], lower[side], lower[next]});
    }
    if (piece.moss_reach <= 0) {
      add_rock_facet(mesh, piece, {on_rock(piece, 0, 0), rings[0][side], rings[0][next]});
    }
  }
  if (piece.moss_reach > 0) {
    add_moss_cushion(mesh, piece, rings[0], random);
    if (facets.bands > 1) {
      add_moss_tongues(mesh, piece, rings[0], rings[1], random);
    }
  }
}

}  // namespace inglewold
