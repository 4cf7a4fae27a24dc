#include "render/optics_constants.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <cmath>
#include <utility>

#include "art/mesh.hpp"
#include "render/shaders.hpp"

namespace inglewold {
namespace {

/// Jitter and noise repeat after this many frames.
constexpr int kFramesInACycle = 16;

/// Laid out by the std140 rules.
struct alignas(16) OpticsBlock {
  glm::mat4 last_clip_from_eye;
  SkyHarmonics sky_harmonics;
  glm::vec3 view_right;
  float depth_scale;
  glm::vec3 view_up;
  float depth_shift;
  glm::vec3 view_ahead;
  float frame_phase;
  Colour sun_light;
  float exposure;
  Colour albedo_tint;
  float albedo_saturation;
  Colour greens_tint;
  float leaf_translucency;
  Colour mist_tint;
  float mist_per_m;
  glm::vec2 jitter;
  Levels levels;
  float mist_depth_m;
  float mist_sunlit;
  float mist_forward;
  float enclosure;
  float grain;
  float aberration;
  float sharpening;
  float sky_image_share;
  float focus_m;
  float focus_blur;
  float frames_before;
  float time_moves;
  float is_a_still;
  float lens_gain;
  float vibrance;
};

float halton(int index, int base) {
  float share = 1;
  float sum = 0;
  for (; index > 0; index /= base) {
    share /= static_cast<float>(base);
    sum += share * static_cast<float>(index % base);
  }
  return sum;
}

/// What a shader needs to turn a place on the picture and a depth back into a point.
void describe_the_view(const Camera& camera, OpticsBlock& block) {
  const glm::mat4 rows = glm::transpose(camera.clip_from_world);
  const auto reach_of = [](const glm::vec3& row) { return row / glm::dot(row, row); };
  block.view_right = reach_of(rows[0]);
  block.view_up = reach_of(rows[1]);
  block.view_ahead = rows[3];
  block.depth_shift = 1 / camera.pose.nearest_m;
  block.depth_scale = 1 / kHorizonM - block.depth_shift;
  block.focus_m = camera.pose.lens.focus_m;
  block.focus_blur = camera.pose.lens.blur;
}

/// In the picture's own space, and as bright as they would make something white.
void describe_the_light(const Frame& frame, const LookFeatures& features, const SkyLight& sky,
                        OpticsBlock& block) {
  const Materials& materials = frame.optics.materials;
  const bool is_linear = features.is_linear();
  const Colour fill = is_linear ? materials.sky * to_linear(frame.light.fill) : frame.light.fill;
  block.sun_light = is_linear ? materials.sun * to_linear(frame.light.sun) : frame.light.sun;
  block.sky_harmonics = features.sky == SkyKind::kPainted
                            ? glm::outerProduct(glm::vec4(kUp, 1) / 2.0F, fill)
                            : sky.harmonics();
  block.sky_image_share = sky.image_share();
  block.albedo_tint = materials.albedo;
  block.albedo_saturation = materials.saturation;
  block.greens_tint = materials.greens;
  block.leaf_translucency = materials.translucency;
}

}  // namespace

void OpticsConstants::start_again(bool is_a_still) {
  frames_before_ = -1;
  is_a_still_ = is_a_still;
}

glm::mat4 OpticsConstants::advance(const Frame& frame, const LookFeatures& features,
                                   Tile picture_size) {
  frames_before_ += frames_before_ < 2 * kFramesInACycle ? 1 : 1 - kFramesInACycle;
  const glm::dmat4 last(std::exchange(clip_from_world_, frame.camera.clip_from_world));
  last_clip_from_eye_ = glm::translate(last, glm::dvec3(frame.camera.pose.eye));
  time_moves_ = std::exchange(seconds_, frame.seconds) != frame.seconds;
  if (features.antialiasing != Antialiasing::kTaa) {
    return clip_from_world_;
  }
  const int index = 1 + frames_before_ % kFramesInACycle;
  jitter_ = (glm::vec2(halton(index, 2), halton(index, 3)) - 0.5F) /
            glm::vec2(picture_size.x, picture_size.y);
  return glm::translate(glm::mat4(1), glm::vec3(2.0F * jitter_, 0)) * clip_from_world_;
}

void OpticsConstants::send(const Frame& frame, const LookFeatures& features, const SkyLight& sky,
                           const Adaptation& adaptation) {
  const Mist& mist = frame.optics.mist;
  const Finish& finish = frame.optics.finish;
  const float stops = std::exp2(frame.camera.pose.lens.stops);
  // A painted picture has no exposure, but its levels can stand in for one.
  const float brightening = features.is_linear() ? 1 : to_srgb(Colour(stops)).r;
  OpticsBlock block{
      .last_clip_from_eye = last_clip_from_eye_,
      .frame_phase = static_cast<float>(frames_before_ % kFramesInACycle),
      .exposure = features.is_linear() ? adaptation.exposure * stops : 1,
      .mist_tint = mist.tint,
      .mist_per_m = features.height_fog ? frame.light.mist / mist.distance_m : 0,
      .jitter = jitter_,
      .levels = {adaptation.levels.gain * brightening, adaptation.levels.lift * brightening},
      .mist_depth_m = mist.depth_m,
      .mist_sunlit = mist.sunlit,
      .mist_forward = mist.forward,
      .enclosure = frame.enclosure,
      .grain = finish.grain,
      .aberration = finish.aberration,
      .sharpening = finish.sharpening,
      .frames_before = static_cast<float>(frames_before_),
      .time_moves = time_moves_ ? 1.0F : 0.0F,
      .is_a_still = is_a_still_ ? 1.0F : 0.0F,
      .lens_gain = features.is_linear() ? stops : 1,
      .vibrance = finish.vibrance};
  describe_the_view(frame.camera, block);
  describe_the_light(frame, features, sky, block);
  upload<OpticsBlock>(block_, GL_UNIFORM_BUFFER, {&block, 1}, GL_STREAM_DRAW);
  glBindBufferBase(GL_UNIFORM_BUFFER, kOpticsConstantsBinding, block_.name());
}

}  // namespace inglewold
