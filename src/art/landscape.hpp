#pragma once

#include <optional>

#include "art/mottle.hpp"
#include "terrain/land.hpp"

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

struct GroundSample {
  float height_m = 0;
  float depth_m = 0;   ///< Of water; negative on a bank, and -1 far from any.
  float woodland = 0;  ///< From 0 to 1, like the next.
  float stony = 0;
};

/// The land as it is drawn: smooth between tiles, and going on for ever in wooded hills.
class Landscape {
 public:
  /// Keeps heights, water and woodland of its own, which do not change in a game.
  explicit Landscape(const Land& land);

  [[nodiscard]] GroundSample sample(glm::vec2 place) const;
  [[nodiscard]] float height_at(glm::vec2 place) const { return sample(place).height_m; }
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

 private:
  Grid<glm::vec4> tiles_;  ///< As in a GroundSample.
  Grid<glm::vec4> blurred_;
  glm::vec2 size_m_;
  Mottle mottle_;
};

}  // namespace inglewold
