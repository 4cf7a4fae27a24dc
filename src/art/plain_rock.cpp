#include <algorithm>

#include "art/motifs.hpp"
#include "art/rock_pieces.hpp"
#include "art/shapes.hpp"
#include "art/weathering.hpp"

namespace inglewold {
namespace {

/// With no texture, faces need more contrast: warm and pale towards the sky, cool and dark low
/// down.
Paint plain_rock_paint(const glm::vec3& normal, const glm::vec3& point) {
  const float own_shade = 0.07F * std::sin(23 * normal.x + 17 * normal.y - 13 * normal.z);
  const float exposure = glm::smoothstep(-0.2F, 1.2F, 0.55F * normal.y + 0.6F * point.y);
  Paint paint = rock_paint(normal, point);
  paint.colour *=
      glm::mix(Colour(0.72F, 0.77F, 0.83F), Colour(0.95F, 0.97F, 0.99F), exposure) + own_shade;
  return paint;
}

/// look_at(corner) places and paints each corner.
template <class LookAt>
void add_rock_polygon(Mesh& mesh, std::span<const glm::vec3> corners, LookAt look_at) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& corner : corners) {
    const std::uint32_t last = add_surface_point(mesh, look_at(corner));
    if (last >= first + 2) {
      mesh.add_triangle(first, last - 1, last);
    }
  }
}

/// A dab of the face's own colour, tinted, and just clear of it.
void add_rock_mark(Mesh& mesh, const BlockFace& face, std::span<const glm::vec3> corners,
                   const Colour& tint) {
  add_rock_polygon(mesh, corners, [&](const glm::vec3& corner) {
    Paint paint = plain_rock_paint(face.normal, corner);
    paint.colour *= tint;
    return SurfacePoint{corner + face.normal * 0.006F, face.normal, paint};
  });
}

/// A pale sliver under each upper edge, as a painter would pick it out.
void add_worn_edges(Mesh& mesh, const BlockFace& face) {
  constexpr float kShortestM = 0.25F;
  glm::vec3 from = face.corners.back();
  for (const glm::vec3& to : face.corners) {
    const glm::vec3 along = glm::mix(from, to, 0.5F + 0.3F * std::sin(40 * to.x));
    const glm::vec3 inwards = glm::cross(face.normal, glm::normalize(to - from));
    if (glm::distance(from, to) > kShortestM && along.y > 0.1F && inwards.y < -0.1F) {
      add_rock_mark(mesh, face, std::array{from, to, glm::mix(along, face.middle(), 0.22F)},
                    Colour(1.1F));
    }
    from = to;
  }
}

/// On a broad face, a crack that runs in from an edge and a spot of lichen.
void add_rock_scars(Mesh& mesh, const BlockFace& face) {
  constexpr float kNarrowestM = 0.36F;
  const glm::vec3 middle = face.middle();
  const glm::vec3 edge = glm::mix(face.corners[0], face.corners[1], 0.4F);
  if (glm::distance(middle, edge) < kNarrowestM || middle.y < 0.1F) {
    return;
  }
  const glm::vec3 aside = glm::cross(face.normal, glm::normalize(middle - edge));
  const glm::vec3 kink = glm::mix(edge, middle, 0.5F) + aside * 0.08F;
  const glm::vec3 gap = aside * 0.018F;
  const Colour dark(0.62F, 0.64F, 0.68F);
  add_rock_mark(mesh, face, std::array{edge, kink - gap, kink + gap}, dark);
  add_rock_mark(mesh, face, std::array{middle, kink + gap, kink - gap}, dark);
  std::array<glm::vec3, 5> lichen{};
  int side = 0;
  for (glm::vec3& corner : lichen) {
    corner =
        glm::mix(middle, face.corners[2], 0.45F) + spoke(across(face.normal), side++, 5) * 0.06F;
  }
  add_rock_mark(mesh, face, lichen, {1.12F, 1.14F, 0.92F});
}

/// The way to the hem of the moss, which has lobes. Narrower ones would be cut as teeth.
glm::vec3 way_to_moss_hem(const RockPiece& piece, float heading, float turn) {
  const float from_top = piece.moss_reach * (0.86F + 0.07F * std::sin(2 * heading) +
                                             0.06F * std::sin(3 * heading + 1));
  return heading_vector(turn + heading) * std::sin(from_top) + kUp * std::cos(from_top);
}

