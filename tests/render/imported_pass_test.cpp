#include <glm/gtc/matrix_transform.hpp>

#include "core/folders.hpp"
#include "perf/memory.hpp"
#include "render/offscreen_context.hpp"
#include "render/renderer.hpp"
#include "support/gltf_file.hpp"
#include "support/scratch.hpp"

namespace inglewold {
namespace {

/// A PNG of two texels: an opaque red one, and a clear one.
constexpr const char* kRedThenClear =
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAD0lEQVR4nGP4z8AARAwMAAz8Af9c/"
    "RSVAAAAAElFTkSuQmCC";

/// A square of 4 m that faces +Z. Its left half is red and glows, and its right half is cut away.
GltfFile half_a_wall(bool two_sided) {
  GltfFile file;
  file.set("POSITION", {0, 0, 0, 4, 0, 0, 0, 4, 0, 4, 4, 0});
  file.set("TEXCOORD_0", {0, 1, 1, 1, 0, 0, 1, 0}, 2);
  file.primitive()["mode"] = 5;
  file.set_texture("none");
  file.json["images"][0] = {{"uri", kRedThenClear}};
  file.json["samplers"][0] = {{"magFilter", 9728}};
  file.json["textures"][0]["sampler"] = 0;
  file.material().update({{"alphaMode", "MASK"},
                          {"doubleSided", two_sided},
                          {"emissiveFactor", {1, 1, 1}},
                          {"emissiveTexture", {{"index", 0}}}});
  return file;
}

TEST(ImportedPass, DrawsHolesSidesGlowAndGhostsAtAnyQualityAndAllocatesNothing) {
  Scratch scratch;
  const OffscreenContext context;
  const ModelLibrary library(
      std::array{ModelFile{"one", scratch.write("1.glb", half_a_wall(false).glb())},
                 ModelFile{"two", scratch.write("2.glb", half_a_wall(true).glb())}});
  const Target target({64, 64});
  const Batches none(library.meshes().size());
  const auto batch_of = [&](const char* name, std::uint8_t lit = 0) {
    Batches batches = none;
    batches[library[name].variants[0][0]].push_back(
        {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, {}, {128, 128, 128, lit}});
    return batches;
  };
  for (const char* quality : {"low", "high"}) {
    SCOPED_TRACE(quality);
    Renderer renderer(library, load_quality(data_folder() / "quality.toml", quality));
    Frame frame{.light = load_look(data_folder() / "looks/storybook.toml").at(12),
                .haze_m = 500,
                .models = none,
                .fading = none,
                .ghosts = none};
    frame.shadows.fill({.redraw = true, .casters = batch_of("one")});
    const auto seen = [&](float x, float eye_z) {
      frame.camera = Camera({{x, 2, eye_z}, {x, 2, 0}}, 1);
      renderer.draw(frame, target.surface());
      return glm::ivec4(target.surface().read()[{32, 32}]);
    };
    const auto is_red = [](glm::ivec4 pixel) { return pixel.r > std::max(pixel.g, pixel.b) + 40; };
    const glm::ivec4 sky = seen(-1, 6);
    frame.models = batch_of("one");
    EXPECT_TRUE(is_red(seen(-1, 6)));
    EXPECT_FALSE(is_red(seen(1, 6)));
    EXPECT_FALSE(is_red(seen(-1, -6)));
    frame.models = batch_of("two");
    EXPECT_TRUE(is_red(seen(-1, -6)));
    frame.models = batch_of("one", UINT8_MAX);
    EXPECT_GT(seen(-1, 6).g, 150);
    frame.ghosts = std::exchange(frame.models, none);
    EXPECT_NE(seen(-1, 6), sky);
#ifndef __SANITIZE_ADDRESS__  // There the driver's own malloc counts too.
    const std::uint64_t allocations = allocation_count();
    renderer.draw(frame, target.surface());
    EXPECT_EQ(allocation_count(), allocations);
#endif
  }
}

/// A white square that faces +Z, with one texel for a map.
GltfFile wall_with_a_map(const char* map, glm::u8vec4 texel) {
  GltfFile file;
  file.set("POSITION", {0, 0, 0, 4, 0, 0, 0, 4, 0, 4, 4, 0});
  file.set("TEXCOORD_0", {0, 1, 1, 1, 0, 0, 1, 0}, 2);
  file.primitive()["mode"] = 5;
  file.set_texture(encode_png(Image({1, 1}, texel)));
  file.material() = {{map, {{"index", 0}}}};
  return file;
}

TEST(ImportedPass, AModelsOwnMapsTiltAndShadeIt) {
  Scratch scratch;
  const OffscreenContext context;
  const auto wall = [&](const std::string& name, const char* map, glm::u8vec4 texel) {
    return ModelFile{name, scratch.write(name + ".glb", wall_with_a_map(map, texel).glb())};
  };
  const ModelLibrary library(std::array{wall("level", "normalTexture", {128, 128, 255, 255}),
                                        wall("upward", "normalTexture", {128, 220, 215, 255}),
                                        wall("eastward", "normalTexture", {220, 128, 215, 255}),
                                        wall("hidden", "occlusionTexture", {60, 60, 60, 255})});
  const Target target({16, 16});
  Renderer renderer(library, with_features(load_quality(data_folder() / "quality.toml", "high"),
                                           {.physical_materials = true, .material_maps = true}));
  const auto brightness_of = [&](const char* name, const glm::vec3& to_sun) {
    const Batches none(library.meshes().size());
    Frame frame{.camera = Camera({{0, 2, 3}, {0, 2, 0}}, 1),
                .light = load_look(data_folder() / "looks/storybook.toml").at(12),
                .haze_m = 500,
                .models = none,
                .fading = none,
                .ghosts = none};
    frame.luminary.to_light = glm::normalize(to_sun);
    frame.shadows.fill({.redraw = true, .casters = none});
    frame.models[library[name].variants[0][0]].push_back(
        {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}});
    renderer.draw_still(frame, target.surface());
    return static_cast<int>(target.surface().read()[{8, 8}].g);
  };
  constexpr glm::vec3 kOverhead{0, 1, 0.1F};
  constexpr glm::vec3 kInTheEast{1, 0.1F, 0.1F};
  EXPECT_GT(brightness_of("upward", kOverhead), brightness_of("level", kOverhead) + 10);
  EXPECT_GT(brightness_of("eastward", kInTheEast), brightness_of("level", kInTheEast) + 10);
  EXPECT_LT(brightness_of("hidden", kOverhead), brightness_of("level", kOverhead) - 10);
}

TEST(ImportedPass, NoSeamShowsBetweenTheTrianglesOfASunlitWallFarFromTheMapsCorner) {
  Scratch scratch;
  const OffscreenContext context;
  const GltfFile wall = wall_with_a_map("normalTexture", {128, 128, 255, 255});
  const ModelLibrary library(std::array{ModelFile{"wall", scratch.write("wall.glb", wall.glb())}});
  const Target target({64, 64});
  Renderer renderer(library, load_quality(data_folder() / "quality.toml", "high"));
  const Batches none(library.meshes().size());
  constexpr glm::vec3 kMiddle{400, 2, 400};
  constexpr glm::vec3 kToSun{0, 0.6F, 0.8F};
  Frame frame{.camera = Camera({kMiddle + glm::vec3(3, 0, 3), kMiddle}, 1),
              .light = load_look(data_folder() / "looks/storybook.toml").at(12),
              .haze_m = 500,
              .models = none,
              .fading = none,
              .ghosts = none};
  frame.luminary.to_light = kToSun;
  frame.models[library["wall"].variants[0][0]].push_back(
      {{{{1, 0, 0, kMiddle.x}, {0, 1, 0, 0}, {0, 0, 1, kMiddle.z}}}});
  frame.shadows.fill({.redraw = true,
                      .clip_from_world = glm::ortho(-8.0F, 8.0F, -8.0F, 8.0F, -10.0F, 10.0F) *
                                         glm::lookAt(kMiddle, kMiddle - kToSun, {0, 1, 0}),
                      .texel_m = 0.02F,
                      .depth_per_m = 0.1F,
                      .casters = frame.models});
  renderer.draw_still(frame, target.surface());
  const Image picture = target.surface().read();
  int sharpest_step = 0;
  for (int y = 24; y < 40; ++y) {
    for (int x = 24; x < 40; ++x) {
      sharpest_step = std::max(sharpest_step, std::abs(picture[{x, y}].g - picture[{x + 1, y}].g));
    }
  }
  EXPECT_LE(sharpest_step, 3);
}

}  // namespace
}  // namespace inglewold
