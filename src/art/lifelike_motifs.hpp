#pragma once

#include "art/brush.hpp"
#include "art/leaf_atlas.hpp"
#include "core/random.hpp"

// Motifs as a photograph would show them. Each painter gives false, and paints nothing, for a motif
// that is not one of its own.
namespace inglewold {

/// Small leaves and needles at every angle, each in its own light, with more gap than leaf.
bool paint_lifelike_branch(Motif motif, Brush& brush, Random& random);
/// Ferns, grass, moss and fallen leaves.
bool paint_lifelike_floor(Motif motif, Brush& brush, Random& random);
/// Bark and stone, with no drawn lines.
bool paint_lifelike_surface(Motif motif, Brush& brush);

inline constexpr glm::vec2 kCardMiddle{0.5F, 0.5F};

/// Most leaves lie in the shade of others, and a few catch the light.
inline float chance_lightness(Random& random, float contrast) {
  const float luck = random.uniform(0.0F, 1.0F);
  return contrast * (luck * luck - 1.0F / 3);
}

}  // namespace inglewold
