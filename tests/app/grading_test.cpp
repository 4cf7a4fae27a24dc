#include "program.hpp"
#include "support/tonal_picture.hpp"

namespace inglewold {
namespace {

TEST_F(CommandLine, CheckLooksAColourUpInATableOrNamesTheLineAtFault) {
  const std::string file =
      scratch.write("Half.CUBE", "LUT_1D_SIZE 2\nDOMAIN_MIN -1 0 0\n0 0 0\n0.5 0.5 0.5\n");
  const nlohmann::json report = run({"check", file, "--at", "-0.5,0.2,4", "--json"}).json();
  EXPECT_EQ(report["rgb"], nlohmann::json({0.125, 0.1, 0.5}));
  EXPECT_EQ(report["lut1d"]["min"], nlohmann::json({-1, 0, 0}));
  EXPECT_TRUE(report["lut3d"].is_null());
  EXPECT_FALSE(run({"check", file, "--json"}).json().contains("rgb"));
  EXPECT_THAT(run({"check", file, "--at", "1,1,1"}).out, testing::HasSubstr("into 0.5, 0.5, 0.5"));
  expect_refusal({"check", file, "--at", "1,1"}, "--at");
  expect_refusal({"check", file, "--at", "1,1,1e99"}, "--at");
  expect_refusal({"check", scratch.write("a.save", "x"), "--at", "1,1,1"}, "only in a .cube");
  expect_refusal({"check", scratch.write("bad.cube", "LUT_1D_SIZE 2\n0 0\n")}, "bad.cube:2: ");
}

TEST_F(CommandLine, GradeWritesTheSameTableEachTimeAndFailsIfAShotStillMisses) {
  const std::string dull = scratch.write("dull.png", encode_png(tonal_picture(8, 60, 150, 0.45F)));
  const std::string black = scratch.write("black.png", encode_png(Image({1, 1}, {0, 0, 0, 255})));
  const std::string out = scratch / "look.cube";
  const nlohmann::json shot = run({"grade", dull, "--out", out, "--json"}).json()["shots"][0];
  EXPECT_NEAR(shot["before"]["median"].get<double>(), 60, 1);
  EXPECT_EQ(shot["before"]["inRange"], false);
  EXPECT_EQ(shot["after"]["inRange"], true);
  const nlohmann::json grey = run({"check", out, "--at", "0.235,0.235,0.235", "--json"}).json();
  EXPECT_NEAR(255 * grey["rgb"][1].get<double>(), shot["after"]["median"].get<double>(), 2);

  const Outcome missed = run({"grade", "--out", scratch / "again.cube", dull, black});
  EXPECT_EQ(missed.code, 1);
  EXPECT_THAT(missed.out, testing::HasSubstr("Shots in range: 1 of 2."));
  EXPECT_EQ(text_of("again.cube"), text_of("look.cube"));

  expect_refusal({"grade", dull}, "--out");
  expect_refusal({"grade", "--out", out}, "shots");
  expect_refusal({"grade", "--out", dull, black}, "should end in .cube");
  expect_refusal({"grade", out, "--out", out}, "look.cube: is neither a PNG nor a JPEG");
  Words too_many(257, dull);
  too_many.insert(too_many.begin(), {"grade", "--out", out});
  expect_refusal(too_many, "the limit is 256");
}

}  // namespace
}  // namespace inglewold
