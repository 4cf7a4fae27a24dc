#include "terrain/channel.hpp"

#include "terrain/noise.hpp"

namespace inglewold {
namespace {

constexpr double kCarvedWithinM = 10;  ///< Of the shore.
constexpr double kShoreSlope = 0.28;
constexpr double kStrandM = 1.2;

struct NearestReach {
  float away_m = std::numeric_limits<float>::max();
  std::int32_t reach = -1;
};

TileRect tiles_near(const Reach& reach) {
  const double widest_m = std::max(reach.from.half_width_m, reach.to.half_width_m);
  return TileRect::spanning(reach.from.at.tile(), reach.to.at.tile())
      .grown(static_cast<int>((widest_m + kCarvedWithinM) / kTileM) + 1);
}

Station station_nearest(const Reach& reach, MapPoint point) {
  const auto& [from, to] = reach;
  const double share = nearest_share(from.at, to.at, point);
  return {part_way(from.at, to.at, share), part_way(from.level_m, to.level_m, share),
          part_way(from.half_width_m, to.half_width_m, share),
          part_way(from.depth_m, to.depth_m, share),
          part_way(from.wall_slope, to.wall_slope, share)};
}

/// The lesser of two heights, with the crease between them rounded off.
double softly_lower(double a_m, double b_m) {
  constexpr double kRoundingM = 0.6;
  const double overlap = std::max(0.0, kRoundingM - std::abs(a_m - b_m));
  return std::min(a_m, b_m) - overlap * overlap / (4 * kRoundingM);
}

double bank_height_m(const Station& station, double from_shore_m, double ground_m) {
  constexpr double kBackOfTheBankSlope = 0.4;
  const double cut_m = station.level_m + kShoreSlope * from_shore_m +
                       station.wall_slope * std::max(0.0, from_shore_m - kStrandM);
  const double built_m = station.level_m + kShoreSlope * std::min(from_shore_m, kStrandM) -
                         kBackOfTheBankSlope * std::max(0.0, from_shore_m - kBankWidthM);
  return part_way(std::max(built_m, softly_lower(ground_m, cut_m)), ground_m,
                  smooth_step(kBankWidthM + 1, kCarvedWithinM, from_shore_m));
}

/// It hurries where it is steep, and dawdles where it is wide.
MapPoint current_of(const Reach& reach, const Station& station) {
  constexpr double kSlowest = 0.45;
  constexpr double kFastest = 2.4;
  constexpr double kSpeedPerSlope = 24;
  constexpr double kUsualHalfWidthM = 2.4;
  const MapPoint way = reach.to.at - reach.from.at;
  const double slope = (reach.from.level_m - reach.to.level_m) / std::max(0.1, way.length());
  return way.unit() * (std::min(kFastest, kSlowest + kSpeedPerSlope * slope) *
                       std::min(1.0, kUsualHalfWidthM / station.half_width_m));
}

void carve_tile(LandTile& ground, MapPoint point, const Reach& reach) {
  const Station station = station_nearest(reach, point);
  const double across = (point - station.at).length() / station.half_width_m;
  const double from_shore_m = (across - 1) * station.half_width_m;
  const int carved_cm =
      to_cm(across < 1 ? station.level_m - station.depth_m * (1 - across * across)
                       : bank_height_m(station, from_shore_m, ground.height_cm / 100.0));
  if (ground.is_wet()) {
    ground.height_cm = std::min(ground.height_cm, across < 1 ? carved_cm : ground.height_cm);
  } else if (from_shore_m >= kBankWidthM) {
    ground.height_cm = std::max(carved_cm, ground.water_cm);
  } else {
    const MapPoint current = current_of(reach, station) * (1 / kCurrentUnit);
    ground.height_cm = carved_cm;
    ground.water_cm = to_cm(station.level_m);
    ground.current_east = static_cast<std::int8_t>(std::lround(current.east));
    ground.current_south = static_cast<std::int8_t>(std::lround(current.south));
  }
}

}  // namespace

void carve_streams(Land& land, std::span<const Reach> reaches) {
  Grid<NearestReach> nearest(land.tiles.size());
  for (std::int32_t number = 0; const Reach& reach : reaches) {
    for (const Tile tile : tiles_near(reach).clipped(nearest.bounds())) {
      const auto away_m =
          static_cast<float>(distance_to_line(reach.from.at, reach.to.at, middle_of_tile(tile)));
      if (away_m < nearest[tile].away_m) {
        nearest[tile] = {away_m, number};
      }
    }
    ++number;
  }
  for (const Tile tile : nearest.bounds()) {
    if (nearest[tile].reach >= 0) {
      carve_tile(land.tiles.edit(tile), middle_of_tile(tile), reaches[nearest[tile].reach]);
    }
  }
}

Fall fall_over(const Reach& reach) {
  return {land_point(reach.from.at, reach.from.level_m), land_point(reach.to.at, reach.to.level_m),
          to_cm(reach.from.half_width_m)};
}

}  // namespace inglewold
