#include "art/farmland.hpp"

#include "art/joinery.hpp"

namespace inglewold::kit {
namespace {

constexpr int kRidges = 3;
constexpr float kOuterRidge = 1 - 1.0F / kRidges;
constexpr float kFurrowHeight = 0.05F;
constexpr float kCrestHeight = 0.17F;

/// Crests are lighter than furrows, so that the rows show under a high sun.
void add_furrows(Work& work, const Colour& crest, const Colour& furrow) {
  constexpr float kSkirt = -0.35F;
  Mesh& mesh = work.mesh;
  bool on_crest = false;
  for (const float z : evenly(-1, 1, 2 * kRidges + 1)) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const float x : kBothSides) {
      mesh.add_vertex({x, on_crest ? kCrestHeight : kFurrowHeight, z}, kUp,
                      {on_crest ? crest : furrow});
    }
    if (z > -1) {
      mesh.add_quad(first - 2, first, first + 1, first - 1);
    }
    on_crest = !on_crest;
  }
  for (const float z : evenly(-kOuterRidge, kOuterRidge, work.lavish ? kRidges : 0)) {
    for (const float end : kBothSides) {
      const glm::vec3 foot(end, kFurrowHeight, z);
      const glm::vec3 half(0, 0, end / kRidges);
      add_polygon(mesh, {foot + half, foot - half, {end, kCrestHeight, z}}, {furrow});
    }
  }
  for (const float heading : evenly(0, 3 * kQuarterTurn, work.count(4, 0, 0))) {
    const glm::vec3 out = glm::round(heading_vector(heading));
    const glm::vec3 right = glm::cross(kUp, out);
    const glm::vec3 top = out + kUp * kFurrowHeight;
    const glm::vec3 foot = out + kUp * kSkirt;
    add_polygon(mesh, {top - right, foot - right, foot + right, top + right}, {furrow});
  }
}

/// Clods and a few stones, along the sides of the ridges.
void add_clods(Work& work, int count) {
  for (int clod = 0; clod < count; ++clod) {
    const float ridge = kOuterRidge * static_cast<float>(clod % kRidges - 1);
    const float aside = work.random.uniform(-0.26F, 0.26F);
    const glm::vec3 at(work.random.uniform(-0.95F, 0.95F), kCrestHeight - 0.36F * std::abs(aside),
                       ridge + aside);
    add_chunk(work, at, glm::vec3(1, 0.6F, 0.8F) * work.random.uniform(0.035F, 0.085F), 0,
              clod % 11 == 0 ? palette::kRock : 0x8c6846);
  }
}

/// How the plants of a crop look.
struct Stalks {
  int per_row = 0;
  float height = 0;
  float width = 0;
  unsigned root = 0;
  unsigned tip = 0;
  float sway = 0;
};

/// Lit like the ground, and seen from both sides.
void add_stalk(Work& work, const std::array<glm::vec3, 3>& corners,
               const std::array<Paint, 3>& paints) {
  add_two_sided_triangle(
      work.mesh,
      {{{corners[0], kUp, paints[0]}, {corners[1], kUp, paints[1]}, {corners[2], kUp, paints[2]}}});
}

void add_stalks(Work& work, const Stalks& stalks, float root_height) {
  const float reach = 1 - 1 / static_cast<float>(stalks.per_row);
  for (const float z : evenly(-kOuterRidge, kOuterRidge, kRidges)) {
    float lean = 1;
    for (const float x : evenly(-reach, reach, stalks.per_row)) {
      const glm::vec3 root = glm::vec3(x, root_height, z) + jitter(work.random, 0.04F);
      const glm::vec3 half =
          heading_vector(kQuarterTurn + work.random.uniform(-1.0F, 1.0F)) * stalks.width / 2.0F;
      const glm::vec3 tip = root + glm::vec3(0, 1, 0.36F * lean) * stalks.height +
                            jitter(work.random, 0.2F * stalks.height);
      Paint top = work.shade_of(stalks.tip, 0.07F);
      top.sway = stalks.sway;
      add_stalk(work, {root - half, root + half, tip},
                {{{rgb(stalks.root)}, {rgb(stalks.root)}, top}});
      lean = -lean;
    }
  }
}

