#include "art/boulder.hpp"

#include <array>
#include <span>

#include "art/ferns.hpp"
#include "art/rock_pieces.hpp"

namespace inglewold {
namespace {

/// One stone, and the pieces that frost has split it into.
struct BoulderForm {
  ConvexBlock whole;
  std::vector<RockPiece> pieces;
  std::vector<RockPiece> rubble;
};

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

  return form;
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

Mesh finest_boulder(const BoulderForm& form, Random& random) {
  Mesh mesh;
  for (const auto* pieces : {&form.pieces, &form.rubble}) {
    for (RockPiece piece : *pieces) {
      chip_edges(piece.block, random);
      add_textured_rock(mesh, piece, {.edge_step_m = 0.13F, .moss_quads = 18}, random);
    }
  }
  for (const RockPiece& stone : form.rubble) {
    const glm::vec3 nook = stone.inside * 0.85F + glm::cross(kUp, stone.inside) * 0.42F;
    add_fern_cards(mesh, nook + kUp * 0.08F, random.uniform(0.6F, 0.85F), 9, random);
  }
  return mesh;
}

void add_plain_pieces(Mesh& mesh, std::span<const RockPiece> pieces, bool fine, Random random) {
  for (const RockPiece& piece : pieces) {
    add_plain_rock(mesh, piece.block, fine);
    if (piece.moss_reach > 0) {
      add_moss_cushion(mesh, piece, fine ? 17 : 7, random);
    }
  }
}

void shrink_rock(Mesh& mesh, float scale) {
  for (Vertex& vertex : mesh.vertices) {
    vertex.position *= scale;
  }
}

}  // namespace

std::vector<Mesh> make_boulder(Random random) {
  const BoulderForm form = split_boulder(random);
  const RockPiece whole{form.whole, kUp * 0.3F, 0.95F};
  std::vector<Mesh> levels{finest_boulder(form, random), {}, {}, {}, make_distant_rock(whole)};
  add_plain_rock(levels[3], form.whole, false);
  add_moss_cushion(levels[3], whole, 5, random);
  add_plain_pieces(levels[1], form.pieces, true, random);
  add_plain_pieces(levels[1], form.rubble, false, random);
  add_plain_pieces(levels[2], form.pieces, false, random);
  for (Mesh& level : levels) {
    ground_mesh(level, 0.4F);
  }
  return levels;
}

std::vector<Mesh> make_mossy_rock(Random random) {
  // It is hewn at a boulder's size, which the textures and the moss are made for.
  constexpr float kScale = 0.55F;
  const glm::vec3 radii(random.uniform(0.85F, 1.1F), random.uniform(0.68F, 0.8F), 0.72F);
  const RockPiece rock{hew_block({}, radii, 6, random), kUp * 0.1F, 1.4F, 1.5F};
  const glm::vec3 beside = heading_vector(random.uniform(-0.9F, 0.9F)) * 0.88F;
  const RockPiece stone{hew_block(beside, {0.36F, 0.3F, 0.28F}, 4, random), beside};
  std::vector<Mesh> levels{{}, {}, {}, make_distant_rock(rock)};
  add_textured_rock(levels[0], rock, {.edge_step_m = 1, .moss_quads = 11}, random);
  add_textured_rock(levels[0], stone, {.edge_step_m = 1}, random);
  add_plain_pieces(levels[1], std::array{rock, stone}, true, random);
  add_plain_pieces(levels[2], std::array{rock}, false, random);
  for (Mesh& level : levels) {
    shrink_rock(level, kScale);
    ground_mesh(level, 0.2F);
  }
  return levels;
}

}  // namespace inglewold
