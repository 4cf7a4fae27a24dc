#include "art/mesh.hpp"
#include "art/motifs.hpp"

namespace inglewold {
namespace {

/// A line that leaves its root upright and leans more and more.
struct ArchingStem {
  glm::vec2 root;
  float height = 0;
  float lean = 0;

  [[nodiscard]] glm::vec2 at(float along) const {
    return root +
           glm::vec2(lean * along * (0.3F + 0.7F * along), height * along * (1.25F - along / 4));
  }
};

void paint_stem(Brush& brush, const ArchingStem& stem, float width, const Colour& tone) {
  constexpr int kSegments = 8;
  for (int i = 0; i < kSegments; ++i) {
    const glm::vec2 along(index_share(i, kSegments), index_share(i + 1, kSegments));
    brush.stroke(stem.at(along.x), stem.at(along.y), width * (1.05F - along * along), tone);
  }
}

void paint_petals(Brush& brush, Random& random, glm::vec2 heart, float length, int petals,
                  const LeafShape& shape) {
  for (int i = 0; i < petals; ++i) {
    const float angle = kTurn * (index_share(i, petals) + random.uniform(-0.012F, 0.012F));
    const glm::vec2 tip = heart + motif_way(angle) * length * random.uniform(0.9F, 1.0F);
    brush.leaf(heart, tip, shape, Colour(random.uniform(0.95F, 1.04F)));
  }
}

}  // namespace

void paint_grass(Brush& brush, Random& random) {
  constexpr int kBlades = 34;
  for (int i = 0; i < kBlades; ++i) {
    const float aside = random.uniform(-0.3F, 0.3F);
    const float height = random.uniform(0.42F, 0.97F) * (1 - 3.5F * aside * aside);
    const float lean =
        glm::clamp(0.4F * aside + random.uniform(-0.22F, 0.22F), -0.47F - aside, 0.47F - aside);
    const float lightness = 0.92F + 0.12F * index_share(i, kBlades) + random.uniform(-0.05F, 0.05F);
    paint_stem(brush, {{0.5F + aside, 0.02F}, height, lean}, 0.026F, leaf_tone(lightness));
  }
}

void paint_frond(Brush& brush, Random& random) {
  constexpr int kPairs = 17;
  const LeafShape leaflet(0.16F, 0.25F, 9, 0.5F);
  for (int pair = 0; pair < kPairs; ++pair) {
    const float along = index_share(pair, kPairs);
    const float length = 0.48F * std::min(0.62F + 2 * along, 1.28F * (1.04F - along));
    for (const float side : {-1.0F, 1.0F}) {
      const glm::vec2 stalk(0.5F, 0.16F + 0.79F * along * (1.3F - 0.3F * along) + 0.008F * side);
      const glm::vec2 tip = stalk + motif_way(side * (1.42F - 0.4F * along)) * length;
      brush.leaf(stalk, tip, leaflet, leaf_tone(random.uniform(0.94F, 1.08F)));
    }
  }
  brush.stroke({0.5F, 0.02F}, {0.5F, 0.97F}, {0.024F, 0.012F}, leaf_tone(0.85F));
}

void paint_herb(Brush& brush, Random& random) {
  constexpr int kStems = 7;
  constexpr int kLeavesEach = 6;
  const LeafShape shape(0.42F, 0.5F);
  for (int i = 0; i < kStems; ++i) {
    const float aside = 2 * index_share(i, kStems - 1) - 1;
    const float height = random.uniform(0.6F, 0.8F) * (1 - 0.5F * aside * aside);
    const ArchingStem stem{{0.5F + 0.08F * aside, 0.02F}, height, 0.22F * aside};
    paint_stem(brush, stem, 0.016F, leaf_tone(0.9F));
    for (int leaf = 1; leaf <= kLeavesEach; ++leaf) {
      const glm::vec2 stalk = stem.at(index_share(leaf, kLeavesEach));
      const float angle =
          0.6F * aside + (leaf % 2 == 0 ? 1.0F : -1.0F) * random.uniform(0.3F, 0.9F);
      brush.leaf(stalk, stalk + motif_way(angle) * 0.17F, shape,
                 leaf_tone(random.uniform(0.88F, 1.14F)));
    }
  }
}

void paint_spike(Brush& brush, Random& random) {
  constexpr int kWhorls = 7;
  for (int whorl = kWhorls - 1; whorl >= 0; --whorl) {
    const float along = index_share(whorl, kWhorls);
    const glm::vec2 stalk(0.5F, 0.03F + along * (1.15F - 0.25F * along));
    for (const float angle : {-1.0F, 1.0F, -0.4F, 0.4F}) {
      const glm::vec2 reach = motif_way(angle) * glm::vec2(0.52F - 0.3F * along, 0.11F);
      const float lightness = 0.8F + 0.35F * along + random.uniform(-0.1F, 0.1F);
      brush.stroke(stalk, stalk + reach * 0.78F, {0.02F, 0.075F - 0.03F * along},
                   Colour(lightness));
    }
  }
}

void paint_rayed_bloom(Brush& brush, Random& random) {
  paint_petals(brush, random, glm::vec2(0.5F), 0.48F, 13, LeafShape(0.33F, 0.7F));
}

void paint_cupped_bloom(Brush& brush, Random& random) {
  paint_petals(brush, random, glm::vec2(0.5F), 0.47F, 5, LeafShape(0.92F, 0.7F));
}

/// Small cushions, which crowd in the middle and run out in tongues and islands.
void paint_moss(Brush& brush, Random& random) {
  constexpr int kCushions = 1500;
  for (int i = 0; i < kCushions; ++i) {
    const float angle = kGoldenAngle * static_cast<float>(i);
    const float out = std::sqrt(1 - index_share(i, kCushions));
    const float hem = 0.74F + 0.13F * std::sin(3 * angle) + 0.1F * std::sin(7 * angle + 1) +
                      0.06F * std::sin(16 * angle);
    const glm::vec2 place =
        0.5F + motif_way(angle) * out * 0.46F + glm::vec2(jitter(random, 0.006F));
    const float width =
        0.046F * glm::clamp(0.45F + 3.2F * (hem - out), 0.0F, 1.0F) * random.uniform(0.75F, 1.1F);
    const float lightness = random.uniform(0.88F, 1.04F);
    if (width > 0.008F) {
      brush.dot(place, width, leaf_tone(lightness));
      brush.dot(place, width * 0.4F, leaf_tone(lightness + 0.13F));
    }
  }
}

void paint_cosmos_bloom(Brush& brush, Random& random) {
  constexpr int kFlorets = 14;
  const LeafShape petal(0.9F, 0.66F);
  for (int i = 0; i < kFlorets; ++i) {
    const glm::vec2 way = motif_way(kGoldenAngle * static_cast<float>(i));
    paint_petals(brush, random, 0.5F + way * 0.37F * std::sqrt(1 - index_share(i, kFlorets)),
                 0.105F, 5, petal);
  }
}

void paint_wood_grass(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_nettle(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_heather_sprig(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

void paint_fallen_leaves(Brush& brush, Random& random) {
  paint_oak_spray(brush, random);
}

}  // namespace inglewold
