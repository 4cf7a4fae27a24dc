#include "art/reeds.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

constexpr float kReedSwayPerM = 0.4F;

SurfacePoint reed_at(const glm::vec3& point, float shade) {
  const Colour colour =
      glm::mix(rgb(0x3f6b42), rgb(0x93b058), glm::smoothstep(0.0F, 1.4F, point.y));
  return {point,
          kUp + point * glm::vec3(0.8F, 0, 0.8F),
          {.colour = colour * shade, .sway = kReedSwayPerM * point.y, .dye = 1}};
}

/// Most stand like swords, and every third has bowed over.
void add_reed_leaves(Mesh& mesh, int leaves, int knees, float width, Random random) {
  for (int i = 0; i < leaves; ++i) {
    const glm::vec3 place = place_in_clump(i, leaves, random);
    const bool bowed = i % 3 == 2;
    const LeafArc arc{place * 0.3F - kUp * 0.15F,
                      glm::normalize(place + scatter_flat(random, 0.6F)),
                      random.uniform(1.0F, 1.55F), random.uniform(-0.1F, 0.08F),
                      random.uniform(0.25F, 0.6F) + (bowed ? 0.9F : 0)};
    const float shade = random.uniform(0.78F, 1.12F);
    add_strap_leaf(mesh, arc, knees, width,
                   [&](const glm::vec3& point) { return reed_at(point, shade); });
  }
}

/// Upright blades of one triangle, which face all ways.
void add_reed_blades(Mesh& mesh, int blades, float width, Random random) {
  for (int i = 0; i < blades; ++i) {
    const glm::vec3 place = place_in_clump(i, blades, random);
    const glm::vec3 root = place * 0.28F - kUp * 0.15F;
    const glm::vec3 side = heading_vector(static_cast<float>(i) * 1.7F) * width / 2.0F;
    const float shade = random.uniform(0.78F, 1.12F);
    const std::uint32_t first = add_surface_point(mesh, reed_at(root - side, shade));
    add_surface_point(mesh, reed_at(root + side, shade));
    add_surface_point(mesh, reed_at(place * 0.55F + kUp * random.uniform(0.8F, 1.35F), shade));
    mesh.add_triangle(first, first + 1, first + 2);
  }
}

void add_sedge_cards(Mesh& mesh, int cards, Random random) {
  for (int i = 0; i < cards; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const glm::vec3 along = (kUp + way * 0.25F) * random.uniform(0.42F, 0.6F);
    add_card(mesh, Motif::kGrass,
             {way * 0.14F + along - kUp * 0.12F, glm::cross(kUp, way) * 0.42F, along},
             [](const glm::vec3& point) { return reed_at(point, 1); });
  }
}

/// A brown head on a stalk that runs on through it. `round` heads cost three times as much.
void add_bulrush(Mesh& mesh, const glm::vec3& root, const glm::vec3& tip, bool round) {
  const auto velvet = [](const glm::vec3& point) {
    return SurfacePoint{point, kUp, {.colour = rgb(0x5f4834), .sway = kReedSwayPerM * point.y}};
  };
  const auto ring = [&](float along, float radius) {
    const glm::vec3 centre = glm::mix(root, tip, along);
    return TubeRing{centre, radius, velvet(centre).paint};
  };
  add_spirelet(mesh, root, tip, 0.03F, [](const glm::vec3& point) { return reed_at(point, 1); });
  if (round) {
    add_tube(mesh,
             std::array{ring(0.75F, 0), ring(0.765F, 0.034F), ring(0.89F, 0.034F), ring(0.905F, 0)},
             4);
  } else {
    add_tube(mesh, std::array{ring(0.75F, 0.04F), ring(0.9F, 0.034F)}, 3);
  }
}

void add_bulrushes(Mesh& mesh, int count, bool round, Random random) {
  for (int i = 0; i < count; ++i) {
    const glm::vec3 place = place_in_clump(i, 4, random);
    add_bulrush(mesh, place * 0.2F - kUp * 0.15F, place * 0.45F + kUp * random.uniform(1.3F, 1.75F),
                round);
  }
}

}  // namespace

std::vector<Mesh> make_reeds(Random random) {
  std::vector<Mesh> levels(4);
  add_sedge_cards(levels[0], 5, random);
  add_reed_leaves(levels[0], 17, 3, 0.05F, random);
  add_bulrushes(levels[0], 3, true, random);
  add_sedge_cards(levels[1], 4, random);
  add_reed_leaves(levels[1], 11, 1, 0.07F, random);
  add_bulrushes(levels[1], 3, false, random);
  add_reed_blades(levels[2], 26, 0.09F, random);
  add_reed_leaves(levels[2], 6, 2, 0.06F, random);
  add_bulrushes(levels[2], 3, false, random);
  add_reed_blades(levels[3], 18, 0.14F, random);
  return levels;
}

}  // namespace inglewold
