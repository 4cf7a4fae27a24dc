#include "art/fallen_log.hpp"

#include "art/ferns.hpp"
#include "art/motifs.hpp"
#include "art/plant_parts.hpp"
#include "art/rock_pieces.hpp"
#include "art/weathering.hpp"

namespace inglewold {
namespace {

constexpr unsigned kRottingBark = 0x70624f;
constexpr unsigned kSplinteredWood = 0xb99664;

/// Places on it are given by `along`, from 0 at the butt to 1, and `round`, an angle from the top.
struct FallenTrunk {
  float length = 0;
  float phase = 0;

  [[nodiscard]] static glm::vec3 outward(float round) {
    return {0, std::cos(round), std::sin(round)};
  }
  [[nodiscard]] glm::vec3 axis_at(float along) const {
    return {(along - 0.5F) * length, 0.19F - 0.07F * along + 0.025F * std::sin(7 * along + phase),
            0.11F * std::sin(4.5F * along + 2 * phase)};
  }
  [[nodiscard]] glm::vec3 at(float along, float round, float lift = 0) const {
    const float flare = std::max(0.0F, 1 - 6 * along);
    const float radius = 0.31F - 0.08F * along + 0.06F * flare * flare +
                         0.016F * std::sin(3 * round + 11 * along + phase);
    return axis_at(along) + outward(round) * (radius + lift);
  }
};

struct MossPatch {
  float along;
  float round;
  glm::vec2 reach;  ///< Along and round.
};

struct TrunkGrain {
  int sides;
  int lengths;
  bool textured;
};

/// How far the wood at a broken end sticks out: long on one side, and in splinters all round.
float splinter_m(const FallenTrunk& trunk, int side, int sides, float end) {
  const float round = kTurn * index_share(side, sides);
  const float fineness = std::min(1.0F, 10 / static_cast<float>(sides));
  const float ragged = std::sin(12.9F * static_cast<float>(side % sides) + 7 * trunk.phase + end);
  return 0.07F * std::sin(round + trunk.phase + 3 * end) +
         fineness * (0.05F * ragged + (side % sides % 2 == 0 ? 0.04F : -0.02F));
}

glm::vec3 broken_edge(const FallenTrunk& trunk, int side, int sides, float end) {
  const float chipped_m = 0.006F * std::sin(7.7F * static_cast<float>(side % sides) + trunk.phase);
  return trunk.at(end, kTurn * index_share(side, sides), chipped_m) +
         glm::vec3((2 * end - 1) * splinter_m(trunk, side, sides, end), 0, 0);
}

/// Bark does not tile, so it is mirrored every few steps.
float mirrored_share(int step, int steps) {
  return index_share(std::abs(step % (2 * steps) - steps), steps);
}

SurfacePoint log_bark_at(const FallenTrunk& trunk, TrunkGrain grain, int ring, int side,
                         float mossiness) {
  const float along = index_share(ring, grain.lengths);
  const float round = kTurn * index_share(side, grain.sides);
  const bool is_end = ring % grain.lengths == 0;
  const glm::vec3 point =
      is_end ? broken_edge(trunk, side, grain.sides, along) : trunk.at(along, round);
  const float moss =
      is_end
          ? 0
          : mossiness * glm::smoothstep(0.4F, 0.9F, std::cos(round) + 0.3F * std::sin(9 * along));
  Paint paint{
      glm::mix(rgb(kRottingBark) * (1.05F + 0.2F * blotch(point, 0.4F)), rgb(kCapMoss), moss)};
  if (grain.textured) {
    paint.on_leaf_atlas =
        on_atlas(Motif::kFurrowedBark, {mirrored_share(side, 8), mirrored_share(ring, 4)});
  }
  return {point, FallenTrunk::outward(round), paint};
}

void add_trunk_bark(Mesh& mesh, const FallenTrunk& trunk, TrunkGrain grain, float mossiness) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int ring = 0; ring <= grain.lengths; ++ring) {
    for (int side = 0; side < grain.sides; ++side) {
      add_surface_point(mesh, log_bark_at(trunk, grain, ring, side, mossiness));
    }
  }
  join_rings(mesh, first, grain.sides, grain.lengths + 1);
}

