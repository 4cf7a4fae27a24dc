#include "terrain/import.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "terrain/holes.hpp"
#include "terrain/noise.hpp"
#include "terrain/resample.hpp"
#include "terrain/sea.hpp"
#include "terrain/settle.hpp"
#include "terrain/survey.hpp"
#include "terrain/waters.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

constexpr double kAssumedReliefPerWidth = 0.1;

/// Slopes stay as they are, unless less than this share of the map would then be easy ground.
constexpr double kEasyShare = 0.55;
constexpr double kEasyStepM = 0.9 * kWalkableStepCm / 100;
constexpr double kMostReliefPerWidth = 0.4;
/// Flat country is raised towards this much relief, so that its shape can be seen.
constexpr double kLeastReliefM = 12;
constexpr double kMostExaggeration = 20;

using Notes = std::vector<std::string>;

CellSize cell_size_of(const Heightmap& map, const ImportOptions& options, Notes& notes) {
  if (options.cell_size_m) {
    return {*options.cell_size_m, *options.cell_size_m};
  }
  if (!map.cell) {
    notes.push_back(
        say("It gives no cell size: assuming {} m (set it with --cell-size).", kAssumedCellM));
  }
  return map.cell.value_or(CellSize{kAssumedCellM, kAssumedCellM});
}

HeightRange height_range_of(const Heightmap& map, const ImportOptions& options, double width_m,
                            Notes& notes) {
  if (options.height_range) {
    return *options.height_range;
  }
  if (map.metres_per_unit) {
    const SampleSummary values = summarise(map.samples, options.path);
    return {map.zero_m + values.lowest * *map.metres_per_unit,
            map.zero_m + values.highest * *map.metres_per_unit};
  }
  const HeightRange assumed{0, kAssumedReliefPerWidth * width_m};
  notes.push_back(say("It gives no heights: assuming 0 to {:.0f} m (set them with --height-range).",
                      assumed.high_m));
  return assumed;
}

/// The drop to the lowest neighbour that a share of the tiles stay within.
double usual_drop(const Grid<float>& heights, double share) {
  std::vector<float> drops;
  drops.reserve(heights.cells().size());
  for (const Tile tile : heights.bounds()) {
    float drop = 0;
    for (const Tile step : kNeighbourSteps) {
      drop = std::max(drop, heights[tile] - heights.clamped(tile + step));
    }
    drops.push_back(drop);
  }
  const auto nth =
      drops.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(drops.size()));
  std::ranges::nth_element(drops, nth);
  return *nth;
}

/// The arguments are in the game's metres, with slopes as they really are.
double choose_height_factor(double relief_m, double usual_drop_m, double width_m) {
  constexpr double kNextToNothing = 1e-9;
  const double wanted =
      std::clamp(kLeastReliefM / (relief_m + kNextToNothing), 1.0, kMostExaggeration);
  return std::min({relief_m > 0 ? wanted : 1, kEasyStepM / (usual_drop_m + kNextToNothing),
                   kMostReliefPerWidth * width_m / (relief_m + kNextToNothing)});
}

/// Real mountains are bare towards their tops, which is much of what makes them known at a glance.
std::uint8_t stoniness(double share_of_relief, double real_relief_m) {
  constexpr double kHillM = 400;
  constexpr double kMountainM = 1000;
  const double bareness =
      smooth_step(kHillM, kMountainM, real_relief_m) * smooth_step(0.3, 0.68, share_of_relief);
  return static_cast<std::uint8_t>(bareness * UINT8_MAX);
}

/// A value for each tile, from 0 at the lowest sample to 1 at the highest.
Grid<float> shares_of_relief(const Grid<float>& samples, Tile size, double columns, double rows) {
  const auto [lowest, highest] = std::ranges::minmax(samples.cells());
  Grid<float> shares = resample(samples, size, columns, rows);
  for (float& share : shares.cells()) {
    share = highest > lowest ? (share - lowest) / (highest - lowest) : 0;
  }
  return shares;
}

Land raise_land(const Grid<float>& shares, double relief_m, double real_relief_m) {
  Land land{.tiles = ChunkedGrid<LandTile>(shares.size())};
  for (const Tile tile : shares.bounds()) {
    land.tiles.edit(tile) = {
        .height_cm = static_cast<int>(std::lround(shares[tile] * relief_m * 100)),
        .stony = stoniness(shares[tile], real_relief_m)};
  }
  return land;
}

