#include "art/colour_table.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/scratch.hpp"

namespace inglewold {
namespace {

/// The rows of a cube of side 2 that turns red into green, green into blue, and blue into red.
const std::string rotating_rows = "0 0 0\n0 1 0\n0 0 1\n0 1 1\n1 0 0\n1 1 0\n1 0 1\n1 1 1\n";
const std::string rotating_cube = "LUT_3D_SIZE 2\n" + rotating_rows;
const std::string bent_curve_rows = "0 1 0\n0.2 0.5 -1\n1 0 3\n";

class CubeFiles : public testing::Test {
 protected:
  ColourTable read(const std::string& text) {
    return read_colour_table(scratch.write("grade.cube", text));
  }

  void expect_turns(const std::string& text, const Colour& from, const Colour& into) {
    const Colour result = read(text).at(from);
    for (const int axis : {0, 1, 2}) {
      EXPECT_NEAR(result[axis], into[axis], 1e-6) << text;
    }
  }

  void expect_refused(const std::string& text, const std::string& naming) {
    EXPECT_THAT(refusal_of([&] { return read(text); }), testing::HasSubstr("grade.cube:" + naming));
  }

  Scratch scratch;
};

TEST_F(CubeFiles, RedChangesFastestAndInputsOutsideTheDomainAreClamped) {
  expect_turns(rotating_cube, {0.1, 0.5, 0.8}, {0.8, 0.1, 0.5});
  expect_turns(rotating_cube, {-3, 7, NAN}, {0, 0, 1});
}

TEST_F(CubeFiles, ACubeIsInterpolatedTetrahedrally) {
  // With only white lit, that gives the least channel, where trilinear would give their product.
  const std::string text = "LUT_3D_SIZE 2\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n1 1 1";
  std::array<float, 3> input{0.25, 0.5, 0.75};
  do {
    expect_turns(text, {input[0], input[1], input[2]}, Colour(0.25));
  } while (std::ranges::next_permutation(input).found);
}

TEST_F(CubeFiles, EachChannelHasItsOwnCurveAndDomainAndResultsAreNotClamped) {
  expect_turns("LUT_1D_SIZE 3\n" + bent_curve_rows, {0.75, 0.25, 1}, {0.6, 0.75, 3});
  const std::string domain = "DOMAIN_MIN -1 0 1\nDOMAIN_MAX 1 4 2\n";
  expect_turns("LUT_1D_SIZE 3\n" + domain + bent_curve_rows, {0, 1, 1.5}, {0.2, 0.75, -1});
  expect_turns(domain + rotating_cube, {0, 1, 1.75}, {0.75, 0.5, 0.25});
  expect_turns("DOMAIN_MIN 1 1 1\nDOMAIN_MAX 0 0 0\n" + rotating_cube, {0.1, 0.5, 0.8},
               {0.2, 0.9, 0.5});
}

TEST_F(CubeFiles, ResolvesShaperFeedsItsCubeThroughBothRanges) {
  expect_turns("LUT_3D_INPUT_RANGE 0 4\n" + rotating_cube, {1, 2, 3}, {0.75, 0.25, 0.5});
  expect_turns("LUT_3D_SIZE 2\nLUT_3D_INPUT_RANGE -1 3\nLUT_1D_SIZE 3\nLUT_1D_INPUT_RANGE 0 2\n" +
                   bent_curve_rows + rotating_rows,
               {1, 0, 1.5}, {0.5, 0.3, 0.5});
}

TEST_F(CubeFiles, SamplesCoverZeroToOneWhateverTheDomainWithRedFastest) {
  const std::vector<glm::vec3> texels = read("DOMAIN_MAX 2 2 2\n" + rotating_cube).sampled(3);
  ASSERT_EQ(texels.size(), 27);
  EXPECT_EQ(texels[1], Colour(0, 0.25, 0));
  EXPECT_EQ(texels[3], Colour(0, 0, 0.25));
  EXPECT_EQ(texels[18], Colour(0.5, 0, 0));
  EXPECT_EQ(ColourTable{}.sampled(3)[5], Colour(1, 0.5, 0));
}

TEST_F(CubeFiles, AreReadAsPeopleSaveThem) {
  const std::string plain = "LUT_1D_SIZE 2\n0 0 0\n0.5 0.5 0.5\n";
  std::string wide = "\xff\xfe";
  for (const char letter : plain) {
    wide += {letter, '\0'};
  }
  for (const std::string& text : std::vector<std::string>{
           wide, "\xef\xbb\xbf" + plain, "LUT_1D_SIZE 2\r\n\r\n0 0 0\r\n.5 .5 .5",
           "LUT_1D_SIZE\t2\r\t0\t0\t0 \r+0.5 5e-1 5.E-01\r", "LUT_1D_SIZE 2\n0 0 0\n0,5 0,5 0,5\n",
           "Title \"caf\xe9 # 1\"\n  # A note\nlut_1d_size 2 # Two\n0, 0, 0\n#\n.5 .5 .5 # White\n",
           "0 0 1e-60\n1 1 1\nDOMAIN_MAX 9 9 9\nDOMAIN_MAX 2 2 2\nLUT_1D_SIZE 2\n"}) {
    expect_turns(text, {0.2, 0.4, 1}, {0.1, 0.2, 0.5});
  }
}

TEST_F(CubeFiles, ABadRowIsRefusedWithItsLine) {
  for (const char* row : {"1 1", "1 1 1 1", "1 x 1", "nan 1 1", "1 inf 1", "1 1 1e39", "1.2.3 1 1",
                          "1,1,1", "+-1 1 1"}) {
    expect_refused(fmt::format("LUT_1D_SIZE 2\n\n{}\n1 1 1\n", row),
                   fmt::format(R"(3: expected three finite numbers, but found "{}")", row));
  }
}

TEST_F(CubeFiles, ABadHeaderOrCountIsRefusedWithItsLine) {
  expect_refused("", "1: a table needs LUT_1D_SIZE or LUT_3D_SIZE");
  expect_refused("# No size\n" + rotating_rows, "2: a table needs");
  expect_refused("LUT_3D_SIZE 3\n" + rotating_rows,
                 "9: the table's size calls for 27 rows, but the file ends after 8");
  expect_refused(rotating_cube + rotating_rows, "10: the table's size calls for 8 rows");
  expect_refused("LUT_1D_SIZE 2\n" + rotating_cube, "10: the table's size calls for 10 rows");
  for (const char* size : {"", "1", "-2", "2.5", "130", "2 2", "99999999999999999999"}) {
    expect_refused(fmt::format("#\nLUT_3D_SIZE {}\n", size), "2: expected a size from 2 to 129");
  }
  expect_refused("LUT_1D_SIZE 1048577\n", "1: expected a size from 2 to 1048576");
  expect_refused("DOMAIN_MX 1 1 1\n",
                 R"(1: unknown keyword "DOMAIN_MX"; did you mean "DOMAIN_MAX")");
  expect_refused("DOMAIN_MIN 0\n" + rotating_cube, "1: expected a keyword and three");
  expect_refused("DOMAIN_MAX 1 0 1\n" + rotating_cube, "1: the domain begins where it ends");
  expect_refused("LUT_3D_INPUT_RANGE 1 1\n" + rotating_cube, "1: the range begins where it ends");
  expect_refused("DOMAIN_MAX 2 2 2\nLUT_3D_INPUT_RANGE 0 3\n" + rotating_cube,
                 "1: the domain and the input range disagree");
  expect_refused("DOMAIN_MAX 2 2 2\nLUT_1D_SIZE 3\n" + bent_curve_rows + rotating_cube,
                 "1: a domain could belong to either");
}

}  // namespace
}  // namespace inglewold