/// Long plates that are lifting off, which stand in for the texture of bark.
void add_bark_plates(Mesh& mesh, const FallenTrunk& trunk, Random random) {
  constexpr int kPlates = 22;
  for (int plate = 0; plate < kPlates; ++plate) {
    const float along = 0.12F + 0.76F * index_share(plate, kPlates - 1);
    const float round = 3.8F * (index_share(plate * 5 % 13, 12) - 0.5F);
    const float reach = random.uniform(0.07F, 0.12F);
    const Paint paint{rgb(kRottingBark) * (plate % 3 == 0 ? 1.18F : 0.72F)};
    const auto add = [&](float further, float aside) {
      return mesh.add_vertex(trunk.at(along + further, round + aside, 0.008F),
                             FallenTrunk::outward(round), paint);
    };
    const std::uint32_t first = add(-reach, 0);
    add(0, 0.09F);
    add(reach, 0);
    mesh.add_quad(first, first + 1, first + 2, add(0, -0.09F));
  }
}

/// Pale splinters round a heart that has rotted dark.
void add_broken_end(Mesh& mesh, const FallenTrunk& trunk, int sides, float end) {
  const glm::vec3 out(2 * end - 1, 0, 0);
  const glm::vec3 heart = trunk.axis_at(end) - out * 0.14F;
  const std::uint32_t centre = mesh.add_vertex(heart, out, {rgb(0x4a3524), 0.55F});
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 edge = broken_edge(trunk, side, sides, end);
    mesh.add_vertex(edge, out + kUp * 0.6F,
                    {rgb(kSplinteredWood) * (side % 2 == 0 ? 1.05F : 0.75F)});
    const std::uint32_t here = centre + 1 + side;
    const std::uint32_t next = centre + 1 + (side + 1) % sides;
    mesh.add_triangle(centre, end > 0 ? here : next, end > 0 ? next : here);
  }
}

/// From close by: a rim of bark, then rings of growth that have each snapped at their own length.
void add_ringed_end(Mesh& mesh, const FallenTrunk& trunk, int sides, float end) {
  constexpr auto kRings = std::to_array<std::pair<float, unsigned>>({{1, 0x5c4f3c},
                                                                     {0.9F, 0x64543e},
                                                                     {0.87F, 0x7d6c50},
                                                                     {0.74F, 0x776546},
                                                                     {0.71F, 0x6f583a},
                                                                     {0.67F, 0x786448},
                                                                     {0.52F, 0x7d6647},
                                                                     {0.49F, 0x634b31},
                                                                     {0.45F, 0x705a3c},
                                                                     {0.27F, 0x6b4e32},
                                                                     {0.21F, 0x2c2118},
                                                                     {0, 0x211912}});
  const glm::vec3 out(2 * end - 1, 0, 0);
  const glm::vec3 heart = trunk.axis_at(end);
  Random random = Random{}.at(static_cast<int>(100 * trunk.phase), static_cast<int>(end));
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const auto& [share, colour] : kRings) {
    for (int step = 0; step < sides; ++step) {
      const int side = end > 0 ? step : sides - step;
      const float snapped_m = share < 1 ? random.uniform(-0.012F, 0.012F) : 0;
      const float hollow_m = share < 0.25F ? 0.12F : 0;
      const glm::vec3 point = glm::mix(heart, broken_edge(trunk, side % sides, sides, end), share);
      const glm::vec2 on_motif = 0.5F + motif_way(kTurn * index_share(side, sides)) * share * 0.45F;
      mesh.add_vertex(
          point + out * (snapped_m - hollow_m), out + kUp * 0.4F,
          {.colour = glm::mix(rgb(colour), rgb(kCapMoss),
                              0.6F * glm::smoothstep(0.0F, 0.8F, blotch(point, 0.15F) + point.y)),
           .on_leaf_atlas = on_atlas(Motif::kStone, on_motif)});
    }
  }
  join_rings(mesh, first, sides, kRings.size());
}

