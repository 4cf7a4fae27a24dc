#pragma once

#include <vector>

#include "frame/frame.hpp"

namespace inglewold {

using Sprites = std::vector<SpriteVertex>;

/// A premultiplied colour that covers what is behind it.
inline glm::vec4 covering(const Colour& colour, float opacity) {
  return glm::vec4(colour, 1) * opacity;
}

/// How strongly a tongue of flame shows at an age from 0 to 1. It flares fast and dies slowly.
inline float flame_strength(float age) {
  return glm::smoothstep(0.0F, 0.15F, age) * glm::smoothstep(1.0F, 0.6F, age);
}

/// Calls emit(age, dice) for each of a steady stream of particles. Age runs from 0 to 1.
template <class Emit>
void for_each_particle(int count, float lives_lived, Emit emit) {
  for (int particle = 0; particle < count; ++particle) {
    const float lives = lives_lived + static_cast<float>(particle) / static_cast<float>(count);
    Random dice = Random{}.at(particle, static_cast<int>(lives));
    emit(glm::fract(lives), dice);
  }
}

/// A sprite that faces the camera.
void add_billboard(Sprites& sprites, const Camera& camera, const glm::vec3& centre,
                   glm::vec2 half_size, SpriteShape shape, const glm::vec4& colour);

/// One that is turned as its two half-sides say.
void add_panel(Sprites& sprites, const glm::vec3& centre, const glm::vec3& half_x,
               const glm::vec3& half_y, SpriteShape shape, const glm::vec4& colour);

/// A sprite that lies on the ground.
void add_decal(Sprites& sprites, const Landscape& landscape, glm::vec2 centre, glm::vec2 half_size,
               SpriteShape shape, const glm::vec4& colour);

/// A soft one that is drawn out from one place to another.
void add_ground_smear(Sprites& sprites, const Landscape& landscape, glm::vec2 from, glm::vec2 to,
                      float half_width_m, const glm::vec4& colour);

/// A level one, just over a point.
void add_level_decal(Sprites& sprites, const glm::vec3& centre, float radius_m, SpriteShape shape,
                     const glm::vec4& colour);

/// A solid line that lies on the ground.
void add_ground_line(Sprites& sprites, const Landscape& landscape, glm::vec2 from, glm::vec2 to,
                     float half_width_m, const glm::vec4& colour);

/// A soft line through the air, which turns its width to the camera.
void add_streak(Sprites& sprites, const Camera& camera, const glm::vec3& centre,
                const glm::vec3& to_end, float half_width_m, const glm::vec4& colour);

}  // namespace inglewold
