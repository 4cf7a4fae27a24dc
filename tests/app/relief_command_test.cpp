#include "program.hpp"
#include "terrain/heightmap.hpp"

namespace inglewold {
namespace {

TEST_F(CommandLine, ReliefDrawsEachLayerNorthUpAndReportsTheFilesOwnValues) {
  // A cliff that faces south, with a hole in the north-west corner.
  std::string grid = "ncols 4\nnrows 10\ncellsize 2\nnodata_value -1\n-1 9.5 9.5 9.5\n";
  for (int row = 1; row < 10; ++row) {
    grid += row < 4 ? "9.5 9.5 9.5 9.5\n" : "2 2 2 2\n";
  }
  const std::string file = scratch.write("cliff.asc", grid);
  const std::string out = scratch / "relief.png";
  const auto grey = [&](const Words& flags, Tile at) {
    Words command{"relief", file, "--out", out, "--json"};
    command.insert(command.end(), flags.begin(), flags.end());
    EXPECT_EQ(
        run(command).json(),
        nlohmann::json({{"width", 4}, {"height", 10}, {"min", 2}, {"max", 9.5}, {"noData", 1}}));
    return read_heightmap(out).samples[at];
  };
  EXPECT_EQ(grey({}, {0, 0}), 0);
  EXPECT_NEAR(grey({"--layer", "hillshade"}, {2, 8}), 181, 0.1);
  EXPECT_LT(grey({"--layer", "hillshade", "--light", "0"}, {2, 4}), 10);
  EXPECT_GT(grey({"--layer", "hillshade", "--light", "180"}, {2, 4}), 230);
  EXPECT_GT(grey({"--layer", "cliff"}, {2, 4}), 150);
  EXPECT_LT(grey({"--layer", "cavity"}, {2, 4}), 100);
  expect_refusal({"relief", file, "--out", out, "--layer", "clif"}, "did you mean \"cliff\"");
  expect_refusal({"relief", file, "--out", out, "--light", "west"}, "--light");
  expect_refusal({"relief", file}, "--out");
}

}  // namespace
}  // namespace inglewold
