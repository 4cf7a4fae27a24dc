#include "render/renderer.hpp"

#include <gtest/gtest.h>

#include "core/folders.hpp"
#include "perf/memory.hpp"
#include "render/driver.hpp"
#include "render/offscreen_context.hpp"

namespace inglewold {
namespace {

/// A hut alone against the sky at noon: no simulation is needed to draw.
Frame frame_of_huts(const ModelLibrary& library, int huts) {
  Frame frame{.camera = Camera({{0, 2, 14}, {0, 2, 0}}, 1),
              .light = load_look(data_folder() / "looks/storybook.toml").at(12),
              .haze_m = 500,
              .models = Batches(library.meshes().size()),
              .ghosts = Batches(library.meshes().size())};
  frame.shadows.fill({.redraw = true, .casters = frame.models});
  frame.models[library["hut"].variants[0][0]].assign(
      huts, {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}});
  return frame;
}

TEST(Renderer, WhatTheDriverLacksIsTurnedDownInOneLine) {
  const Quality high = load_quality(data_folder() / "quality.toml", "high");
  testing::internal::CaptureStderr();
  const Quality kept = within_limits(high, {.samples = 8, .texture_side = 16'384});
  const Quality lowered = within_limits(high, {.samples = 0, .texture_side = 2048});
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "The graphics driver cannot do all of the quality \"high\", so it has samples = 1, "
            "shadow_texels = 682, cloud_texels = 2048.\n");
  EXPECT_EQ(kept.samples, high.samples);
  EXPECT_EQ(lowered.samples, 1);
  EXPECT_GE(kept.point_lights, 96);
}

TEST(Renderer, EachPointLightOfTheBudgetShinesAndAFrameAllocatesNothing) {
  const OffscreenContext context;
  const ModelLibrary library;
  const Target target({64, 64});
  for (const char* quality : {"low", "high"}) {
    Renderer renderer(library, load_quality(data_folder() / "quality.toml", quality));
    Frame frame = frame_of_huts(library, 1);
    frame.light = {};
    const auto red_with_only = [&](int shining) {
      frame.lights.assign(renderer.quality().point_lights, {{0, 3, 5}, 12, Colour(0)});
      frame.lights.at(shining).colour = {2, 0, 0};
      renderer.draw(frame, target.surface());
      return target.surface().read()[{32, 24}].r;
    };
    const int first = red_with_only(0);
    EXPECT_GT(first, 30) << quality;
    EXPECT_EQ(red_with_only(renderer.quality().point_lights - 1), first) << quality;
#ifndef __SANITIZE_ADDRESS__  // There the driver's own malloc counts too.
    const std::uint64_t allocations = allocation_count();
    renderer.draw(frame, target.surface());
    EXPECT_EQ(allocation_count(), allocations) << quality;
#endif
  }
}

TEST(Renderer, DrawsAnyNumberOfInstancesInOneCallAtEveryQualityOnOpenGl33) {
  setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
  setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
  const OffscreenContext context;
  const ModelLibrary library;
  const Target target({64, 64});
  for (const char* quality : {"low", "balanced", "high"}) {
    Renderer renderer(library, load_quality(data_folder() / "quality.toml", quality));
    const DrawCounts one = renderer.draw(frame_of_huts(library, 1), target.surface());
    const DrawCounts many = renderer.draw(frame_of_huts(library, 9), target.surface());
    EXPECT_EQ(many.draws, one.draws);
    EXPECT_GT(many.triangles, 8 * one.triangles);
    const Image image = target.surface().read();
    const glm::u8vec4 thatch = image[{32, 24}];
    const glm::u8vec4 sky = image[{3, 60}];
    EXPECT_GT(thatch.r, thatch.b + 30) << quality;
    EXPECT_GT(sky.b, sky.r + 20) << quality;

    Frame winter = frame_of_huts(library, 1);
    winter.season.snow = 1;
    renderer.draw(winter, target.surface());
    EXPECT_GT((target.surface().read()[{32, 24}].b), thatch.b + 20) << quality;
    EXPECT_EQ(glGetError(), GL_NO_ERROR) << quality;
  }
}

}  // namespace
}  // namespace inglewold
