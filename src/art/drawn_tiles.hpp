#pragma once

#include <glm/ext/vector_int2_sized.hpp>

#include "art/colour.hpp"
#include "terrain/land.hpp"

namespace inglewold {

inline constexpr float kDryDepthM = -1;
/// What a whole byte stands for.
inline constexpr float kSteepestDrawnSlope = 2;
inline constexpr float kDrawnReliefRange = 2;

/// A tile of the land as it is drawn. Together they are the texture of its relief.
struct DrawnTile {
  glm::vec2 ground_and_water_m;
  glm::u8vec4 woodland_stony_conifers_damp;
  glm::u8vec2 slope_and_relief;
  glm::i8vec2 current;
};

/// Works out an area afresh. No tile depends on land that is further off than kReliefReach.
void derive_drawn_tiles(const Land& land, const TileRect& area, Grid<DrawnTile>& tiles);

}  // namespace inglewold
