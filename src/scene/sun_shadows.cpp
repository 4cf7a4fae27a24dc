#include "scene/sun_shadows.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace inglewold {
namespace {

/// A low sun throws a tree's shadow about this far.
constexpr float kLongestShadowM = 48;
constexpr float kSunMovedEnough = 0.004F;
/// At high speed the sun moves every frame, and a map would take half of each.
constexpr int kFewestFramesBetweenRedraws = 3;

/// The far shadow's radius, as a share of the distance to which trees are drawn.
constexpr float kFarShadowOfTheTrees = 0.55F;
/// It is too coarse to show a small change, of the sun or of anything else.
constexpr float kFarShadowWaitsLonger = 6;

/// The finest follows the zoom, in steps so that zooming does not redraw it at every frame. The
/// last of several always reaches as far as the quality allows.
float radius_for(int number, const CameraPose& pose, const Quality& quality) {
  const int last = quality.shadow_cascades - 1;
  if (number > last) {
    return std::max(kFarShadowOfTheTrees * quality.tree_distance_m, 2 * quality.shadow_distance_m);
  }
  const float away_m = glm::distance(pose.eye, pose.target);
  const float wanted_m = last == 0 ? std::max(45.0F, away_m + 30) : std::max(14.0F, away_m);
  constexpr float kStepsInADoubling = 3;
  const float stepped_m =
      std::exp2(std::ceil(kStepsInADoubling * std::log2(wanted_m)) / kStepsInADoubling);
  const float finest_m =
      std::min(stepped_m, quality.shadow_distance_m / static_cast<float>(last + 1));
  return finest_m * std::pow(quality.shadow_distance_m / finest_m,
                             static_cast<float>(number) / static_cast<float>(std::max(1, last)));
}

/// The map moves by whole texels, so that shadows do not crawl when it does.
void aim(const glm::vec3& middle, const glm::vec3& to_sun, float radius_m, int texels,
         ShadowCascade& cascade) {
  const glm::mat4 turn = glm::lookAt(glm::vec3(0), -to_sun, kUp);
  const float depth_m = radius_m + 2 * kLongestShadowM;
  cascade.texel_m = 2 * radius_m / static_cast<float>(texels);
  cascade.depth_per_m = 1 / depth_m;
  // Under a low sun the ground takes less of the map's height; hills and trees need some to spare.
  const float half_height_m = radius_m * std::min(1.0F, std::ceil(4 * to_sun.y + 1) / 4);
  const glm::vec3 texel_m(cascade.texel_m, cascade.texel_m * half_height_m / radius_m, 1);
  const glm::vec3 centre = glm::round(glm::vec3(turn * glm::vec4(middle, 1)) / texel_m) * texel_m;
  cascade.clip_from_world =
      glm::ortho(centre.x - radius_m, centre.x + radius_m, centre.y - half_height_m,
                 centre.y + half_height_m, -centre.z - depth_m, -centre.z + depth_m) *
      turn;
}

}  // namespace

SunShadows::Fit SunShadows::wanted_fit(int number, const Setting& setting, const WorldView& view,
                                       const Quality& quality, const Frame& frame) const {
  const CameraPose& pose = frame.camera.pose;
  Fit fit{.to_sun = frame.luminary.to_light, .radius_m = radius_for(number, pose, quality)};
  const bool is_for_close_up = number == 0 && quality.shadow_cascades > 1;
  const float beyond_m = fit.radius_m * (is_for_close_up ? -0.12F : 0.25F);
  fit.middle = setting.landscape.point_at(
      place_of(pose.target + glm::normalize(pose.target - pose.eye) * beyond_m));
  const Fit& drawn = drawn_[number];
  if (fit.radius_m == drawn.radius_m &&
      glm::distance(fit.middle, drawn.middle) < fit.radius_m / 8) {
    fit.middle = drawn.middle;
  }
  if (number == quality.shadow_cascades) {
    return fit;
  }
  for (const Tile chunk :
       chunks_around(fit.middle, fit.radius_m + kLongestShadowM).clipped(view.chunks.bounds())) {
    fit.changes += view.chunks[chunk].changes.things;
  }
  return fit;
}

void SunShadows::describe(const Setting& setting, const WorldView& view, const Quality& quality,
                          Fixtures& fixtures, Frame& frame) {
  const int first = last_drawn_ + 1;
  ++frames_since_drawn_;
  for (int turn = 0; turn < quality.shadow_maps(); ++turn) {
    const int number = (first + turn) % quality.shadow_maps();
    const Fit fit = wanted_fit(number, setting, view, quality, frame);
    Fit& drawn = drawn_[number];
    const bool is_far = number == quality.shadow_cascades;
    const bool has_moved = fit.middle != drawn.middle || fit.radius_m != drawn.radius_m;
    const bool is_outdated =
        fit.changes != drawn.changes || glm::distance(fit.to_sun, drawn.to_sun) >
                                            kSunMovedEnough * (is_far ? kFarShadowWaitsLonger : 1);
    // After a jump, a map shows somewhere else altogether, and cannot wait for its turn.
    const bool is_lost =
        glm::distance(fit.middle, drawn.middle) > drawn.radius_m / 2 || drawn.radius_m == 0;
    // Baking ground is as dear as a map, so one that has moved only a little leaves it the frame.
    const bool gives_way = has_moved && !frame.page_uploads.empty() &&
                           fit.radius_m == drawn.radius_m &&
                           glm::distance(fit.middle, drawn.middle) < drawn.radius_m / 4;
    const bool is_due = (has_moved && frames_since_drawn_ > 0) ||
                        (is_outdated && frames_since_drawn_ >= kFewestFramesBetweenRedraws);
    ShadowCascade& cascade = frame.shadows[number];
    cascade.redraw = is_lost || (is_due && !gives_way);
    if (!cascade.redraw) {
      continue;
    }
    drawn = fit;
    last_drawn_ = number;
    frames_since_drawn_ = 0;
    aim(fit.middle, fit.to_sun, fit.radius_m, quality.shadow_texels, cascade);
    // Casters are as detailed as they would be when seen from some way beyond the map's edge.
    const float seen_from_m = quality.light_per_pixel ? 1.6F * fit.radius_m : fit.radius_m + 90;
    fixtures.describe_casters(
        setting, view,
        chunks_around(fit.middle, fit.radius_m + kLongestShadowM * setting.woods.stature),
        Frustum(cascade.clip_from_world), quality, seen_from_m, frame.season, cascade.casters);
  }
}

}  // namespace inglewold
