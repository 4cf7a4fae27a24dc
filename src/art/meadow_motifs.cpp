#include "art/mesh.hpp"
#include "art/motifs.hpp"
#include "art/mottle.hpp"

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

/// Fine blades that cross one another, with a few that have dried or gone to seed.
void paint_grass(Brush& brush, Random& random) {
  constexpr int kBlades = 54;
  constexpr int kOneDryIn = 9;
  constexpr Colour kDry{1.35F, 1.12F, 1.1F};
  for (int i = 0; i < kBlades; ++i) {
    const float aside = random.uniform(-0.3F, 0.3F);
    const bool is_dry = i % kOneDryIn == 0;
    const float height = (is_dry ? random.uniform(0.75F, 0.93F) : random.uniform(0.28F, 0.85F)) *
                         (1 - 3.0F * aside * aside);
    const float lean =
        glm::clamp(0.3F * aside + random.uniform(-0.36F, 0.36F), -0.46F - aside, 0.46F - aside);
    const float lightness = 0.88F + 0.16F * index_share(i, kBlades) + random.uniform(-0.1F, 0.1F);
    const ArchingStem stem{{0.5F + aside, 0.02F}, height, lean};
    paint_stem(brush, stem, is_dry ? 0.011F : 0.02F, is_dry ? kDry : leaf_tone(lightness));
    if (is_dry) {
      brush.stroke(stem.at(0.84F), stem.at(1), {0.02F, 0.008F}, kDry);
    }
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
  brush.dot(glm::vec2(0.5F), 0.24F, {1, 0.78F, 0.25F});
}

void paint_cupped_bloom(Brush& brush, Random& random) {
  paint_petals(brush, random, glm::vec2(0.5F), 0.47F, 5, LeafShape(0.92F, 0.7F));
}

/// Tiny cushions that run together in the middle, and thin out into islands and brown specks.
void paint_moss(Brush& brush, Random& random) {
  constexpr int kCushions = 11000;
  constexpr Colour kStarved{1.08F, 0.98F, 0.9F};
  const Mottle mottle;
  for (int i = 0; i < kCushions; ++i) {
    const float out = std::sqrt(1 - index_share(i, kCushions));
    const glm::vec2 place = 0.5F + motif_way(kGoldenAngle * static_cast<float>(i)) * out * 0.47F +
                            glm::vec2(jitter(random, 0.005F));
    const float hummock = mottle.patches(place, 0.06F);
    const float vigour =
        1.25F - 1.55F * out + 0.55F * mottle.patches(place, 0.17F) + 0.3F * hummock;
    if (vigour > random.uniform(-0.35F, 0.45F) && out < random.uniform(0.85F, 1.0F)) {
      const float thriving = glm::smoothstep(0.0F, 0.7F, vigour);
      brush.dot(place, glm::mix(0.01F, 0.02F, thriving),
                glm::mix(kStarved, Colour(1), thriving) *
                    leaf_tone(random.uniform(0.8F, 1.16F) + 0.14F * hummock));
    }
  }
}

/// Eight broad petals with blunt, toothed ends, which deepen towards the heart.
void paint_cosmos_bloom(Brush& brush, Random& random) {
  constexpr int kPetals = 8;
  constexpr glm::vec2 kHeart(0.5F);
  const LeafShape tooth(0.3F, 0.78F);
  for (int petal = 0; petal < kPetals; ++petal) {
    const float angle = kTurn * index_share(petal, kPetals) + random.uniform(-0.04F, 0.04F);
    const Colour tone(random.uniform(0.98F, 1.08F));
    for (const float aside : {-0.17F, 0.17F, 0.0F}) {
      const float length = 0.485F - 0.15F * std::abs(aside);
      brush.leaf(kHeart, kHeart + motif_way(angle + aside) * length, tooth, tone);
    }
    brush.stroke(kHeart, kHeart + motif_way(angle) * 0.19F, {0.14F, 0.04F}, {0.88F, 0.62F, 0.78F});
  }
  brush.dot(kHeart, 0.2F, {1.2F, 1.3F, 0.35F});
}

void paint_wood_grass(Brush& brush, Random& random) {
  constexpr int kBlades = 13;
  constexpr int kSegments = 14;
  for (int blade = 0; blade < kBlades; ++blade) {
    const float aside = 2 * index_share(blade * 5 % kBlades, kBlades - 1) - 1;
    const float height = random.uniform(0.75F, 0.95F) * (1 - 0.55F * aside * aside);
    const float peak_at = glm::mix(1.0F, 0.68F, std::min(1.0F, 1.5F * std::abs(aside)));
    const auto at = [&](float along) {
      const float risen = along / peak_at;
      return glm::vec2(0.5F + aside * (0.04F + 0.43F * along * (0.25F + 0.75F * along)),
                       0.02F + height * risen * (2 - risen));
    };
    const Colour tone = leaf_tone(random.uniform(0.9F, 1.12F));
    for (int i = 0; i < kSegments; ++i) {
      const glm::vec2 along(index_share(i, kSegments), index_share(i + 1, kSegments));
      brush.stroke(at(along.x), at(along.y), 0.02F * (1.1F - along * along * along), tone);
    }
  }
}

/// One tier from above: toothed leaves that point to the corners, and young ones between them.
void paint_nettle(Brush& brush, Random& random) {
  constexpr glm::vec2 kStem(0.5F);
  const LeafShape shape(0.62F, 0.3F, 11, 0.24F);
  for (int leaf = 0; leaf < 4; ++leaf) {
    const glm::vec2 way = motif_way(kTurn * (index_share(leaf, 4) + 0.125F));
    const glm::vec2 tip = kStem + way * (leaf % 2 == 0 ? 0.66F : 0.54F);
    brush.leaf(kStem + way * 0.1F, tip, shape, leaf_tone(random.uniform(0.94F, 1.06F)));
    brush.stroke(kStem, glm::mix(kStem, tip, 0.85F), {0.022F, 0.004F}, leaf_tone(1.2F));
  }
  for (int leaf = 0; leaf < 4; ++leaf) {
    brush.leaf(kStem, kStem + motif_way(kTurn * index_share(leaf, 4)) * 0.19F, shape,
               leaf_tone(1.22F));
  }
}

/// A fan of wiry shoots, each set with tiny bells that pale towards its tip.
void paint_heather_sprig(Brush& brush, Random& random) {
  constexpr int kShoots = 9;
  constexpr int kBells = 44;
  for (int shoot = 0; shoot < kShoots; ++shoot) {
    const float aside = 2 * index_share(shoot * 4 % kShoots, kShoots - 1) - 1;
    const float height = random.uniform(0.7F, 0.94F) * (1 - 0.3F * aside * aside);
    const ArchingStem stem{{0.5F + 0.13F * aside, 0.03F}, height, 0.31F * aside};
    paint_stem(brush, stem, 0.014F, Colour(0.7F));
    for (int bell = 0; bell < kBells; ++bell) {
      const float along = 0.12F + 0.88F * index_share(bell, kBells);
      const glm::vec2 offset(random.uniform(-0.045F, 0.045F) * (1.15F - along), 0);
      brush.dot(stem.at(along) + offset, 0.036F - 0.014F * along,
                Colour(0.8F + 0.36F * along + random.uniform(-0.17F, 0.17F)));
    }
  }
}

/// They lie thickest in the middle, and those underneath are darker.
void paint_fallen_leaves(Brush& brush, Random& random) {
  constexpr int kLeaves = 46;
  constexpr std::array kTones{Colour(1.16F, 1.14F, 0.9F), Colour(1.12F, 0.9F, 0.78F),
                              Colour(0.86F, 0.88F, 0.95F), Colour(1.05F, 1.08F, 1.15F)};
  const std::array shapes{LeafShape(0.62F, 0.42F), LeafShape(0.66F, 0.6F, 4, 0.42F)};
  for (int leaf = 0; leaf < kLeaves; ++leaf) {
    const glm::vec2 middle = 0.5F + motif_way(kGoldenAngle * static_cast<float>(leaf)) * 0.4F *
                                        std::pow(random.uniform(0.0F, 1.0F), 0.7F);
    const glm::vec2 half = motif_way(random.uniform(0.0F, kTurn)) * random.uniform(0.055F, 0.08F);
    const Colour tone = kTones.at(leaf % 4) * (0.8F + 0.34F * index_share(leaf, kLeaves));
    brush.leaf(middle - half, middle + half, shapes.at(random.below(2)), tone);
    brush.stroke(middle - half * 1.15F, middle + half * 0.6F, {0.007F, 0.002F}, tone * 0.75F);
  }
}

}  // namespace inglewold
