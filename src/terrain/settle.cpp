#include "terrain/settle.hpp"

#include <cmath>

#include "terrain/noise.hpp"

namespace inglewold {
namespace {

constexpr int kComfortableStepCm = 45;

/// Sums how bad the ground is over any rectangle in constant time: a summed-area table.
class Hardship {
 public:
  explicit Hardship(const Land& land) : sums_(land.tiles.size() + Tile{1, 1}) {
    constexpr int kOfUselessGround = 2 * kWalkableStepCm;
    for (const Tile tile : land.tiles.bounds()) {
      const int drop = steepest_drop_cm(land, tile);
      const bool useless = drop > kWalkableStepCm || land.tiles[tile].is_by_water();
      sums_[tile + Tile{1, 1}] = sums_[tile + Tile{0, 1}] + sums_[tile + Tile{1, 0}] - sums_[tile] +
                                 (useless ? kOfUselessGround : drop);
    }
  }

  [[nodiscard]] double mean_around(Tile centre, int radius) const {
    const TileRect area = TileRect::around(centre, radius).clipped({{}, sums_.size() - Tile{1, 1}});
    const auto [low, high] = area;
    const std::uint32_t sum =
        sums_[high] - sums_[{low.x, high.y}] - sums_[{high.x, low.y}] + sums_[low];
    return static_cast<double>(sum) / (area.width() * area.height());
  }

 private:
  Grid<std::uint32_t> sums_;  ///< These may wrap round; their differences are still right.
};

Tile find_camp_site(const Land& land, Tile wish) {
  constexpr double kHearthWeight = 2;
  constexpr double kPenaltyAcrossTheMap = 160;
  const Hardship hardship(land);
  const auto [width, height] = land.tiles.size();
  const int border_tiles = std::min(kRangeRadius + 2, std::min(width, height) / 4);
  const double map_tiles = std::max(width, height);
  Tile best = land.tiles.bounds().centre();
  double least = std::numeric_limits<double>::max();
  for (const Tile tile : land.tiles.bounds().grown(-border_tiles)) {
    const double penalty = kHearthWeight * hardship.mean_around(tile, kHearthRadius) +
                           hardship.mean_around(tile, kRangeRadius) +
                           kPenaltyAcrossTheMap * tiles_apart(tile, wish) / map_tiles;
    if (penalty < least) {
      least = penalty;
      best = tile;
    }
  }
  return best;
}

bool level_if_steep(Land& land, Tile camp) {
  int steepest_cm = 0;
  for (const Tile tile : TileRect::around(camp, kHearthRadius)) {
    steepest_cm = std::max(steepest_cm, steepest_drop_cm(land, tile));
  }
  if (steepest_cm <= kComfortableStepCm) {
    return false;
  }
  const double flattening = 1 - static_cast<double>(kComfortableStepCm) / steepest_cm;
  const int camp_cm = land.tiles[camp].height_cm;
  for (const Tile tile : TileRect::around(camp, kRangeRadius).clipped(land.tiles.bounds())) {
    const double share =
        flattening * smooth_step<double>(kRangeRadius, kHearthRadius + 2, tiles_apart(tile, camp));
    LandTile& ground = land.tiles.edit(tile);
    if (!ground.is_by_water()) {
      ground.height_cm += static_cast<int>(std::lround(share * (camp_cm - ground.height_cm)));
    }
  }
  return true;
}

}  // namespace

bool settle_land(Land& land, Tile wish) {
  const Tile camp = find_camp_site(land, wish);
  land.landmarks.push_back({LandmarkName::kCamp, camp, camp});
  return level_if_steep(land, camp);
}

}  // namespace inglewold
