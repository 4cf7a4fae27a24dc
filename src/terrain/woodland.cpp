#include "terrain/woodland.hpp"

#include "terrain/map_point.hpp"
#include "terrain/noise.hpp"
#include "terrain/settle.hpp"

namespace inglewold {
namespace {

constexpr int kFifthsOfATile = 5;

/// In fifths of a tile, by a chamfer transform: one sweep down the map and one back.
Grid<std::uint8_t> distances_from_water(const Land& land) {
  constexpr int kDiagonal = 7;
  Grid<std::uint8_t> distances(land.tiles.size(), UINT8_MAX);
  const auto reach = [&](Tile tile) {
    int least = land.tiles[tile].is_wet() ? 0 : distances[tile];
    for (const Tile step : kNeighbourSteps) {
      least = std::min(least, distances.clamped(tile + step) +
                                  (step.x == 0 || step.y == 0 ? kFifthsOfATile : kDiagonal));
    }
    distances[tile] = static_cast<std::uint8_t>(least);
  };
  for (const Tile tile : distances.bounds()) {
    reach(tile);
  }
  for (const Tile tile : distances.bounds()) {
    reach(distances.size() - Tile{1, 1} - tile);
  }
  return distances;
}

std::uint8_t share_as_byte(double share) {
  return static_cast<std::uint8_t>(std::clamp(share, 0.0, 1.0) * UINT8_MAX);
}

/// Woods come in patches and like a slope, but keep off cliffs, stones, banks and the glade.
class Forester {
 public:
  Forester(const Land& land, std::uint64_t seed)
      : land_(land),
        camp_(land.camp()),
        patches_(seed, "woodland"),
        from_water_(distances_from_water(land)) {}

  [[nodiscard]] LandTile wooded(Tile tile) const {
    constexpr double kPatchTiles = 42;
    constexpr double kRaggedTiles = 9;
    LandTile ground = land_.tiles[tile];
    const double drop = static_cast<double>(steepest_drop_cm(land_, tile)) / kWalkableStepCm;
    const double patch = patches_.fractal(tile.x / kPatchTiles, tile.y / kPatchTiles, 3);
    const double ragged = 4 * patches_.at(tile.x / kRaggedTiles, tile.y / kRaggedTiles);
    const auto near = [&](LandmarkName name, double tiles) {
      const std::optional<Tile> place = land_.find(name);
      return place ? smooth_step(tiles, tiles / 2, tiles_apart(tile, *place) + ragged / 2) : 0;
    };
    // However the patches fall, a camp has soil, and some woods to work in.
    const auto near_camp =
        smooth_step<double>(1.6 * kRangeRadius, kGladeRadius, tiles_apart(tile, camp_) + ragged);
    const double pines = near(LandmarkName::kPines, 20);
    const double dell = near(LandmarkName::kFerns, 13);
    const double banks = std::max(near(LandmarkName::kBanks, 14), near(LandmarkName::kFall, 24));
    const double wettish =
        smooth_step(9.0, 3.0, static_cast<double>(from_water_[tile]) / kFifthsOfATile + ragged / 2);
    ground.stony = static_cast<std::uint8_t>(ground.stony * (1 - std::max(near_camp, pines)));
    const double liking = patch + 0.3 * std::min(drop, 0.7) + 0.2 * near_camp +
                          0.9 * std::max({pines, dell, banks}) - 1.1 * ground.stony / UINT8_MAX;
    const double thickness =
        smooth_step(-0.1, 0.35, liking) * smooth_step(1.3, 0.8, drop) *
        smooth_step<double>(kGladeRadius - 5, kGladeRadius + 3, tiles_from_glade(tile) + ragged) *
        std::max(near_camp, smooth_step(7.0, 13.0, tiles_from_the_view(tile) + ragged / 2));
    const double damp = std::max(wettish, dell);
    ground.woodland = share_as_byte(ground.is_by_water() ? 0 : thickness);
    ground.damp = share_as_byte(damp);
    ground.conifers = share_as_byte(std::max(pines, smooth_step(0.16, 0.56, drop) * (1 - damp)));
    return ground;
  }

 private:
  /// The glade is round the camp, and opens towards the pond if there is one.
  [[nodiscard]] double tiles_from_glade(Tile tile) const {
    constexpr double kNarrowerTiles = 3;
    const double from_camp = tiles_apart(tile, camp_);
    const std::optional<Tile> pond = land_.find(LandmarkName::kPond);
    if (!pond || from_camp > 2 * kRangeRadius) {
      return from_camp;
    }
    const Tile half_way = along_line(camp_, *pond, steps_between(camp_, *pond) / 2);
    return std::min(from_camp, tiles_apart(tile, half_way) + kNarrowerTiles);
  }

  /// The slope under the lookout is kept open.
  [[nodiscard]] double tiles_from_the_view(Tile tile) const {
    const Landmark* lookout = land_.landmark(LandmarkName::kLookout);
    return lookout == nullptr
               ? kMaxMapTiles
               : distance_to_line(middle_of_tile(lookout->tile), middle_of_tile(lookout->seen_from),
                                  middle_of_tile(tile)) /
                     kTileM;
  }

  const Land& land_;
  Tile camp_;
  Noise patches_;
  Grid<std::uint8_t> from_water_;
};

}  // namespace

void lay_out_woodland(Land& land, std::uint64_t seed) {
  const Forester forester(land, seed);
  for (const Tile tile : land.tiles.bounds()) {
    const LandTile ground = forester.wooded(tile);
    land.tiles.edit(tile) = ground;
  }
}

bool is_in_a_line_of_sight(const Land& land, Tile tile) {
  constexpr double kClearM = 3.5;
  return std::ranges::any_of(land.landmarks, [tile](const Landmark& landmark) {
    return landmark.name != LandmarkName::kCamp &&
           distance_to_line(middle_of_tile(landmark.tile), middle_of_tile(landmark.seen_from),
                            middle_of_tile(tile)) < kClearM;
  });
}

}  // namespace inglewold
