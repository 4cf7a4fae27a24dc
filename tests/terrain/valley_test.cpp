#include "terrain/valley.hpp"

#include "land_checks.hpp"
#include "support/property.hpp"

namespace inglewold {
namespace {

TEST(Valley, ASeedGivesTheSameLandOnEveryMachineAndAnotherSeedOtherLand) {
  EXPECT_EQ(hash_of(generate_valley(1, 96)), 9736880613122973931U);
  EXPECT_NE(hash_of(generate_valley(2, 96)), hash_of(generate_valley(1, 96)));
}

TEST(Valley, HasRidgesWoodsAndAPondOfTheRightSize) {
  expect_property(3, [] {
    const Land land = generate_valley(any_seed(), 256);
    const Tile pond = land.find(LandmarkName::kPond).value_or(Tile{});
    int highest_cm = 0;
    int wooded = 0;
    TileRect deep = TileRect::around(pond, 0);
    for (const Tile tile : land.tiles.bounds()) {
      highest_cm = std::max(highest_cm, land.tiles[tile].height_cm);
      wooded += land.tiles[tile].woodland > 128 ? 1 : 0;
      const bool is_of_the_pond = steps_between(tile, pond) < 16 && land.tiles[tile].is_wet();
      deep = is_of_the_pond ? deep.with(tile) : deep;
    }
    RC_ASSERT(highest_cm > 3000 && highest_cm < 5300);
    RC_ASSERT(wooded > 256 * 256 / 5);
    RC_ASSERT(land.tiles[pond].depth_cm() > kWadingDepthCm);
    RC_ASSERT(std::abs(2 * std::max(deep.width(), deep.height()) - 55) < 9);
    RC_ASSERT(std::abs(2 * std::min(deep.width(), deep.height()) - 35) < 8);
  });
}

TEST(Valley, TheStreamRunsDownhillFromRocksOverOneFallThroughItsPoolsToThePond) {
  expect_property(3, [] {
    const Land land = generate_valley(any_seed(), 220);
    RC_ASSERT(runs_downhill(land));
    RC_ASSERT(any_tile_in(TileRect::around(land.stream.front(), 3),
                          [&](Tile tile) { return land.tiles[tile].stony > 200; }));
    int falls = 0;
    int pools = 0;  // With the one that the fall has dug, and the pond.
    for (std::size_t i = 1; i < land.stream.size(); ++i) {
      const LandTile& above = land.tiles[land.stream[i - 1]];
      const LandTile& here = land.tiles[land.stream[i]];
      falls += std::abs(above.water_cm - here.water_cm - 350) < 15 ? 1 : 0;
      pools += here.depth_cm() > 70 && above.depth_cm() <= 70 ? 1 : 0;
    }
    RC_ASSERT(falls == 1 && land.falls.size() == 1U);
    RC_ASSERT(pools == 5);
  });
}

TEST(Valley, TheLoopIsLevelAcrossPassesEveryLandmarkAndBridgesAGorge) {
  expect_property(3, [] {
    const Land land = generate_valley(any_seed(), 220);
    const ClosedCurve course = course_of_the_loop(land);
    RC_ASSERT(std::abs(length_of(course) - 480) < 15);
    RC_ASSERT(land.bridges.size() == 1U && land.landmarks.size() == 9U);
    RC_ASSERT(land.tiles[land.find(LandmarkName::kBridge).value_or(Tile{})].deck_dm > 25);
    for (const Landmark& landmark : land.landmarks) {
      const auto away_m = [&](MapPoint point) {
        return (point - middle_of_tile(landmark.tile)).length();
      };
      RC_ASSERT(landmark.name == LandmarkName::kSpring ||
                away_m(std::ranges::min(course, {}, away_m)) < 36);
    }
    for (std::size_t i = 1; i < course.size(); ++i) {
      const MapPoint way = (course[i] - course[i - 1]).unit();
      const MapPoint aside{way.south, -way.east};
      RC_ASSERT(land.tiles[course[i].tile()].is_bridged() ||
                std::abs(ground_height_m(land, course[i] + aside) -
                         ground_height_m(land, course[i] - aside)) < 0.12);
    }
  });
}

TEST(Valley, TheCampAndTheLoopCanBeWalkedAtAnySize) {
  expect_property(20, [] {
    const Land land = generate_valley(any_seed(), *rc::gen::inRange(kMinMapTiles, 130));
    for (const Tile tile : TileRect::around(land.camp(), 4)) {
      RC_ASSERT(is_walkable(land, tile) && !land.tiles[tile].is_wet());
    }
    RC_ASSERT(fault_in_the_loop(land) == std::string());
    RC_ASSERT(runs_downhill(land));
  });
}

TEST(Land, NobodyStepsOffALogBridgeIntoTheGorge) {
  Land land{.tiles = ChunkedGrid<LandTile>({8, 8})};
  land.tiles.edit({3, 3}).deck_dm = 30;
  EXPECT_TRUE(is_walkable(land, {3, 3}));
  EXPECT_FALSE(is_walkable(land, {3, 4}));
  EXPECT_TRUE(is_walkable(land, {3, 5}));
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
