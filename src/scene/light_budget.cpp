#include "scene/light_budget.hpp"

#include <algorithm>

namespace inglewold {

void keep_lights_within(int budget, Frame& frame) {
  std::vector<PointLight>& lights = frame.lights;
  if (std::ssize(lights) <= budget) {
    return;
  }
  const auto remoteness = [&](const PointLight& light) {
    return (1 + glm::distance(light.position, frame.camera.pose.target)) /
           (light.reach_m * light.reach_m);
  };
  std::ranges::nth_element(lights, lights.begin() + budget, {}, remoteness);
  const float first_left_out = remoteness(lights[budget]);
  lights.resize(budget);
  for (PointLight& light : lights) {
    light.colour *= 1 - glm::smoothstep(0.8F * first_left_out, first_left_out, remoteness(light));
  }
}

}  // namespace inglewold
