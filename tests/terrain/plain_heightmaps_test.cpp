// The formats whose readers are the project's own: ASCII grids and SRTM.

#include <cmath>

#include "core/random.hpp"
#include "support/scratch.hpp"
#include "terrain/heightmap.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;

constexpr std::string_view kPlainGrid =
    "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 5000000\ncellsize 10\nNODATA_value -1\n"
    "1.5 2 3\n4 -1 6\n";

std::string replaced_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result(text);
  for (std::size_t at = 0; (at = result.find(from, at)) != std::string::npos; at += to.size()) {
    result.replace(at, from.size(), to);
  }
  return result;
}

Heightmap read_grid_text(std::string_view text) {
  return read_heightmap(Scratch().write("land.txt", text));
}

TEST(AsciiGrid, OrdinaryVariantsReadAlike) {
  std::string utf16 = "\xff\xfe";
  for (const char letter : kPlainGrid) {
    utf16 += {letter, '\0'};
  }
  for (const std::string& text :
       {std::string(kPlainGrid), "\xef\xbb\xbf" + std::string(kPlainGrid), utf16,
        replaced_all(kPlainGrid, "\n", "\r\n") + "\x1a", replaced_all(kPlainGrid, "\n", "\r"),
        "\n" + replaced_all(kPlainGrid, "\n", " \n\n"), replaced_all(kPlainGrid, " ", "\t "),
        replaced_all(kPlainGrid, "ncols", "NCOLS"), replaced_all(kPlainGrid, "corner", "Center"),
        replaced_all(kPlainGrid, "6\n", "+0.6E1"), replaced_all(kPlainGrid, ".", ","),
        replaced_all(kPlainGrid, "3\n4", "\n3 4"), replaced_all(kPlainGrid, "-1", "nan"),
        replaced_all(kPlainGrid, "cellsize 10", "dx 10 dy 10")}) {
    const Heightmap map = read_grid_text(text);
    EXPECT_THAT(map.samples.cells(), testing::ElementsAre(1.5, 2, 3, 4, testing::IsNan(), 6))
        << text;
    EXPECT_EQ(map.samples.size(), (Tile{3, 2}));
    EXPECT_EQ(map.cell.value_or(CellSize{}).south_m, 10);
  }
}

TEST(AsciiGrid, SmallCellsAreDegreesOnlyWhereThatCouldBe) {
  const std::string small = replaced_all(kPlainGrid, "cellsize 10", "cellsize 0.001");
  EXPECT_EQ(read_grid_text(small).cell.value_or(CellSize{}).east_m, 0.001);
  const CellSize cell =
      read_grid_text(replaced_all(replaced_all(small, "5000000", "60"), "500000", "-105"))
          .cell.value_or(CellSize{});
  EXPECT_NEAR(cell.south_m, 111.2, 0.01);
  EXPECT_NEAR(cell.east_m, 55.6, 0.01);
}

TEST(AsciiGrid, MistakesAreRefusedByLineAndCause) {
  const auto refusal = [](std::string_view from, std::string_view to) {
    return refusal_of([&] { return read_grid_text(replaced_all(kPlainGrid, from, to)); });
  };
  EXPECT_THAT(refusal(" 6\n", ""), HasSubstr("land.txt:8: the grid is cut short: it ends after 5"));
  EXPECT_THAT(refusal(" 6", " 6 7"), HasSubstr("land.txt:8: there is more after"));
  EXPECT_THAT(refusal("1.5 2", "1.5 2m"), HasSubstr("land.txt:7: \"2m\" is not a number"));
  EXPECT_THAT(refusal("cellsize", "cellsise"), HasSubstr("did you mean \"cellsize\""));
  EXPECT_THAT(refusal("cellsize 10", "cellsize 0"), HasSubstr("above 0"));
  EXPECT_THAT(refusal("nrows 2\n", ""), HasSubstr("needs \"nrows\""));
  EXPECT_THAT(refusal("ncols 3", "ncols 16385"), HasSubstr("from 2 to 16384"));
  EXPECT_THAT(refusal("3\nnrows 2", "16384\nnrows 16384"), HasSubstr("cut short"));
}

TEST(AsciiGrid, AnyDamageIsReadOrRefused) {
  constexpr std::string_view kLetters = "0123456789 \n\r-+.,e*nNdx\xff";
  Scratch scratch;
  Random random{1};
  int refused = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text(kPlainGrid);
    for (int changes = random.between(1, 3); changes > 0; --changes) {
      const int at = random.below(static_cast<int>(text.size()));
      const char letter = kLetters[random.below(kLetters.size())];
      const int cut = random.below(3);
      text.replace(at, cut, random.below(4), letter);
    }
    try {
      ASSERT_GE(read_heightmap(scratch.write("a.asc", text)).samples.cells().size(), 4U);
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("a.asc"));
      ++refused;
    }
  }
  EXPECT_TRUE(refused > 500 && refused < 1450) << refused;
}

TEST(Srtm, IsBigEndianNorthUpAndSizedByItsName) {
  Scratch scratch;
  std::string bytes(std::size_t{2} * 1201 * 1201, '\0');
  bytes.replace(0, 6, std::string("\x01\x02\x80\x00\xff\xfe", 6));
  const Heightmap map = read_heightmap(scratch.write("s60W123.SRTMGL3.HGT", bytes));
  EXPECT_EQ((map.samples[{0, 0}]), 258);
  EXPECT_TRUE(std::isnan(map.samples[{1, 0}]));
  EXPECT_EQ((map.samples[{2, 0}]), -2);
  EXPECT_NEAR(map.cell.value_or(CellSize{}).east_m, 47.03, 0.01);
  EXPECT_FALSE(read_heightmap(scratch.write("mine.hgt", bytes)).cell);
  bytes.resize(5000);
  EXPECT_THAT(refusal_of([&] { return read_heightmap(scratch.write("N46E007.hgt", bytes)); }),
              HasSubstr("N46E007.hgt: byte 5000: it ends here"));
}

}  // namespace
}  // namespace inglewold
