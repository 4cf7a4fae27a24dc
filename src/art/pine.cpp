#include "art/pine.hpp"

#include "art/solid_crown.hpp"
#include "art/tree_crown.hpp"
#include "art/tree_wood.hpp"

namespace inglewold {
namespace {

/// What is left of the boughs that the crown has shaded out.
void grow_dead_stubs(TreeForm& form, Random& random) {
  constexpr int kStubs = 5;
  constexpr float kStubOverTrunk = 0.2F;
  for (int i = 0; i < kStubs; ++i) {
    WoodKnot fork = knot_along(form.trunk, 0.3F + 0.28F * index_share(i, kStubs));
    fork.radius *= kStubOverTrunk;
    const glm::vec3 way =
        heading_vector(kGoldenAngle * static_cast<float>(i)) + jitter(random, 0.25F);
    const glm::vec3 end = fork.centre + way * random.uniform(0.6F, 1.15F);
    form.twigs.push_back(grow_branch(form.species, fork, end, 3, random));
  }
}

/// A low cone with no underside, which is all that shows of a clump from far away.
void add_parasol(Mesh& mesh, const TreeForm& form, const CrownLobe& lobe, int sides,
                 Random& random) {
  const auto add = [&](const glm::vec3& place, float lightness) {
    const SurfacePoint look = foliage_at(form, lobe, lobe.at(place), lightness);
    return mesh.add_vertex(look.position, look.normal + kUp * 0.4F, look.paint);
  };
  const std::uint32_t top = add(kUp * 1.3F, -0.05F);
  const float turn = random.uniform(0.0F, kTurn);
  for (int side = 0; side < sides; ++side) {
    const glm::vec3 out = heading_vector(turn + kTurn * index_share(side, sides)) * 1.25F;
    add(out - kUp * random.uniform(0.2F, 0.9F), 0.1F);
    mesh.add_triangle(top, top + 1 + side, top + 1 + (side + 1) % sides);
  }
}

Mesh pine_of_parasols(const TreeForm& form, Random random) {
  Mesh mesh = wood_of(form, {.trunk = {3, 1}});
  for (const CrownLobe& lobe : form.lobes) {
    add_parasol(mesh, form, lobe, 6, random);
  }
  return mesh;
}

/// A spike of a trunk under two parasols.
Mesh farthest_pine(const TreeForm& form, Random random) {
  const Species& species = form.species;
  const glm::vec3 top = form.lobes.front().centre;
  Mesh mesh;
  const std::uint32_t tip = mesh.add_vertex(top, kUp, {species.upper_bark.value_or(species.bark)});
  for (std::uint32_t side = 0; side < 3; ++side) {
    const glm::vec3 out = heading_vector(kTurn * static_cast<float>(side) / 3);
    mesh.add_vertex(out * species.trunk_radius * 1.7F - kUp * 0.7F, out, {species.bark});
    mesh.add_triangle(tip, tip + 1 + side, tip + 1 + (side + 1) % 3);
  }
  add_parasol(mesh, form, {.centre = form.middle - kUp * 0.6F, .radii = {2.8F, 1.5F, 2.8F}}, 4,
              random);
  add_parasol(mesh, form, {.centre = glm::mix(top, form.middle, 0.3F), .radii = {2.4F, 1.2F, 2.4F}},
              3, random);
  return mesh;
}

}  // namespace

std::vector<Mesh> make_pine(Random random) {
  TreeForm form = grow_tree_form(pine_species(), random);
  grow_dead_stubs(form, random);
  const TreeForm solid = with_solid_lobes(form);
  std::vector<Mesh> levels{
      wood_of(form, {.trunk = {20, 24}, .boughs = {6, 8}, .twigs = {3, 2}, .textured = true}),
      wood_of(form, {.trunk = {8, 10}, .boughs = {4, 3}, .textured = true}),
      wood_of(form, {.trunk = {6, 8}, .boughs = {3, 2}}),
      wood_of(form, {.trunk = {4, 4}, .boughs = {3, 1}, .most_boughs = 5}),
      pine_of_parasols(solid, random),
      farthest_pine(form, random)};
  add_crown_of_sprays(levels[0], form, random);
  add_crown_of_masses(levels[1], form, 32, 1.6F, random);
  add_solid_lobes(levels[2], solid, 1, 0.95F, random);
  add_leaf_dabs(levels[2], solid, {.per_lobe = 64, .size = 0.25F, .most_triangles = 802}, random);
  add_far_lobes(levels[3], solid, 5, 1, random);
  add_leaf_dabs(levels[3], solid, {.per_lobe = 12, .size = 0.38F, .most_triangles = 208}, random);
  return levels;
}

}  // namespace inglewold
