#include "frame/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace inglewold {

Frustum::Frustum(const glm::mat4& clip_from_world) {
  const glm::mat4 rows = glm::transpose(clip_from_world);
  for (int plane = 0; plane < 6; ++plane) {
    const glm::vec4 equation = rows[3] + rows[plane / 2] * (plane % 2 == 0 ? 1.0F : -1.0F);
    planes_[plane] = equation / glm::length(glm::vec3(equation));
  }
}

bool Frustum::touches_ball(const glm::vec3& centre, float radius) const {
  return std::ranges::all_of(planes_, [&](const glm::vec4& plane) {
    return glm::dot(plane, glm::vec4(centre, 1)) > -radius;
  });
}

Camera::Camera(const CameraPose& from, float aspect) : pose(from) {
  const glm::vec3 forward = glm::normalize(pose.target - pose.eye);
  // Looking straight down, north is the top of the picture.
  const glm::vec3 upright =
      std::abs(forward.y) > 0.9999F ? glm::vec3(0, 0, -1) : glm::vec3(0, 1, 0);
  right = glm::normalize(glm::cross(forward, upright));
  up = glm::cross(right, forward);
  const glm::mat4 projection =
      glm::perspective(glm::radians(pose.fov_degrees), aspect, pose.nearest_m, kHorizonM);
  const glm::mat4 turn = glm::lookAt(glm::vec3(0), forward, up);
  clip_from_world = projection * glm::translate(turn, -pose.eye);
  direction_from_clip = glm::inverse(projection * turn);
  frustum = Frustum(clip_from_world);
}

glm::vec3 Camera::direction_through(glm::vec2 on_picture) const {
  return glm::normalize(
      glm::vec3(direction_from_clip * glm::vec4(2 * on_picture.x - 1, 1 - 2 * on_picture.y, 1, 1)));
}

std::optional<glm::vec2> Camera::project(const glm::vec3& point) const {
  const glm::vec4 clip = clip_from_world * glm::vec4(point, 1);
  return clip.w > 0 ? std::optional(glm::vec2(clip.w + clip.x, clip.w - clip.y) / (2 * clip.w))
                    : std::nullopt;
}

}  // namespace inglewold
