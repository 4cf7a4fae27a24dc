#include "art/rock_pieces.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

#include "art/cards.hpp"
#include "art/motifs.hpp"

namespace inglewold {
namespace {

constexpr CutPlane kBoulderBed{-kUp, 0.45F};

bool faces_the_ground(const BlockFace& face) {
  return face.normal.y < -0.8F;
}

/// Bends straight edges a little. It depends on the place alone, so neighbours still meet.
glm::vec3 roughened(const glm::vec3& point) {
  const glm::vec3 across_axes(point.y + point.z, point.z - point.x, point.x - point.y);
  return point + 0.022F * glm::sin(across_axes * 5.3F + 1.0F) +
         0.009F * glm::sin(across_axes * 17.0F);
}

std::vector<glm::vec3> outline_in_short_steps(const BlockFace& face, float step_m) {
  std::vector<glm::vec3> outline;
  glm::vec3 from = face.corners.back();
  for (const glm::vec3& to : face.corners) {
    const int steps = 1 + static_cast<int>(glm::distance(from, to) / step_m);
    for (int step = 1; step <= steps; ++step) {
      outline.push_back(glm::mix(from, to, index_share(step, steps)));
    }
    from = to;
  }
  return outline;
}

/// Flat and textured, inside a narrow rim that is paler and lit as if it were worn round.
void add_worn_face(Mesh& mesh, const ConvexBlock& block, const BlockFace& face, float step_m,
                   Random& random) {
  constexpr float kRimM = 0.035F;
  constexpr float kMotifWidthM = 1.7F;
  const glm::vec3 middle = face.middle();
  const CrossSection plane = across(face.normal);
  const glm::vec2 middle_on_motif = 0.5F + glm::vec2(jitter(random, 0.12F));
  const auto add = [&](const glm::vec3& point, const glm::vec3& normal, float shade) {
    const glm::vec2 offset(glm::dot(point - middle, plane.right),
                           glm::dot(point - middle, plane.up));
    Paint paint = rock_paint(face.normal, point).shaded(shade);
    paint.on_leaf_atlas =
        on_atlas(Motif::kStone, glm::clamp(middle_on_motif + offset / kMotifWidthM, 0.0F, 1.0F));
    return mesh.add_vertex(roughened(point), normal, paint);
  };
  const std::vector<glm::vec3> outline = outline_in_short_steps(face, step_m);
  const std::uint32_t first = add(middle, face.normal, 0.97F) + 1;
  for (const glm::vec3& corner : outline) {
    const glm::vec3 rounded = block.rounded_normal_at(corner, kRimM);
    add(glm::mix(corner, middle, std::min(0.6F, kRimM / glm::distance(corner, middle))),
        face.normal + rounded * 0.2F, 1);
    add(corner, rounded, 1.07F + 0.07F * std::sin(11 * (corner.x + corner.y - corner.z)));
  }
  const auto count = static_cast<std::uint32_t>(2 * outline.size());
  for (std::uint32_t i = 0; i < count; i += 2) {
    const std::uint32_t next = first + (i + 2) % count;
    mesh.add_triangle(first - 1, first + i, next);
    mesh.add_quad(first + i, first + i + 1, next + 1, next);
  }
}

/// A ragged card that is draped over the top, thick in the middle and thin at its hem.
void add_moss_cap(Mesh& mesh, const RockPiece& piece, int quads, Random& random) {
  const float turn = random.uniform(0.0F, kTurn);
  add_sheet(mesh, Motif::kMoss, {quads, quads}, [&](glm::vec2 share) {
    const glm::vec2 offset = 2.0F * share - 1.0F;
    const float out = std::min(1.05F, glm::length(offset));
    const float from_top = 1.15F * piece.moss_reach * out * (1.45F - 0.45F * out);
    const glm::vec3 way =
        heading_vector(turn + std::atan2(offset.y, offset.x)) * std::sin(from_top) +
        kUp * std::cos(from_top);
    const glm::vec3 rock = piece.block.exit_of(piece.inside, way);
    const glm::vec3 normal = piece.block.rounded_normal_at(rock, 0.16F);
    const float hummock = random.uniform(0.0F, 1.0F);
    const float thickness =
        0.02F + (0.008F + 0.03F * hummock) * std::max(0.0F, 1 - out * out * 1.6F);
    return SurfacePoint{
        roughened(rock) + normal * thickness * piece.moss_depth,
        normal + kUp * 0.3F + jitter(random, 0.14F),
        {.colour = rgb(kCapMoss) * leaf_tone(1.12F + 0.2F * hummock - 0.32F * out)}};
  });
}

/// Wisps of grass, which soften the outline of the cap.
void add_wisps(Mesh& mesh, const RockPiece& piece, Random& random) {
  constexpr float kWispsPerRadian = 9;
  const int wisps = static_cast<int>(kWispsPerRadian * piece.moss_reach);
  for (int i = 0; i < wisps; ++i) {
    const glm::vec3 root =
        piece.block.exit_of(piece.inside, kUp + jitter(random, 0.3F * piece.moss_reach));
    const float radius = random.uniform(0.06F, 0.12F);
    const glm::vec3 aside = heading_vector(random.uniform(0.0F, kTurn)) * radius;
    add_card(mesh, Motif::kGrass, {root + kUp * (radius + 0.02F), aside, kUp * radius},
             [&](const glm::vec3& point) {
               return SurfacePoint{
                   point, kUp, {.colour = rgb(kCapMoss) * leaf_tone(1.15F + point.y - root.y)}};
             });
  }
}

}  // namespace

ConvexBlock hew_block(const glm::vec3& centre, const glm::vec3& radii, int sides, Random& random) {
  ConvexBlock block{{kBoulderBed}};
  const auto hew = [&](const glm::vec3& way) {
    const glm::vec3 normal = glm::normalize(way + jitter(random, 0.17F));
    const float reach = glm::length(normal * radii) * random.uniform(0.9F, 1.04F);
    block.planes.push_back({normal, glm::dot(normal, centre) + reach});
  };
  hew(kUp);
  const float turn = random.uniform(0.0F, kTurn);
  for (int side = 0; side < sides; ++side) {
    const float heading = turn + kTurn * index_share(side, sides);
    hew(heading_vector(heading) + kUp * 0.1F);
    hew(heading_vector(heading + 0.5F) + kUp * random.uniform(0.6F, 1.3F));
  }
  return block;
}

Paint rock_paint(const glm::vec3& normal, const glm::vec3& point) {
  const float warmth = 0.5F + 0.5F * std::sin(9 * normal.x + 14 * normal.z);
  const Colour colour = glm::mix(rgb(0x939590), rgb(0xa59f8e), warmth);
  const float damp = 1 - glm::smoothstep(0.0F, 0.45F, point.y);
  const float algae = glm::smoothstep(0.2F, 0.9F, normal.y);
  return {.colour = glm::mix(colour, rgb(0x66724c), std::max(0.5F * damp, 0.36F * algae)),
          .openness = 0.7F + 0.3F * glm::smoothstep(-0.6F, 0.2F, normal.y)};
}

void add_textured_rock(Mesh& mesh, const RockPiece& piece, RockGrain grain, Random& random) {
  mesh.has_cards = true;
  for (const BlockFace& face : piece.block.faces()) {
    if (!faces_the_ground(face)) {
      add_worn_face(mesh, piece.block, face, grain.edge_step_m, random);
    }
  }
  if (piece.moss_reach > 0) {
    add_moss_cap(mesh, piece, grain.moss_quads, random);
    add_wisps(mesh, piece, random);
  }
}

}  // namespace inglewold
