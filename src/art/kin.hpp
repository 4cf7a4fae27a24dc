#pragma once

#include "art/mesh.hpp"

namespace inglewold {

enum class Kin : std::uint8_t { kFox, kRabbit, kBadger, kMouse, kBear };
inline constexpr int kKinCount = 5;
inline constexpr unsigned kCreamFur = 0xfff0d6;

/// They take the two colours of somebody's coat.
inline constexpr Paint kCoatFur{.dye = 1};
inline constexpr Paint kCoatMarkings{.glow = 1};

/// What tells one kind of folk from another. Places on the head are from its middle, on its left.
struct Features {
  Paint paws;
  Paint inner_ear;
  Paint ear_tips;
  unsigned nose;
  unsigned iris;
  unsigned scarf;  ///< In the crowd.
  float muzzle_length;
  float muzzle_tip_radius;
  float nose_radius;
  float ruff;  ///< How far the fur of the cheeks stands out.
  glm::vec3 ear_root;
  glm::vec3 ear_tip;
  glm::vec2 ear_radii;  ///< At the root and at the tip.
  bool gnaws = false;   ///< It has front teeth and whiskers.
};

const Features& features_of(Kin kin);

}  // namespace inglewold
