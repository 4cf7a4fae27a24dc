#include "render/renderer.hpp"

#include <algorithm>

#include "perf/memory.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

/// The block of that name in common.glsl, laid out by the std140 rules.
struct FrameConstants {
  glm::mat4 clip_from_world;
  glm::mat4 direction_from_clip;
  glm::mat4 shadow_from_world;
  glm::vec3 eye;
  float seconds;
  glm::vec3 to_sun;
  float shadow_texel_m;
  Colour sun_colour;
  float darkness;
  Colour fill_colour;
  float haze_m;
  Colour bounce_colour;
  float horizon_m;
  Colour zenith_colour;
  std::int32_t fire_count;
  Colour horizon_colour;
  float shadow_depth_per_m;
  Colour cloud_colour;
  float overcast;
  Colour turf_tint;
  float wind;
  Colour snow_colour;
  float snow_cover;
  std::array<glm::vec4, kMostFireLights> fires;
};

Texture make_cloud_texture() {
  const Image clouds = paint_clouds();
  return make_texture(TextureUnit::kClouds, clouds.size(),
                      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR, GL_REPEAT},
                      clouds.cells().data());
}

Texture make_shadow_map(int texels) {
  Texture map =
      make_texture(TextureUnit::kShadowMap, {texels, texels},
                   {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR}, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  return map;
}

}  // namespace

Renderer::Renderer(const ModelLibrary& library, Quality quality)
    : quality_(std::move(quality)),
      models_(library, quality_),
      sky_(load_program({{"sky.vert"}, "sky.frag"})),
      clouds_(make_cloud_texture()),
      shadow_map_(make_shadow_map(quality_.shadow_texels)) {
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_.name(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
}

DrawCounts Renderer::draw(const Frame& frame, const Surface& destination) {
  DrawCounts counts;
  fit_targets(destination.size);
  send_constants(frame);
  ground_.store(frame.page_uploads);
  select_texture(clouds_, TextureUnit::kClouds);
  select_texture(shadow_map_, TextureUnit::kShadowMap);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  if (frame.shadows.redraw) {
    timer_.time(Pass::kShadows, [&] { draw_shadow_map(frame.shadows, counts); });
  }
  timer_.time(Pass::kOpaque, [&] { draw_opaque(frame, counts); });
  timer_.time(Pass::kTranslucent, [&] { draw_translucent(frame, counts); });
  timer_.time(Pass::kResolve, [&] { present(destination); });
  return counts;
}

void Renderer::fit_targets(Tile destination_size) {
  const auto scaled = [this](int pixels) {
    return std::max(
        1, static_cast<int>(std::lround(static_cast<float>(pixels) * quality_.render_scale)));
  };
  const Tile size{scaled(destination_size.x), scaled(destination_size.y)};
  if (std::exchange(fitted_to_, destination_size) != destination_size) {
    picture_ = Target(size, quality_.samples);
    if (quality_.samples > 1) {
      resolved_.emplace(size);
    }
    texture_bytes_ = ground_.texture_bytes() + bytes_of_texture(clouds_, TextureUnit::kClouds) +
                     bytes_of_texture(shadow_map_, TextureUnit::kShadowMap) + picture_.bytes() +
                     (resolved_ ? resolved_->bytes() : 0);
  }
}

void Renderer::send_constants(const Frame& frame) {
  FrameConstants constants{.clip_from_world = frame.camera.clip_from_world,
                           .direction_from_clip = frame.camera.direction_from_clip,
                           .shadow_from_world = frame.shadows.clip_from_world,
                           .eye = frame.camera.pose.eye,
                           .seconds = frame.seconds,
                           .to_sun = frame.to_sun,
                           .shadow_texel_m = frame.shadows.texel_m,
                           .sun_colour = frame.light.sun,
                           .darkness = frame.light.dark,
                           .fill_colour = frame.light.fill,
                           .haze_m = frame.haze_m,
                           .bounce_colour = frame.light.bounce,
                           .horizon_m = kHorizonM,
                           .zenith_colour = frame.light.zenith,
                           .fire_count = static_cast<std::int32_t>(frame.fire_lights.size()),
                           .horizon_colour = frame.light.horizon,
                           .shadow_depth_per_m = frame.shadows.depth_per_m,
                           .cloud_colour = frame.light.cloud,
                           .overcast = frame.overcast,
                           .turf_tint = frame.season.turf,
                           .wind = frame.wind,
                           .snow_colour = frame.snow_colour,
                           .snow_cover = frame.season.snow};
  std::ranges::copy(frame.fire_lights, constants.fires.begin());
  upload<FrameConstants>(constants_, GL_UNIFORM_BUFFER, {&constants, 1}, GL_STREAM_DRAW);
  glBindBufferBase(GL_UNIFORM_BUFFER, kFrameConstantsBinding, constants_.name());
}

void Renderer::draw_shadow_map(const ShadowPlan& plan, DrawCounts& counts) {
  Surface{shadow_framebuffer_.name(), {quality_.shadow_texels, quality_.shadow_texels}}.bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_CULL_FACE);
  models_.draw_depth(plan.casters, counts);
}

/// What covers most comes first, and the sky last, so that little is shaded only to be hidden.
void Renderer::draw_opaque(const Frame& frame, DrawCounts& counts) {
  picture_.surface().bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_CULL_FACE);
  models_.draw(frame, counts);
  ground_.draw_ground(frame, counts);
  glUseProgram(sky_.name());
  glBindVertexArray(no_attributes_.name());
  const UncountedAllocations drivers_own;
  glDrawArrays(GL_TRIANGLES, 0, 3);
  counts.add(3, 1);
}

void Renderer::draw_translucent(const Frame& frame, DrawCounts& counts) {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  ground_.draw_water(frame, counts);
  models_.draw_ghosts(frame.ghosts, frame.ghost_colour, counts);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  sprites_.draw(frame.sprites, counts);
  glDisable(GL_DEPTH_TEST);
  sprites_.draw(frame.marks, counts);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void Renderer::present(const Surface& destination) {
  Surface finished = picture_.surface();
  if (resolved_) {
    finished.copy_to(resolved_->surface());
    finished = resolved_->surface();
  }
  finished.copy_to(destination);
  destination.bind();
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace inglewold
