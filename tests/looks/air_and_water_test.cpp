#include "looks/studio.hpp"

namespace inglewold {
namespace {

/// With nothing to see but air, only the air can show a shadow.
void leave_only_thick_air(Frame& frame) {
  clear_batches(frame.models);
  frame.ground.clear();
  frame.coarse_ground.clear();
  frame.water.clear();
  frame.light.mist = 10;
  frame.optics.mist.sunlit = 3;
}

StudioCamera camera_marching_through_fog() {
  return StudioCamera([](LookFeatures& features) { features.shafts = Shafts::kVolumetric; });
}

TEST(FogFeatures, HeightFogLiftsTheBlacksAndLiesLow) {
  Frame frame = Studio::shared().frame_of("pond");
  const Image clear =
      StudioCamera([](LookFeatures& features) { features.height_fog = false; }).still(frame);
  const PictureChange deep = difference_from(clear, bare_still(frame));
  EXPECT_GT(measure_exposure(bare_still(frame)).shadows, measure_exposure(clear).shadows + 2);
  frame.optics.mist.depth_m = 1;
  EXPECT_LT(difference_from(clear, bare_still(frame)).mean, 0.4 * deep.mean);
}

TEST(FogFeatures, VolumetricShaftsFollowTheShadowsWithTheSunOffScreen) {
  Frame frame = Studio::shared().frame_of("pines");
  frame.camera = Camera({frame.camera.pose.eye, frame.camera.pose.eye + frame.camera.right, 50,
                         frame.camera.pose.lens},
                        16.0F / 9);
  ASSERT_FALSE(frame.camera.frustum.touches_ball(
      frame.camera.pose.eye + frame.luminary.to_light * 100.0F, 1));
  leave_only_thick_air(frame);
  StudioCamera camera = camera_marching_through_fog();
  EXPECT_GT(difference_from(camera.still(without_shadows(frame)), camera.still(frame)).darker, 0.3);
  EXPECT_EQ(difference_from(bare_still(without_shadows(frame)), bare_still(frame)).darker, 0);
}

TEST(FogFeatures, VolumetricMistHasWispsThatDrift) {
  Frame frame = without_shadows(Studio::shared().frame_of("pines"));
  leave_only_thick_air(frame);
  Frame later = frame;
  later.seconds += 90;
  StudioCamera camera = camera_marching_through_fog();
  EXPECT_GT(difference_from(camera.still(frame), camera.still(later)).mean,
            0.2 + 10 * difference_from(bare_still(frame), bare_still(later)).mean);
}

TEST(FogFeatures, EarlierFramesSmoothTheShaftsOfATurningCamera) {
  Frame frame = Studio::shared().frame_of("pines");
  leave_only_thick_air(frame);
  const CameraPose pose = frame.camera.pose;
  const glm::vec3 aside = frame.camera.right * 0.1F;
  StudioCamera camera = camera_marching_through_fog();
  const Image alone = camera.next(frame);
  const Image settled = camera.still(frame);
  Image turned;
  for (int steps = 8; steps >= 0; --steps) {
    frame.camera = Camera(
        {pose.eye, pose.target + aside * static_cast<float>(steps), pose.fov_degrees, pose.lens},
        16.0F / 9);
    turned = camera.next(frame);
  }
  EXPECT_LT(difference_from(settled, turned).mean, 0.8 * difference_from(settled, alone).mean);
}

TEST(FogFeatures, ScreenShaftsDarkenTheAirBehindWhatHidesTheSun) {
  Frame frame = without_shadows(Studio::shared().frame_of("pines"));
  frame.light.mist = 10;
  frame.optics.materials.albedo = Colour(0);
  StudioCamera camera([](LookFeatures& features) { features.shafts = Shafts::kScreen; });
  const auto darkening = [&] {
    return luma_of(mean_colour_of(bare_still(frame))) -
           luma_of(mean_colour_of(camera.still(frame)));
  };
  const double among_trees = darkening();
  clear_batches(frame.models);
  EXPECT_GT(among_trees, darkening() + 3);
}

TEST(FogFeatures, DustShinesOnlyInTheSun) {
  Frame frame = Studio::shared().frame_of("pines");
  frame.camera.pose.lens.stops = 0;
  frame.optics.materials = {.sun = 30, .sky = 0, .albedo = Colour(0)};
  frame.optics.mist.sunlit = 0;
  StudioCamera camera = camera_with(&LookFeatures::dust);
  const auto motes_in = [&](const Frame& drawn) {
    return difference_from(bare_still(drawn), camera.still(drawn)).lighter;
  };
  EXPECT_GT(motes_in(without_shadows(frame)), 1.3 * motes_in(frame));
}

TEST(WaterFeatures, RefractionBendsTheBedAndPeatHidesIt) {
  StudioCamera camera = camera_with(&LookFeatures::water_refraction);
  const auto bed_shows_in = [&](const char* view) {
    Frame frame = Studio::shared().frame_of(view);
    clear_batches(frame.models);
    const Image over_its_bed = camera.still(frame);
    EXPECT_EQ(difference_from(bare_still(frame), over_its_bed, kTopOfThePicture).mean, 0);
    return difference_from(bare_still(frame), over_its_bed, kFootOfThePicture).mean;
  };
  EXPECT_GT(bed_shows_in("bridge"), std::max(0.5, 2 * bed_shows_in("pond")));
}

TEST(WaterFeatures, CausticsPlayWhereTheSunReachesTheBed) {
  // With the sun's own light out, caustics are all that a shadow can still change.
  Frame frame = Studio::shared().frame_of("bridge");
  clear_batches(frame.models);
  frame.light.sun = Colour(0);
  frame.light.mist = 0;
  frame.camera.pose.lens.stops = 3;
  const Frame open = without_shadows(frame);
  StudioCamera camera = camera_with(&LookFeatures::water_refraction);
  const PictureChange net = difference_from(camera.still(frame), camera.still(open));
  EXPECT_GT(net.lighter, 0.002);
  EXPECT_EQ(difference_from(bare_still(frame), bare_still(open)).mean, 0);
}

TEST(WaterFeatures, FoamLiesUnderTheFallAndNotOnThePond) {
  // Clear water has no colour of its own to lose.
  const auto foam_in = [](const char* view) {
    Frame frame = without_shadows(Studio::shared().frame_of(view));
    clear_batches(frame.models);
    frame.jets.clear();
    frame.sprites.clear();
    frame.light.mist = 0;
    const Image lit = bare_still(frame);
    frame.optics.materials.albedo = Colour(0);
    return difference_from(bare_still(frame), lit, TileRect{{52, 58}, {76, 72}}).mean;
  };
  EXPECT_GT(foam_in("fall-close"), 20 + 2 * foam_in("pond"));
}

TEST(WaterFeatures, ThePondMirrorsTheTrees) {
  const Frame frame = without_shadows(Studio::shared().frame_of("pond"));
  Frame treeless = frame;
  clear_batches(treeless.models);
  const TileRect water{{32, 44}, {96, 60}};
  StudioCamera camera = camera_with(&LookFeatures::water_reflections);
  EXPECT_GT(difference_from(camera.still(treeless), camera.still(frame), water).mean,
            1 + 3 * difference_from(bare_still(treeless), bare_still(frame), water).mean);
}

}  // namespace
}  // namespace inglewold
