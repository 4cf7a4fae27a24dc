#include <ranges>

#include "looks/studio.hpp"

namespace inglewold {
namespace {

TEST(PhysicalMaterials, BackLitLeavesGlowAndDryGroundHasNoGlare) {
  Frame frame = without_shadows(Studio::shared().frame_of("glade"));
  const Image glowing = bare_still(frame);
  frame.optics.materials.translucency = 0;
  const PictureChange by_translucency = difference_from(bare_still(frame), glowing);
  EXPECT_GT(by_translucency.lighter, 0.1);
  EXPECT_EQ(by_translucency.darker, 0);

  // Black ground shows only what it mirrors.
  clear_batches(frame.models);
  const double lit = luma_of(mean_colour_of(bare_still(frame), kFootOfThePicture));
  frame.optics.materials.albedo = Colour(0);
  EXPECT_LT(luma_of(mean_colour_of(bare_still(frame), kFootOfThePicture)), 0.6 * lit);
}

TEST(PhysicalMaterials, ABushGlowsAsATreeDoesThoughItHardlySways) {
  Frame frame = without_shadows(Studio::shared().frame_of("glade"));
  clear_batches(frame.models);
  clear_batches(frame.fading);
  const glm::vec3 eye = frame.camera.pose.eye;
  const glm::vec3 at = eye + glm::normalize(frame.camera.pose.target - eye) * 3.0F - kUp * 0.5F;
  Instance bush{{{{1, 0, 0, at.x}, {0, 1, 0, at.y}, {0, 0, 1, at.z}}}, {}, {128, 128, 128, 0}};
  bush.ground_and_give.a = static_cast<std::uint8_t>(Give::kBush);
  frame.models[Studio::shared().library["bush"].variants[0][0]].push_back(bush);
  constexpr TileRect kMiddle{{58, 32}, {70, 40}};
  const double glowing = luma_of(mean_colour_of(bare_still(frame), kMiddle));
  frame.optics.materials.translucency = 0;
  EXPECT_GT(glowing, luma_of(mean_colour_of(bare_still(frame), kMiddle)) + 25);
}

TEST(PhysicalMaterials, MapsGiveRockItsRelief) {
  Frame frame = Studio::shared().frame_of("fall-close");
  clear_batches(frame.models);
  frame = without_shadows(frame);
  frame.water.clear();
  frame.jets.clear();
  frame.sprites.clear();
  EXPECT_GT(crispness_of(camera_with(&LookFeatures::material_maps).still(frame), kFootOfThePicture),
            1.3 * crispness_of(bare_still(frame), kFootOfThePicture));
}

TEST(SkyFeature, AnImageIsSeenLightsTheLandAndIsMirrored) {
  StudioCamera camera([](LookFeatures& features) { features.sky = SkyKind::kImage; });
  for (const char* view : {"glade", "pond"}) {
    Frame frame = Studio::shared().frame_of(view);
    frame.light.sun = Colour(0);
    frame.light.mist = 0;
    frame.haze_m = 100'000;
    const auto under = [&](const Colour& colour) {
      frame.optics.sky_image = std::make_shared<const SkyMap>(Tile{16, 8}, colour);
      return camera.still(frame);
    };
    const Image red = under({1, 0.1F, 0.1F});
    const Image blue = under({0.1F, 0.1F, 1});
    for (const TileRect& area : {kTopOfThePicture, kFootOfThePicture}) {
      EXPECT_GT(mean_colour_of(red, area).r, mean_colour_of(blue, area).r + 10) << view;
    }
  }
}

TEST(SkyFeature, TheScatteringSkyLightsTheLandAndIsMirrored) {
  for (const char* view : {"glade", "pond"}) {
    Frame frame = Studio::shared().frame_of(view);
    frame.light.sun = Colour(0);
    frame.light.mist = 0;
    frame.haze_m = 100'000;
    const double lit = luma_of(mean_colour_of(bare_still(frame), kFootOfThePicture));
    frame.optics.materials.sky /= 8;
    EXPECT_LT(luma_of(mean_colour_of(bare_still(frame), kFootOfThePicture)), 0.7 * lit) << view;
  }
}

TEST(ProbesFeature, TheShadeOfAWoodIsDeeperAndGreenerButNeverBlack) {
  Frame frame = Studio::shared().frame_of("woodland");
  frame.enclosure = 0;
  frame.light.mist = 0;
  const Image probed = camera_with(&LookFeatures::light_probes).still(frame);
  const glm::dvec3 shade = mean_colour_of(probed, kFootOfThePicture);
  const glm::dvec3 open = mean_colour_of(bare_still(frame), kFootOfThePicture);
  EXPECT_LT(luma_of(shade), 0.93 * luma_of(open));
  EXPECT_GT(shade.g / shade.b, open.g / open.b);
  EXPECT_GT(measure_exposure(probed).shadows, 10);
}

TEST(ShadowFeatures, TheFarShadowDarkensOnlyTheDistance) {
  const Frame frame = Studio::shared().frame_of("pond");
  const Image far = camera_with(&LookFeatures::far_shadow).still(frame);
  const PictureChange all = difference_from(bare_still(frame), far);
  EXPECT_GT(all.darker, 0.01);
  EXPECT_EQ(all.lighter, 0);
  EXPECT_EQ(difference_from(bare_still(frame), far, kFootOfThePicture).darker, 0);
}

TEST(ShadowFeatures, APenumbraWidensWithTheDistanceToWhatCastsIt) {
  // Seen from above, a hut hangs over bare ground.
  Frame frame = without_shadows(Studio::shared().frame_of("glade"));
  const glm::vec3 spot = frame.camera.pose.target - kUp;
  frame.camera =
      Camera({spot + glm::vec3(0, 7, 0.1F), spot, 50, frame.camera.pose.lens}, 16.0F / 9);
  clear_batches(frame.models);
  StudioCamera camera = camera_with(&LookFeatures::penumbrae);
  const Image sunlit = camera.still(frame);
  const auto half_shaded_pixels = [&](float away_m) {
    const glm::vec3 at = spot + frame.luminary.to_light * away_m;
    for (ShadowCascade& cascade : frame.shadows) {
      cascade.casters[Studio::shared().library["hut"].variants[0][0]] = {
          instance_of({.position = at, .scale = 0.3F})};
    }
    const Image shaded = camera.still(frame);
    return std::ranges::count_if(
        std::views::iota(std::size_t{0}, shaded.cells().size()), [&](std::size_t pixel) {
          const double share = luma_of(shaded.cells()[pixel]) / luma_of(sunlit.cells()[pixel]);
          return share > 0.8 && share < 0.95;
        });
  };
  EXPECT_GT(half_shaded_pixels(40), 1.2 * half_shaded_pixels(4));
}

TEST(ShadowFeatures, ContactShadowsTakeAwayOnlySunlight) {
  Frame frame = without_shadows(Studio::shared().frame_of("glade"));
  StudioCamera camera = camera_with(&LookFeatures::contact_shadows);
  const PictureChange by_day = difference_from(bare_still(frame), camera.still(frame));
  EXPECT_GT(by_day.darker, 0.01);
  EXPECT_EQ(by_day.lighter, 0);
  frame.light.sun = Colour(0);
  EXPECT_EQ(difference_from(bare_still(frame), camera.still(frame)).darker, 0);
}

TEST(OcclusionFeature, DarkensCornersButLeavesNoHaloOnWhatIsFarBehind) {
  Frame frame = Studio::shared().frame_of("glade");
  frame.light.sun = Colour(0);
  StudioCamera camera = camera_with(&LookFeatures::ambient_occlusion);
  const PictureChange among_plants = difference_from(bare_still(frame), camera.still(frame));
  EXPECT_GT(among_plants.darker, 0.03);
  EXPECT_EQ(among_plants.lighter, 0);

  clear_batches(frame.models);
  const glm::vec3 spot = frame.camera.pose.target;
  frame.camera =
      Camera({spot + glm::vec3(0, 10, 0.1F), spot, 30, frame.camera.pose.lens}, 16.0F / 9);
  const Image bare_ground = bare_still(frame);
  const Image occluded_ground = camera.still(frame);
  frame.models[Studio::shared().library["hut"].variants[0][0]] = {
      instance_of({.position = spot + kUp * 4.0F, .scale = 0.2F})};
  const Image bare = bare_still(frame);
  const Image occluded = camera.still(frame);
  ASSERT_GT(difference_from(bare_ground, bare).mean, 0.3);
  for (const Tile pixel : bare.bounds()) {
    if (bare[pixel] == bare_ground[pixel]) {
      ASSERT_GE(occluded[pixel].g + 4, occluded_ground[pixel].g);
    }
  }
}

TEST(FoliageFeature, LifelikeLeavesAreFinerAndLetMoreSkyThrough) {
  constexpr Tile kSize{256, 144};
  Frame frame = without_shadows(Studio::shared().frame_of("glade"));
  clear_batches(frame.models);
  clear_batches(frame.fading);
  frame.light.mist = 0;
  const glm::vec3 foot = frame.camera.pose.eye + kUp * 60.0F;
  frame.camera = Camera({foot + glm::vec3(0, 2, 10), foot + kUp * 5.0F, 50, frame.camera.pose.lens},
                        16.0F / 9);
  const Frame empty = frame;
  frame.models[Studio::shared().library["oak"].variants[0][0]] = {
      instance_of({.position = foot, .give = Give::kTree})};
  const auto crown_of = [&](bool lifelike) {
    Quality quality = Studio::quality_with(kBareFeatures);
    quality.leaf_cards = true;
    quality.features.lifelike_foliage = lifelike;
    Renderer renderer(Studio::shared().library, quality);
    const Target target(kSize);
    renderer.draw_still(empty, target.surface());
    const Image sky = target.surface().read();
    renderer.draw_still(frame, target.surface());
    const Image tree = target.surface().read();
    const PictureChange hidden = difference_from(sky, tree);
    return std::pair(hidden.lighter + hidden.darker, crispness_of(tree, tree.bounds()));
  };
  const auto [painted_cover, painted_crispness] = crown_of(false);
  const auto [lifelike_cover, lifelike_crispness] = crown_of(true);
  EXPECT_THAT(lifelike_cover / painted_cover, testing::AllOf(testing::Gt(0.6), testing::Lt(0.95)));
  EXPECT_GT(lifelike_crispness, 1.3 * painted_crispness);
}

}  // namespace
}  // namespace inglewold
