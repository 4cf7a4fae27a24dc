#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace inglewold {

/// How far the wind is over or under its mean at a place, from -0.5 to 0.5. It has the two swells
/// of `gust_at` in data/shaders/wind.glsl, so that what is heard is what moves the trees.
inline float gust_at(glm::vec2 place, float seconds, glm::vec2 wind_way) {
  const glm::vec2 phase = seconds * glm::vec2(0.2F, 0.125F) -
                          glm::dot(place, wind_way) * glm::vec2(0.035F, 0.05F) +
                          glm::dot(place, {-wind_way.y, wind_way.x}) * glm::vec2(0.013F, 0.06F);
  const glm::vec2 swell = glm::smoothstep(0.0F, 0.5F, glm::abs(glm::fract(phase) - 0.5F)) - 0.5F;
  return (2 * swell.x + swell.y) / 3;
}

}  // namespace inglewold
