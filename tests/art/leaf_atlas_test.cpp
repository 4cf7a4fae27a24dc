#include "art/leaf_atlas.hpp"

#include <gtest/gtest.h>

#include "art/leaf_mipmaps.hpp"
#include "art/mesh.hpp"

namespace inglewold {
namespace {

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

class LeafAtlas : public testing::TestWithParam<Foliage> {};

TEST_P(LeafAtlas, ItsCornerIsSolidAndNeutral) {
  const Image atlas = paint_leaf_atlas(GetParam());
  for (const Tile texel : TileRect{{}, {32, 32}}) {
    ASSERT_EQ(atlas[texel], glm::u8vec4(128, 128, 128, 255));
  }
}

TEST_P(LeafAtlas, SurfacesAreSolidCutOutsAreNotAndNeitherShiftsAColourFar) {
  const Image atlas = paint_leaf_atlas(GetParam());
  for (int index = 0; index < kMotifCount; ++index) {
    const auto motif = static_cast<Motif>(index);
    const glm::vec4 mean = mean_of_motif(atlas, motif);
    EXPECT_NEAR(mean.g, 0.5, 0.06) << index;
    EXPECT_GT(mean.a, motif <= Motif::kStone ? 0.999 : 0.02) << index;
    EXPECT_LT(mean.a, motif <= Motif::kStone ? 1.001 : 0.7) << index;
  }
}

TEST_P(LeafAtlas, NoCutOutIsClippedByTheEdgeOfItsCard) {
  constexpr int kSamples = 256;
  constexpr float kLastTexel = 0.998F;
  const Image atlas = paint_leaf_atlas(GetParam());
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

INSTANTIATE_TEST_SUITE_P(Each, LeafAtlas, testing::Values(Foliage::kPainted, Foliage::kLifelike),
                         [](const auto& kind) { return kind.index == 0 ? "Painted" : "Lifelike"; });

TEST(LeafMipmaps, ACutOutCoversAsMuchFromAfarAndASurfaceStaysSolid) {
  constexpr int kSamples = 64;
  const Image atlas = paint_leaf_atlas(Foliage::kLifelike);
  for (const Image& level : leaf_mipmaps_of(atlas, 4)) {
    for (const Motif motif :
         {Motif::kFurrowedBark, Motif::kOakSpray, Motif::kBeechMass, Motif::kGrass}) {
      float covered = 0;
      for (const Tile sample : TileRect{{}, {kSamples, kSamples}}) {
        const glm::vec2 share = (glm::vec2(sample.x, sample.y) + 0.5F) / float{kSamples};
        covered += from_bytes(texel_at(level, on_atlas(motif, share))).a > kCutOutAlpha ? 1 : 0;
      }
      EXPECT_NEAR(covered / (kSamples * kSamples), mean_of_motif(atlas, motif).a, 0.03)
          << level.size().x;
    }
  }
}

}  // namespace
}  // namespace inglewold