std::string describe_heights(double factor, double relief_m) {
  if (factor == 1) {
    return say("Slopes are as in life, which gives {:.0f} m of relief.", relief_m);
  }
  return factor < 1
             ? say("Heights are scaled by a further {:.2g}, to {:.0f} m of relief, so that most "
                   "of the land can be walked.",
                   factor, relief_m)
             : say("Heights are exaggerated {:.1f} times, to {:.0f} m of relief.", factor,
                   relief_m);
}

void make_habitable(Land& land, std::uint64_t seed, bool reaches_sea_level, Notes& notes) {
  add_waters(land, seed);
  if (reaches_sea_level && add_sea(land)) {
    notes.push_back(say("What is dead flat at 0 m, out to its edge, is taken for the sea."));
  }
  if (land.stream.empty()) {
    notes.push_back(say("Nowhere on it gathers enough rain for a stream."));
  }
  const Tile middle = land.tiles.bounds().centre();
  const auto from_middle = [middle](Tile tile) { return squared_distance(tile, middle); };
  if (settle_land(land,
                  land.stream.empty() ? middle : std::ranges::min(land.stream, {}, from_middle))) {
    notes.push_back(say("The camp's site is levelled a little."));
  }
  survey_land(land);
  lay_out_woodland(land, seed);
}

}  // namespace

Elevation elevation_of(const Heightmap& map, const ImportOptions& options, Notes& notes) {
  Elevation ground{map.samples, cell_size_of(map, options, notes)};
  const Tile size = map.samples.size();
  const HeightRange range = height_range_of(
      map, options, std::max(ground.cell.east_m * size.x, ground.cell.south_m * size.y), notes);
  const SampleSummary values = summarise(map.samples, options.path);
  const double span = static_cast<double>(values.highest) - values.lowest;
  const double metres_per_unit = span > 0 ? (range.high_m - range.low_m) / span : 0;
  for (float& sample : ground.metres.cells()) {
    sample = static_cast<float>(range.low_m + (sample - values.lowest) * metres_per_unit);
  }
  fill_holes(ground.metres);
  return ground;
}

ImportedLand import_land(const ImportOptions& options, int tiles, std::uint64_t seed) {
  Notes notes;
  Heightmap map = read_heightmap(options.path);
  if (map.metres_per_unit) {
    drop_stray_extremes(map.samples, notes);
  }
  map.samples = with_holes_mended(std::move(map.samples), options.path, notes);
  const CellSize cell = cell_size_of(map, options, notes);
  const double east_m = cell.east_m * map.samples.size().x;
  const double south_m = cell.south_m * map.samples.size().y;
  const double tile_m = std::max(east_m, south_m) / tiles;
  const HeightRange range = height_range_of(map, options, tile_m * tiles, notes);

  const Tile size{std::max(kMinMapTiles, static_cast<int>(std::lround(east_m / tile_m))),
                  std::max(kMinMapTiles, static_cast<int>(std::lround(south_m / tile_m)))};
  const Grid<float> shares =
      shares_of_relief(map.samples, size, tile_m / cell.east_m, tile_m / cell.south_m);
  ImportScale scale{.real_m_per_game_m = tile_m / kTileM};
  const bool flat = std::ranges::max(shares.cells()) == 0;
  const double real_relief_m = flat ? 0 : range.high_m - range.low_m;
  const double relief_m = real_relief_m / scale.real_m_per_game_m;
  scale.height_factor =
      choose_height_factor(relief_m, usual_drop(shares, kEasyShare) * relief_m, tiles * kTileM);
  notes.push_back(
      say("{:.0f} × {:.0f} m, from {:.0f} to {:.0f} m high, fitted to {} × {} tiles: the "
          "scale is 1:{:.3g}.",
          east_m, south_m, range.low_m, range.low_m + real_relief_m, size.x, size.y,
          scale.real_m_per_game_m));
  notes.push_back(describe_heights(scale.height_factor, relief_m * scale.height_factor));

  Land land = raise_land(shares, relief_m * scale.height_factor, real_relief_m);
  const bool states_heights = map.metres_per_unit || options.height_range;
  make_habitable(land, seed, states_heights && range.low_m == 0, notes);
  return {std::move(land), scale, std::move(notes)};
}

}  // namespace inglewold
