#include "art/farmland.hpp"

#include "art/joinery.hpp"
#include "art/yard_props.hpp"

namespace inglewold::kit {
namespace {

/// The front edge of five tiles by five, from their middle.
constexpr float kFarmGateZ = 5;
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
  for (const float heading : evenly(0, 3 * kQuarterTurn, work.count(4, 0, 0))) {
    const glm::vec3 out = glm::round(heading_vector(heading));
    const glm::vec3 right = glm::cross(kUp, out);
    const glm::vec3 top = out + kUp * kFurrowHeight;
    const glm::vec3 foot = out + kUp * kSkirt;
    add_polygon(mesh, {top - right, foot - right, foot + right, top + right}, {furrow});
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
  const std::uint32_t first = work.mesh.add_vertex(corners[0], kUp, paints[0]);
  work.mesh.add_vertex(corners[1], kUp, paints[1]);
  work.mesh.add_vertex(corners[2], kUp, paints[2]);
  work.mesh.add_triangle(first, first + 1, first + 2);
  work.mesh.add_triangle(first, first + 2, first + 1);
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
}

void add_field_shoots(Work& work) {
  if (work.fine()) {
    add_field_soil(work);
    add_stalks(work, {10, 0.32F, 0.22F, 0x5c9444, 0xa5cc62, 0.25F}, kCrestHeight - 0.05F);
  } else {
    add_furrows(work, rgb(0x80b050), rgb(palette::kSoil) * 0.8F);
  }
}

void add_field_ripe(Work& work) {
  for (const float z : evenly(-kOuterRidge, kOuterRidge, kRidges)) {
    add_corn_row(work, z);
  }
  if (work.fine()) {
    add_stalks(work, {14, 0.55F, 0.3F, 0xcfa548, 0xf5dc85, 0.55F}, 0.38F);
  }
  // All of it takes the dye, so that it can be shown green before it is ripe.
  for (Vertex& vertex : work.mesh.vertices) {
    vertex.dye_glow_limb_pivot.x = UINT8_MAX;
  }
}

void add_field_stubble(Work& work) {
  add_furrows(work, rgb(0xc4a868), rgb(palette::kSoil));
  if (work.fine()) {
    add_stalks(work, {8, 0.18F, 0.13F, 0xb89a58, 0xecd590, 0}, kCrestHeight - 0.04F);
  }
}

void add_scarecrow(Work& work) {
  work.entrance = {0, 0, kFarmGateZ};
  constexpr float kShoulders = 1.4F;
  constexpr unsigned kCoat = 0x5f7fa8;
  const int sides = work.count(7, 4, 3);
  add_post(work, kUp * kShoulders, 0.045F);
  add_turned(work, {},
             {{0.08F, 0.5F, palette::kWheat},
              {0.22F, 0.75F},
              {0.29F, 0.72F, kCoat},
              {0.19F, kShoulders},
              {0.05F, 1.52F, 0xb5483c}},
             sides);
  for (const float side : kBothSides) {
    place(work, {kUp * (kShoulders - 0.05F), kQuarterTurn * side, 1, kQuarterTurn + 0.08F * side},
          [](Work& arm) {
            add_turned(arm, {}, {{0.09F, 0, kCoat}, {0.12F, 0.58F}, {0, 0.85F, palette::kWheat}},
                       arm.count(5, 3, 3));
          });
  }
  add_ellipsoid(work.mesh, kUp * 1.67F, glm::vec3(0.2F), work.count(1, 0, 0), {rgb(0xe0c898)});
  place(work, {kUp * 1.78F, 0.7F, 1, -0.2F}, [sides](Work& hat) {
    add_turned(hat, {},
               {{0, 0, palette::kThatch},
                {0.4F, 0},
                {0.18F, 0.07F},
                {0.16F, 0.13F, 0xb5483c},
                {0, 0.38F, palette::kThatch}},
               sides);
  });
  for (const float x : evenly(-0.07F, 0.07F, work.count(2, 0, 0))) {
    add_ellipsoid(work.mesh, {x, 1.69F, 0.16F}, glm::vec3(0.035F), 0, {rgb(palette::kSoot)});
  }
}

void add_manger(Work& work) {
  work.entrance = {0, 0, kFarmGateZ};
  constexpr float kHalf = 0.7F;
  constexpr float kBack = -0.35F;
  for (const float side : kBothSides) {
    const float lip = kBack + 0.42F * side;
    add_pole(work, {-kHalf - 0.1F, 1, lip}, {kHalf + 0.1F, 1, lip}, 0.045F, palette::kPlank);
    for (const float x : evenly(-kHalf, kHalf, work.count(6, 2, 2))) {
      const bool leg = std::abs(x) > kHalf - 0.01F;
      const glm::vec3 top(x, 1.05F, lip);
      add_pole(work, glm::mix(top, glm::vec3(x, 0.42F, kBack), leg ? 2.1F : 1), top,
               leg ? 0.055F : 0.03F, leg ? palette::kBark : palette::kPlank);
    }
  }
  add_shaped_ball(work.mesh, work.count(2, 1, 0), [&](const glm::vec3& way) {
    const glm::vec3 tousled = glm::clamp(way * 1.2F + jitter(work.random, 0.12F), -1.0F, 1.0F);
    const glm::vec3 radii(kHalf, 0.36F, 0.28F + 0.12F * way.y);
    return SurfacePoint{glm::vec3(0, 0.88F, kBack) + tousled * radii, way, work.shade_of(0xd4bb68)};
  });
  place(work, {{0.1F, 0, 0.62F}, 0.1F}, add_trough);
}

void add_pasture_fence(Work& work) {
  constexpr float kWeave = 0.055F;
  const std::vector<float> stakes = evenly(-1, 1, work.count(4, 2, 2));
  for (const float x : stakes) {
    add_post(work, {x, 0.85F + work.random.uniform(0.0F, 0.12F), 0}, 0.045F);
  }
  float side = 1;
  for (const float height : evenly(0.22F, 0.7F, work.count(4, 2, 1))) {
    const Paint withy = work.shade_of(palette::kWicker, 0.14F).shaded(0.92F);
    std::vector<TubeRing> rod;
    float weave = side;
    for (const float x : stakes) {
      rod.push_back({{x, height + work.random.uniform(-0.02F, 0.02F), kWeave * weave},
                     work.fine() ? 0.055F : 0.09F,
                     withy});
      weave = -weave;
    }
    add_tube(work.mesh, rod, 3);
    side = -side;
  }
}

}  // namespace inglewold::kit
