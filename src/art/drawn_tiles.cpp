#include "art/drawn_tiles.hpp"

#include <glm/geometric.hpp>

#include "terrain/relief.hpp"

namespace inglewold {
namespace {

/// Beds, shores and roads keep their heights, so that smoothing moves no water and tilts no path.
float drawn_height_m(const LandTile& ground, float exact_m, float smoothed_m) {
  const float over_water_m = static_cast<float>(-ground.depth_cm()) / 100;
  if (ground.road || ground.is_wet()) {
    return exact_m;
  }
  return exact_m + glm::clamp(smoothed_m - exact_m, -0.6F * over_water_m, over_water_m);
}

}  // namespace

void derive_drawn_tiles(const Land& land, const TileRect& area, Grid<DrawnTile>& tiles) {
  const TileRect window = area.grown(kReliefReach).clipped(land.tiles.bounds());
  Elevation exact{Grid<float>(window.high - window.low), {kTileM, kTileM}};
  for (const Tile tile : window) {
    exact.metres[tile - window.low] = static_cast<float>(land.tiles[tile].height_cm) / 100;
  }
  const Grid<float> relief = relief_shade(exact);
  Grid<float> heights = with_cliffs_smoothed(exact);
  for (const Tile at : heights.bounds()) {
    heights[at] = drawn_height_m(land.tiles[window.low + at], exact.metres[at], heights[at]);
  }
  for (const Tile tile : area) {
    const LandTile& ground = land.tiles[tile];
    const Tile at = tile - window.low;
    const auto rise = [&](Tile way) {
      return heights.clamped(at + way) - heights.clamped(at - way);
    };
    const float slope = glm::length(glm::vec2(rise({1, 0}), rise({0, 1}))) / float{2 * kTileM};
    const float water_m =
        ground.is_by_water() ? static_cast<float>(ground.water_cm) / 100 : heights[at] + kDryDepthM;
    tiles[tile] = {{heights[at], water_m},
                   {ground.woodland, ground.stony, ground.conifers, ground.damp},
                   to_bytes({slope / kSteepestDrawnSlope, relief[at] / kDrawnReliefRange, 0, 0}),
                   {ground.current_east, ground.current_south}};
  }
}

}  // namespace inglewold
