#include "art/saplings.hpp"

#include "art/cards.hpp"
#include "art/conifer_crown.hpp"

namespace inglewold {
namespace {

constexpr float kWhipHeight = 1.2F;

struct WhipShoot {
  glm::vec3 from;
  glm::vec3 to;
};

/// One bowed stem, and side shoots that shorten towards the leader, which is the last of them.
struct Whip {
  glm::vec3 lean;
  std::vector<WhipShoot> shoots;

  [[nodiscard]] glm::vec3 stem_at(float along) const {
    return kUp * (0.8F * kWhipHeight * along) + lean * std::sin(2.4F * along);
  }
};

Whip grow_whip(Random& random) {
  constexpr int kSideShoots = 7;
  const float turn = random.uniform(0.0F, kTurn);
  Whip whip{.lean = heading_vector(turn) * 0.07F};
  for (int i = 0; i < kSideShoots; ++i) {
    const float share = index_share(i, kSideShoots);
    const glm::vec3 from = whip.stem_at(0.36F + 0.66F * share);
    const glm::vec3 way = heading_vector(turn + kGoldenAngle * static_cast<float>(i)) + kUp * 0.8F;
    whip.shoots.push_back(
        {from, from + way * (0.3F - 0.15F * share) * random.uniform(0.8F, 1.15F)});
  }
  whip.shoots.push_back({whip.stem_at(1), whip.stem_at(1.17F)});
  return whip;
}

float whip_sway_at(const glm::vec3& point) {
  return 0.32F * point.y / kWhipHeight;
}

TubeRing whip_ring(const glm::vec3& point, float radius) {
  const float young = glm::clamp(point.y / kWhipHeight, 0.0F, 1.0F);
  return {point,
          radius,
          {.colour = glm::mix(rgb(palette::kBark), rgb(0x9a7a58), young),
           .openness = 0.8F + 0.2F * young,
           .sway = whip_sway_at(point)}};
}

Mesh whip_stem(const Whip& whip, int sides, int lengths, float radius) {
  std::vector<TubeRing> rings{whip_ring(-kUp * 0.2F, radius)};
  for (int i = 1; i <= lengths; ++i) {
    const float along = index_share(i, lengths);
    rings.push_back(whip_ring(whip.stem_at(along), radius * (1 - 0.65F * along)));
  }
  Mesh mesh;
  add_tube(mesh, rings, sides);
  return mesh;
}

void add_whip_shoots(Mesh& mesh, const Whip& whip) {
  for (const WhipShoot& shoot : whip.shoots) {
    add_tube(mesh, std::array{whip_ring(shoot.from, 0.01F), whip_ring(shoot.to, 0.004F)}, 3);
  }
}

SurfacePoint whip_leaf_at(const glm::vec3& point) {
  const glm::vec3 outward = point * glm::vec3(3, 0, 3);
  const float light = std::min(1.0F, 0.55F * point.y / kWhipHeight + 0.3F * glm::length(outward));
  return {point,
          outward + kUp,
          {.colour = glm::mix(rgb(0x447442), rgb(0xa4c260), light),
           .openness = 0.75F + 0.25F * light,
           .sway = whip_sway_at(point),
           .dye = 1}};
}

Mesh whip_of_cards(const Whip& whip, Random random) {
  Mesh mesh = whip_stem(whip, 5, 4, 0.026F);
  add_whip_shoots(mesh, whip);
  for (const WhipShoot& shoot : whip.shoots) {
    const glm::vec3 way = glm::normalize(shoot.to - shoot.from);
    for (const float along : {0.55F, 0.8F, 1.0F}) {
      const glm::vec3 face = glm::cross(way, jitter(random, 1)) + kUp * 0.35F;
      add_card(mesh, Motif::kBeechSpray,
               Card::facing(glm::mix(shoot.from, shoot.to, along), face, way, 0.2F, 0.2F),
               whip_leaf_at);
    }
  }
  return mesh;
}

/// Leaves that spread from the end of every shoot, each a triangle that is seen from both sides.
void add_whip_leaves(Mesh& mesh, const Whip& whip, int per_shoot, float length, Random random) {
  for (const WhipShoot& shoot : whip.shoots) {
    const glm::vec3 outward = glm::normalize(shoot.to - shoot.from);
    for (int i = 0; i < per_shoot; ++i) {
      const glm::vec3 stalk =
          glm::mix(shoot.from, shoot.to, 0.25F + 0.8F * index_share(i, per_shoot));
      const glm::vec3 growth = outward * 0.7F + jitter(random, 0.6F);
      const Card leaf = Card::facing(stalk, jitter(random, 1), growth, length, 0);
      add_two_sided_triangle(
          mesh, {whip_leaf_at(stalk - leaf.aside * 0.36F), whip_leaf_at(stalk + leaf.aside * 0.36F),
                 whip_leaf_at(stalk + leaf.along)});
    }
  }
}

void add_shoot_slivers(Mesh& mesh, const Whip& whip, float width) {
  const auto corner = [](const glm::vec3& point) {
    return SurfacePoint{point, kUp, whip_ring(point, 0).paint};
  };
  for (const WhipShoot& shoot : whip.shoots) {
    const glm::vec3 side = across(shoot.to - shoot.from).up * width;
    add_two_sided_triangle(
        mesh, {corner(shoot.from - side), corner(shoot.from + side), corner(shoot.to)});
  }
}

Mesh young_conifer_stem(const Conifer& tree) {
  Mesh mesh;
  add_tube(mesh,
           std::array{whip_ring(-kUp * 0.2F, 0.03F), whip_ring(kUp * tree.height * 0.85F, 0.008F)},
           3);
  return mesh;
}

}  // namespace

std::vector<Mesh> make_whip(Random random) {
  const Whip whip = grow_whip(random);
  std::vector<Mesh> levels{whip_of_cards(whip, random), whip_stem(whip, 3, 2, 0.028F),
                           whip_stem(whip, 3, 1, 0.035F)};
  add_whip_leaves(levels[1], whip, 5, 0.21F, random);
  add_whip_leaves(levels[2], whip, 1, 0.38F, random);
  return levels;
}

std::vector<Mesh> make_bare_whip(Random random) {
  const Whip whip = grow_whip(random);
  std::vector<Mesh> levels{whip_stem(whip, 5, 4, 0.026F), whip_stem(whip, 3, 1, 0.035F)};
  add_whip_shoots(levels[0], whip);
  add_shoot_slivers(levels[1], whip, 0.02F);
  return levels;
}

std::vector<Mesh> make_young_conifer(Random random) {
  const Conifer tree{.height = random.uniform(1.1F, 1.25F),
                     .lowest_whorl = 0.28F,
                     .widest_reach = 0.5F,
                     .narrowest_reach = 0.17F,
                     .droop = 0.25F,
                     .hang = 0.7F,
                     .old_needles = rgb(0x37604a),
                     .new_needles = rgb(0x76a662)};
  std::vector<Mesh> levels{young_conifer_stem(tree), young_conifer_stem(tree), {}};
  for (const ConiferBough& bough : grow_whorls(tree, 6, 7, random)) {
    add_bough_card(levels[0], bough, 1, 0.85F, 0.7F);
  }
  add_leader(levels[0], tree);
  add_skirts(levels[0], tree, {.count = 4, .points = 4, .share_of_reach = 0.3F}, random);
  add_skirts(levels[1], tree, {.count = 5, .points = 12}, random);
  add_skirts(levels[2], tree, {.count = 3, .points = 5}, random);
  return levels;
}

}  // namespace inglewold
