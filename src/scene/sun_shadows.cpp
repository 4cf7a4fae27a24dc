#include "scene/sun_shadows.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace inglewold {
namespace {

constexpr float kSmallestRadiusM = 45;
/// A low sun throws a tree's shadow about this far.
constexpr float kLongestShadowM = 48;
constexpr float kSunMovedEnough = 0.004F;
/// At high speed the sun moves every frame, and the map would take half of each.
constexpr int kFewestFramesBetweenRedraws = 3;

/// In steps, so that zooming does not redraw the map at every frame.
float radius_for(const CameraPose& pose, const Quality& quality) {
  constexpr float kStepM = 15;
  const float wanted_m =
      kStepM * std::ceil(1.3F * quality.detail * glm::distance(pose.eye, pose.target) / kStepM + 2);
  return std::min(std::max(wanted_m, kSmallestRadiusM), quality.shadow_distance_m);
}

/// The map moves by whole texels, so that shadows do not crawl when it does.
void aim(const glm::vec3& middle, const glm::vec3& to_sun, float radius_m, int texels,
         ShadowPlan& plan) {
  const glm::mat4 turn = glm::lookAt(glm::vec3(0), -to_sun, kUp);
  const float depth_m = radius_m + 2 * kLongestShadowM;
  plan.texel_m = 2 * radius_m / static_cast<float>(texels);
  plan.depth_per_m = 1 / depth_m;
  const glm::vec3 centre =
      glm::round(glm::vec3(turn * glm::vec4(middle, 1)) / plan.texel_m) * plan.texel_m;
  // Under a low sun the ground takes less of the map's height; hills and trees need some to spare.
  const float half_height_m = radius_m * std::min(1.0F, std::ceil(4 * to_sun.y + 0.6F) / 4);
  plan.clip_from_world =
      glm::ortho(centre.x - radius_m, centre.x + radius_m, centre.y - half_height_m,
                 centre.y + half_height_m, -centre.z - depth_m, -centre.z + depth_m) *
      turn;
}

}  // namespace

void SunShadows::describe(const Setting& setting, const WorldView& view, const Quality& quality,
                          Fixtures& fixtures, Frame& frame) {
  const CameraPose& pose = frame.camera.pose;
  const float radius_m = radius_for(pose, quality);
  const glm::vec3 ahead = pose.target - pose.eye;
  const glm::vec3 middle = setting.landscape.point_at(
      place_of(pose.target + glm::normalize(ahead) * (0.25F * radius_m)));
  std::uint64_t changes = 0;
  for (const Tile chunk : chunks_around(middle_, radius_m_).clipped(view.chunks.bounds())) {
    changes += view.chunks[chunk].changes.things;
  }
  const bool moved = radius_m != radius_m_ || glm::distance(middle, middle_) > radius_m / 8;
  const bool outdated =
      changes != changes_ || glm::distance(frame.to_sun, to_sun_) > kSunMovedEnough;
  frame.shadows.redraw =
      moved || (++frames_since_drawn_ >= kFewestFramesBetweenRedraws && outdated);
  if (!frame.shadows.redraw) {
    return;
  }
  if (moved) {
    middle_ = middle;
    radius_m_ = radius_m;
  }
  to_sun_ = frame.to_sun;
  changes_ = changes;
  frames_since_drawn_ = 0;

  ShadowPlan& plan = frame.shadows;
  aim(middle_, to_sun_, radius_m_, quality.shadow_texels, plan);
  // Casters are as detailed as they would be when seen from a little beyond the map's edge.
  fixtures.describe_casters(setting, view, chunks_around(middle_, radius_m_ + kLongestShadowM),
                            Frustum(plan.clip_from_world),
                            quality.detail / (radius_m_ + 2 * kSmallestRadiusM), frame.season,
                            plan.casters);
}

}  // namespace inglewold
