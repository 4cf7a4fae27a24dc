#include <algorithm>

#include "art/motifs.hpp"
#include "art/rock_pieces.hpp"
#include "art/shapes.hpp"

namespace inglewold {
namespace {

/// With no texture, faces need more contrast: warm and pale towards the sky, cool and dark low
/// down.
Paint plain_rock_paint(const glm::vec3& normal, const glm::vec3& point) {
  const float own_shade = 0.07F * std::sin(23 * normal.x + 17 * normal.y - 13 * normal.z);
  const float exposure = glm::smoothstep(-0.2F, 1.2F, 0.55F * normal.y + 0.6F * point.y);
  Paint paint = rock_paint(normal, point);
  paint.colour *= glm::mix(Colour(0.76F, 0.81F, 0.87F), Colour(1.06F), exposure) + own_shade;
  return paint;
}

void add_flat_rock_face(Mesh& mesh, const BlockFace& face, float mossy_above_m) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& corner : face.corners) {
    Paint paint = plain_rock_paint(face.normal, corner);
    const float moss = glm::smoothstep(0.6F, 0.8F, face.normal.y) *
                       glm::smoothstep(mossy_above_m - 0.3F, mossy_above_m, corner.y);
    paint.colour = glm::mix(paint.colour, rgb(kCapMoss), moss);
    const std::uint32_t last = mesh.add_vertex(corner, face.normal, paint);
    if (last >= first + 2) {
      mesh.add_triangle(first, last - 1, last);
    }
  }
}

/// A pale sliver inside each edge that is open to the weather, as a painter would pick it out.
void add_worn_edges(Mesh& mesh, const BlockFace& face) {
  constexpr float kShortestM = 0.3F;
  const glm::vec3 lift = face.normal * 0.006F;
  glm::vec3 from = face.corners.back();
  for (const glm::vec3& to : face.corners) {
    const glm::vec3 along = glm::mix(from, to, 0.5F + 0.3F * std::sin(40 * to.x));
    const glm::vec3 inwards = glm::cross(face.normal, glm::normalize(to - from));
    if (glm::distance(from, to) > kShortestM && along.y > 0.1F && inwards.y < 0.3F) {
      const Paint paint = plain_rock_paint(face.normal, along).shaded(1.17F);
      const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
      for (const glm::vec3& corner : {from, to, along + inwards * 0.055F}) {
        mesh.add_vertex(corner + lift, face.normal - inwards * 0.4F, paint);
      }
      mesh.add_triangle(first, first + 1, first + 2);
    }
    from = to;
  }
}

/// The share of its reach that moss covers at a heading: lobes, and tongues that run down.
float moss_hem_at(float heading) {
  return 0.8F + 0.17F * std::sin(3 * heading) + 0.12F * std::sin(7 * heading + 1);
}

}  // namespace

void add_plain_rock(Mesh& mesh, const ConvexBlock& block, RockFinish finish) {
  for (const BlockFace& face : block.faces()) {
    if (std::ranges::any_of(face.corners,
                            [](const glm::vec3& corner) { return corner.y > -0.1F; })) {
      add_flat_rock_face(mesh, face, finish.mossy_above_m);
      if (finish.worn_edges) {
        add_worn_edges(mesh, face);
      }
    }
  }
}

void add_moss_cushion(Mesh& mesh, const RockPiece& piece, int sides, int rings, Random random) {
  const float turn = random.uniform(0.0F, kTurn);
  const auto add = [&](float heading, float out) {
    const float from_top = piece.moss_reach * moss_hem_at(heading) * out * (1.3F - 0.3F * out);
    const glm::vec3 way =
        heading_vector(turn + heading) * std::sin(from_top) + kUp * std::cos(from_top);
    const glm::vec3 rock = piece.block.exit_of(piece.inside, way);
    const glm::vec3 normal = piece.block.rounded_normal_at(rock, 0.2F);
    const float hummock = random.uniform(0.0F, 1.0F);
    const float depth = out < 1 ? (0.05F + 0.035F * hummock) * piece.moss_depth : 0.025F;
    return mesh.add_vertex(
        rock + normal * depth, normal + kUp * 0.3F,
        {.colour = rgb(kCapMoss) * leaf_tone(1.1F + 0.26F * hummock - 0.36F * out * out)});
  };
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int ring = rings; ring > 0; --ring) {
    for (int side = 0; side < sides; ++side) {
      add(kTurn * index_share(side, sides), index_share(ring, rings));
    }
  }
  join_rings(mesh, first, sides, rings);
  const std::uint32_t top = add(0, 0);
  for (int side = 0; side < sides; ++side) {
    mesh.add_triangle(top, top - sides + side, top - sides + (side + 1) % sides);
  }
}

}  // namespace inglewold
