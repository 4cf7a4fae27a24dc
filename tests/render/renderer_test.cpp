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
              .fading = Batches(library.meshes().size()),
              .ghosts = Batches(library.meshes().size())};
  frame.shadows.fill({.redraw = true, .casters = frame.models});
  frame.models[library["hut"].variants[0][0]].assign(
      huts, {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}});
  return frame;
}

/// Draws one mesh, alone against the sky.
class Specimen : public testing::Test {
 protected:
  Image picture_of(MeshId mesh, Give give, bool is_fading = false, glm::vec4 left_out = {}) {
    frame.models.assign(library.meshes().size(), {});
    frame.fading = frame.models;
    (is_fading ? frame.fading : frame.models)[mesh].push_back(
        {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
         left_out,
         {128, 128, 128, 0},
         {0, 0, 0, static_cast<int>(give)}});
    renderer.draw(frame, target.surface());
    return target.surface().read();
  }

  static int pixels_apart(const Image& one, const Image& other) {
    int count = 0;
    for (const Tile pixel : one.bounds()) {
      count += glm::distance(glm::vec4(one[pixel]), glm::vec4(other[pixel])) > 45 ? 1 : 0;
    }
    return count;
  }

  OffscreenContext context;
  ModelLibrary library;
  Target target{{96, 96}};
  Renderer renderer{library, load_quality(data_folder() / "quality.toml", "balanced")};
  Frame frame = frame_of_huts(library, 0);
};

TEST_F(Specimen, AnImpostorLooksLikeItsTreeFromAnyHeightAndAFadeLeavesOutItsShare) {
  for (const char* name : {"oak", "spruce", "birch"}) {
    for (const float pitch : {0.05F, 0.6F, 1.1F}) {
      const Model& tree = library[name];
      const glm::vec3 middle = kUp * tree.height_m / 2.0F;
      frame.camera =
          Camera({middle + 120.0F * glm::vec3(0, std::sin(pitch), std::cos(pitch)), middle, 8}, 1);
      const MeshId mesh = tree.variants[0][tree.first_level_without_cards - 1];
      const Image sky = picture_of(mesh, Give::kTree, true, {0.6F, 0.6F, 0, 0});
      const Image whole = picture_of(mesh, Give::kTree);
      const int area = pixels_apart(whole, sky);
      EXPECT_GT(area, 50);
      EXPECT_LT(pixels_apart(picture_of(tree.impostors[0], Give::kTree), whole), 0.4 * area)
          << name << pitch;
      EXPECT_GT(pixels_apart(picture_of(mesh, Give::kTree, true, {0.7F, 0, 0, 0}), whole),
                0.4 * area)
          << name << pitch;
    }
  }
}

TEST_F(Specimen, WindBendsATrunkAndATrailBendsOnlyThePlantsThatItIsFor) {
  frame.camera = Camera({{0, 7, 20}, {0, 7, 0}}, 1);
  frame.wind = 0;
  const MeshId pine = library["pine"].variants[0][0];
  EXPECT_EQ(pixels_apart(picture_of(pine, Give::kTree), picture_of(pine, Give::kNone)), 0);
  frame.wind = 2.3F;
  EXPECT_GT(pixels_apart(picture_of(pine, Give::kTree), picture_of(pine, Give::kNone)), 30);

  frame.camera = Camera({{0, 1, 3}, {0, 1, 0}}, 1);
  frame.trails.corner = glm::vec2(-TrailField::kSideM / 2);
  const MeshId reeds = library["reeds"].variants[0][0];
  const Image upright = picture_of(reeds, Give::kGrass);
  for (const Give pushed : {Give::kGrass, Give::kBush}) {
    std::ranges::fill(frame.trails.pushes.cells(), pushed == Give::kGrass
                                                       ? glm::i8vec4(120, 0, 0, 0)
                                                       : glm::i8vec4(0, 0, 120, 0));
    ++frame.trails.revision;
    for (const Give give : {Give::kNone, Give::kGrass, Give::kBush}) {
      EXPECT_EQ(pixels_apart(picture_of(reeds, give), upright) > 50, give == pushed);
    }
  }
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
