#include <gtest/gtest.h>

#include <algorithm>

#include "art/leaf_atlas.hpp"
#include "art/tree_form.hpp"

namespace inglewold {
namespace {

Random nature_stream(int seed) {
  return Random::stream(seed, "nature");
}

glm::u8vec4 texel_at(const Image& atlas, glm::vec2 place) {
  const glm::ivec2 texel(place * glm::vec2(atlas.size().x, atlas.size().y));
  return atlas.clamped({texel.x, texel.y});
}

/// The mean of the solid texels of a motif, and in alpha the share that they cover.
glm::vec4 mean_of_motif(const Image& atlas, Motif motif) {
  constexpr int kSamples = 64;
  glm::vec4 sum(0);
  for (const Tile sample : TileRect{{}, {kSamples, kSamples}}) {
    const glm::vec2 share(index_share(sample.x, kSamples), index_share(sample.y, kSamples));
    const glm::vec4 texel = glm::vec4(texel_at(atlas, on_atlas(motif, share))) / 255.0F;
    sum += glm::vec4(Colour(texel), 1) * texel.a;
  }
  return {Colour(sum) / sum.a, sum.a / (kSamples * kSamples)};
}

TEST(LeafAtlas, ItsCornerIsSolidAndNeutral) {
  const Image atlas = paint_leaf_atlas();
  for (const Tile texel : TileRect{{}, {32, 32}}) {
    ASSERT_EQ(atlas[texel], glm::u8vec4(128, 128, 128, 255));
  }
}

TEST(LeafAtlas, SurfacesAreSolidCutOutsAreNotAndNeitherShiftsAColourFar) {
  const Image atlas = paint_leaf_atlas();
  for (int index = 0; index < kMotifCount; ++index) {
    const auto motif = static_cast<Motif>(index);
    const glm::vec4 mean = mean_of_motif(atlas, motif);
    EXPECT_NEAR(mean.g, 0.5, 0.06) << index;
    EXPECT_GT(mean.a, motif <= Motif::kStone ? 0.999 : 0.1) << index;
    EXPECT_LT(mean.a, motif <= Motif::kStone ? 1.001 : 0.7) << index;
  }
}

TEST(LeafAtlas, NoCutOutIsClippedByTheEdgeOfItsCard) {
  constexpr int kSamples = 256;
  constexpr float kLastTexel = 0.998F;
  const Image atlas = paint_leaf_atlas();
  for (int index = static_cast<int>(Motif::kStone) + 1; index < kMotifCount; ++index) {
    int clipped = 0;
    for (int i = 0; i < kSamples; ++i) {
      const float along = index_share(i, kSamples);
      for (const glm::vec2 share : {glm::vec2(along, 0), glm::vec2(along, kLastTexel),
                                    glm::vec2(0, along), glm::vec2(kLastTexel, along)}) {
        clipped += texel_at(atlas, on_atlas(static_cast<Motif>(index), share)).a > 127 ? 1 : 0;
      }
    }
    EXPECT_EQ(clipped, 0) << index;
  }
}

TEST(TreeForm, EveryLobeIsCarriedByABoughThatStartsOnOlderStouterWood) {
  for (int seed = 0; seed < 8; ++seed) {
    Random random = nature_stream(seed);
    const TreeForm form = grow_tree_form(oak_species(), random);
    ASSERT_EQ(form.boughs.size(), form.lobes.size());
    WoodLine older = form.trunk;
    for (const WoodLine& bough : form.boughs) {
      const auto fork = std::ranges::find(older, bough.front().centre, &WoodKnot::centre);
      ASSERT_NE(fork, older.end());
      EXPECT_LT(bough.front().radius, fork->radius);
      older.insert(older.end(), bough.begin(), bough.end());
    }
  }
}

}  // namespace
}  // namespace inglewold
