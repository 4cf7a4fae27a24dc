#include "scene/orbit.hpp"

#include "art/mesh.hpp"

namespace inglewold {
namespace {

constexpr float kLowestPitch = 0.1F;
constexpr float kHighestPitch = 1.45F;
constexpr float kNearestOrbitM = 6;
constexpr float kFarthestOrbitM = 240;
constexpr float kEyeClearanceM = 1.5F;
constexpr float kFocusHeightM = 1;

}  // namespace

Orbit Orbit::limited(const Landscape& landscape) const {
  return {glm::clamp(focus, glm::vec2(0), landscape.size_m()), heading,
          glm::clamp(pitch, kLowestPitch, kHighestPitch),
          glm::clamp(distance_m, kNearestOrbitM, kFarthestOrbitM)};
}

Orbit Orbit::towards(const Orbit& goal, float share) const {
  return {glm::mix(focus, goal.focus, share), glm::mix(heading, goal.heading, share),
          glm::mix(pitch, goal.pitch, share), glm::mix(distance_m, goal.distance_m, share)};
}

CameraPose Orbit::pose(const Landscape& landscape) const {
  const auto surface_at = [&](glm::vec2 place) { return landscape.sample(place).surface_m(); };
  const glm::vec3 target(focus.x, surface_at(focus) + kFocusHeightM, focus.y);
  glm::vec3 eye =
      target + (heading_vector(heading) * std::cos(pitch) + kUp * std::sin(pitch)) * distance_m;
  eye.y = std::max(eye.y, surface_at(place_of(eye)) + kEyeClearanceM);
  return {eye, target};
}

}  // namespace inglewold
