#include "art/landscape.hpp"

#include <glm/geometric.hpp>
#include <oneapi/tbb/parallel_for.h>

#include "core/random.hpp"
#include "terrain/relief.hpp"

namespace inglewold {
namespace {

constexpr int kBlurredSamples = 6;
/// Over this distance the land's own mirror image gives way to invented hills.
constexpr float kOutskirtsM = 150;

/// A place among the samples of a grid, with whole numbers at their centres.
struct GridPlace {
  explicit GridPlace(glm::vec2 at)
      : corner{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))},
        share(at - glm::floor(at)) {}

  template <class Cell, class Read>
  [[nodiscard]] auto linear(const Grid<Cell>& grid, Read read) const {
    const auto row = [&](int down) {
      return glm::mix(read(grid.clamped(corner + Tile{0, down})),
                      read(grid.clamped(corner + Tile{1, down})), share.x);
    };
    return glm::mix(row(0), row(1), share.y);
  }

  /// The ground (0) or the water (1). It passes through the tiles and never overshoots them.
  [[nodiscard]] float cubic(const Grid<DrawnTile>& grid, int which) const {
    const auto row = [&](int down) {
      const auto at = [&](int right) {
        return grid.clamped(corner + Tile{right, down}).ground_and_water_m[which];
      };
      return monotone_cubic({at(-1), at(0), at(1), at(2)}, share.x);
    };
    return monotone_cubic({row(-1), row(0), row(1), row(2)}, share.y);
  }

  /// Catmull-Rom between the middle two, with its slopes held within Hyman's limits.
  static float monotone_cubic(const glm::vec4& values, float t) {
    const float rise = values[2] - values[1];
    const auto slope = [rise](float other) {
      const float limit = rise * other > 0 ? 3 * std::min(std::abs(rise), std::abs(other)) : 0;
      return std::clamp((rise + other) / 2, -limit, limit);
    };
    const float leaving = slope(values[1] - values[0]) - rise;
    const float arriving = rise - slope(values[3] - values[2]);
    return values[1] + t * (rise + (1 - t) * (leaving + t * (arriving - leaving)));
  }

  Tile corner;
  glm::vec2 share;
};

std::uint64_t hash_of_heights(const Land& land, Tile chunk) {
  std::uint64_t hash = 0;
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(land.tiles.bounds())) {
    const LandTile& ground = land.tiles[tile];
    // A road is never smoothed, so beside a cliff it bears on the heights too.
    hash = Random{hash}.at(ground.height_cm, ground.road ? 1 : 0).state;
  }
  return hash;
}

}  // namespace

Landscape::Landscape(const Land& land)
    : tiles_(land.tiles.size()),
      chunks_(land.tiles.bounds().chunks().high),
      blurred_({kBlurredSamples, kBlurredSamples}, glm::vec2(0)),
      falls_(land.falls),
      size_m_(glm::vec2(land.tiles.size().x, land.tiles.size().y) * kTileSizeM) {
  constexpr int kBandTiles = 128;
  const Tile size = tiles_.size();
  tbb::parallel_for(0, size.y, kBandTiles, [&](int top) {
    derive_drawn_tiles(land, {{0, top}, {size.x, std::min(size.y, top + kBandTiles)}}, tiles_);
  });
  for (const Tile chunk : chunks_.bounds()) {
    chunks_[chunk].heights_hash = hash_of_heights(land, chunk);
  }
  Grid<float> counts(blurred_.size());
  for (const Tile tile : tiles_.bounds()) {
    const glm::vec2 ground(tiles_[tile].ground_and_water_m.x,
                           static_cast<float>(land.tiles[tile].stony) / UINT8_MAX);
    const Tile block{tile.x * kBlurredSamples / size.x, tile.y * kBlurredSamples / size.y};
    blurred_[block] += (ground - blurred_[block]) / ++counts[block];
  }
}

