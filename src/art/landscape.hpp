#pragma once

#include <algorithm>
#include <optional>

#include "art/drawn_tiles.hpp"
#include "art/mottle.hpp"

namespace inglewold {

inline constexpr float kTileSizeM = kTileCm / 100.0F;
inline constexpr float kChunkSizeM = kTileSizeM * kChunkTiles;

/// Places on the ground are X and Z in metres, from the map's north-west corner.
inline glm::vec2 centre_of(Tile tile) {
  return (glm::vec2(tile.x, tile.y) + 0.5F) * kTileSizeM;
}

inline glm::vec2 centre_of(const TileRect& tiles) {
  return glm::vec2(tiles.low.x + tiles.high.x, tiles.low.y + tiles.high.y) * (kTileSizeM / 2);
}

inline Tile tile_under(glm::vec2 place) {
  const glm::vec2 tile = glm::floor(place / kTileSizeM);
  return {static_cast<int>(tile.x), static_cast<int>(tile.y)};
}

inline glm::vec2 place_of(const glm::vec3& point) {
  return {point.x, point.z};
}

inline glm::vec3 point_of(const LandPoint& point) {
  return glm::vec3(point.east_cm, point.height_cm, point.south_cm) / 100.0F;
}

struct GroundSample {
  float height_m = 0;
  float depth_m = 0;   ///< Of water; negative on a bank, and -1 far from any.
  float woodland = 0;  ///< From 0 to 1, like the next three.
  float stony = 0;
  float conifers = 0;
  float damp = 0;
  float slope = 0;
  float relief = 1;      ///< As relief_shade gives it.
  glm::vec2 current{0};  ///< In metres a second.

  /// The height of the water where there is any, and of the ground elsewhere.
  [[nodiscard]] float surface_m() const { return height_m + std::max(0.0F, depth_m); }
};

/// The land as it is drawn: smooth between tiles, and going on for ever in wooded hills.
class Landscape {
 public:
  explicit Landscape(const Land& land);

  /// Works out the surroundings of a chunk again, if its heights have changed.
  void follow(const Land& land, Tile chunk);
  /// It goes up whenever the ground of one of the chunks is worked out again.
  [[nodiscard]] std::uint32_t revision_of(const TileRect& chunks) const;

  [[nodiscard]] GroundSample sample(glm::vec2 place) const;
  [[nodiscard]] float height_at(glm::vec2 place) const;
  [[nodiscard]] glm::vec3 point_at(glm::vec2 place) const {
    return {place.x, height_at(place), place.y};
  }
  /// Of the slope over `span_m` each way.
  [[nodiscard]] glm::vec3 normal_at(glm::vec2 place, float span_m) const;

  /// Where a ray first meets the ground, within a distance.
  [[nodiscard]] std::optional<glm::vec3> hit(const glm::vec3& origin, const glm::vec3& direction,
                                             float reach_m) const;

  [[nodiscard]] glm::vec2 size_m() const { return size_m_; }
  [[nodiscard]] const Mottle& mottle() const { return mottle_; }
  [[nodiscard]] const std::vector<Fall>& falls() const { return falls_; }

 private:
  struct ChunkState {
    std::uint64_t heights_hash = 0;
    std::uint32_t revision = 0;
  };

  [[nodiscard]] GroundSample sample_on_the_map(glm::vec2 place) const;

  Grid<DrawnTile> tiles_;
  Grid<ChunkState> chunks_;
  Grid<glm::vec2> blurred_;  ///< Height and stoniness.
  std::vector<Fall> falls_;
  glm::vec2 size_m_;
  Mottle mottle_;
};

}  // namespace inglewold
