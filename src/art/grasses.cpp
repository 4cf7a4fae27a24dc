#include "art/grasses.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

/// Less than white, which leaves the tips room to be lighter than the ground.
constexpr float kGrassRootShade = 0.8F;

/// Its normal points mostly up, so that it is lit like the ground and melts into it.
SurfacePoint grass_at(const glm::vec3& point, const glm::vec3& lean, float along) {
  const Colour colour = glm::mix(Colour(kGrassRootShade * 0.86F), Colour(1, 0.97F, 0.84F), along);
  return {point, kUp + lean * along * 0.4F, {.colour = colour, .sway = 0.4F * along, .dye = 1}};
}

/// Fans of blades that lean different ways, so that the tuft is as full from above as from aside.
Mesh grass_of_cards(Random random, int cards, float half_width) {
  constexpr float kTallestM = 0.46F;
  Mesh mesh;
  const float turn = random.uniform(0.0F, kTurn);
  for (int i = 0; i < cards; ++i) {
    const glm::vec3 way = heading_vector(turn + kGoldenAngle * static_cast<float>(i));
    const glm::vec3 root = scatter_flat(random, 0.24F) - kUp * 0.04F;
    const glm::vec3 rise = (kUp + way * random.uniform(0.25F, 0.7F));
    const float height = random.uniform(0.24F, kTallestM);
    add_sheet(mesh, Motif::kGrass, {1, 1}, [&](glm::vec2 share) {
      const glm::vec3 aside = glm::cross(kUp, way) * half_width * (2 * share.x - 1);
      return grass_at(root + aside + rise * height * share.y, way, share.y * height / kTallestM);
    });
  }
  return mesh;
}

/// Blades have one side, and face all ways: twice as many for the same triangles.
Mesh grass_of_blades(Random random, int blades, float width) {
  Mesh mesh;
  for (int i = 0; i < blades; ++i) {
    const glm::vec3 way = heading_vector(kGoldenAngle * static_cast<float>(i));
    const glm::vec3 side = glm::cross(kUp, way) * width / 2.0F;
    const glm::vec3 root = scatter_flat(random, 0.2F) - kUp * 0.03F;
    const glm::vec3 lean = scatter_flat(random, 0.1F) + root * 0.6F - way * 0.06F;
    const auto add = [&](const glm::vec3& point, float along) {
      return add_surface_point(mesh, grass_at(point, lean, along));
    };
    const std::uint32_t first = add(root - side, 0);
    add(root + side, 0);
    mesh.add_triangle(first, first + 1,
                      add(root + lean + kUp * random.uniform(0.18F, 0.36F), 0.62F));
  }
  return mesh;
}

/// Darker and bluer than the meadow's, with only its tips as light as the ground.
SurfacePoint wood_grass_at(const glm::vec3& point) {
  constexpr float kTallestM = 0.5F;
  SurfacePoint blade =
      grass_at(point, point * glm::vec3(1, 0, 1), std::max(0.0F, point.y) / kTallestM);
  blade.paint.colour *= Colour(0.72F, 0.84F, 0.92F);
  return blade;
}

LeafArc wood_grass_arc(int index, Random& random) {
  return {scatter_flat(random, 0.07F) - kUp * 0.03F,
          heading_vector(kGoldenAngle * static_cast<float>(index)), random.uniform(0.6F, 0.85F),
          random.uniform(0.0F, 0.3F), random.uniform(1.3F, 2.1F)};
}

/// Sprays of blades that all spring from one tussock, and bow outwards.
Mesh wood_grass_of_cards(Random random) {
  constexpr int kCards = 6;
  Mesh mesh;
  for (int i = 0; i < kCards; ++i) {
    const LeafArc arc = wood_grass_arc(i, random);
    add_sheet(mesh, Motif::kWoodGrass, {1, 3}, [&](glm::vec2 share) {
      return wood_grass_at(arc.at(share.y) + arc.side() * 0.75F * (share.x - 0.5F));
    });
  }
  return mesh;
}

Mesh wood_grass_of_blades(Random random, int blades, int knees, float width) {
  Mesh mesh;
  for (int i = 0; i < blades; ++i) {
    add_strap_leaf(mesh, wood_grass_arc(i, random), knees, width, wood_grass_at);
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_grass_tuft(Random random) {
  return {grass_of_cards(random, 7, 0.3F), grass_of_blades(random, 26, 0.085F),
          grass_of_blades(random, 10, 0.17F)};
}

std::vector<Mesh> make_wood_grass(Random random) {
  return {wood_grass_of_cards(random), wood_grass_of_blades(random, 9, 2, 0.045F),
          wood_grass_of_blades(random, 6, 1, 0.09F)};
}

}  // namespace inglewold
