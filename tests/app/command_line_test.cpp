#include <cmath>
#include <numeric>

#include "program.hpp"
#include "support/elevation_files.hpp"

namespace inglewold {
namespace {

using testing::HasSubstr;

double mean_brightness(const std::filesystem::path& path) {
  png_image png{.version = PNG_IMAGE_VERSION};
  EXPECT_TRUE(png_image_begin_read_from_file(&png, path.c_str()));
  png.format = PNG_FORMAT_GRAY;
  std::vector<png_byte> greys(std::size_t{png.width} * png.height);
  png_image_finish_read(&png, nullptr, greys.data(), 0, nullptr);
  return std::reduce(greys.begin(), greys.end(), 0.0) / static_cast<double>(greys.size());
}

TEST_F(CommandLine, SimReportsAStewardsDayAsOneJsonObject) {
  const auto report = run({"sim", "--tiles", "64", "--steward", "--days", "1", "--audit", "--json",
                           "--dump", scratch / "dump"})
                          .json();
  EXPECT_EQ(report["tick"], 14400);
  EXPECT_GE(report["people"], 8);
  EXPECT_GE(report["buildings"], 4);
  EXPECT_GT(report["produced"]["wood"], 0);
  EXPECT_EQ(report["deathsBy"]["hunger"], 0);
  EXPECT_TRUE(report["auditFailures"].empty());
  EXPECT_THAT(text_of("dump"), HasSubstr("world.people.slots[7].item.task.action = "));
}

TEST_F(CommandLine, CopiesOfTheTownAddUpAndAStalledSystemIsNamed) {
  const auto report = run({"sim", "--scenario", "town", "--copies", "2", "--ticks", "7801",
                           "--inject-fault", "newcomers", "--json"})
                          .json();
  EXPECT_EQ(report["people"], 2 * 54);
  EXPECT_EQ(report["buildings"], 2 * 61);
  const auto& moods = report["evening"];
  EXPECT_EQ(moods["fire"].get<int>() + moods["trees"].get<int>() + moods["stroll"].get<int>(),
            2 * 54);
  EXPECT_EQ(report["deathsBy"].size(), 4U);
  EXPECT_EQ(report["stalledSystems"].dump(), R"(["newcomers"])");
}

TEST_F(CommandLine, ACampWorksOnAVolcanoInDegreesWithHoles) {
  const auto volcano = [](Tile at) {
    const double from_the_vent = std::sqrt(squared_distance(at, {70, 45}));
    return (at.x * 7 + at.y * 3) % 41 == 0 ? -32768 : 4000 - 45 * std::abs(from_the_vent - 14);
  };
  const auto path = write_tiff_heights<std::int16_t>(
      scratch / "volcano.tif",
      {.size = {140, 90}, .cell = 0.0003, .north = 46, .degrees = true, .no_data = "-32768"},
      volcano);
  const Outcome outcome =
      run({"sim", "--heightmap", path, "--tiles", "96", "--steward", "--days", "3", "--json"});
  EXPECT_THAT(outcome.err, HasSubstr("the scale is 1:"));
  EXPECT_EQ(outcome.json()["deaths"], 0);
  EXPECT_GE(outcome.json()["buildings"], 6);
}

TEST_F(CommandLine, ShotDrawsDayAndNightWithoutTouchingTheChecksum) {
  const auto shot_at = [&](const char* time, const char* name) {
    return run({"shot", "--tiles", "64", "--steward", "--view", "overview", "--size", "160x90",
                "--time", time, "--out", scratch / name, "--json"})
        .json();
  };
  const auto noon = shot_at("12:00", "noon.png");
  shot_at("01:00", "night.png");
  EXPECT_EQ(noon["tick"], 3600);
  EXPECT_GT(noon["figures"], 0);
  EXPECT_EQ(
      noon["checksum"],
      run({"sim", "--tiles", "64", "--steward", "--ticks", "3600", "--json"}).json()["checksum"]);
  EXPECT_LT(mean_brightness(scratch / "night.png"), 0.6 * mean_brightness(scratch / "noon.png"));
  EXPECT_GT(mean_brightness(scratch / "night.png"), 30);
}

TEST_F(CommandLine, AShotTakesValuesOfTheLookFromItsFlags) {
  const auto brightness_with = [&](const char* assignment) {
    EXPECT_EQ(run({"shot", "--tiles", "64", "--size", "64x36", "--set", assignment, "--out",
                   scratch / "a.png"})
                  .code,
              0);
    return mean_brightness(scratch / "a.png");
  };
  EXPECT_NE(brightness_with("look.haze_m=60"), brightness_with("look.haze_m=900"));
  expect_refusal({"shot", "--out", "a.png", "--set", "look.haze=60"}, "haze_m");
}

TEST_F(CommandLine, BadUsageExitsWithTwoAndNamesTheCause) {
  expect_refusal({"sim", "--dayz", "1"}, R"(unknown flag "--dayz"; did you mean "--days"?)");
  expect_refusal({"--stewart"}, R"(did you mean "--steward"?)");
  expect_refusal({"simm"}, R"(did you mean "sim"?)");
  expect_refusal({"sim"}, "--days or --ticks");
  expect_refusal({"sim", "--days"}, "--days");
  expect_refusal({"sim", "--days", "1", "--ticks", "1"}, "excludes");
  expect_refusal({"sim", "--ticks", "1", "--scenario", "cmap"},
                 R"(--scenario: unknown scenario "cmap")");
  expect_refusal({"sim", "--ticks", "1", "--tiles", "4097"},
                 "--tiles: \"4097\" is not a whole number from 64 to 4096");
  expect_refusal({"sim", "--ticks", "1", "--seed", "-1"}, "--seed");
  expect_refusal({"sim", "--ticks", "1", "--cell-size", "30"}, "needs --heightmap");
  expect_refusal({"sim", "--ticks", "1", "--heightmap", "a.png", "--height-range", "9,1"},
                 "--height-range");
  expect_refusal({"shot", "--out", "a.png", "--time", "25:00"}, "--time");
  expect_refusal({"shot", "--out", "a.png", "--size", "100"}, "--size");
  expect_refusal({"shot"}, "--out");
  expect_refusal({"sim", "--ticks", "1", "--copies", "1025"}, "from 1 to 1024");
  expect_refusal({"sim", "--ticks", "1", "--copies", "2", "--tiles", "64"}, "land of their own");
  expect_refusal({"sim", "--ticks", "1", "--inject-fault", "evenin"}, R"(did you mean "evening"?)");
}

TEST_F(CommandLine, BadFilesExitWithTwoAndNameThePlace) {
  expect_refusal(
      {"sim", "--ticks", "1", "--heightmap", scratch.write("cut.png", "\x89PNG\r\n\x1a\n")},
      "cut.png: byte 8: the PNG is cut short");
  expect_refusal({"sim", "--ticks", "1", "--scenario",
                  scratch.write("big.toml", "settlers = 2\ntiles = 9000\n")},
                 "big.toml:2: \"tiles\"");
  use_a_copy();
  scratch.write("data/goods.toml", "[wood]\nlabel = Wood\n");
  expect_refusal({"sim", "--ticks", "1"}, "goods.toml:2:");
}

TEST_F(CommandLine, NoDisplayOrAnOldOpenGlIsExplained) {
  expect_refusal({"--tiles", "64"}, "none to open a window on");
  const Words old_driver{
      "MESA_GL_VERSION_OVERRIDE=2.1",
      "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json"};
  expect_refusal({"shot", "--tiles", "64", "--out", scratch / "a.png"},
                 "needs OpenGL 3.3 or newer, but this computer offers only OpenGL 2.1", old_driver);
}

TEST_F(CommandLine, TextAndContentLabelsGoThroughGettext) {
  use_a_copy();
  std::filesystem::create_directories(scratch / "data/translations/de/LC_MESSAGES");
  const auto catalogue = scratch.write("de.po", R"(
msgid "Wood"
msgstr "Holz"
msgid "{}: {} in stock, {} produced."
msgstr "{0}: {2} erzeugt."
msgid "People: {}. Deaths: {}. Buildings: {}. Commands: {}."
msgstr "Leute: {"
)");
  ASSERT_EQ(execute({"msgfmt", catalogue, "-o",
                     scratch / "data/translations/de/LC_MESSAGES/inglewold.mo"})
                .code,
            0);
  const Outcome outcome = run({"sim", "--tiles", "64", "--ticks", "0"}, {"LANGUAGE=de"});
  EXPECT_THAT(outcome.out, HasSubstr("Holz: 0 erzeugt."));
  EXPECT_THAT(outcome.out, HasSubstr("People: 8.")) << "a broken translation falls back on English";
  EXPECT_THAT(run({"sim", "--tiles", "64", "--ticks", "0"}, {"LC_ALL=de_LI.UTF-8"}).out,
              HasSubstr("Holz"))
      << "a locale need not be installed";
}

}  // namespace
}  // namespace inglewold
