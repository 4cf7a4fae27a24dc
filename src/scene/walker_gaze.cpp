#include "scene/walker_gaze.hpp"

#include <glm/trigonometric.hpp>

#include "art/landscape.hpp"

namespace inglewold {

Gaze Gaze::of(const CameraPose& pose) {
  const glm::vec3 way = pose.target - pose.eye;
  return {std::atan2(way.x, way.z), std::atan2(way.y, glm::length(place_of(way)))};
}

void Gaze::turn(glm::vec2 by, const WalkerTuning& tuning) {
  heading = std::remainder(heading - by.x, kTurn);
  pitch = glm::clamp(pitch - by.y, -tuning.steepest_pitch, tuning.steepest_pitch);
}

glm::vec3 Gaze::direction() const {
  return heading_vector(heading) * std::cos(pitch) + kUp * std::sin(pitch);
}

glm::vec2 Gaze::on_the_ground(glm::vec2 move) const {
  const glm::vec3 ahead = heading_vector(heading);
  return place_of(glm::cross(ahead, kUp) * move.x + ahead * move.y);
}

CameraPose Gaze::from(const glm::vec3& eye, float fov_degrees) const {
  // A near target would make the view tremble where the map's coordinates are large.
  constexpr float kTargetM = 12;
  // The corners of the widest view then stay inside the capsule.
  constexpr float kNearestAtHandM = 0.12F;
  return {.eye = eye,
          .target = eye + direction() * kTargetM,
          .fov_degrees = fov_degrees,
          .nearest_m = kNearestAtHandM,
          .clears_trees = false};
}

glm::vec2 shaped_tilt(glm::vec2 tilt, const WalkerTuning& tuning) {
  const float length = glm::length(tilt);
  if (length <= tuning.stick_dead_zone) {
    return glm::vec2(0);
  }
  const float share =
      (std::min(1.0F, length) - tuning.stick_dead_zone) / (1 - tuning.stick_dead_zone);
  return tilt * (share * share / length);
}

float upright_fov_degrees(float across_degrees, float aspect) {
  return glm::degrees(2 * std::atan(std::tan(glm::radians(across_degrees) / 2) / aspect));
}

}  // namespace inglewold
