#include "art/landscape.hpp"

#include <glm/geometric.hpp>

namespace inglewold {
namespace {

constexpr int kBlurredSamples = 6;
constexpr float kDryDepthM = -1;
/// Over this distance the land's own mirror image gives way to invented hills.
constexpr float kOutskirtsM = 150;

/// Between the samples of a grid, with whole numbers at their centres.
glm::vec4 interpolate(const Grid<glm::vec4>& grid, glm::vec2 at) {
  const glm::vec2 cell = glm::floor(at);
  const glm::vec2 share = at - cell;
  const Tile corner{static_cast<int>(cell.x), static_cast<int>(cell.y)};
  const auto row = [&](int down) {
    return glm::mix(grid.clamped(corner + Tile{0, down}), grid.clamped(corner + Tile{1, down}),
                    share.x);
  };
  return glm::mix(row(0), row(1), share.y);
}

}  // namespace

Landscape::Landscape(const Land& land)
    : tiles_(land.tiles.size()),
      blurred_({kBlurredSamples, kBlurredSamples}, glm::vec4(0)),
      size_m_(glm::vec2(land.tiles.size().x, land.tiles.size().y) * kTileSizeM) {
  Grid<float> counts(blurred_.size());
  for (const Tile tile : tiles_.bounds()) {
    const LandTile& ground = land.tiles[tile];
    tiles_[tile] = {static_cast<float>(ground.height_cm) / 100,
                    std::max(kDryDepthM, static_cast<float>(ground.depth_cm()) / 100),
                    static_cast<float>(ground.woodland) / UINT8_MAX,
                    static_cast<float>(ground.stony) / UINT8_MAX};
    const Tile block{tile.x * kBlurredSamples / tiles_.size().x,
                     tile.y * kBlurredSamples / tiles_.size().y};
    blurred_[block] += (tiles_[tile] - blurred_[block]) / ++counts[block];
  }
}

GroundSample Landscape::sample(glm::vec2 place) const {
  const glm::vec2 on_map = glm::clamp(place, glm::vec2(0), size_m_);
  const glm::vec4 mirrored = interpolate(tiles_, (2.0F * on_map - place) / kTileSizeM - 0.5F);
  if (on_map == place) {
    return {mirrored.x, mirrored.y, mirrored.z, mirrored.w};
  }
  const float beyond_m = glm::distance(place, on_map);
  const float invented = glm::smoothstep(0.0F, kOutskirtsM, beyond_m);
  // Land that is high at the map's edge falls away beyond it, so a mountain stays a mountain.
  const float lowland = glm::smoothstep(0.0F, 2.5F * kOutskirtsM, beyond_m);
  const glm::vec4 base =
      glm::mix(interpolate(blurred_, place / size_m_ * float{kBlurredSamples} - 0.5F), glm::vec4(0),
               lowland);
  const float ridges =
      1 - std::abs(mottle_.patches(place, 330)) + 0.4F * mottle_.patches(place, 120);
  const float hills_m = base.x + ridges * (16 + 70 * glm::smoothstep(0.0F, 900.0F, beyond_m));
  const float height_m = glm::mix(mirrored.x, hills_m, invented);
  // The stream runs on until the hills close over it.
  const float depth_m = std::max(kDryDepthM, mirrored.y - std::abs(height_m - mirrored.x));
  const float stony = glm::mix(mirrored.w, base.w, invented);
  const float woods = glm::smoothstep(-0.75F, -0.3F, mottle_.patches(place, 90) - 3 * stony);
  return {height_m, depth_m, glm::mix(mirrored.z, woods, glm::smoothstep(0.0F, 0.4F, invented)),
          stony};
}

glm::vec3 Landscape::normal_at(glm::vec2 place, float span_m) const {
  const glm::vec2 east(span_m, 0);
  const glm::vec2 south(0, span_m);
  return glm::normalize(glm::vec3(height_at(place - east) - height_at(place + east), 2 * span_m,
                                  height_at(place - south) - height_at(place + south)));
}

std::optional<glm::vec3> Landscape::hit(const glm::vec3& origin, const glm::vec3& direction,
                                        float reach_m) const {
  constexpr float kCloseEnoughM = 0.02F;
  constexpr float kStridePerClearance = 0.4F;  ///< Small enough not to step through a steep hill.
  float travelled_m = 0;
  while (travelled_m < reach_m) {
    const glm::vec3 point = origin + direction * travelled_m;
    const float clearance_m = point.y - height_at(place_of(point));
    if (clearance_m < kCloseEnoughM) {
      return point;
    }
    travelled_m += std::max(kCloseEnoughM, clearance_m * kStridePerClearance);
  }
  return std::nullopt;
}

}  // namespace inglewold
