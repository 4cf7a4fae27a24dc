#pragma once

#include "art/ground_textures.hpp"
#include "art/landscape.hpp"

namespace inglewold {

/// How much of a place each layer covers. They add up to 1.
struct LayerWeights {
  std::array<glm::vec4, 2> fours{{{1, 0, 0, 0}, {0, 0, 0, 0}}};

  float operator[](GroundLayer layer) const {
    return fours[static_cast<int>(layer) / 4][static_cast<int>(layer) % 4];
  }

  /// Lays a share of one layer over all that is there.
  void cover(GroundLayer layer, float share) {
    fours = {fours[0] * (1 - share), fours[1] * (1 - share)};
    fours[static_cast<int>(layer) / 4][static_cast<int>(layer) % 4] += share;
  }
};

/// Unworn ground.
struct Soil {
  LayerWeights weights;
  Colour turf;  ///< The colour that grass has there.
  glm::vec2 warp;
};

/// By slope, water and canopy. Both weights and colour are read from a little way off, by one warp
/// of two octaves, so that no border follows the tiles.
Soil soil_at(const Landscape& landscape, glm::vec2 place);

/// The mean of its layers' colours.
Colour colour_of_soil(const Soil& soil);

/// The same under its relief, for whatever stands there to take at its foot.
Colour ground_colour_at(const Landscape& landscape, glm::vec2 place);

/// What relief does to a colour: its shade is cool, as the sky's is.
Colour tint_of_relief(float relief);

}  // namespace inglewold