/// Single stalks, each bowed under its ear, scattered over the width of the rows.
void add_corn_ears(Work& work) {
  constexpr int kEars = 180;
  for (int ear = 0; ear < kEars; ++ear) {
    const float ridge = kOuterRidge * static_cast<float>(ear % kRidges - 1);
    const glm::vec3 root(work.random.uniform(-0.97F, 0.97F), 0.15F,
                         ridge + work.random.uniform(-0.22F, 0.22F));
    const glm::vec3 neck = root + kUp * 0.56F + jitter(work.random, 0.1F);
    const glm::vec3 head = glm::vec3(0.04F, 0.2F, 0) + jitter(work.random, 0.05F);
    const glm::vec3 half = heading_vector(work.random.uniform(0.0F, kPi)) * 0.034F;
    Paint grain = work.shade_of(0xf0d078, 0.1F);
    grain.sway = 0.55F;
    Paint husk = grain.shaded(0.8F);
    husk.sway = 0.5F;
    const Paint straw{rgb(0xa88a40)};
    const glm::vec3 belly = neck + head * 0.3F;
    add_stalk(work, {root - half * 0.6F, root + half * 0.6F, belly}, {straw, straw, husk});
    add_stalk(work, {belly - half, belly + half, neck + head}, {grain, grain, grain});
    add_stalk(work, {belly + half, belly - half, neck - head * 0.1F}, {grain, grain, husk});
  }
}

/// A row of standing corn as one solid, for the ears to stand out of.
void add_corn_row(Work& work, float z) {
  constexpr float kHeight = 0.62F;
  constexpr float kHalfWidth = 1.0F / kRidges;
  Mesh& mesh = work.mesh;
  const Paint straw{rgb(palette::kWheat) * Colour(0.72F, 0.68F, 0.6F)};
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const float x : kBothSides) {
    mesh.add_vertex({x, 0, z - kHalfWidth}, kUp, straw);
    mesh.add_vertex({x, kHeight, z}, kUp, {.colour = rgb(palette::kWheat), .sway = 0.2F});
    mesh.add_vertex({x, 0, z + kHalfWidth}, kUp, straw);
  }
  mesh.add_quad(first, first + 1, first + 4, first + 3);
  mesh.add_quad(first + 1, first + 2, first + 5, first + 4);
  mesh.add_triangle(first, first + 2, first + 1);
  mesh.add_triangle(first + 3, first + 4, first + 5);
}

}  // namespace

void add_field_soil(Work& work) {
  add_furrows(work, rgb(palette::kSoil) * 1.22F, rgb(palette::kSoil) * 0.72F);
  add_clods(work, work.lavish ? 36 : 0);
}

void add_field_shoots(Work& work) {
  if (work.fine()) {
    add_field_soil(work);
    if (work.lavish) {
      for (const float height : {0.2F, 0.28F, 0.36F}) {
        add_stalks(work, {22, height, 0.055F, 0x5c9444, 0xa5cc62, 0.25F}, kCrestHeight - 0.05F);
      }
      return;
    }
    add_stalks(work, {10, 0.32F, 0.22F, 0x5c9444, 0xa5cc62, 0.25F}, kCrestHeight - 0.05F);
  } else {
    add_furrows(work, rgb(0x80b050), rgb(palette::kSoil) * 0.8F);
  }
}

void add_field_ripe(Work& work) {
  for (const float z : evenly(-kOuterRidge, kOuterRidge, work.lavish ? 0 : kRidges)) {
    add_corn_row(work, z);
  }
  if (work.lavish) {
    for (const float height : {0.42F, 0.55F, 0.68F}) {
      add_stalks(work, {22, height, 0.17F, 0x96782f, 0xe8c460, 0.35F}, kFurrowHeight + 0.04F);
    }
    add_corn_ears(work);
  } else if (work.fine()) {
    add_stalks(work, {14, 0.55F, 0.3F, 0xcfa548, 0xf5dc85, 0.55F}, 0.38F);
  }
  // All of it takes the dye, so that it can be shown green before it is ripe.
  for (Vertex& vertex : work.mesh.vertices) {
    vertex.dye_glow_limb_pivot.x = UINT8_MAX;
  }
}

void add_field_stubble(Work& work) {
  add_furrows(work, rgb(0xc4a868), rgb(palette::kSoil));
  if (work.lavish) {
    for (const float height : {0.13F, 0.2F}) {
      add_stalks(work, {24, height, 0.035F, 0xb89a58, 0xecd590, 0}, kCrestHeight - 0.04F);
    }
    add_clods(work, 12);
  } else if (work.fine()) {
    add_stalks(work, {8, 0.18F, 0.13F, 0xb89a58, 0xecd590, 0}, kCrestHeight - 0.04F);
  }
}

}  // namespace inglewold::kit
