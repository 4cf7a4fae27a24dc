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
/// What one of a tile's current is, in metres a second.
inline constexpr double kCurrentUnit = 0.02;

struct LandTile {
  static constexpr std::int32_t kNoWater = std::numeric_limits<std::int32_t>::min() / 2;

  std::int32_t height_cm = 0;
  /// The water's surface. It runs on a little way under the banks, so a shore can lie between
  /// tiles.
  std::int32_t water_cm = kNoWater;
  std::uint8_t woodland = 0;  ///< How thickly trees like to grow here: 0 is open meadow.
  std::uint8_t stony = 0;     ///< How far bare rock has taken the place of soil.
  std::uint8_t conifers = 0;  ///< Their share of any woods.
  std::uint8_t damp = 0;      ///< By water and in dells.
  std::int8_t current_east = 0;
  std::int8_t current_south = 0;
  std::uint8_t deck_dm = 0;  ///< How far over the ground a log bridge lies; 0 where there is none.
  bool road = false;
  INGLEWOLD_FIELDS(height_cm, water_cm, woodland, stony, conifers, damp, current_east,
                   current_south, deck_dm, road)

  [[nodiscard]] int depth_cm() const { return water_cm - height_cm; }
  [[nodiscard]] bool is_wet() const { return depth_cm() > 0; }
  [[nodiscard]] bool is_by_water() const { return water_cm != kNoWater; }
  [[nodiscard]] bool is_bridged() const { return deck_dm > 0; }
  /// What feet stand on.
  [[nodiscard]] int floor_cm() const { return height_cm + 10 * deck_dm; }
};

enum class LandmarkName : std::uint8_t {
  kCamp,  ///< In the glade.
  kPond,
  kSpring,
  kFall,
  kBridge,
  kPines,
  kBanks,
  kFerns,
  kLookout,
};

struct Landmark {
  LandmarkName name = LandmarkName::kCamp;
  Tile tile;
  Tile seen_from;  ///< Its best side. Nothing grows on the line between the two.
  INGLEWOLD_FIELDS(name, tile, seen_from)
};

/// From the map's north-west corner.
struct LandPoint {
  std::int32_t east_cm = 0;
  std::int32_t south_cm = 0;
  std::int32_t height_cm = 0;
  INGLEWOLD_FIELDS(east_cm, south_cm, height_cm)
};

struct Fall {
  LandPoint lip;  ///< These two are on the water.
  LandPoint foot;
  std::int32_t half_width_cm = 0;
  INGLEWOLD_FIELDS(lip, foot, half_width_cm)
};

/// The two ends of its deck.
struct LogBridge {
  LandPoint from;
  LandPoint to;
  INGLEWOLD_FIELDS(from, to)
};

struct Land {
  ChunkedGrid<LandTile> tiles;
  std::vector<Tile> stream;  ///< The middle of the chief one, from source to mouth.
  std::vector<Landmark> landmarks;
  std::vector<LandPoint> loop;  ///< The middle of the walk as it was first laid. It closes.
  std::vector<Fall> falls;
  std::vector<LogBridge> bridges;
  INGLEWOLD_FIELDS(tiles, stream, landmarks, loop, falls, bridges)

  /// Null if this land has none.
  [[nodiscard]] const Landmark* landmark(LandmarkName name) const;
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

/// A log bridge is walkable whatever is under it, and ground too far above or below it is not.
bool is_walkable(const Land& land, Tile tile);

}  // namespace inglewold
