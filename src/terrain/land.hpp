#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/chunked_grid.hpp"

namespace inglewold {

/// The most that neighbouring tiles may differ in height and still be walked between.
inline constexpr int kWalkableStepCm = 125;
inline constexpr int kWadingDepthCm = 60;
inline constexpr double kTileM = kTileCm / 100.0;

struct LandTile {
  static constexpr std::int32_t kNoWater = std::numeric_limits<std::int32_t>::min() / 2;

  std::int32_t height_cm = 0;
  /// The water's surface. It runs on a little way under the banks, so a shore can lie between
  /// tiles.
  std::int32_t water_cm = kNoWater;
  std::uint8_t woodland = 0;  ///< How thickly trees like to grow here: 0 is open meadow.
  std::uint8_t stony = 0;     ///< How far bare rock has taken the place of soil.
  bool road = false;
  INGLEWOLD_FIELDS(height_cm, water_cm, woodland, stony, road)

  [[nodiscard]] int depth_cm() const { return water_cm - height_cm; }
  [[nodiscard]] bool is_wet() const { return depth_cm() > 0; }
};

enum class LandmarkName : std::uint8_t { kCamp, kPond };

struct Landmark {
  LandmarkName name = LandmarkName::kCamp;
  Tile tile;
  INGLEWOLD_FIELDS(name, tile)
};

struct Land {
  ChunkedGrid<LandTile> tiles;
  std::vector<Tile> stream;  ///< Its middle, from source to mouth.
  std::vector<Landmark> landmarks;
  INGLEWOLD_FIELDS(tiles, stream, landmarks)

  [[nodiscard]] std::optional<Tile> find(LandmarkName name) const;
  /// All land has one.
  [[nodiscard]] Tile camp() const;
};

/// How far the lowest of its eight neighbours lies below a tile.
int steepest_drop_cm(const Land& land, Tile tile);

/// The top of every step that is too high is a cliff, so any two other tiles can be walked between.
inline bool is_cliff(const Land& land, Tile tile) {
  return steepest_drop_cm(land, tile) > kWalkableStepCm;
}

inline bool is_walkable(const Land& land, Tile tile) {
  return land.tiles[tile].depth_cm() <= kWadingDepthCm && !is_cliff(land, tile);
}

}  // namespace inglewold
