#include "terrain/valley.hpp"

#include "support/property.hpp"

namespace inglewold {
namespace {

TEST(Valley, ASeedGivesTheSameLandOnEveryMachineAndAnotherSeedOtherLand) {
  EXPECT_EQ(hash_of(generate_valley(1, 96)), 5801144687309515565U);
  EXPECT_NE(hash_of(generate_valley(2, 96)), hash_of(generate_valley(1, 96)));
}

TEST(Valley, HasRidgesWoodsADeepPondAndAStreamThatNeverRunsUphill) {
  expect_property(4, [] {
    const Land land = generate_valley(any_seed(), 256);
    int highest_cm = 0;
    int wooded = 0;
    for (const Tile tile : land.tiles.bounds()) {
      highest_cm = std::max(highest_cm, land.tiles[tile].height_cm);
      wooded += land.tiles[tile].woodland > 128 ? 1 : 0;
    }
    RC_ASSERT(highest_cm - land.tiles[land.camp()].height_cm > 2500);
    RC_ASSERT(wooded > 256 * 256 / 5);
    RC_ASSERT(land.tiles[land.find(LandmarkName::kPond).value_or(Tile{})].depth_cm() >
              kWadingDepthCm);
    int level_cm = INT32_MAX;
    for (const Tile tile : land.stream) {
      RC_ASSERT(land.tiles[tile].is_wet());
      RC_ASSERT(land.tiles[tile].water_cm <= level_cm);
      level_cm = land.tiles[tile].water_cm;
    }
  });
}

TEST(Valley, TheCampStandsOnDryWalkableGroundAtAnySize) {
  expect_property(20, [] {
    const Land land = generate_valley(any_seed(), *rc::gen::inRange(kMinMapTiles, 130));
    for (const Tile tile : TileRect::around(land.camp(), 4)) {
      RC_ASSERT(is_walkable(land, tile) && !land.tiles[tile].is_wet());
    }
  });
}

TEST(Land, OnlyTheTopOfAStepThatIsTooHighIsACliff) {
  Land land{.tiles = ChunkedGrid<LandTile>({8, 8})};
  land.tiles.edit({1, 1}).height_cm = kWalkableStepCm;
  land.tiles.edit({5, 5}).height_cm = kWalkableStepCm + 1;
  EXPECT_FALSE(is_cliff(land, {1, 1}));
  EXPECT_TRUE(is_cliff(land, {5, 5}));
  EXPECT_FALSE(is_cliff(land, {4, 5}));
}

}  // namespace
}  // namespace inglewold