/// For the rings of a stub, which is too thin for more than a few furrows.
void lay_bark_on_tube(std::span<Vertex> tube, int sides) {
  int index = 0;
  for (Vertex& vertex : tube) {
    const glm::vec2 share(0.3F * std::abs(1 - 2 * index_share(index % sides, sides)),
                          index_share(index / sides, 5));
    vertex.on_leaf_atlas = on_atlas(Motif::kFurrowedBark, share) * float{UINT16_MAX};
    ++index;
  }
}

void add_bough_stubs(Mesh& mesh, const FallenTrunk& trunk, int sides, Random random) {
  float round = random.uniform(0.3F, 0.9F);
  for (const float about : {0.36F, 0.62F, 0.83F}) {
    const float along = about + random.uniform(-0.06F, 0.06F);
    const glm::vec3 way = glm::normalize(FallenTrunk::outward(round) + glm::vec3(0.55F, 0, 0));
    const glm::vec3 foot = trunk.at(along, round, -0.07F);
    const float length = random.uniform(0.16F, 0.42F);
    const glm::vec3 tip = foot + way * length + jitter(random, 0.05F);
    const Paint bark{rgb(kRottingBark)};
    const Paint wood{rgb(kSplinteredWood)};
    const std::array<TubeRing, 4> rings{{{foot, 0.14F, bark.shaded(0.9F)},
                                         {foot + way * length * 0.45F, 0.07F, bark},
                                         {tip, 0.052F, bark.shaded(1.15F)},
                                         {tip + way * 0.07F + jitter(random, 0.04F), 0, wood}}};
    const std::size_t first = mesh.vertices.size();
    add_tube(mesh, rings, sides);
    if (mesh.has_cards) {
      lay_bark_on_tube(std::span(mesh.vertices).subspan(first), sides);
    }
    round = -std::copysign(random.uniform(0.3F, 1.1F), round);
  }
}

SurfacePoint log_moss_at(const FallenTrunk& trunk, const MossPatch& patch, glm::vec2 offset,
                         Random& random) {
  const float thick = std::max(0.0F, 1 - glm::dot(offset, offset));
  const float hummock = random.uniform(0.0F, 1.0F);
  const float round = patch.round + offset.y * patch.reach.y;
  return {trunk.at(patch.along + offset.x * patch.reach.x, round,
                   0.024F + thick * (0.02F + 0.05F * hummock)),
          FallenTrunk::outward(round) + kUp * 0.3F,
          {.colour = rgb(kCapMoss) * leaf_tone(0.74F + 0.26F * thick + 0.28F * hummock)}};
}

/// A ridge along the log, with a ragged skirt to either side.
void add_plain_log_moss(Mesh& mesh, const FallenTrunk& trunk, const MossPatch& patch,
                        Random& random) {
  constexpr int kColumns = 10;
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int column = 0; column < kColumns; ++column) {
    const float along = 2 * index_share(column, kColumns - 1) - 1;
    for (const float aside : {-1.0F, 0.0F, 1.0F}) {
      const float reach = (1.15F - along * along) * random.uniform(0.28F, 0.62F);
      add_surface_point(mesh, log_moss_at(trunk, patch, {0.8F * along, aside * reach}, random));
    }
  }
  join_columns(mesh, first, 3, kColumns);
}

