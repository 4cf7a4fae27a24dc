#include "art/conifer.hpp"

#include "art/cards.hpp"
#include "art/conifer_crown.hpp"
#include "art/tree_wood.hpp"

namespace inglewold {
namespace {

Mesh conifer_trunk(const Conifer& tree, float share_of_height, const WoodDetail& detail) {
  const float height = tree.height * share_of_height;
  return wood_of({.species = {.crown_height = tree.height / 2,
                              .trunk_radius = tree.trunk_radius,
                              .root_flare = 1,
                              .bark_motif = tree.bark_motif,
                              .bark = tree.bark,
                              .twig = tree.bark},
                  .trunk = {{{}, tree.trunk_radius},
                            {kUp * height, tree.trunk_radius * (1.02F - share_of_height), height}}},
                 detail);
}

/// Skirts inside the boughs keep the sky from showing through the middle of the tree.
void add_conifer_heart(Mesh& mesh, const Conifer& tree, float share_of_reach, Random random) {
  const std::size_t first = mesh.vertices.size();
  add_skirts(mesh, tree, {.count = 12, .points = 8, .share_of_reach = share_of_reach}, random);
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    const float shade = glm::mix(1 - 0.2F * tree.hang, 1.0F,
                                 glm::smoothstep(tree.height / 2, tree.height, vertex.position.y));
    vertex.colour_and_openness = glm::vec4(vertex.colour_and_openness) * shade;
  }
}

/// The shoots that hang under an old bough like a curtain.
void add_hanging_shoots(Mesh& mesh, const ConiferBough& bough, Random& random) {
  for (const float outward : {0.42F, 0.66F}) {
    const float radius = bough.whorl.reach * random.uniform(0.15F, 0.21F);
    const SurfacePoint hook = bough.at(outward, random.uniform(-0.1F, 0.1F), 0);
    const glm::vec3 growth = bough.way * 0.45F - kUp;
    const glm::vec3 face = heading_vector(random.uniform(0.0F, kTurn));
    add_card(mesh, bough.tree.motif,
             Card::facing(hook.position + growth * radius * 0.8F, face, growth, radius, 0.2F),
             [&](const glm::vec3& point) {
               return SurfacePoint{point, bough.way + kUp * 0.3F, hook.paint.occluded(0.9F)};
             });
  }
}

/// A shorter bough that rises over a level one, so that a tier has depth from the side.
ConiferBough bough_above(ConiferBough bough) {
  bough.whorl = {bough.whorl.height + 0.42F, bough.whorl.reach * 0.74F, bough.whorl.droop + 0.2F};
  bough.way = glm::normalize(bough.way + glm::cross(kUp, bough.way) * 0.28F);
  return bough;
}

Mesh conifer_of_fine_cards(const Conifer& tree, Random random) {
  Mesh mesh = conifer_trunk(tree, 0.97F, {.trunk = {20, 14}, .textured = true});
  for (const ConiferBough& bough : grow_whorls(tree, tree.whorls, tree.boughs_per_whorl, random)) {
    if (tree.droops()) {
      add_bough_card(mesh, bough, 4, 0.72F, 0.4F);
      add_bough_card(mesh, bough, 3, 0.4F, 1.9F);
      add_hanging_shoots(mesh, bough, random);
    } else {
      add_bough_card(mesh, bough, 3, 0.8F, 0.15F);
      add_bough_card(mesh, bough, 2, 0.62F, 0.7F);
      add_bough_card(mesh, bough_above(bough), 2, 0.85F, 0.4F);
    }
  }
  add_conifer_heart(mesh, tree, 0.26F - 0.12F * tree.bluntness, random);
  add_leader(mesh, tree);
  return mesh;
}

Mesh conifer_of_coarse_cards(const Conifer& tree, Random random) {
  Mesh mesh = conifer_trunk(tree, 0.5F, {.trunk = {5, 3}, .trunk_share = 0.7F, .textured = true});
  for (const ConiferBough& bough : grow_whorls(tree, 15, tree.droops() ? 8 : 7, random)) {
    add_bough_card(mesh, bough, 2, 0.95F + 0.35F * tree.bluntness,
                   glm::mix(0.4F, 1.05F, tree.hang));
  }
  add_conifer_heart(mesh, tree, 0.66F - 0.3F * tree.bluntness, random);
  add_leader(mesh, tree);
  return mesh;
}

Mesh conifer_of_solid_boughs(const Conifer& tree, Random random) {
  Mesh mesh = conifer_trunk(tree, 0.35F, {.trunk = {7, 3}});
  const bool drooping = tree.droops();
  for (const ConiferBough& bough :
       grow_whorls(tree, drooping ? 13 : 15, drooping ? 9 : 11, random)) {
    add_solid_bough(mesh, bough, drooping ? 3 : 2);
  }
  add_skirts(mesh, tree,
             {.count = drooping ? 12 : 15,
              .points = drooping ? 10 : 8,
              .undersides = drooping ? 7 : 12,
              .share_of_reach = 0.66F},
             random);
  return mesh;
}

Mesh conifer_of_skirts(const Conifer& tree, const Skirts& skirts, int trunk_sides, Random random) {
  Mesh mesh = conifer_trunk(tree, 0.35F, {.trunk = {trunk_sides, 2}});
  add_skirts(mesh, tree, skirts, random);
  return mesh;
}

/// `distant` gives the skirts of the last three levels.
std::vector<Mesh> make_conifer(Conifer tree, const std::array<Skirts, 3>& distant, Random random) {
  tree.height *= random.uniform(0.9F, 1.1F);
  tree.widest_reach *= random.uniform(0.92F, 1.08F);
  return {conifer_of_fine_cards(tree, random),
          conifer_of_coarse_cards(tree, random),
          conifer_of_solid_boughs(tree, random),
          conifer_of_skirts(tree, distant[0], 4, random),
          conifer_of_skirts(tree, distant[1], 0, random),
          conifer_of_skirts(tree, distant[2], 0, random)};
}

}  // namespace

std::vector<Mesh> make_spruce(Random random) {
  return make_conifer(spruce_species(), {{{9, 16, 3}, {5, 10, 1}, {2, 5, 0}}}, random);
}

std::vector<Mesh> make_fir(Random random) {
  return make_conifer(fir_species(), {{{13, 12, 3}, {9, 6, 1}, {3, 3, 0, 1.25F}}}, random);
}

}  // namespace inglewold
