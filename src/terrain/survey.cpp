#include "terrain/survey.hpp"

#include "terrain/loop_finder.hpp"
#include "terrain/settle.hpp"
#include "terrain/trail.hpp"

namespace inglewold {
namespace {

Tile tile_of_point(const Land& land, const LandPoint& point) {
  return land.tiles.bounds().clamp({point.east_cm / kTileCm, point.south_cm / kTileCm});
}

/// How far the ground round a tile stands over it.
double hollowness_m(const Land& land, Tile tile) {
  constexpr int kRimTiles = 6;
  double rim_m = 0;
  for (const Tile step : kNeighbourSteps) {
    rim_m += ground_height_m(land, middle_of_tile(tile + step * kRimTiles));
  }
  return rim_m / kNeighbourSteps.size() - land.tiles[tile].height_cm / 100.0;
}

/// Names the tile beside the loop that has most merit(tile), of those that are walkable and apart
/// from the landmarks so far. It is seen from further along the loop.
template <class Merit>
void name_the_best(Land& land, LandmarkName name, int off_the_loop_tiles, Merit merit) {
  constexpr int kApartTiles = 16;
  constexpr std::size_t kPointsAlong = 8;
  constexpr double kCostOfAFault = 1000;
  Landmark best{name};
  double best_score = std::numeric_limits<double>::lowest();
  for (std::size_t point = 0; point < land.loop.size(); ++point) {
    for (const Tile step : kSideSteps) {
      const Tile tile = land.tiles.bounds().clamp(tile_of_point(land, land.loop[point]) +
                                                  step * off_the_loop_tiles);
      const auto crowding = std::ranges::count_if(land.landmarks, [tile](const Landmark& other) {
        return tiles_apart(other.tile, tile) < kApartTiles;
      });
      const int unfit = is_walkable(land, tile) && !land.tiles[tile].is_wet() ? 0 : 2;
      const double score = merit(tile) - kCostOfAFault * static_cast<double>(crowding + unfit);
      if (score > best_score) {
        const LandPoint& ahead = land.loop[(point + kPointsAlong) % land.loop.size()];
        best = {name, tile, tile_of_point(land, ahead)};
        best_score = score;
      }
    }
  }
  land.landmarks.push_back(best);
}

/// Where the loop crosses no water, the nearest place on the stream stands in.
void name_the_bridge(Land& land) {
  constexpr int kSeenFromTiles = 11;
  const auto from_camp = [&](Tile tile) { return squared_distance(tile, land.camp()); };
  std::vector<Tile> places;
  places.reserve(land.bridges.size());
  for (const auto& [from, to] : land.bridges) {
    places.push_back(
        tile_of_point(land, {(from.east_cm + to.east_cm) / 2, (from.south_cm + to.south_cm) / 2}));
  }
  places = places.empty() ? land.stream : places;
  if (places.empty()) {
    return;
  }
  const Tile bridge = std::ranges::min(places, {}, from_camp);
  std::vector<Tile> around;
  for_each_on_rim(TileRect::around(bridge, kSeenFromTiles).clipped(land.tiles.bounds()),
                  [&](Tile tile) { around.push_back(tile); });
  const Tile downstream =
      std::ranges::min(around, {}, [&](Tile tile) { return land.tiles[tile].height_cm; });
  land.landmarks.push_back({LandmarkName::kBridge, bridge, downstream});
}

}  // namespace

void survey_land(Land& land) {
  lay_loop(land, find_loop(land));
  name_the_bridge(land);
  name_the_best(land, LandmarkName::kLookout, 1,
                [&](Tile tile) { return land.tiles[tile].height_cm / 100.0; });
  Landmark& lookout = land.landmarks.back();
  lookout.seen_from =
      along_line(lookout.tile, land.camp(), std::min(14, steps_between(lookout.tile, land.camp())));
  name_the_best(land, LandmarkName::kPines, 5,
                [&](Tile tile) { return steepest_drop_cm(land, tile) / 100.0; });
  name_the_best(land, LandmarkName::kFerns, 5, [&](Tile tile) { return hollowness_m(land, tile); });
  if (!land.stream.empty()) {
    name_the_best(land, LandmarkName::kBanks, 4, [&](Tile tile) {
      const auto from_it = [tile](Tile water) { return squared_distance(water, tile); };
      return -tiles_apart(tile, std::ranges::min(land.stream, {}, from_it));
    });
  }
}

}  // namespace inglewold
