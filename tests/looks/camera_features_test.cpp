#include "looks/studio.hpp"
#include "perf/memory.hpp"

namespace inglewold {
namespace {

/// The mean of each four by four pixels of a larger picture.
Image supersampled(const Frame& frame) {
  constexpr int kTimes = 4;
  const Image large = StudioCamera([](LookFeatures&) {}, kStudioSize * kTimes).still(frame);
  Image small(kStudioSize);
  for (const Tile pixel : small.bounds()) {
    small[pixel] =
        glm::dvec4(mean_colour_of(large, {pixel * kTimes, (pixel + Tile{1, 1}) * kTimes}), 255);
  }
  return small;
}

StudioCamera camera_smoothing_by(Antialiasing method, float scale = 1) {
  return StudioCamera([method](LookFeatures& features) { features.antialiasing = method; },
                      kStudioSize, scale);
}

TEST(AntialiasingFeatures, MsaaAndTaaComeNearerToASupersampledPicture) {
  const Frame frame = Studio::shared().frame_of("pines");
  const Image truth = supersampled(frame);
  const auto error_of = [&](const Image& picture) { return difference_from(truth, picture).mean; };
  const double jagged = error_of(bare_still(frame));
  EXPECT_LT(error_of(camera_smoothing_by(Antialiasing::kMsaa).still(frame)), 0.9 * jagged);
  EXPECT_LT(error_of(camera_smoothing_by(Antialiasing::kTaa).still(frame)), 0.8 * jagged);
  EXPECT_LT(error_of(camera_smoothing_by(Antialiasing::kTaa, 0.75F).still(frame)), 0.9 * jagged);
}

TEST(AntialiasingFeatures, FxaaSmoothsTheStepsOfAnEdgeAndLeavesTheSkyAlone) {
  Frame frame = Studio::shared().frame_of("pond");
  clear_batches(frame.models);
  const Image smoothed = camera_smoothing_by(Antialiasing::kFxaa).still(frame);
  EXPECT_LT(crispness_of(smoothed), 0.9 * crispness_of(bare_still(frame)));
  EXPECT_LT(difference_from(bare_still(frame), smoothed, kTopOfThePicture).mean, 0.1);
}

TEST(AntialiasingFeatures, TheEdgeAwareUpscalerIsCrisperThanStretchingAndDoesNotRing) {
  const Frame frame = Studio::shared().frame_of("pines");
  const Image stretched = camera_smoothing_by(Antialiasing::kNone, 0.5F).still(frame);
  const Image upscaled =
      StudioCamera([](LookFeatures& features) { features.edge_upscaler = true; }, kStudioSize, 0.5F)
          .still(frame);
  EXPECT_GT(crispness_of(upscaled), 1.05 * crispness_of(stretched));
  const auto darkest_of = [](const Image& picture) {
    return std::ranges::min(picture.cells(), {}, [](auto pixel) { return pixel.g; }).g;
  };
  EXPECT_GE(darkest_of(upscaled) + 8, darkest_of(stretched));
}

TEST(AntialiasingFeatures, LeafCardsFlickerLessUnderTaaAsTheCameraTurns) {
  constexpr float kTurnInAFrame = 0.001F;  // Under a tenth of a pixel.
  const auto flicker_under = [](Antialiasing smoothing) {
    Frame frame = without_shadows(Studio::shared().frame_of("glade", Leaves::kCards));
    StudioCamera camera([&](LookFeatures& features) { features.antialiasing = smoothing; },
                        kStudioSize, 1, Leaves::kCards);
    Image before;
    for (int count = 0; count < 12; ++count) {
      before = camera.next(frame);
      CameraPose pose = frame.camera.pose;
      pose.target += frame.camera.right * (kTurnInAFrame * glm::distance(pose.eye, pose.target));
      frame.camera = Camera(pose, static_cast<float>(kStudioSize.x) / kStudioSize.y);
      frame.seconds += 0.05F;
    }
    const PictureChange change = difference_from(before, camera.next(frame));
    return change.lighter + change.darker;
  };
  EXPECT_LT(flicker_under(Antialiasing::kTaa), 0.6 * flicker_under(Antialiasing::kNone));
}

TEST(AntialiasingFeatures, UnderTaaLeavesDoNotShimmerAndAWalkerLeavesNoSmear) {
  Frame frame = Studio::shared().frame_of("pines");
  StudioCamera camera = camera_smoothing_by(Antialiasing::kTaa, 0.75F);
  const auto flicker_as_time_passes = [&](const auto& draw) {
    const Image before = draw();
    frame.seconds += 0.05F;
    return difference_from(before, draw());
  };
  const Image settled = camera.still(frame);
  for (ShadowCascade& cascade : frame.shadows) {
    cascade.redraw = false;
  }
  for (int count = 0; count < 12; ++count) {
    camera.draw(frame);
  }
  const PictureChange smoothed = flicker_as_time_passes([&] { return camera.next(frame); });
  EXPECT_LT(smoothed.lighter + smoothed.darker, 0.06);

  const CameraPose& pose = frame.camera.pose;
  const glm::vec3 ahead = pose.eye + glm::normalize(pose.target - pose.eye) * 2.5F - kUp;
  std::vector<Instance>& walkers =
      frame.models[Studio::shared().library["villager"].variants[0][0]];
  const TileRect start{{56, 26}, {72, 60}};
  const auto walker_at = [&](float aside_m) {
    walkers = {instance_of({.position = ahead + frame.camera.right * aside_m, .flash = 1})};
    frame.seconds += 0.02F;
    return difference_from(settled, camera.next(frame), start).mean;
  };
  const double with_nobody = walker_at(-9);
  walker_at(0);
  const double standing_there = walker_at(0);
  walker_at(1.2F);
  EXPECT_LT(walker_at(1.3F) - with_nobody, 0.2 * (standing_there - with_nobody));
}

TEST(AntialiasingFeatures, TaaSharpensAndFlowingWaterKeepsUpWithTheClock) {
  Frame frame = Studio::shared().frame_of("fall-close");
  StudioCamera camera = camera_smoothing_by(Antialiasing::kTaa);
  const Image before = camera.still(frame);
  Frame later = frame;
  later.seconds += 0.7F;
  const Image ideal = camera.still(later);
  camera.still(frame);
  for (int count = 0; count < 10; ++count) {
    frame.seconds += 0.001F;
    camera.draw(frame);
  }
  camera.draw(later);
  later.seconds += 0.001F;
  const Image followed = camera.next(later);
  constexpr TileRect kJet{{56, 26}, {72, 44}};
  EXPECT_LT(difference_from(ideal, followed, kJet).mean,
            difference_from(before, followed, kJet).mean);

  later.optics.finish.sharpening = 1;
  EXPECT_GT(crispness_of(camera.still(later)), 1.2 * crispness_of(ideal));
}

TEST(ExposureFeature, MakesUpForTheLightAndEasesInAGame) {
  Frame frame = Studio::shared().frame_of("pines");
  frame.camera.pose.lens.stops = 0;
  Frame brighter = frame;
  brighter.optics.materials.sun *= 4;
  brighter.optics.materials.sky *= 4;
  const auto median_of = [](const Image& picture) { return measure_exposure(picture).median; };
  StudioCamera camera = camera_with(&LookFeatures::auto_exposure);
  EXPECT_GT(median_of(bare_still(brighter)), median_of(bare_still(frame)) + 30);
  EXPECT_NEAR(median_of(camera.still(brighter)), median_of(camera.still(frame)), 3);

  const double settled = median_of(camera.still(frame));
  const auto after = [&](float seconds) {
    for (int count = 0; count < 8; ++count) {
      camera.renderer.pass_time(seconds / 8);
      camera.draw(brighter);
    }
    return median_of(camera.next(brighter));
  };
  EXPECT_GT(after(0.2F), settled + 25);
  EXPECT_NEAR(after(12), settled, 3);
}

TEST(ExposureFeature, LevelsBringAFlatPaintedPictureIntoRange) {
  Frame frame = Studio::shared().frame_of("pond");
  frame.camera.pose.lens.stops = 0;
  const auto figures_with = [&](bool levels) {
    return measure_exposure(StudioCamera([=](LookFeatures& features) {
                              features = {.four_cascades = true,
                                          .antialiasing = Antialiasing::kNone,
                                          .auto_levels = levels};
                            }).still(frame));
  };
  const ExposureFigures plain = figures_with(false);
  frame.optics.metering.shadows = {0, (plain.shadows - 15) / 255};
  frame.optics.metering.middle = {0, 1};
  frame.optics.metering.highlights = {plain.highlights / 255, 1};
  const ExposureFigures levelled = figures_with(true);
  EXPECT_NEAR(levelled.shadows, plain.shadows - 15, 3);
  EXPECT_NEAR(levelled.highlights, plain.highlights, 3);
}

TEST(ToneFeatures, EachToneMapKeepsHighlightsThatWouldClipInItsOwnWay) {
  const Frame frame = Studio::shared().frame_of("pond");
  const auto clipped_in = [](const Image& picture) {
    return std::ranges::count_if(picture.cells(), [](auto pixel) { return pixel.g > 253; });
  };
  std::vector<Image> pictures;
  for (const ToneMap map :
       {ToneMap::kNone, ToneMap::kAgx, ToneMap::kAces, ToneMap::kFilmic, ToneMap::kReinhard}) {
    const Image picture =
        StudioCamera([map](LookFeatures& features) { features.tone_map = map; }).still(frame);
    if (map != ToneMap::kNone) {
      EXPECT_LT(clipped_in(picture), clipped_in(pictures.front()) * 3 / 4);
    }
    for (const Image& other : pictures) {
      EXPECT_GT(difference_from(other, picture).mean, 2);
    }
    pictures.push_back(picture);
  }
}

TEST(LensFeatures, BloomVignetteGrainAndAberrationEachLeaveTheirMark) {
  const Frame plain = Studio::shared().frame_of("pines");
  const Image before = bare_still(plain);
  const auto finished = [&](const Finish& finish) {
    Frame frame = plain;
    frame.optics.finish = finish;
    return frame;
  };
  const Image glowing = camera_with(&LookFeatures::bloom).still(finished({.glow = 3}));
  EXPECT_GT(measure_exposure(glowing).shadows, measure_exposure(before).shadows + 1);

  const TileRect corner{{0, 0}, {12, 12}};
  const TileRect middle{{62, 34}, {66, 38}};
  const Image vignetted = bare_still(finished({.vignette = 0.5F}));
  EXPECT_GT(difference_from(before, vignetted, corner).darker, 0.9);
  EXPECT_EQ(difference_from(before, vignetted, middle).mean, 0);

  const Image grainy = bare_still(finished({.grain = 0.3F}));
  EXPECT_GT(difference_from(before, grainy).mean, 2);
  EXPECT_NEAR(mean_colour_of(grainy).g, mean_colour_of(before).g, 0.5);

  const Image fringed = bare_still(finished({.aberration = 0.05F}));
  EXPECT_GT(difference_from(before, fringed).mean, 0.5);
  EXPECT_LT(difference_from(before, fringed, middle).mean, 0.3);
}

TEST(LensFeatures, DepthOfFieldBlursOnlyAPhotographAndOnlyAwayFromItsFocus) {
  Frame frame = Studio::shared().frame_of("pond");
  StudioCamera camera = camera_with(&LookFeatures::depth_of_field);
  const Image sharp = camera.still(frame);
  EXPECT_EQ(difference_from(bare_still(frame), sharp).mean, 0);
  const TileRect distance{{0, 8}, {128, 32}};
  const auto focused_at = [&](float focus_m) {
    frame.camera.pose.lens.focus_m = focus_m;
    frame.camera.pose.lens.blur = 0.025F;
    return crispness_of(camera.still(frame), distance) / crispness_of(sharp, distance);
  };
  EXPECT_LT(focused_at(3), 0.5);
  EXPECT_GT(focused_at(90), 2 * focused_at(3));
}

TEST(GradeFeature, ThePictureGoesThroughTheTable) {
  Frame frame = Studio::shared().frame_of("glade");
  const ColourTable negative{.curves = {.size = 2, .entries = {glm::vec3(1), glm::vec3(0)}}};
  frame.optics.grade = std::make_shared<const ColourTable>(negative);
  const glm::dvec3 graded = mean_colour_of(camera_with(&LookFeatures::grade).still(frame));
  EXPECT_LT(glm::distance(graded, 255.0 - mean_colour_of(bare_still(frame))), 1.5);
}

TEST(NaturalLook, AStillRepeatsAndEachPassIsTimedAndAFrameAllocatesNothing) {
  Frame frame = Studio::shared().frame_of("pond");
  frame.camera.pose.lens.focus_m = 20;
  StudioCamera camera([](LookFeatures& features) { features = Studio::shared().look.features; });
  camera.draw(frame);
  const PassTimes times = camera.renderer.timer().end_frame();
  for (std::size_t pass = 0; pass < kPassCount; ++pass) {
    const std::string_view name = kPassNames[pass];
    EXPECT_EQ(times[pass].cpu_ms == 0,
              name == "resolve" || name == "upscale" || name == "interface")
        << name;
  }
  const Image first = camera.still(frame);
  camera.still(Studio::shared().frame_of("glade"));
  EXPECT_TRUE(camera.still(frame) == first);
#ifndef __SANITIZE_ADDRESS__  // There the driver's own malloc counts too.
  const std::uint64_t allocations = allocation_count();
  for (int count = 0; count < 7; ++count) {
    frame.luminary.to_disc.y += 0.01F;
    camera.draw(frame);
  }
  EXPECT_EQ(allocation_count(), allocations);
#endif
  EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(NaturalLook, LowKeepsItsColoursAndItsHaze) {
  Studio& studio = Studio::shared();
  Frame frame = studio.frame_of("pond");
  frame.camera.pose.lens.stops = 0;
  const Image high =
      StudioCamera([&](LookFeatures& features) { features = studio.look.features; }).still(frame);
  const LookFeatures kept =
      with_features(load_quality(data_folder() / "quality.toml", "low"), studio.look.features)
          .features;
  ASSERT_FALSE(kept.works_on_the_screen());
  StudioCamera camera([&](LookFeatures& features) {
    features = kept;
    features.four_cascades = true;  // As the studio's frames have.
  });
  const Image low = camera.still(frame);
  EXPECT_LT(glm::distance(mean_colour_of(low), mean_colour_of(high)), 25);
  frame.light.mist = 0;
  EXPECT_GT(difference_from(camera.still(frame), low).mean, 2);
}

TEST(NaturalLook, APaintedLookWithMsaaCanTurnOnThePasses) {
  Frame frame = Studio::shared().frame_of("pond");
  frame.camera.pose.lens.stops = 0;
  const auto painted = [&](bool with_passes) {
    return StudioCamera([=](LookFeatures& features) {
             features = {.light_probes = with_passes,
                         .four_cascades = true,
                         .penumbrae = with_passes,
                         .contact_shadows = with_passes,
                         .ambient_occlusion = with_passes,
                         .shafts = with_passes ? Shafts::kVolumetric : Shafts::kNone};
           })
        .still(frame);
  };
  const double change = difference_from(painted(false), painted(true)).mean;
  EXPECT_GT(change, 0.5);
  EXPECT_LT(change, 20);
  EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

}  // namespace
}  // namespace inglewold
