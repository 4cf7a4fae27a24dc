#include "render/frame_constants.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "art/image.hpp"
#include "art/mottle.hpp"
#include "core/assert.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

constexpr int kPaletteTexels = std::tuple_size_v<PaletteRows>;

struct alignas(16) CascadeBlock {
  glm::mat4 clip_from_world;
  float texel_m;
  float depth_per_m;
};

/// Laid out by the std140 rules.
struct ConstantsBlock {
  glm::mat4 clip_from_world;
  glm::vec3 eye;
  float seconds;
  glm::vec3 to_sun;
  float mist_floor_m;
  glm::vec3 to_disc;
  float disc_is_moon;
  Colour sun_colour;
  float darkness;
  Colour fill_colour;
  float haze_m;
  Colour bounce_colour;
  float horizon_m;
  Colour zenith_colour;
  std::int32_t light_count;
  Colour horizon_colour;
  float shadow_texels;
  Colour sunward_colour;
  float glow_above;
  Colour cloud_colour;
  float overcast;
  Colour turf_tint;
  float wind;
  Colour snow_colour;
  float snow_cover;
  glm::vec2 light_grid_corner;
  float light_cell_m;
  float glow_strength;
  Colour shade_tint;
  float saturation;
  Colour highlight_tint;
  float vignette;
  glm::vec2 wind_way;
  glm::vec2 trail_corner;
  std::array<CascadeBlock, kMostShadowMaps> cascades;
  std::array<PointLight, kMostPointLights> lights;
};

ConstantsBlock block_of(const Frame& frame, const Quality& quality, const LightGrid& grid) {
  /// The eye opens in the dark, so less brightness then glows.
  constexpr float kGlowsAboveByDay = 0.86F;
  constexpr float kGlowsAboveByNight = 0.35F;
  constexpr float kMistLiesBelowM = 12;
  return {.eye = frame.camera.pose.eye,
          .seconds = frame.seconds,
          .to_sun = frame.luminary.to_light,
          .mist_floor_m = frame.camera.pose.target.y - kMistLiesBelowM,
          .to_disc = frame.luminary.to_disc,
          .disc_is_moon = frame.luminary.is_the_moon ? 1.0F : 0.0F,
          .sun_colour = frame.light.sun,
          .darkness = frame.light.dark,
          .fill_colour = frame.light.fill,
          .haze_m = frame.haze_m,
          .bounce_colour = frame.light.bounce,
          .horizon_m = kHorizonM,
          .zenith_colour = frame.light.zenith,
          .light_count = static_cast<std::int32_t>(frame.lights.size()),
          .horizon_colour = frame.light.horizon,
          .shadow_texels = static_cast<float>(quality.shadow_texels),
          .sunward_colour = frame.light.sunward,
          .glow_above = glm::mix(kGlowsAboveByDay, kGlowsAboveByNight, frame.light.dark),
          .cloud_colour = frame.light.cloud,
          .overcast = frame.overcast,
          .turf_tint = frame.season.turf,
          .wind = frame.wind,
          .snow_colour = frame.snow_colour,
          .snow_cover = frame.season.snow,
          .light_grid_corner = grid.corner,
          .light_cell_m = grid.cell_m,
          .glow_strength = frame.optics.finish.glow,
          .shade_tint = frame.optics.finish.shade_tint,
          .saturation = frame.optics.finish.saturation,
          .highlight_tint = frame.optics.finish.highlight_tint,
          .vignette = frame.optics.finish.vignette,
          .wind_way = frame.wind_way,
          .trail_corner = frame.trails.corner};
}

Texture make_noise_texture() {
  static const Image kNoise = paint_noise();
  Texture noise = make_texture(TextureUnit::kNoise, kNoise.size(),
                               {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR, GL_REPEAT},
                               kNoise.cells().data());
  add_mipmaps();
  return noise;
}

}  // namespace

FrameConstants::FrameConstants()
    : grid_texture_(make_texture(TextureUnit::kLightGrid, grid_.cells.size(),
                                 {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, GL_NEAREST},
                                 nullptr)),
      noise_(make_noise_texture()),
      trails_(make_texture(TextureUnit::kTrails, {TrailField::kTexels, TrailField::kTexels},
                           {GL_RGBA8_SNORM, GL_RGBA, GL_BYTE, GL_LINEAR},
                           TrailField{}.pushes.cells().data())),
      palettes_(make_texture(TextureUnit::kPalettes, {kPaletteTexels, kMostPalettes},
                             {GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST}, nullptr)) {}

void FrameConstants::send(const Frame& frame, const Quality& quality,
                          const glm::mat4& clip_from_world) {
  INGLEWOLD_ASSERT(std::ssize(frame.lights) <= kMostPointLights);
  select_texture(noise_, TextureUnit::kNoise);
  select_texture(trails_, TextureUnit::kTrails);
  if (std::exchange(trails_sent_, frame.trails.revision) != frame.trails.revision) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TrailField::kTexels, TrailField::kTexels, GL_RGBA,
                    GL_BYTE, frame.trails.pushes.cells().data());
  }
  select_texture(palettes_, TextureUnit::kPalettes);
  if (!frame.palettes.empty()) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kPaletteTexels,
                    static_cast<GLsizei>(frame.palettes.size()), GL_RGBA, GL_FLOAT,
                    frame.palettes.data());
  }
  if (quality.light_per_pixel) {
    grid_.sort(frame.lights);
    select_texture(grid_texture_, TextureUnit::kLightGrid);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, LightGrid::kCells, LightGrid::kCells, GL_RGBA_INTEGER,
                    GL_UNSIGNED_INT, grid_.cells.cells().data());
  }
  ConstantsBlock block = block_of(frame, quality, grid_);
  block.clip_from_world = clip_from_world;
  std::ranges::transform(frame.shadows, block.cascades.begin(), [](const ShadowCascade& cascade) {
    return CascadeBlock{cascade.clip_from_world, cascade.texel_m, cascade.depth_per_m};
  });
  std::ranges::copy(frame.lights, block.lights.begin());
  upload<ConstantsBlock>(block_, GL_UNIFORM_BUFFER, {&block, 1}, GL_STREAM_DRAW);
  glBindBufferBase(GL_UNIFORM_BUFFER, kFrameConstantsBinding, block_.name());
}

}  // namespace inglewold
