#include "core/folders.hpp"
#include "frame/adaptation.hpp"
#include "frame/sky_light.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

Look natural_look(const std::vector<std::string>& changes = {}) {
  return load_look(data_folder() / "looks/natural.toml", changes);
}

/// Even steps from one value to another, in both channels.
MeterReadings readings_from(float low, float high) {
  MeterReadings readings({101, 11});
  for (const Tile point : readings.bounds()) {
    readings[point] = glm::vec2(glm::mix(low, high, static_cast<float>(point.x) / 100));
  }
  return readings;
}

TEST(LookFile, TakesWhatItLeavesOutFromItsBaseAndAnErrorNamesTheFileThatHasIt) {
  Scratch scratch;
  scratch.write("base.toml", "based_on = \"natural\"\n[mist]\ndepth_m = 3\nsunlit = 99\n");
  const auto mine = scratch.write("mine.toml", "based_on = \"base.toml\"\n[mist]\nsunlit = 2\n");
  const Look look = load_look(mine);
  EXPECT_EQ(look.optics.mist.sunlit, 2);
  EXPECT_EQ(look.optics.mist.depth_m, 3);
  EXPECT_EQ(look.features, natural_look().features);
  scratch.write("mine.toml", "based_on = \"base.toml\"\n");
  EXPECT_THAT(refusal_of([&] { return load_look(mine); }),
              testing::HasSubstr("base.toml:4: \"sunlit\""));
  scratch.write("base.toml", "based_on = \"mine.toml\"\n");
  EXPECT_THAT(refusal_of([&] { return load_look(mine); }), testing::HasSubstr("not in a circle"));
}

TEST(LookFile, AnyValueCanBeSetForOneRun) {
  const Look look = natural_look(
      {"features.tone_map=aces", "mist.tint=[1, 0.5, 0]", "moments.1.sun=#ff0000", "haze_m=77"});
  EXPECT_EQ(look.features.tone_map, ToneMap::kAces);
  EXPECT_EQ(look.optics.mist.tint, Colour(1, 0.5F, 0));
  EXPECT_EQ(look.moments[1].sun, Colour(1, 0, 0));
  EXPECT_EQ(look.haze_m, 77);
  for (const char* mistake :
       {"haze=1", "haze_m", "haze_m=thick", "haze_m.x=1", "moments.99.dark=0", "features.sky=red",
        "=1", "based_on=storybook", "moments.1x.dark=0", ".=1"}) {
    EXPECT_THAT(refusal_of([&] { return natural_look({mistake}); }), testing::StartsWith("--set: "))
        << mistake;
  }
}

TEST(LookFile, LowKeepsTheColoursAndTheHazeAndBalancedTheCheaperShafts) {
  const auto at = [](const char* quality) {
    return with_features(load_quality(data_folder() / "quality.toml", quality),
                         natural_look().features);
  };
  const LookFeatures low = at("low").features;
  EXPECT_TRUE(low.physical_materials && low.height_fog && low.grade);
  EXPECT_FALSE(low.works_on_the_screen() || low.light_probes || low.bloom || low.far_shadow);
  EXPECT_EQ(at("balanced").features.shafts, Shafts::kScreen);
  EXPECT_EQ(at("high").features.shafts, Shafts::kVolumetric);
  EXPECT_EQ(at("high").shadow_cascades, 4);
  EXPECT_EQ(at("high").samples, 1);
  EXPECT_EQ(at("high").render_scale, 0.75F);
}

TEST(Metering, BringsTheMiddleToTheKeyButCapsTheBoostAndProtectsHighlights) {
  const Metering metering{.key = 0.2F, .most_boost = 8, .brightest = 2};
  MeterReadings readings = readings_from(0.05F, 0.05F);
  EXPECT_NEAR(metered_exposure(readings, metering, 0), 4, 0.15);
  readings[{50, 5}] = glm::vec2(1000);
  readings[{51, 5}] = glm::vec2(NAN);
  EXPECT_NEAR(metered_exposure(readings, metering, 0), 4, 0.15) << "a glint counts for nothing";
  for (const Tile point : TileRect{{}, {5, 11}}) {
    readings[point] = glm::vec2(2);
  }
  EXPECT_NEAR(metered_exposure(readings, metering, 0), 1, 0.05) << "a sunlit slope does";
  EXPECT_EQ(metered_exposure(readings_from(0, 0.001F), metering, 0), 8);
}

TEST(Metering, TheMiddleOfThePictureCountsForMoreThanItsEdge) {
  const auto exposure_with_light_from = [](int column) {
    MeterReadings readings = readings_from(0.05F, 0.05F);
    for (const Tile point : TileRect{{column, 0}, {column + 30, 11}}) {
      readings[point] = glm::vec2(0.8F);
    }
    return metered_exposure(readings, {.key = 0.2F, .most_boost = 8, .brightest = 20}, 0);
  };
  EXPECT_LT(exposure_with_light_from(35), 0.8F * exposure_with_light_from(0));
}

TEST(Metering, LevelsLeaveAGoodPictureAndTheNightAlone) {
  const Metering metering = natural_look({"exposure.highlights=[155, 226]"}).optics.metering;
  const Levels good = metered_levels(readings_from(0.1F, 0.68F), metering, 0);
  EXPECT_EQ(good.gain, 1);
  EXPECT_EQ(good.lift, 0);
  const Levels flat = metered_levels(readings_from(0.25F, 0.55F), metering, 0);
  EXPECT_GT(flat.gain, 1.2);
  EXPECT_LT(flat.lift, 0);
  EXPECT_EQ(metered_levels(readings_from(0, 0.2F), metering, 1).gain, 1);
}

TEST(Scattering, TheSkyIsBlueOverheadBrightTowardsTheSunAndRedderAsItSets) {
  const glm::vec3 high_sun = glm::normalize(glm::vec3(1, 0.6F, 0));
  const glm::vec3 low_sun = glm::normalize(glm::vec3(1, 0.05F, 0));
  const Colour overhead = scattered_light(kUp, high_sun);
  EXPECT_GT(overhead.b, 1.5 * overhead.r);
  EXPECT_GT(scattered_light(high_sun, high_sun).g,
            3 * scattered_light(high_sun * glm::vec3(-1, 1, 1), high_sun).g);
  EXPECT_GT(scattered_light(low_sun, low_sun).r, 2 * scattered_light(low_sun, low_sun).b);
}

TEST(Scattering, AnEvenSkyLightsAWallHalfAsWellAsTheGround) {
  const SkyHarmonics harmonics = harmonics_of(SkyMap({32, 16}, Colour(1)));
  EXPECT_NEAR((glm::vec4(kUp, 1) * harmonics).g, 1, 0.01);
  EXPECT_NEAR((glm::vec4(1, 0, 0, 1) * harmonics).g, 0.5, 0.01);
}

}  // namespace
}  // namespace inglewold
