#include "art/canopy.hpp"

#include <array>

#include "art/conifer_crown.hpp"
#include "art/species.hpp"

namespace inglewold {
namespace {

/// The hem stays in the ground on a slope.
constexpr float kCanopyHem = -2.5F;
constexpr int kOuterCrowns = 5;

/// One of the trees that make up a canopy. It has vertices of its own, so that it is lit as a ball
/// and parts from its neighbours along a crease.
struct CanopyCrown {
  glm::vec3 top;
  Species species;
  float lightness;

  std::uint32_t add_point(Mesh& mesh, const glm::vec3& point) const {
    const float height = glm::clamp(point.y / top.y, 0.0F, 1.0F);
    const float light = glm::clamp(1.35F * height - 0.64F + lightness, 0.0F, 1.0F);
    glm::vec3 normal = point - top + kUp * 4.5F;
    normal.y = std::max(normal.y, 0.0F);
    return mesh.add_vertex(point, normal,
                           {.colour = glm::mix(species.shaded_leaf, species.sunlit_leaf, light) *
                                      (0.8F + 0.2F * height),
                            .openness = 0.4F + 0.6F * height,
                            .sway = 0.3F,
                            .dye = 1});
  }

  /// Returns the vertex of the first corner.
  std::uint32_t add_cap(Mesh& mesh, std::span<const glm::vec3> corners) const {
    const std::uint32_t apex = add_point(mesh, top);
    const auto count = static_cast<std::uint32_t>(corners.size());
    for (const glm::vec3& corner : corners) {
      const std::uint32_t here = add_point(mesh, corner);
      mesh.add_triangle(apex, here, apex + 1 + (here - apex) % count);
    }
    return apex + 1;
  }
};

CanopyCrown canopy_crown_at(const glm::vec3& top, Random& random) {
  const std::array kinds{oak_species, oak_species, beech_species, ash_species};
  return {top, kinds.at(random.below(4))(), random.uniform(-0.12F, 0.12F)};
}

/// `step` counts outer crowns round the patch.
glm::vec3 canopy_point(float step, float radius, float height, Random& random) {
  return heading_vector(kTurn * step / kOuterCrowns) * radius + kUp * height + jitter(random, 0.7F);
}

}  // namespace

std::vector<Mesh> make_broadleaf_canopy(Random random) {
  std::vector<glm::vec3> valleys;
  std::vector<glm::vec3> notches;
  for (int i = 0; i < kOuterCrowns; ++i) {
    valleys.push_back(canopy_point(static_cast<float>(i), 4.2F, 7.7F, random));
    notches.push_back(canopy_point(static_cast<float>(i), 9.2F, 5.4F, random));
  }
  const auto under = [](const glm::vec3& notch) {
    return glm::vec3(notch.x * 1.2F, kCanopyHem, notch.z * 1.2F);
  };
  Mesh mesh;
  canopy_crown_at(canopy_point(0, 0, 10, random), random).add_cap(mesh, valleys);
  for (int i = 0; i < kOuterCrowns; ++i) {
    const int next = (i + 1) % kOuterCrowns;
    const auto step = static_cast<float>(i);
    const float height = random.uniform(8.3F, 9.8F);
    const CanopyCrown crown = canopy_crown_at(canopy_point(step + 0.5F, 7, height, random), random);
    const std::uint32_t notch = crown.add_cap(
        mesh, std::array{notches[i], canopy_point(step + 0.28F, 10.5F, height - 1.9F, random),
                         canopy_point(step + 0.72F, 10.5F, height - 1.9F, random), notches[next],
                         valleys[next], valleys[i]});
    const std::uint32_t left = crown.add_point(mesh, under(notches[i]));
    const std::uint32_t right = crown.add_point(mesh, under(notches[next]));
    mesh.add_quad(left, right, notch + 1, notch);
    mesh.add_quad(right, notch + 3, notch + 2, notch + 1);
  }
  return {mesh};
}

std::vector<Mesh> make_conifer_canopy(Random random) {
  constexpr int kSpires = 11;
  constexpr int kSides = 5;
  Mesh mesh;
  for (int i = 0; i < kSpires; ++i) {
    const Conifer tree = i % 4 == 1 ? fir_species() : spruce_species();
    const glm::vec3 way =
        heading_vector(kGoldenAngle * static_cast<float>(i) + random.uniform(-0.2F, 0.2F));
    const glm::vec3 foot = way * 8.4F * std::sqrt(index_share(2 * i + 1, 2 * kSpires));
    const float height = tree.height * random.uniform(0.75F, 1.1F);
    const float shade = random.uniform(0.88F, 1.1F);
    const std::uint32_t tip =
        mesh.add_vertex(foot + kUp * height, kUp, tree.needles(0.9F, height, shade));
    for (int side = 0; side < kSides; ++side) {
      const glm::vec3 out =
          heading_vector(static_cast<float>(i) + kTurn * index_share(side, kSides));
      mesh.add_vertex(foot + out * 4.9F + kUp * kCanopyHem, out + kUp * 0.4F,
                      tree.needles(0, 4, 0.8F * shade));
      mesh.add_triangle(tip, tip + 1 + side, tip + 1 + (side + 1) % kSides);
    }
  }
  return {mesh};
}

}  // namespace inglewold
