#include "art/conifer_crown.hpp"

#include "art/cards.hpp"

namespace inglewold {
namespace {

Whorl whorl_at(const Conifer& tree, float share) {
  const float cone = share * (0.8F + 0.2F * share);
  const float narrowing = glm::mix(cone, share * share * share * share, tree.bluntness);
  return {glm::mix(tree.lowest_whorl, tree.height - tree.narrowest_reach, share),
          glm::mix(tree.widest_reach, tree.narrowest_reach, narrowing),
          glm::mix(tree.droop, -0.2F, share * share * share)};
}

void add_skirt(Mesh& mesh, const Conifer& tree, Whorl whorl, float top, int points, bool underside,
               Random& random) {
  const std::uint32_t apex = mesh.add_vertex(kUp * top, kUp, tree.needles(0.15F, top));
  const std::uint32_t hollow =
      mesh.add_vertex(kUp * whorl.height, -kUp, tree.needles(0, whorl.height, 0.8F));
  const float turn = random.uniform(0.0F, kTurn);
  const float notch = glm::mix(0.74F, 0.58F, tree.hang);
  for (int i = 0; i < points; ++i) {
    const float outward = (points > 7 && i % 2 == 1 ? notch : 1) * random.uniform(0.82F, 1.04F);
    const glm::vec3 way = heading_vector(turn + kTurn * index_share(i, points));
    const float reach = whorl.reach * outward;
    mesh.add_vertex(way * reach + kUp * (whorl.height - tree.droop * reach), way + kUp * 0.7F,
                    tree.needles(outward * 0.9F, whorl.height));
    const std::uint32_t here = hollow + 1 + i;
    const std::uint32_t next = hollow + 1 + (i + 1) % points;
    mesh.add_triangle(apex, here, next);
    if (underside) {
      mesh.add_triangle(hollow, next, here);
    }
  }
}

}  // namespace

Paint Conifer::needles(float outward, float y, float shade) const {
  return {.colour = glm::mix(old_needles, new_needles, outward * outward) * shade,
          .openness = 0.55F + 0.45F * outward,
          .sway = std::min(0.7F, 0.3F * height) * y / height,
          .dye = 1};
}

Conifer spruce_species() {
  return {.height = 11.4F,
          .lowest_whorl = 2.6F,
          .widest_reach = 2.7F,
          .narrowest_reach = 0.38F,
          .droop = 0.55F,
          .hang = 1,
          .whorls = 18,
          .boughs_per_whorl = 10,
          .old_needles = rgb(palette::kPine),
          .new_needles = rgb(0x62925a),
          .trunk_radius = 0.27F,
          .bark = rgb(0x6e5240)};
}

Conifer fir_species() {
  return {.height = 12.2F,
          .lowest_whorl = 1.9F,
          .widest_reach = 2.1F,
          .narrowest_reach = 0.52F,
          .bluntness = 0.5F,
          .droop = 0.12F,
          .hang = 0.3F,
          .whorls = 15,
          .boughs_per_whorl = 13,
          .motif = Motif::kFirBough,
          .old_needles = rgb(0x33594f),
          .new_needles = rgb(0x5c8e78),
          .trunk_radius = 0.25F,
          .bark_motif = Motif::kSmoothBark,
          .bark = rgb(0x847c72)};
}

SurfacePoint ConiferBough::at(float outward, float aside, float hang) const {
  const glm::vec3 side = glm::cross(kUp, way);
  const float sink = whorl.droop * outward * (1.25F + outward * (0.75F - 1.05F * outward));
  const glm::vec3 offset = way * outward + side * aside - kUp * (sink + hang * std::abs(aside));
  return {kUp * whorl.height + offset * whorl.reach, way + side * aside * 1.6F + kUp * 0.8F,
          tree.needles(std::min(1.0F, outward + std::abs(aside) / 4), whorl.height, shade)};
}

std::vector<ConiferBough> grow_whorls(const Conifer& tree, int whorls, int boughs_at_the_foot,
                                      Random random) {
  const int boughs_at_the_top = static_cast<int>(5 + 2 * tree.bluntness);
  // The tiers of a tree with flat boughs stay distinct.
  const float disorder = glm::mix(0.3F, 1.0F, tree.hang);
  std::vector<ConiferBough> boughs;
  for (int i = 0; i < whorls; ++i) {
    // Whorls crowd towards the top, where their boughs are short.
    const float evenly = index_share(i, whorls - 1);
    const Whorl whorl =
        whorl_at(tree, evenly * (1 + (0.3F - 0.35F * tree.bluntness) * (1 - evenly)));
    const int count =
        boughs_at_the_foot - (boughs_at_the_foot - boughs_at_the_top) * i / (whorls - 1);
    const float turn = random.uniform(0.0F, kTurn);
    for (int bough = 0; bough < count; ++bough) {
      boughs.push_back(
          {tree,
           {whorl.height + random.uniform(-0.07F, 0.07F) * whorl.reach * disorder,
            whorl.reach * random.uniform(0.8F, 1.14F), whorl.droop + random.uniform(-0.08F, 0.08F)},
           heading_vector(turn + kTurn * index_share(bough, count) + random.uniform(-0.2F, 0.2F)),
           random.uniform(0.88F, 1.12F)});
    }
  }
  return boughs;
}

void add_bough_card(Mesh& mesh, const ConiferBough& bough, int segments, float width, float hang) {
  add_sheet(mesh, bough.tree.motif, {2, segments}, [&](glm::vec2 share) {
    return bough.at(1.08F * share.y, (share.x - 0.5F) * width, hang);
  });
}

void add_leader(Mesh& mesh, const Conifer& tree) {
  const float size = tree.narrowest_reach;
  const float length = size * 1.7F * (1 - tree.bluntness);
  for (const float heading : {0.0F, kPi / 2}) {
    add_card(
        mesh, tree.motif,
        {kUp * (tree.height - 0.8F * size), heading_vector(heading) * 0.66F * size, kUp * length},
        [&](const glm::vec3& point) {
          return SurfacePoint{point, kUp, tree.needles(0.8F, point.y)};
        });
  }
}

void add_solid_bough(Mesh& mesh, const ConiferBough& bough, int sprays) {
  const auto add = [&](float outward, float aside) {
    return add_surface_point(mesh,
                             bough.at(outward, aside, glm::mix(0.6F, 0.95F, bough.tree.hang)));
  };
  const float step = 0.8F / static_cast<float>(sprays);
  for (int spray = 0; spray < sprays; ++spray) {
    const float from = step * static_cast<float>(spray);
    const float width = 0.32F - 0.28F * from;
    const std::uint32_t root = add(from, 0);
    const std::uint32_t left = add(from + step + 0.09F, -width);
    const std::uint32_t tip = add(from + step + (spray + 1 == sprays ? 0.25F : 0.15F), 0);
    const std::uint32_t right = add(from + step + 0.09F, width);
    mesh.add_quad(root, left, tip, right);
  }
}

void add_skirts(Mesh& mesh, const Conifer& tree, const Skirts& skirts, Random random) {
  const float spacing = (tree.height - tree.lowest_whorl) / static_cast<float>(skirts.count);
  for (int i = 0; i < skirts.count; ++i) {
    Whorl whorl = whorl_at(tree, index_share(i, skirts.count));
    whorl.reach *= skirts.share_of_reach;
    const float top =
        std::min(tree.height * (1.02F - 0.05F * tree.bluntness), whorl.height + spacing * 1.6F);
    add_skirt(mesh, tree, whorl, top, skirts.points, i < skirts.undersides, random);
  }
}

}  // namespace inglewold
