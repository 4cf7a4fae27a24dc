#include "art/undergrowth.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

/// A leaf folded along its rib, lit as a part of the crown.
void add_sapling_leaf(Mesh& mesh, const glm::vec3& stalk, const glm::vec3& way, float length,
                      Random& random) {
  const Paint leaf{.colour = glm::mix(rgb(0x477f45), rgb(0x8fb85a), random.uniform(0.0F, 1.0F)),
                   .sway = 0.3F,
                   .dye = 1};
  const glm::vec3 side = across(way).right * length * 0.32F;
  const glm::vec3 middle = stalk + way * length * 0.5F + kUp * length * 0.15F;
  const glm::vec3 normal = kUp + way * 0.5F;
  const std::uint32_t first = mesh.add_vertex(stalk, normal, leaf.shaded(0.75F));
  mesh.add_vertex(stalk + way * length, normal, leaf);
  for (const glm::vec3& edge : {middle - side, middle + side}) {
    add_two_sided(mesh, first, first + 1, mesh.add_vertex(edge, normal, leaf));
  }
}

Mesh sapling(Random random, int leaves, float leaf_length) {
  constexpr float kHeight = 0.9F;
  Mesh mesh;
  const glm::vec3 top = kUp * kHeight + scatter_flat(random, 0.08F);
  const Paint bark{rgb(palette::kBark)};
  add_tube(mesh,
           std::array<TubeRing, 2>{
               {{-kUp * 0.3F, 0.04F, bark}, {top, 0.015F, {.colour = bark.colour, .sway = 0.3F}}}},
           4);
  for (int i = 0; i < leaves; ++i) {
    const glm::vec3 way = spiral_direction(i, leaves * 3 / 2) + jitter(random, 0.15F);
    const glm::vec3 stalk = top * (0.68F + 0.34F * way.y) + way * glm::vec3(0.06F, 0, 0.06F);
    add_sapling_leaf(mesh, stalk, glm::normalize(way * glm::vec3(1, 0.5F, 1)), leaf_length, random);
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_sapling(Random random) {
  return {sapling(random, 20, 0.3F), sapling(random, 6, 0.42F)};
}

}  // namespace inglewold
