#include "terrain/heightmap.hpp"

#include <cmath>

#include "core/files.hpp"
#include "core/random.hpp"
#include "support/elevation_files.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr Tile kSize{37, 21};

double slope(Tile at) {
  return at.x + 5 * at.y;
}

void expect_slope(const Heightmap& map) {
  ASSERT_EQ(map.samples.size(), kSize);
  for (const Tile at : map.samples.bounds()) {
    ASSERT_EQ(map.samples[at], slope(at)) << at.x << "," << at.y;
  }
}

TEST(PngHeightmap, EveryDepthColourTypeAndInterlaceGivesTheFilesOwnValues) {
  const Scratch scratch;
  for (const int bits : {8, 16}) {
    for (const int type :
         {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GA, PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA}) {
      for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
        SCOPED_TRACE(testing::Message()
                     << bits << " bits, type " << type << ", interlace " << interlace);
        expect_slope(read_heightmap(
            write_png_heights(scratch / "a.png", {kSize, bits, type, interlace}, slope)));
      }
    }
  }
}

TEST(PngHeightmap, TransparentPixelsAreHoles) {
  const Scratch scratch;
  const Heightmap map =
      read_heightmap(write_png_heights(scratch / "a.png", {kSize, 16, PNG_COLOR_TYPE_GA},
                                       [](Tile at) { return at.x == 3 ? -1 : 40000; }));
  EXPECT_TRUE(std::isnan(map.samples[{3, 0}]));
  EXPECT_EQ((map.samples[{4, 0}]), 40000);
}

TEST(GeoTiff, EverySampleTypeAndLayoutGivesTheSameHeights) {
  const Scratch scratch;
  const auto path = scratch / "named.wrongly";
  expect_slope(read_heightmap(write_tiff_heights<std::uint8_t>(path, {kSize}, slope)));
  expect_slope(
      read_heightmap(write_tiff_heights<std::int16_t>(path, {.size = kSize, .mode = "wb"}, slope)));
  expect_slope(read_heightmap(write_tiff_heights<std::uint16_t>(
      path, {.size = kSize, .compression = COMPRESSION_LZW}, slope)));
  expect_slope(
      read_heightmap(write_tiff_heights<std::int32_t>(path, {.size = kSize, .mode = "w8"}, slope)));
  expect_slope(read_heightmap(write_tiff_heights<float>(
      path, {.size = kSize, .tiled = true, .compression = COMPRESSION_ADOBE_DEFLATE}, slope)));
  expect_slope(read_heightmap(write_tiff_heights<double>(path, {kSize}, slope)));
}

TEST(GeoTiff, RowsStoredFromTheSouthAreTurnedNorthUp) {
  const Scratch scratch;
  expect_slope(read_heightmap(
      write_tiff_heights<float>(scratch / "a.tif", {.size = kSize, .cell = -10},
                                [](Tile at) { return slope({at.x, kSize.y - 1 - at.y}); })));
}

TEST(GeoTiff, CellsInDegreesAreNarrowerAwayFromTheEquator) {
  const Scratch scratch;
  const Heightmap map = read_heightmap(write_tiff_heights<std::int16_t>(
      scratch / "a.tif", {.size = kSize, .cell = 0.001, .north = 60.0105, .degrees = true}, slope));
  EXPECT_NEAR(map.cell.value_or(CellSize{}).south_m, 111.2, 0.001);
  EXPECT_NEAR(map.cell.value_or(CellSize{}).east_m, 55.6, 0.001);
}

TEST(GeoTiff, TheNoDataValueAndNotANumberAreHoles) {
  const Scratch scratch;
  const Heightmap map = read_heightmap(write_tiff_heights<float>(
      scratch / "a.tif", {.size = kSize, .no_data = "-88.8"},
      [](Tile at) { return std::array{-88.8, std::nan(""), -3.4e38, -88.0}[at.x % 4]; }));
  EXPECT_EQ(std::ranges::count(map.samples.cells(), -88.0F), 9 * kSize.y);
  EXPECT_EQ(std::ranges::count_if(map.samples.cells(), [](float s) { return std::isnan(s); }),
            28 * kSize.y);
}

TEST(Heightmap, AFileCutAnywhereIsRefusedByNameAndPlace) {
  Scratch scratch;
  for (const auto& whole : {write_png_heights(scratch / "a.png", {kSize}, slope),
                            write_tiff_heights<float>(scratch / "a.tif", {kSize}, slope)}) {
    const std::string bytes = read_file(whole, 100'000);
    for (std::size_t length = 0; length < bytes.size(); length += 7) {
      const auto cut = scratch.write("cut", bytes.substr(0, length));
      ASSERT_THAT(refusal_of([&] { return read_heightmap(cut); }),
                  testing::ContainsRegex("cut: (byte [0-9]+|header): ."))
          << whole << " cut to " << length << " of " << bytes.size();
    }
  }
}

TEST(Heightmap, AFileWithFlippedBytesIsReadOrRefusedAndNothingWorse) {
  Scratch scratch;
  Random random{1};
  const std::string whole = read_file(
      write_tiff_heights<float>(
          scratch / "a.tif",
          {.size = kSize, .no_data = "3", .tiled = true, .compression = COMPRESSION_ADOBE_DEFLATE},
          slope),
      100'000);
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes = whole;
    const int place = random.below(static_cast<int>(bytes.size()));
    bytes[place] = static_cast<char>(random.below(256));
    const auto path = scratch.write("flipped", bytes);
    refused +=
        refusal_of([&] { return read_heightmap(path); }).find("flipped: ") != std::string::npos ? 1
                                                                                                : 0;
  }
  EXPECT_GT(refused, 50);
}

TEST(Heightmap, ForeignMissingAndOversizedFilesSayWhatIsWrong) {
  Scratch scratch;
  EXPECT_THAT(refusal_of([&] {
                return read_heightmap(scratch.write("photo.png", "\xff\xd8\xff\xe0JFIF"));
              }),
              AllOf(HasSubstr("photo.png: byte 0"), HasSubstr("a PNG, a GeoTIFF or")));
  EXPECT_THAT(refusal_of([&] { return read_heightmap(scratch / "none.tif"); }),
              HasSubstr("none.tif: cannot be read: No such file"));
  const auto wide =
      write_png_heights(scratch / "wide.png", {{16385, 2}, 8}, [](Tile) { return 0; });
  EXPECT_THAT(refusal_of([&] { return read_heightmap(wide); }),
              HasSubstr("wide.png: header: it has 16385 × 2 samples"));
}

}  // namespace
}  // namespace inglewold