void Landscape::follow(const Land& land, Tile chunk) {
  const std::uint64_t hash = hash_of_heights(land, chunk);
  if (std::exchange(chunks_[chunk].heights_hash, hash) == hash) {
    return;
  }
  const TileRect area = TileRect::of_chunk(chunk).grown(kReliefReach).clipped(tiles_.bounds());
  Grid<DrawnTile> before(area.high - area.low);
  for (const Tile tile : area) {
    before[tile - area.low] = tiles_[tile];
  }
  derive_drawn_tiles(land, area, tiles_);
  for (const Tile tile : area) {
    const DrawnTile& had = before[tile - area.low];
    if (had.ground_and_water_m != tiles_[tile].ground_and_water_m ||
        had.slope_and_relief != tiles_[tile].slope_and_relief) {
      // The ground between tiles is read from two on each side.
      for (const Tile near : TileRect::around(tile, 2).chunks().clipped(chunks_.bounds())) {
        ++chunks_[near].revision;
      }
    }
  }
}

std::uint32_t Landscape::revision_of(const TileRect& chunks) const {
  std::uint32_t revision = 0;
  for (const Tile chunk : chunks.clipped(chunks_.bounds())) {
    revision += chunks_[chunk].revision;
  }
  return revision;
}

GroundSample Landscape::sample_on_the_map(glm::vec2 place) const {
  const GridPlace at(place / kTileSizeM - 0.5F);
  const glm::vec4 cover = at.linear(tiles_, [](const DrawnTile& tile) {
    return glm::vec4(tile.woodland_stony_conifers_damp);
  }) / float{UINT8_MAX};
  const glm::vec4 form = at.linear(
      tiles_, [](const DrawnTile& tile) { return glm::vec4(tile.slope_and_relief, tile.current); });
  const float rough_depth_m = at.linear(tiles_, [](const DrawnTile& tile) {
    return tile.ground_and_water_m.y - tile.ground_and_water_m.x;
  });
  const float height_m = at.cubic(tiles_, 0);
  const bool is_far_from_water = std::abs(rough_depth_m - kDryDepthM) < 1e-3F;
  return {height_m,
          is_far_from_water ? kDryDepthM : std::max(kDryDepthM, at.cubic(tiles_, 1) - height_m),
          cover.x,
          cover.y,
          cover.z,
          cover.w,
          form.x * (kSteepestDrawnSlope / UINT8_MAX),
          form.y * (kDrawnReliefRange / UINT8_MAX),
          glm::vec2(form.z, form.w) * static_cast<float>(kCurrentUnit)};
}

float Landscape::height_at(glm::vec2 place) const {
  return glm::clamp(place, glm::vec2(0), size_m_) == place
             ? GridPlace(place / kTileSizeM - 0.5F).cubic(tiles_, 0)
             : sample(place).height_m;
}

GroundSample Landscape::sample(glm::vec2 place) const {
  const glm::vec2 on_map = glm::clamp(place, glm::vec2(0), size_m_);
  const float beyond_m = glm::distance(place, on_map);
  const GroundSample mirrored = beyond_m < kOutskirtsM ? sample_on_the_map(2.0F * on_map - place)
                                                       : GroundSample{.depth_m = kDryDepthM};
  if (on_map == place) {
    return mirrored;
  }
  const float invented = glm::smoothstep(0.0F, kOutskirtsM, beyond_m);
  // Land that is high at the map's edge falls away beyond it, so a mountain stays a mountain.
  const float lowland = glm::smoothstep(0.0F, 2.5F * kOutskirtsM, beyond_m);
  const glm::vec2 base =
      GridPlace(place / size_m_ * float{kBlurredSamples} - 0.5F).linear(blurred_, std::identity{}) *
      (1 - lowland);
  const float ridges =
      1 - std::abs(mottle_.patches(place, 330)) + 0.4F * mottle_.patches(place, 120);
  const float hills_m = base.x + ridges * (16 + 70 * glm::smoothstep(0.0F, 900.0F, beyond_m));
  const float height_m = glm::mix(mirrored.height_m, hills_m, invented);
  const float stony = glm::mix(mirrored.stony, base.y, invented);
  const float woods = glm::smoothstep(-0.75F, -0.3F, mottle_.patches(place, 90) - 3 * stony);
  // The stream runs on until the hills close over it.
  return {height_m,
          std::max(kDryDepthM, mirrored.depth_m - std::abs(height_m - mirrored.height_m)),
          glm::mix(mirrored.woodland, woods, glm::smoothstep(0.0F, 0.4F, invented)),
          stony,
          glm::mix(mirrored.conifers, 0.5F, invented),
          mirrored.damp * (1 - invented),
          mirrored.slope * (1 - invented),
          glm::mix(mirrored.relief, 1.0F, glm::smoothstep(0.0F, 0.1F, invented)),
          mirrored.current};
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
