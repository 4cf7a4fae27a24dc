#include "art/nettles.hpp"

#include "art/plant_parts.hpp"

namespace inglewold {
namespace {

struct NettleStem {
  glm::vec3 root;
  glm::vec3 tip;
  float turn = 0;

  /// Tiers of leaves crowd towards the tip.
  [[nodiscard]] glm::vec3 tier_at(float share) const {
    return glm::mix(root, tip, 0.3F + 0.7F * share * (1.35F - 0.35F * share));
  }
  /// A dark, bluish green that only the young tips lighten.
  [[nodiscard]] SurfacePoint look_at(const glm::vec3& point) const {
    const float risen = std::max(0.0F, point.y / tip.y);
    const glm::vec3 out = (point - glm::mix(root, tip, risen)) * 3.0F;
    return {point,
            kUp + out,
            {.colour = glm::mix(rgb(0x35603f), rgb(0x679a50), risen * risen),
             .openness = 0.7F + 0.3F * risen,
             .sway = 0.45F * point.y,
             .dye = 1}};
  }
};

std::vector<NettleStem> grow_nettles(int count, Random random) {
  std::vector<NettleStem> stems;
  stems.reserve(count);
  for (int i = 0; i < count; ++i) {
    const glm::vec3 place = place_in_clump(i, count, random);
    const float height = random.uniform(0.8F, 1.05F) - 0.38F * index_share(i, count);
    stems.push_back(
        {place * 0.28F - kUp * 0.05F, place * 0.44F + kUp * height, random.uniform(0.0F, kTurn)});
  }
  return stems;
}

Mesh nettles_of_cards(int stems, int tiers, float size, Random random) {
  Mesh mesh;
  for (const NettleStem& stem : grow_nettles(stems, random)) {
    const auto look_at = [&](const glm::vec3& point) { return stem.look_at(point); };
    add_spirelet(mesh, stem.root, stem.tip, 0.014F, look_at);
    for (int tier = 0; tier < tiers; ++tier) {
      const float share = index_share(tier, tiers - 1);
      const float radius = size * (1 - 0.58F * share * share);
      const glm::vec3 way = heading_vector(stem.turn + 1.2F * static_cast<float>(tier));
      add_dished_card(mesh, Motif::kNettle,
                      Card::facing(stem.tier_at(share), kUp + jitter(random, 0.2F), way, radius, 0),
                      -kUp * radius * (0.95F - 0.4F * share), look_at);
    }
  }
  return mesh;
}

/// Leaves are in opposite pairs, each at right angles to the last.
Mesh plain_nettles(int stems, int pairs, float size, Random random) {
  Mesh mesh;
  for (const NettleStem& stem : grow_nettles(stems, random)) {
    const auto look_at = [&](const glm::vec3& point) { return stem.look_at(point); };
    add_spirelet(mesh, stem.root, stem.tip, 0.1F * size, look_at);
    for (int leaf = 0; leaf < 2 * pairs; ++leaf) {
      const int pair = leaf / 2;
      const float share = index_share(pair + 1, pairs);
      const float length = size * (1.15F - 0.5F * share);
      const glm::vec3 way = heading_vector(stem.turn + kPi * index_share(2 * leaf + pair, 2));
      add_strap_leaf(mesh, {stem.tier_at(share), way, length, 1.35F, 1.2F}, 1, 0.6F * length,
                     look_at);
    }
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_nettles(Random random) {
  return {nettles_of_cards(8, 5, 0.16F, random), nettles_of_cards(5, 3, 0.22F, random),
          plain_nettles(5, 4, 0.27F, random), plain_nettles(3, 2, 0.44F, random)};
}

}  // namespace inglewold
