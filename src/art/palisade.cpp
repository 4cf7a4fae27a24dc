#include "art/roofs.hpp"
#include "art/village_works.hpp"

namespace inglewold::kit {
namespace {

constexpr float kPalisadeRailM = 1.25F;

/// Each stroke of the axe has left a flat face.
void add_hewn_point(Work& work, const glm::vec3& shoulder, float radius) {
  constexpr int kStrokes = 5;
  const glm::vec3 tip = shoulder + kUp * 2.4F * radius + jitter(work.random, 0.25F * radius);
  const auto edge = [&](int stroke) {
    return shoulder + heading_vector(kTurn * index_share(stroke, kStrokes)) * 0.99F * radius -
           kUp * (stroke % kStrokes % 2 == 0 ? 0.07F : 0.01F);
  };
  for (int stroke = 0; stroke < kStrokes; ++stroke) {
    add_polygon(work.mesh, {edge(stroke), edge(stroke + 1), tip},
                work.shade_of(palette::kCutWood, 0.13F).shaded(0.92F));
  }
}

/// Furrowed and a little crooked, and green where it meets the ground.
void add_rough_stake(Work& work, const glm::vec3& foot, const glm::vec3& shoulder, float radius,
                     const Paint& bark) {
  constexpr int kSides = 8;
  constexpr int kRings = 5;
  const CrossSection section = across(kUp);
  const auto first = static_cast<std::uint32_t>(work.mesh.vertices.size());
  for (const float up : evenly(0, 1, kRings)) {
    const glm::vec3 centre = glm::mix(foot + kUp * kBuried, shoulder, up) +
                             jitter(work.random, 0.1F * (1 - up) * radius);
    const Colour colour =
        glm::mix(bark.colour, rgb(palette::kMoss), 0.5F * glm::smoothstep(0.7F, -0.1F, centre.y));
    for (int side = 0; side < kSides; ++side) {
      const glm::vec3 out = spoke(section, side, kSides);
      work.mesh.add_vertex(
          centre + out * radius * (1.12F - 0.26F * up), out + jitter(work.random, 0.2F),
          {colour * (side % 2 == 0 ? 1.1F : 0.82F) * work.random.uniform(0.88F, 1.12F)});
    }
  }
  join_rings(work.mesh, first, kSides, kRings);
  add_hewn_point(work, shoulder, radius);
}

void add_lashing(Work& work, const glm::vec3& centre, float radius) {
  add_turned(work, centre,
             {{radius, -0.06F, palette::kRope}, {radius + 0.025F, 0}, {radius, 0.06F}}, 5);
}

void add_pointed_stake(Work& work, const glm::vec3& foot, float height, float radius) {
  const Paint bark = work.shade_of(palette::kBark, 0.13F).shaded(1.15F);
  const Paint cut = work.shade_of(palette::kCutWood);
  const glm::vec3 shoulder = foot + kUp * (height - 2.2F * radius) + jitter(work.random, 0.04F);
  if (work.lavish) {
    add_rough_stake(work, foot, shoulder, radius, bark);
    return;
  }
  const int sides = work.count(6, 4, 3);
  add_prism(work.mesh, foot + kUp * kBuried, shoulder, radius, bark, sides);
  add_tube(work.mesh,
           std::array<TubeRing, 2>{{{shoulder - kUp * 0.02F, radius, cut},
                                    {shoulder + kUp * 2.2F * radius, 0.01F, cut}}},
           sides);
}

/// It is hinged at the origin and reaches along +Z.
void add_gate_leaf(Work& work) {
  constexpr float kWidth = 0.72F;
  const int boards = work.count(3, 1, 1);
  const float board = kWidth / static_cast<float>(boards);
  for (const float z : evenly(board / 2, kWidth - board / 2, boards)) {
    add_block(work, {0, 0.1F, z}, {0.07F, 1.8F + 0.3F * z, board - 0.015F},
              work.shade_of(palette::kPlank), 0);
  }
  for (const float height : evenly(0.5F, 1.5F, work.count(2, 0, 0))) {
    add_timber(work, {0, height, 0}, {0, height, kWidth}, 0.13F);
  }
  if (work.lavish) {
    add_timber(work, {0, 0.5F, 0.05F}, {0, 1.5F, kWidth - 0.05F}, 0.12F);
  }
}

}  // namespace

void add_palisade(Work& work) {
  work.entrance = {0, 0, 0};
  // It is hauled upright as the work goes on.
  place(work, {.heading = 1, .pitch = work.walled() ? 0 : 0.35F}, [](Work& stake) {
    add_pointed_stake(stake, {}, stake.one_of({2.55F, 2.7F, 2.45F}), 0.23F);
  });
  if (work.lavish && work.finished()) {
    add_lashing(work, kUp * kPalisadeRailM, 0.25F);
  }
}

void add_palisade_arm(Work& work) {
  for (const float x : evenly(0.33F, 0.865F, 3)) {
    add_pointed_stake(work, {x, 0, 0}, work.random.uniform(2.0F, 2.3F), 0.15F);
  }
  if (work.lavish) {
    for (const float side : kBothSides) {
      add_pole(work, {0, kPalisadeRailM, 0.18F * side}, {1.02F, kPalisadeRailM, 0.18F * side},
               0.06F, palette::kPlank);
    }
    add_lashing(work, {0.6F, kPalisadeRailM, 0}, 0.23F);
  } else if (work.fine()) {
    add_beam(work.mesh, {0, kPalisadeRailM, 0}, {1, kPalisadeRailM, 0}, {0.36F, 0.12F},
             timber_paint(work));
  }
}

void add_gate(Work& work) {
  constexpr float kPost = 0.86F;
  work.entrance = glm::vec3(0);
  for (const float side : kBothSides) {
    add_pointed_stake(work, {kPost * side, 0, 0}, 3.4F, 0.19F);
    if (work.finished() && !work.distant()) {
      place(work, {{0.68F * side, 0, 0.14F}, 0.2F * side}, add_gate_leaf);
    }
    if (work.walled() && !work.distant()) {
      add_timber(work, {kPost * side, 2, 0}, {0.35F * side, 2.5F, 0}, 0.12F);
    }
    if (work.lavish) {
      add_lashing(work, {kPost * side, 2.3F, 0}, 0.2F);
    }
  }
  if (work.walled()) {
    add_timber(work, {-1.1F, 2.55F, 0}, {1.1F, 2.55F, 0}, 0.26F);
  }
  if (work.finished() && !work.distant()) {
    add_roof(work, {.half_length = 0.5F,
                    .half_depth = 0.3F,
                    .wall_top = 2.55F,
                    .ridge = 3.05F,
                    .roof_colour = rgb(work.one_of<unsigned>({0xb5483c, 0x5f8062, 0x64788c})),
                    .overhang = 0.18F,
                    .sag = 0.02F});
  }
}

}  // namespace inglewold::kit