/// A shelf with a rusty middle. A `banded` one keeps that up to a narrow cream rim.
void add_bracket_fungus(Mesh& mesh, const glm::vec3& foot, float facing, float radius,
                        bool banded) {
  const int corners = banded ? 8 : 6;
  const int step = banded ? 2 : 1;
  const std::uint32_t first = mesh.add_vertex(foot + kUp * radius * 0.45F, kUp, {rgb(0x70421f)});
  for (int corner = 0; corner < corners; ++corner) {
    const glm::vec3 way = heading_vector(facing + 3.6F * (index_share(corner, corners - 1) - 0.5F));
    const std::uint32_t here = first + 1 + step * corner;
    if (banded) {
      mesh.add_vertex(foot + (way * 0.8F + kUp * 0.2F) * radius, kUp, {rgb(0xb88436)});
    }
    mesh.add_vertex(foot + way * radius, kUp + way * 0.5F, {rgb(banded ? 0xeee4bc : 0xd8c07c)});
    if (corner > 0) {
      mesh.add_triangle(first, here - step, here);
    }
    if (corner > 0 && banded) {
      mesh.add_quad(here - 2, here - 1, here + 1, here);
    }
  }
}

void add_bracket_fungi(Mesh& mesh, const FallenTrunk& trunk, Random random) {
  for (const float side : {1.0F, -1.0F}) {
    const float along = random.uniform(0.15F, 0.7F);
    for (const glm::vec3 shelf :
         {glm::vec3(0, 1.55F, 0.15F), {0.03F, 1.2F, 0.125F}, {0.075F, 1.5F, 0.09F}}) {
      add_bracket_fungus(mesh, trunk.at(along + shelf.x, side * shelf.y, -0.01F),
                         side > 0 ? 0 : kPi, shelf.z, mesh.has_cards);
    }
  }
}

/// They thrive in the damp along its sides, and at its ends.
void add_sheltered_ferns(Mesh& mesh, const FallenTrunk& trunk, Random random) {
  constexpr int kFerns = 7;
  for (int fern = 0; fern < kFerns; ++fern) {
    const glm::vec3 beside = trunk.axis_at(1.24F * index_share(fern, kFerns - 1) - 0.12F);
    const float aside_m = (fern % 2 == 0 ? 1.0F : -1.0F) * random.uniform(0.7F, 1.15F) *
                          (fern % (kFerns - 1) == 0 ? 0.2F : 1);
    add_fern_cards(mesh, {beside.x, 0, beside.z + aside_m}, random.uniform(0.6F, 1.0F), 8, random);
  }
}

Mesh bare_trunk(const FallenTrunk& trunk, TrunkGrain grain, float mossiness) {
  Mesh mesh{.has_cards = grain.textured};
  add_trunk_bark(mesh, trunk, grain, mossiness);
  for (const float end : {0.0F, 1.0F}) {
    (grain.textured ? add_ringed_end : add_broken_end)(mesh, trunk, grain.sides, end);
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_fallen_log(Random random) {
  const FallenTrunk trunk{random.uniform(3.0F, 3.6F), random.uniform(0.0F, kTurn)};
  const std::array<MossPatch, 2> patches{
      {{random.uniform(0.27F, 0.33F), random.uniform(-0.3F, 0.3F), {0.27F, 1.7F}},
       {random.uniform(0.72F, 0.8F), random.uniform(-0.4F, 0.4F), {0.2F, 1.5F}}}};
  std::vector<Mesh> levels{
      bare_trunk(trunk, {32, 8, true}, 0.2F), bare_trunk(trunk, {8, 5, false}, 0.15F),
      bare_trunk(trunk, {6, 4, false}, 1), bare_trunk(trunk, {5, 2, false}, 1)};
  add_bough_stubs(levels[0], trunk, 5, random);
  add_bough_stubs(levels[1], trunk, 3, random);
  add_bark_plates(levels[1], trunk, random);
  add_bracket_fungi(levels[0], trunk, random);
  add_bracket_fungi(levels[1], trunk, random);
  for (const MossPatch& patch : patches) {
    add_sheet(levels[0], Motif::kMoss, {7, 8}, [&](glm::vec2 share) {
      return log_moss_at(trunk, patch, 2.0F * share - 1.0F, random);
    });
    add_plain_log_moss(levels[1], trunk, patch, random);
  }
  for (Mesh& level : levels) {
    ground_mesh(level, 0.25F);
  }
  add_sheltered_ferns(levels[0], trunk, random);
  return levels;
}

}  // namespace inglewold
