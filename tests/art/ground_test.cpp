#include <gtest/gtest.h>

#include "art/ground_layers.hpp"
#include "art/ground_page.hpp"
#include "art/mesh.hpp"
#include "terrain/valley.hpp"

namespace inglewold {
namespace {

template <class TileAt>
Land land_of(TileAt tile_at) {
  Land land{.tiles = ChunkedGrid<LandTile>({64, 64})};
  for (const Tile tile : land.tiles.bounds()) {
    land.tiles.edit(tile) = tile_at(tile);
  }
  return land;
}

TEST(Landscape, PassesThroughTheTilesHeightsAndHasNoStepAtTheMapsEdge) {
  const Land land = generate_valley(1, 64);
  const Landscape landscape(land);
  EXPECT_NEAR(landscape.height_at(centre_of(land.camp())),
              land.tiles[land.camp()].height_cm / 100.0, 1e-3);
  EXPECT_NEAR(landscape.height_at({-0.1F, 50}), landscape.height_at({0.1F, 50}), 0.05);
  const glm::vec3 target = landscape.point_at({70, 60});
  const glm::vec3 eye = target + glm::vec3(10, 40, 20);
  EXPECT_LT(
      glm::distance(landscape.hit(eye, glm::normalize(target - eye), 500).value_or(eye), target),
      0.1);
  EXPECT_FALSE(landscape.hit(eye, kUp, 500));
}

TEST(GroundPage, NeighboursAgreeAlongTheirEdgeEvenUnderARoad) {
  const Landscape landscape(generate_valley(1, 64));
  const std::array<Stain, 1> road{{{Stain::Kind::kEarth, {20, 10}, {45, 20}, 2}}};
  GroundPage west;
  GroundPage east;
  GroundPage untrodden;
  paint_ground_page(landscape, {{1, 1}, 32}, road, PageGrain::kPaintedIn, west);
  paint_ground_page(landscape, {{33, 1}, 32}, road, PageGrain::kPaintedIn, east);
  paint_ground_page(landscape, {{33, 1}, 32}, {}, PageGrain::kPaintedIn, untrodden);
  EXPECT_NE(east.colours, untrodden.colours);
  for (int y = 0; y < kPageTexels; ++y) {
    ASSERT_LT(glm::distance(glm::vec4(west.colours[{kPageTexels - 1, y}]),
                            glm::vec4(east.colours[{0, y}])),
              3);
  }
}

TEST(Landscape, ACliffAcrossTheGridIsOneRampWithStraightContours) {
  for (const float run : {1.0F, 0.5F, 0.3F}) {
    const Landscape landscape(land_of([&](Tile tile) {
      return LandTile{static_cast<float>(tile.y - 32) > run * static_cast<float>(tile.x - 32) ? 750
                                                                                              : 0};
    }));
    std::vector<float> half_way_up;
    for (int column = 0; column < 160; ++column) {
      const float x = 44 + 0.25F * static_cast<float>(column);
      float last_m = 0;
      for (int row = -160; row < 160; ++row) {
        const float out_m = 0.1F * static_cast<float>(row);
        const float height_m = landscape.height_at({x, 65 + run * (x - 65) + out_m});
        ASSERT_GE(height_m, last_m - 1e-3F);
        if (last_m < 3.75F && height_m >= 3.75F) {
          half_way_up.push_back(out_m);
        }
        last_m = height_m;
      }
    }
    // The tiles' own teeth are two metres deep.
    EXPECT_LT(std::ranges::max(half_way_up) - std::ranges::min(half_way_up), 0.85F) << run;
  }
}

TEST(Landscape, AnEditIsFollowedExactlyAndOnlyNearby) {
  Land land = generate_valley(3, 96);
  Landscape followed(land);
  land.tiles.edit({47, 20}).height_cm += 400;
  followed.follow(land, chunk_of({47, 20}));
  const Landscape afresh(land);
  for (const Tile tile : land.tiles.bounds()) {
    ASSERT_EQ(followed.sample(centre_of(tile)).relief, afresh.sample(centre_of(tile)).relief);
    ASSERT_EQ(followed.height_at(centre_of(tile)), afresh.height_at(centre_of(tile)));
  }
  EXPECT_GT(followed.revision_of({{3, 1}, {4, 2}}), 0U);
  EXPECT_EQ(followed.revision_of({{0, 2}, {6, 6}}), 0U);
}

/// The share of a square of land that a layer covers.
float share_of(GroundLayer layer, const Land& land) {
  const Landscape landscape(land);
  float share = 0;
  for (const Tile tile : TileRect{{16, 16}, {48, 48}}) {
    share += soil_at(landscape, centre_of(tile)).weights[layer] / (32 * 32);
  }
  return share;
}

TEST(GroundLayers, EachHasItsPlace) {
  const auto all = [](LandTile ground) { return land_of([&](Tile) { return ground; }); };
  EXPECT_GT(share_of(GroundLayer::kGrass, all({})), 0.95);
  EXPECT_GT(share_of(GroundLayer::kLitter, all({.woodland = 255})), 0.5);
  EXPECT_GT(share_of(GroundLayer::kNeedles, all({.woodland = 255, .conifers = 255})), 0.5);
  EXPECT_GT(share_of(GroundLayer::kMoss, all({.woodland = 255, .damp = 255})), 0.5);
  EXPECT_GT(share_of(GroundLayer::kMud, all({.water_cm = 5})), 0.5);
  EXPECT_GT(share_of(GroundLayer::kGravel, all({.water_cm = 5, .current_east = 60})), 0.5);
  EXPECT_GT(share_of(GroundLayer::kRock, land_of([](Tile at) { return LandTile{200 * at.x}; })),
            0.9);
  EXPECT_GT(share_of(GroundLayer::kDirt, land_of([](Tile at) { return LandTile{110 * at.x}; })),
            0.15);
}

TEST(GroundLayers, ABorderDoesNotFollowTheTiles) {
  const Landscape landscape(
      land_of([](Tile at) { return LandTile{.water_cm = at.x < 32 ? 5 : LandTile::kNoWater}; }));
  std::vector<float> borders;
  for (int y = 20; y < 100; ++y) {
    float x = 56;
    while (soil_at(landscape, {x, y}).weights[GroundLayer::kGrass] < 0.5F) {
      x += 0.1F;
    }
    borders.push_back(x);
  }
  EXPECT_GT(std::ranges::max(borders) - std::ranges::min(borders), 1.5F);
}

TEST(GroundTextures, EachTilesWithNoSeam) {
  for (const GroundTexture& texture : ground_textures()) {
    const Image& image = texture.levels.front();
    const auto change_at = [&](int column) {
      float change = 0;
      for (int y = 0; y < kGroundTextureTexels; ++y) {
        change += glm::distance(glm::vec4(image[{column, y}]),
                                glm::vec4(image[{(column + 1) % kGroundTextureTexels, y}]));
      }
      return change;
    };
    float most_inside = 0;
    for (int column = 0; column < kGroundTextureTexels - 1; column += 3) {
      most_inside = std::max(most_inside, change_at(column));
    }
    EXPECT_LT(change_at(kGroundTextureTexels - 1), 1.2F * most_inside);
  }
}

}  // namespace
}  // namespace inglewold
