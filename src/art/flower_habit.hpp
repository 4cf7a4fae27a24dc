#pragma once

#include "art/flowers.hpp"
#include "art/plant_parts.hpp"

// How flowers grow, for the levels of detail with cards and those without.
namespace inglewold {

inline constexpr float kFlowerSwayPerM = 0.9F;

/// Blooms are larger than life, so that they still read from a few metres away.
struct FlowerHabit {
  Motif bloom;
  int blooms;
  float bloom_radius;
  float height;
  float cup;       ///< How far the corners of a bloom's card rise, in radii.
  unsigned heart;  ///< 0 for none.
  unsigned petals;
  Motif foliage;
  unsigned green;
  Colour deepening{0.12F};  ///< How much of each primary the deepest bloom lacks.

  [[nodiscard]] bool has_spikes() const { return heart == 0; }
  [[nodiscard]] bool is_shrub() const { return bloom == Motif::kHeatherSprig; }

  [[nodiscard]] SurfacePoint leaf_at(const glm::vec3& point) const {
    return {point,
            kUp + point * glm::vec3(0.7F, 0, 0.7F),
            {.colour = rgb(green) * (0.8F + 0.7F * point.y), .sway = point.y * kFlowerSwayPerM}};
  }
};

struct Bloom {
  glm::vec3 root;
  glm::vec3 head;
  glm::vec3 face;
  float radius;
  Colour shade;

  [[nodiscard]] SurfacePoint petal_at(const glm::vec3& point, float lightness = 1) const {
    return {point,
            kUp + face * 0.4F,
            {.colour = shade * lightness, .sway = head.y * kFlowerSwayPerM, .dye = 1}};
  }
  [[nodiscard]] SurfacePoint heart_at(const glm::vec3& point, unsigned colour) const {
    return {point, kUp, {.colour = rgb(colour), .sway = head.y * kFlowerSwayPerM}};
  }
};

/// A dome of blooms, from the middle outwards. Spikes point the way that their stems do.
std::vector<Bloom> place_blooms(const FlowerHabit& habit, int count, Random random);

/// Three levels of detail without cards.
std::vector<Mesh> plain_flower_levels(const FlowerHabit& habit, Random random);

}  // namespace inglewold
