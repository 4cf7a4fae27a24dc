#include "art/boulder.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

#include "art/cards.hpp"
#include "art/convex_block.hpp"
#include "art/motifs.hpp"
#include "art/undergrowth.hpp"

namespace inglewold {
namespace {

constexpr unsigned kCapMoss = 0x567436;
constexpr CutPlane kBoulderBed{-kUp, 0.45F};

struct BoulderPiece {
  ConvexBlock block;
  glm::vec3 inside;
  float moss_reach = 0;  ///< The angle from its top that moss spreads to.
};

/// One stone, and the pieces that frost has split it into.
struct BoulderForm {
  ConvexBlock whole;
  std::vector<BoulderPiece> pieces;
  std::vector<BoulderPiece> rubble;
  CutPlane moss_line;  ///< Where there are no cards, moss is painted on all that is beyond it.
};

/// A tilted, flattish top over a ring of shoulders and a ring of steep sides.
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

/// The same block with its sides moved in, which leaves a ledge where it meets the next piece.
ConvexBlock weathered(ConvexBlock block, float depth, std::initializer_list<CutPlane> cracks,
                      Random& random) {
  for (CutPlane& plane : block.planes) {
    plane.distance -= depth * random.uniform(0.3F, 1.0F);
  }
  block.planes.insert(block.planes.end(), cracks);
  return block;
}

BoulderForm split_boulder(Random& random) {
  constexpr float kCrackM = 0.05F;
  const float heading = random.uniform(0.0F, kTurn);
  const glm::vec3 way = heading_vector(heading);
  const float height = random.uniform(1.08F, 1.25F);
  BoulderForm form{.whole = hew_block(kUp * 0.1F, {0.92F, height, 0.8F}, 6, random)};
  const CutPlane upright{glm::normalize(way + kUp * 0.22F), 0.42F};
  const CutPlane bedding{glm::normalize(kUp + heading_vector(heading + 2) * 0.4F), 0.42F * height};
  form.pieces = {
      {weathered(form.whole, 0.13F, {upright, bedding.reversed(-kCrackM)}, random),
       kUp * 0.62F * height - way * 0.08F, 1.62F},
      {weathered(form.whole, 0, {upright, bedding}, random), kUp * 0.2F},
      {weathered(form.whole, -0.1F,
                 {upright.reversed(kCrackM), {glm::normalize(kUp + way * 0.3F), 0.68F * height}},
                 random),
       way * 0.58F + kUp * 0.35F, 0.95F}};
  for (const float turn : {1.2F, 3.0F, 4.7F}) {
    const glm::vec3 centre = heading_vector(heading + turn) * 1.02F;
    const float size = random.uniform(0.2F, 0.36F);
    form.rubble.push_back(
        {hew_block(centre, glm::vec3(1, 1.15F, 0.85F) * size, 4, random), centre});
  }
  form.moss_line = {glm::normalize(kUp + heading_vector(heading + 4) * 0.2F), 0.72F * height};
  return form;
}

bool faces_the_ground(const BlockFace& face) {
  return face.normal.y < -0.8F;
}

/// Knocks flakes off its edges.
void chip_edges(ConvexBlock& block, Random& random) {
  for (const BlockFace& face : block.faces()) {
    const glm::vec3 point = glm::mix(face.corners[0], face.corners[1], random.uniform(0.0F, 0.5F));
    const glm::vec3 normal =
        glm::normalize(block.rounded_normal_at(point, 0.02F) + jitter(random, 0.12F));
    if (point.y > 0) {
      block.planes.push_back({normal, glm::dot(normal, point) - random.uniform(0.0F, 0.035F)});
    }
  }
}

/// Each face has a shade of its own, which stays the same from level to level.
Paint rock_paint(const glm::vec3& normal, const glm::vec3& point) {
  const float warmth = 0.5F + 0.5F * std::sin(9 * normal.x + 14 * normal.z);
  const Colour colour = glm::mix(rgb(0x939590), rgb(0xa59f8e), warmth);
  const float damp = 1 - glm::smoothstep(0.0F, 0.45F, point.y);
  return {.colour = glm::mix(colour, rgb(0x66724c), 0.5F * damp),
          .openness = 0.7F + 0.3F * glm::smoothstep(-0.6F, 0.2F, normal.y)};
}

/// Bends straight edges a little. It depends on the place alone, so neighbours still meet.
glm::vec3 roughened(const glm::vec3& point) {
  const glm::vec3 across_axes(point.y + point.z, point.z - point.x, point.x - point.y);
  return point + 0.022F * glm::sin(across_axes * 5.3F + 1.0F) +
         0.009F * glm::sin(across_axes * 17.0F);
}

std::vector<glm::vec3> outline_in_short_steps(const BlockFace& face) {
  constexpr float kStepM = 0.13F;
  std::vector<glm::vec3> outline;
  glm::vec3 from = face.corners.back();
  for (const glm::vec3& to : face.corners) {
    const int steps = 1 + static_cast<int>(glm::distance(from, to) / kStepM);
    for (int step = 1; step <= steps; ++step) {
      outline.push_back(glm::mix(from, to, index_share(step, steps)));
    }
    from = to;
  }
  return outline;
}

/// Flat and textured, inside a narrow rim that is paler and lit as if it were worn round.
void add_worn_face(Mesh& mesh, const ConvexBlock& block, const BlockFace& face, Random& random) {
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
  const std::vector<glm::vec3> outline = outline_in_short_steps(face);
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
void add_moss_cap(Mesh& mesh, const BoulderPiece& piece, Random& random) {
  constexpr int kQuads = 18;
  const float turn = random.uniform(0.0F, kTurn);
  add_sheet(mesh, Motif::kMoss, {kQuads, kQuads}, [&](glm::vec2 share) {
    const glm::vec2 offset = 2.0F * share - 1.0F;
    const float out = std::min(1.05F, glm::length(offset));
    const float from_top = piece.moss_reach * out * (1.45F - 0.45F * out);
    const glm::vec3 way =
        heading_vector(turn + std::atan2(offset.y, offset.x)) * std::sin(from_top) +
        kUp * std::cos(from_top);
    const glm::vec3 rock = piece.block.exit_of(piece.inside, way);
    const glm::vec3 normal = piece.block.rounded_normal_at(rock, 0.16F);
    const float hummock = random.uniform(0.0F, 1.0F);
    const float thickness =
        0.028F + (0.035F + 0.04F * hummock) * std::max(0.0F, 1 - out * out * 1.6F);
    return SurfacePoint{
        roughened(rock) + normal * thickness,
        normal + kUp * 0.3F + jitter(random, 0.14F),
        {.colour = rgb(kCapMoss) * leaf_tone(1.12F + 0.2F * hummock - 0.32F * out)}};
  });
}

/// Wisps of grass, which soften the outline of the cap.
void add_wisps(Mesh& mesh, const BoulderPiece& piece, Random& random) {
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

Mesh finest_boulder(const BoulderForm& form, Random& random) {
  Mesh mesh;
  for (const auto* pieces : {&form.pieces, &form.rubble}) {
    for (BoulderPiece piece : *pieces) {
      chip_edges(piece.block, random);
      for (const BlockFace& face : piece.block.faces()) {
        if (!faces_the_ground(face)) {
          add_worn_face(mesh, piece.block, face, random);
        }
      }
      if (piece.moss_reach > 0) {
        add_moss_cap(mesh, piece, random);
        add_wisps(mesh, piece, random);
      }
    }
  }
  for (const BoulderPiece& stone : form.rubble) {
    const glm::vec3 nook = stone.inside * 0.85F + glm::cross(kUp, stone.inside) * 0.42F;
    add_fern_cards(mesh, nook + kUp * 0.08F, random.uniform(0.6F, 0.85F), 9, random);
  }
  return mesh;
}

void add_plain_face(Mesh& mesh, const BlockFace& face, float moss) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const glm::vec3& corner : face.corners) {
    Paint paint = rock_paint(face.normal, corner);
    paint.colour = glm::mix(paint.colour, rgb(kCapMoss), moss);
    const std::uint32_t last = mesh.add_vertex(corner, face.normal + kUp * moss * 0.5F, paint);
    if (last >= first + 2) {
      mesh.add_triangle(first, last - 1, last);
    }
  }
}

void add_plain_pieces(Mesh& mesh, std::span<const BoulderPiece> pieces, const CutPlane& moss_line) {
  for (const BoulderPiece& piece : pieces) {
    for (const BlockFace& face : piece.block.faces()) {
      // A line that wanders from face to face leaves the cap a ragged hem.
      const CutPlane line{moss_line.normal,
                          moss_line.distance + 0.06F * std::sin(17 * face.normal.x)};
      if (!faces_the_ground(face)) {
        add_plain_face(mesh, face.cut_by(line), 0);
        add_plain_face(mesh, face.cut_by(line.reversed()), 1);
      }
    }
  }
}

/// With only every `stride`th of its planes after the bed and the top.
Mesh unsplit_boulder(const ConvexBlock& whole, std::size_t stride) {
  ConvexBlock block{{whole.planes[0], whole.planes[1]}};
  for (std::size_t i = 2; i < whole.planes.size(); i += stride) {
    block.planes.push_back(
        {whole.planes[i].normal, whole.planes[i].distance * (stride > 1 ? 0.85F : 1)});
  }
  Mesh mesh;
  for (const BlockFace& face : block.faces()) {
    if (!faces_the_ground(face)) {
      add_plain_face(mesh, face, glm::smoothstep(0.62F, 0.9F, face.normal.y));
    }
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_boulder(Random random) {
  const BoulderForm form = split_boulder(random);
  std::vector<Mesh> levels{finest_boulder(form, random),
                           {},
                           {},
                           unsplit_boulder(form.whole, 1),
                           unsplit_boulder(form.whole, 2)};
  add_plain_pieces(levels[1], form.pieces, form.moss_line);
  add_plain_pieces(levels[1], form.rubble, form.moss_line);
  add_plain_pieces(levels[2], form.pieces, form.moss_line);
  for (Mesh& level : levels) {
    ground_mesh(level, 0.4F);
  }
  return levels;
}

}  // namespace inglewold
