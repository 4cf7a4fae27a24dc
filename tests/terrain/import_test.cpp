#include "terrain/import.hpp"

#include <cmath>

#include "core/random.hpp"
#include "land_checks.hpp"
#include "support/elevation_files.hpp"
#include "support/scratch.hpp"
#include "terrain/noise.hpp"

namespace inglewold {
namespace {

using testing::Contains;
using testing::HasSubstr;

int height_at(const ImportedLand& imported, Tile tile) {
  return imported.land.tiles[tile].height_cm;
}

TEST(Import, KeepsProportionsAndSlopesAndSaysItsScale) {
  const Scratch scratch;
  const auto path = write_tiff_heights<float>(scratch / "a.tif", {.size = {200, 100}, .cell = 12.8},
                                              [](Tile at) { return 500 + 1.28 * at.x; });
  const ImportedLand imported = import_land({path}, 128, 1);
  EXPECT_EQ(imported.land.tiles.size(), (Tile{128, 64}));
  EXPECT_DOUBLE_EQ(imported.scale.real_m_per_game_m, 10);
  EXPECT_DOUBLE_EQ(imported.scale.height_factor, 1);
  EXPECT_NEAR(height_at(imported, {110, 5}) - height_at(imported, {10, 5}), 2000, 2);
  EXPECT_THAT(imported.notes, Contains(HasSubstr("the scale is 1:10.")));
}

TEST(Import, APlainBesideAPeakStaysDryAndNorthStaysNorth) {
  const Scratch scratch;
  const auto peak_in_the_north_east = [](Tile at) {
    return std::max(0.0, 255 - 8 * std::sqrt(squared_distance(at, {80, 10})));
  };
  for (const PngShape shape :
       {PngShape{{90, 120}, 8}, PngShape{{90, 120}, 16, PNG_COLOR_TYPE_RGB}}) {
    const ImportedLand imported =
        import_land({write_png_heights(scratch / "a.png", shape, peak_in_the_north_east)}, 120, 1);
    EXPECT_GT(height_at(imported, {80, 10}), 1000);
    for (const Tile corner : {Tile{10, 10}, Tile{10, 110}, Tile{80, 110}}) {
      EXPECT_EQ(height_at(imported, corner), 0);
      EXPECT_TRUE(is_walkable(imported.land, corner));
    }
    EXPECT_THAT(imported.notes, Contains(HasSubstr("assuming 30 m")));
  }
}

TEST(Import, TheUsersCellSizeAndHeightsReplaceTheAssumptions) {
  const Scratch scratch;
  const auto path =
      write_png_heights(scratch / "a.png", {{64, 64}, 8}, [](Tile at) { return at.x; });
  const ImportedLand imported = import_land({path, 4.0, HeightRange{100, 131.5}}, 64, 1);
  EXPECT_DOUBLE_EQ(imported.scale.real_m_per_game_m, 2);
  EXPECT_NEAR(height_at(imported, {41, 2}) - height_at(imported, {40, 2}), 25, 1);
  EXPECT_THAT(imported.notes, testing::Not(Contains(HasSubstr("assuming"))));
}

TEST(Import, HolesAreFilledFromTheirRimsNotLeftAsPits) {
  const Scratch scratch;
  for (const char* declared : {"-9999", ""}) {
    const auto path = write_tiff_heights<std::int16_t>(
        scratch / "a.tif", {.size = {64, 64}, .no_data = declared},
        [](Tile at) { return squared_distance(at, {20, 20}) < 100 ? -9999 : 900 + at.x; });
    const ImportedLand imported = import_land({path}, 64, 1);
    EXPECT_NEAR(height_at(imported, {20, 20}), height_at(imported, {20, 50}), 40);
  }
}

TEST(Import, UndeclaredPaddingAndSpikesAreDroppedButTheSeaIsKept) {
  const Scratch scratch;
  const auto notes_on = [&](const HeightFunction& place) {
    return import_land({write_tiff_heights<std::int16_t>(scratch / "a.tif", {{64, 64}}, place)}, 64,
                       1)
        .notes;
  };
  const auto padded = [](Tile at) { return at.x + at.y < 20 ? 0 : 1000 + 10 * at.x; };
  EXPECT_THAT(notes_on([&](Tile at) { return at == Tile{30, 30} ? 32767 : padded(at); }),
              Contains(HasSubstr("from 1000 to 1630 m")));
  EXPECT_THAT(notes_on([](Tile at) { return std::max(0, 10 * (at.x - 20)); }),
              Contains(HasSubstr("from 0 to 430 m")));
}

TEST(Import, AFileOfNothingButHolesIsRefused) {
  const Scratch scratch;
  const auto path = write_tiff_heights<float>(
      scratch / "void.tif", {.size = {8, 8}, .no_data = "0"}, [](Tile) { return 0; });
  EXPECT_THAT(refusal_of([&] { return import_land({path}, 64, 1); }),
              HasSubstr("void.tif: every sample"));
}

TEST(Import, EvenTheSteepestLandGetsALevelSiteAndWoods) {
  const Scratch scratch;
  const std::vector<HeightFunction> places{
      [](Tile at) { return 9000 - 90 * std::sqrt(squared_distance(at, {40, 40})); },
      [](Tile at) { return 50.0 * at.x + 50.0 * at.y; },
      [](Tile at) { return Random{1}.at(at.x, at.y).below(5000); },
      [](Tile) { return 7; },
  };
  for (const HeightFunction& place : places) {
    const Land land =
        import_land({write_tiff_heights<float>(scratch / "a.tif", {{80, 80}}, place)}, 96, 1).land;
    int woodland = 0;
    for (const Tile tile : TileRect::around(land.camp(), 22)) {
      woodland += land.tiles[tile].woodland > 128 ? 1 : 0;
      if (steps_between(tile, land.camp()) <= 5) {
        ASSERT_LE(steepest_drop_cm(land, tile), 50);
      }
    }
    EXPECT_GT(woodland, 80);
    EXPECT_EQ(fault_in_the_loop(land), "");
  }
}

Land land_from(const HeightFunction& place, int tiles) {
  const Scratch scratch;
  const auto path =
      write_tiff_heights<float>(scratch / "a.tif", {.size = {tiles, tiles}, .cell = 2}, place);
  return import_land({path}, tiles, 1).land;
}

TEST(Import, AStreamKeepsToTheValleysFloorAndALakeToTheHollow) {
  const auto floor_x = [](int y) { return 50 + 9 * std::sin(y / 14.0); };
  const Land land = land_from(
      [&](Tile at) {
        const double hollow = std::max(0.0, 10 - 0.8 * std::sqrt(squared_distance(at, {46, 88})));
        return 100 + 0.45 * std::abs(at.x - floor_x(at.y)) - 0.1 * at.y - hollow;
      },
      112);
  EXPECT_GT(land.stream.size(), 60U);
  EXPECT_TRUE(runs_downhill(land));
  for (const Tile tile : land.stream) {
    ASSERT_TRUE(std::abs(tile.x - floor_x(tile.y)) < 3 || steps_between(tile, {46, 88}) < 15);
  }
  EXPECT_GT((land.tiles[{46, 88}].depth_cm()), 150);
  EXPECT_LT(steps_between(land.find(LandmarkName::kPond).value_or(Tile{}), {46, 88}), 5);
}

TEST(Import, ABandsScaleAndOffsetGiveItsHeights) {
  const Scratch scratch;
  const TiffShape shape{.size = {64, 64},
                        .metadata = R"(<Item name="OFFSET" sample="0" role="offset">500</Item>
                                       <Item name="SCALE" sample="0" role="scale">0.1</Item>)"};
  const auto path = write_tiff_heights<std::int16_t>(scratch / "a.tif", shape,
                                                     [](Tile at) { return 100 + 10 * at.x; });
  EXPECT_THAT(import_land({path}, 64, 1).notes, Contains(HasSubstr("from 510 to 573 m")));
}

TEST(Import, ACoastGetsItsSeaAndTheSameShapeInlandDoesNot) {
  for (const double level_m : {0, 200}) {
    const Land land = land_from(
        [&](Tile at) {
          return level_m + std::max(0.0, 0.3 * (at.x - 40 + 9 * std::sin(at.y / 11.0)));
        },
        128);
    EXPECT_EQ((land.tiles[{8, 60}].depth_cm() > kWadingDepthCm), level_m == 0);
    EXPECT_FALSE(land.tiles[land.camp()].is_wet());
    EXPECT_EQ(fault_in_the_loop(land), "");
  }
}

TEST(Import, APlainAmongHillsIsNotFlooded) {
  const Land land = land_from(
      [](Tile at) {
        const double out = std::sqrt(squared_distance(at, {48, 48}));
        return 50 + 0.004 * out + std::max(0.0, out - 36);
      },
      96);
  int wet = 0;
  for (const Tile tile : TileRect::around({48, 48}, 25)) {
    wet += land.tiles[tile].is_wet() ? 1 : 0;
  }
  EXPECT_LT(wet, 51 * 51 / 5);
}

TEST(Import, AnyHillsGetEveryLandmarkAndALoop) {
  for (const int seed : {1, 2, 3, 4}) {
    const Noise hills(seed, "hills");
    const Land land = land_from(
        [&](Tile at) {
          return 500 + seed * (5 * hills.fractal(at.x / 45.0, at.y / 45.0, 3) + 0.09 * at.x);
        },
        128);
    EXPECT_EQ(land.landmarks.size(), 9U) << seed;
    EXPECT_EQ(fault_in_the_loop(land), "") << seed;
    EXPECT_NEAR(length_of(course_of_the_loop(land)), 480, 60) << seed;
  }
}

}  // namespace
}  // namespace inglewold