/// It depends on the place alone, so neighbouring pieces of the cap meet.
SurfacePoint moss_cushion_at(const RockPiece& piece, const glm::vec3& on_rock) {
  const glm::vec3 way = glm::normalize(on_rock - piece.inside);
  const float inside_hem = std::max(0.0F, 1 - std::acos(std::min(1.0F, way.y)) / piece.moss_reach);
  const glm::vec3 normal = piece.block.rounded_normal_at(on_rock, 0.2F);
  const Colour moss =
      rgb(kCapMoss) * leaf_tone(0.92F + 0.3F * inside_hem + 0.34F * blotch(on_rock, 0.22F));
  // The stone shows through where it thins, which softens the corners of its hem.
  const float thinned = 0.5F * (1 - glm::smoothstep(0.1F, 0.4F, inside_hem));
  return {on_rock + way * (0.02F + 0.1F * inside_hem * piece.moss_depth),
          normal + kUp * 0.3F,
          {.colour = glm::mix(moss, plain_rock_paint(kUp, on_rock).colour, thinned)}};
}

}  // namespace

void add_plain_rock(Mesh& mesh, const ConvexBlock& block, bool weathered) {
  for (const BlockFace& face : block.faces()) {
    if (std::ranges::all_of(face.corners,
                            [](const glm::vec3& corner) { return corner.y < -0.1F; })) {
      continue;
    }
    add_rock_polygon(mesh, face.corners, [&](const glm::vec3& corner) {
      return SurfacePoint{corner, face.normal, plain_rock_paint(face.normal, corner)};
    });
    if (weathered) {
      add_worn_edges(mesh, face);
      add_rock_scars(mesh, face);
    }
  }
}

// Each sector is cut from the rock's own faces, so that no edge of the rock can poke through it.
void add_moss_cushion(Mesh& mesh, const RockPiece& piece, int sectors, Random random) {
  const float turn = random.uniform(0.0F, kTurn);
  const std::vector<BlockFace> faces = piece.block.faces();
  const auto plane_through = [&](const glm::vec3& way, const glm::vec3& other) {
    const glm::vec3 normal = glm::normalize(glm::cross(other, way));
    return CutPlane{normal, glm::dot(normal, piece.inside)};
  };
  for (int sector = 0; sector < sectors; ++sector) {
    const glm::vec3 from = way_to_moss_hem(piece, kTurn * index_share(sector, sectors), turn);
    const glm::vec3 to = way_to_moss_hem(piece, kTurn * index_share(sector + 1, sectors), turn);
    for (const BlockFace& face : faces) {
      const BlockFace part = face.cut_by(plane_through(kUp, from))
                                 .cut_by(plane_through(from, to))
                                 .cut_by(plane_through(to, kUp));
      add_rock_polygon(mesh, part.corners,
                       [&](const glm::vec3& corner) { return moss_cushion_at(piece, corner); });
    }
  }
}

Mesh make_distant_rock(const RockPiece& piece) {
  constexpr int kSides = 6;
  Mesh mesh;
  const auto add = [&](const glm::vec3& way, float moss) {
    const glm::vec3 normal = glm::normalize(way);
    glm::vec3 point = piece.block.exit_of(piece.inside, normal);
    Paint paint = plain_rock_paint(kUp, point + kUp * 0.3F);
    paint.colour = glm::mix(paint.colour, rgb(kCapMoss), moss);
    if (way.y < 0) {
      point = {point.x * 1.15F, -0.3F, point.z * 1.15F};
    }
    return mesh.add_vertex(point, normal + kUp * 0.4F, paint);
  };
  const std::uint32_t top = add(kUp, 1);
  for (int side = 0; side < kSides; ++side) {
    const glm::vec3 out = heading_vector(kTurn * index_share(side, kSides));
    const std::uint32_t here =
        add(out + kUp * 0.8F, piece.moss_reach * (side % 3 == 0 ? 0.7F : 0.15F));
    add(out - kUp * 0.2F, 0);
    const std::uint32_t next = top + 1 + 2 * ((side + 1) % kSides);
    mesh.add_triangle(top, here, next);
    mesh.add_quad(here, here + 1, next + 1, next);
  }
  return mesh;
}

}  // namespace inglewold
