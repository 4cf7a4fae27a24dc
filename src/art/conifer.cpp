#include "art/conifer.hpp"

#include "art/shapes.hpp"

namespace inglewold {
namespace {

constexpr float kSpruceHeight = 11;
constexpr float kLowestWhorl = 2.6F;
constexpr float kWidestReach = 2.5F;
constexpr float kDroopPerReach = 0.55F;

/// A ring of boughs.
struct Whorl {
  float height;
  float reach;
};

Whorl whorl_at(float share) {
  return {glm::mix(kLowestWhorl, kSpruceHeight, share), glm::mix(kWidestReach, 0.3F, share)};
}

float share_of(int index, int count) {
  return static_cast<float>(index) / static_cast<float>(count);
}

/// `outward` runs from 0 at the trunk to 1 at the pale new growth.
Paint needles(float outward, float height, float shade = 1) {
  return {.colour = glm::mix(rgb(palette::kPine), rgb(0x6b9a60), outward * outward) * shade,
          .openness = 0.6F + 0.4F * outward,
          .sway = 0.7F * height / kSpruceHeight,
          .dye = 1};
}

void add_spruce_trunk(Mesh& mesh, int sides) {
  const Paint bark{.colour = rgb(0x654a3a), .openness = 0.65F};
  add_tube(mesh,
           std::array<TubeRing, 3>{
               {{-kUp * 0.7F, 0.6F, bark}, {kUp * 0.5F, 0.28F, bark}, {kUp * 4.0F, 0.2F, bark}}},
           sides);
}

/// A cone with a ragged hem, which stands for a whole whorl.
void add_skirt(Mesh& mesh, Whorl whorl, float rise, int points, bool underside, Random& random) {
  const float top = std::min(kSpruceHeight + 0.6F, whorl.height + rise);
  const std::uint32_t apex = mesh.add_vertex(kUp * top, kUp, needles(0.15F, top));
  const std::uint32_t hollow =
      mesh.add_vertex(kUp * whorl.height, -kUp, needles(0, whorl.height, 0.8F));
  const float turn = random.uniform(0.0F, kTurn);
  for (int i = 0; i < points; ++i) {
    const float outward = (points > 6 && i % 2 == 1 ? 0.58F : 1) * random.uniform(0.85F, 1.08F);
    const glm::vec3 way = heading_vector(turn + kTurn * share_of(i, points));
    const float reach = whorl.reach * outward;
    mesh.add_vertex(way * reach + kUp * (whorl.height - kDroopPerReach * reach), way + kUp * 0.7F,
                    needles(outward * 0.88F, whorl.height));
    const std::uint32_t here = hollow + 1 + i;
    const std::uint32_t next = hollow + 1 + (i + 1) % points;
    mesh.add_triangle(apex, here, next);
    if (underside) {
      mesh.add_triangle(hollow, next, here);
    }
  }
}

/// A drooping spine with sprays hanging off both sides, like a fern frond.
void add_bough(Mesh& mesh, Whorl whorl, float heading, Random& random) {
  constexpr int kSprays = 3;
  const glm::vec3 way = heading_vector(heading);
  const glm::vec3 side = glm::cross(kUp, way);
  const float reach = whorl.reach * random.uniform(0.85F, 1.15F);
  const float shade = random.uniform(0.88F, 1.12F);
  const auto add = [&](float outward, float sideways) {
    const float drop =
        kDroopPerReach * outward * (1.7F - 0.7F * outward) + 0.55F * std::abs(sideways);
    const glm::vec3 point =
        (way * outward + side * sideways) * reach + kUp * (whorl.height + 0.3F - drop * reach);
    return mesh.add_vertex(
        point, way + side * sideways * 2.0F + kUp * 0.8F,
        needles(std::min(1.0F, outward + std::abs(sideways) / 2), whorl.height, shade));
  };
  for (int spray = 0; spray < kSprays; ++spray) {
    const float from = 0.8F * share_of(spray, kSprays);
    const float width = 0.34F - 0.2F * from;
    const std::uint32_t root = add(from, 0);
    const std::uint32_t left = add(from + 0.36F, -width);
    const std::uint32_t tip = add(from + (spray + 1 == kSprays ? 0.55F : 0.4F), 0);
    const std::uint32_t right = add(from + 0.36F, width);
    mesh.add_quad(root, left, tip, right);
  }
}

Mesh spruce_of_boughs(Random random) {
  constexpr int kWhorls = 13;
  Mesh mesh;
  add_spruce_trunk(mesh, 7);
  for (int i = 0; i < kWhorls; ++i) {
    const Whorl whorl = whorl_at(share_of(i, kWhorls));
    add_skirt(mesh, {whorl.height, whorl.reach * 0.68F}, 1.3F, 8, true, random);
    const int boughs = 9 - i / 3;
    const float turn = random.uniform(0.0F, kTurn);
    for (int bough = 0; bough < boughs; ++bough) {
      add_bough(mesh, whorl, turn + kTurn * share_of(bough, boughs), random);
    }
  }
  return mesh;
}

Mesh spruce_of_skirts(Random random, int skirts, int points, int trunk_sides) {
  Mesh mesh;
  if (trunk_sides > 0) {
    add_spruce_trunk(mesh, trunk_sides);
  }
  const float spacing = (kSpruceHeight - kLowestWhorl) / static_cast<float>(skirts);
  for (int i = 0; i < skirts; ++i) {
    add_skirt(mesh, whorl_at(share_of(i, skirts)), spacing * 1.6F, points, i < skirts / 3, random);
  }
  return mesh;
}

}  // namespace

std::vector<Mesh> make_spruce(Random random) {
  return {spruce_of_boughs(random), spruce_of_skirts(random, 9, 16, 4),
          spruce_of_skirts(random, 5, 10, 0), spruce_of_skirts(random, 2, 5, 0)};
}

}  // namespace inglewold
