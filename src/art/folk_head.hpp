#pragma once

#include "art/clay.hpp"
#include "art/folk_shapes.hpp"
#include "art/kin.hpp"

namespace inglewold {

// All kin share a skull, so that what is worn on it fits them all.
inline constexpr glm::vec3 kSkullCentre{0, 1.11F, 0.02F};
inline constexpr float kSkullRadius = 0.232F;
inline constexpr glm::vec3 kSkullSquash{1, 0.92F, 0.94F};
/// An ear's thickness over its width.
inline constexpr float kEarFlatness = 0.55F;

inline glm::vec3 on_skull(const glm::vec3& place, float side = 1) {
  return kSkullCentre + mirrored(place, side);
}

inline glm::vec3 muzzle_tip(const Features& features) {
  return on_skull({0, -0.045F, features.muzzle_length - features.muzzle_tip_radius / 2});
}

/// What stands clear of the upper skull is an ear.
Binding binding_on_the_skull(const glm::vec3& position);

/// Nose, eyes and mouth, set into the skull and bound to their bones.
void add_folk_face(Mesh& mesh, const Clay& skull, Kin kin, Cut cut);

}  // namespace inglewold
