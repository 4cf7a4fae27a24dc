#include "terrain/settle.hpp"

#include <cmath>

#include "terrain/noise.hpp"

namespace inglewold {
namespace {

constexpr int kHearthRadius =
    7;  ///< In tiles, like the next three. The first huts stand within it.
constexpr int kGladeRadius = 15;
constexpr int kRangeRadius = 22;  ///< Where the camp will find its wood and food.
constexpr int kBorderTiles = kRangeRadius + 2;
constexpr int kComfortableStepCm = 45;

/// Sums how bad the ground is over any rectangle in constant time: a summed-area table.
class Hardship {
 public:
  explicit Hardship(const Land& land) : sums_(land.tiles.size() + Tile{1, 1}) {
    constexpr int kOfUselessGround = 2 * kWalkableStepCm;
    for (const Tile tile : land.tiles.bounds()) {
      const int drop = steepest_drop_cm(land, tile);
      const bool useless = drop > kWalkableStepCm || land.tiles[tile].is_wet();
      sums_[tile + Tile{1, 1}] = sums_[tile + Tile{0, 1}] + sums_[tile + Tile{1, 0}] - sums_[tile] +
                                 (useless ? kOfUselessGround : drop);
    }
  }

  [[nodiscard]] double mean_around(Tile centre, int radius) const {
    const auto [low, high] = TileRect::around(centre, radius);
    const std::uint32_t sum =
        sums_[high] - sums_[{low.x, high.y}] - sums_[{high.x, low.y}] + sums_[low];
    return static_cast<double>(sum) / ((2 * radius + 1) * (2 * radius + 1));
  }

 private:
  Grid<std::uint32_t> sums_;  ///< These may wrap round; their differences are still right.
};

double tiles_apart(Tile a, Tile b) {
  return std::sqrt(static_cast<double>(squared_distance(a, b)));
}

Tile find_camp_site(const Land& land, Tile wish) {
  constexpr double kHearthWeight = 2;
  constexpr double kPenaltyAcrossTheMap = 160;
  const Hardship hardship(land);
  const double map_tiles = std::max(land.tiles.size().x, land.tiles.size().y);
  Tile best = land.tiles.bounds().centre();
  double least = std::numeric_limits<double>::max();
  for (const Tile tile : land.tiles.bounds().grown(-kBorderTiles)) {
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
  for (const Tile tile : TileRect::around(camp, kRangeRadius)) {
    const double share =
        flattening * smooth_step<double>(kRangeRadius, kHearthRadius + 2, tiles_apart(tile, camp));
    LandTile& ground = land.tiles.edit(tile);
    if (ground.water_cm == LandTile::kNoWater) {
      ground.height_cm += static_cast<int>(std::lround(share * (camp_cm - ground.height_cm)));
    }
  }
  return true;
}

/// The glade is round the camp, and opens towards the pond if there is one.
double tiles_from_glade(Tile tile, Tile camp, std::optional<Tile> pond) {
  constexpr double kNarrowerTiles = 3;
  const double from_camp = tiles_apart(tile, camp);
  if (!pond || from_camp > 2 * kRangeRadius) {
    return from_camp;
  }
  return std::min(
      from_camp,
      tiles_apart(tile, along_line(camp, *pond, steps_between(camp, *pond) / 2)) + kNarrowerTiles);
}

/// Woods come in patches and like a slope, but keep off cliffs, stones, banks and the glade.
void lay_out_woodland(Land& land, Tile camp, std::uint64_t seed) {
  constexpr double kPatchTiles = 42;
  constexpr double kEdgeOfGladeTiles = 9;
  const Noise patches(seed, "woodland");
  const std::optional<Tile> pond = land.find(LandmarkName::kPond);
  for (const Tile tile : land.tiles.bounds()) {
    LandTile& ground = land.tiles.edit(tile);
    const double drop = static_cast<double>(steepest_drop_cm(land, tile)) / kWalkableStepCm;
    const double patch = patches.fractal(tile.x / kPatchTiles, tile.y / kPatchTiles, 3);
    const double ragged_edge =
        4 * patches.at(tile.x / kEdgeOfGladeTiles, tile.y / kEdgeOfGladeTiles);
    // However the patches fall, a camp has soil, and some woods to work in.
    const auto near_camp = smooth_step<double>(1.6 * kRangeRadius, kGladeRadius,
                                               tiles_apart(tile, camp) + ragged_edge);
    ground.stony = static_cast<std::uint8_t>(ground.stony * (1 - near_camp));
    const double liking =
        patch + 0.3 * std::min(drop, 0.7) + 0.2 * near_camp - 1.1 * ground.stony / UINT8_MAX;
    const double thickness = smooth_step(-0.1, 0.35, liking) * smooth_step(1.3, 0.8, drop) *
                             smooth_step<double>(kGladeRadius - 5, kGladeRadius + 3,
                                                 tiles_from_glade(tile, camp, pond) + ragged_edge);
    const bool bank = ground.water_cm != LandTile::kNoWater;
    ground.woodland = static_cast<std::uint8_t>(bank ? 0 : thickness * UINT8_MAX);
  }
}

}  // namespace

bool settle_land(Land& land, Tile wish, std::uint64_t seed) {
  const Tile camp = find_camp_site(land, wish);
  land.landmarks.push_back({LandmarkName::kCamp, camp});
  const bool levelled = level_if_steep(land, camp);
  lay_out_woodland(land, camp, seed);
  return levelled;
}

}  // namespace inglewold
