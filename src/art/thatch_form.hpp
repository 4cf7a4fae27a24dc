#pragma once

#include "art/house.hpp"

namespace inglewold::kit {

/// The shape of a deep, rounded, half-hipped thatch over a house whose ridge runs along X.
struct ThatchForm {
  House house;
  float door_x = 0;  ///< Where the eaves lift by the house's `eyebrow`.

  /// Of the straw's upper side, over a place given as (x, z).
  [[nodiscard]] float height_at(glm::vec2 place) const;

  /// `right` goes once round from the middle of the front, and `down` from ridge to eaves.
  [[nodiscard]] glm::vec3 point(float right, float down) const;

  /// It lasts as long as the form.
  [[nodiscard]] Sheet sheet() const {
    return [this](float right, float down) { return point(right, down); };
  }
};

/// Where, in each quarter of the way round from the middle of a long side, the eaves turn a corner
/// and the verge meets the hip.
inline constexpr float kThatchCorner = 0.56F;
inline constexpr float kThatchShoulder = 0.8F;

}  // namespace inglewold::kit
