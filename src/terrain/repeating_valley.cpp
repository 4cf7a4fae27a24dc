#include "terrain/map_point.hpp"
#include "terrain/noise.hpp"
#include "terrain/settle.hpp"
#include "terrain/valley.hpp"
#include "terrain/woodland.hpp"

namespace inglewold {
namespace {

/// A place in the valley's own frame, in metres.
struct PlotPoint {
  double down;    ///< From where the stream comes in.
  double across;  ///< From the middle of the map.
};

class PlotShape {
 public:
  PlotShape(std::uint64_t seed, int tiles)
      : tiles_(tiles),
        size_(tiles * kTileM),
        scale_(std::min(1.0, size_ / kFullSize)),
        course_(seed, "course"),
        relief_(seed, "relief") {
    Random random = Random::stream(seed, "valley");
    runs_east_west_ = random.below(2) == 1;
    reversed_ = random.below(2) == 1;
    camp_side_ = random.below(2) == 1 ? 1 : -1;
    pond_down_ = size_ / 2 + scale_ * random.uniform(20.0, 70.0);
  }

  [[nodiscard]] LandTile tile_at(Tile tile) const {
    const PlotPoint point = point_of(tile);
    const double to_stream = beyond_stream_bank(point);
    const double to_pond = beyond_pond_shore(point);
    const double to_water = std::min(to_stream, to_pond);
    const double depth = std::max(kStreamDepth * smooth_step(0.6, -2.0, to_stream),
                                  kPoolDepth * smooth_step(1.0, -9.0, to_pond));
    const double level = kPoolDepth;
    const double height = level - depth + kBankHeight * smooth_step(-0.8, kBankWidth, to_water) +
                          dry_relief(point) * smooth_step(kBankWidth - 2, 45.0, to_water);
    LandTile ground{.height_cm = to_cm(height)};
    if (to_water < kBankWidth - 1) {
      const MapPoint current = current_at(point) * (smooth_step(-4.0, 4.0, to_pond) / kCurrentUnit);
      ground.water_cm = to_cm(level);
      ground.current_east = static_cast<std::int8_t>(current.east);
      ground.current_south = static_cast<std::int8_t>(current.south);
    }
    return ground;
  }

  [[nodiscard]] Tile stream_tile(int step) const {
    const double down = step * kTileM;
    return tile_of({down, stream_across(down)});
  }

  [[nodiscard]] Tile pond() const { return tile_of({pond_down_, stream_across(pond_down_)}); }

  /// A little way up from the pond and back from the water, so that both are in sight.
  [[nodiscard]] Tile camp_wish() const {
    const double down = pond_down_ - kCampFromWater * scale_;
    return tile_of({down, stream_across(down) + camp_side_ * kCampFromWater});
  }

 private:
  // All in metres, as on the default map. On a smaller one the large forms shrink with it.
  static constexpr double kFullSize = 512;
  static constexpr double kRidgeHeight = 37;
  static constexpr double kRidgeVariation = 9;
  static constexpr double kRidgeWidth = 150;
  static constexpr double kRidgeShare = 0.3;
  static constexpr double kValleyBend = 45;
  static constexpr double kSwing = 30;
  static constexpr double kStreamHalfWidth = 2.9;
  static constexpr double kStreamDepth = 0.45;
  static constexpr double kPoolHalfLength = 27;
  static constexpr double kPoolHalfWidth = 17.5;
  static constexpr double kPoolDepth = 1.8;
  static constexpr double kBankHeight = 0.7;
  static constexpr double kBankWidth = 5;
  static constexpr double kCampFromWater = 36;
  static constexpr double kBorder = 50;

  [[nodiscard]] PlotPoint point_of(Tile tile) const {
    const Tile turned = runs_east_west_ ? Tile{tile.y, tile.x} : tile;
    const int step = reversed_ ? tiles_ - 1 - turned.y : turned.y;
    return {step * kTileM, turned.x * kTileM - size_ / 2};
  }

  [[nodiscard]] Tile tile_of(PlotPoint point) const {
    const auto step = static_cast<int>(std::lround(point.down / kTileM));
    const Tile turned{static_cast<int>(std::lround((point.across + size_ / 2) / kTileM)),
                      reversed_ ? tiles_ - 1 - step : step};
    return runs_east_west_ ? Tile{turned.y, turned.x} : turned;
  }

  /// Whatever varies fades out towards the two edges that this lies between.
  [[nodiscard]] double fade(double from_edge) const {
    return smooth_step(0.0, kBorder, std::min(from_edge, size_ - from_edge));
  }

  [[nodiscard]] double floor_across(double down) const {
    return fade(down) * scale_ * kValleyBend * course_.at(down / 260, 0.37);
  }

  [[nodiscard]] double stream_across(double down) const {
    return floor_across(down) + fade(down) * scale_ * kSwing * course_.fractal(down / 85, 7.41, 2);
  }

  [[nodiscard]] MapPoint current_at(PlotPoint point) const {
    constexpr double kSpeed = 0.5;
    const double along = reversed_ ? -1 : 1;
    const double aside = stream_across(point.down + 1) - stream_across(point.down);
    return (runs_east_west_ ? MapPoint{along, aside} : MapPoint{aside, along}).unit() * kSpeed;
  }

  /// Negative in the water.
  [[nodiscard]] double beyond_stream_bank(PlotPoint point) const {
    const double middle = stream_across(point.down);
    const double slant = stream_across(point.down + 1) - middle;
    const double half_width = kStreamHalfWidth + 0.7 * course_.at(point.down / 23, 3.3);
    return std::abs(point.across - middle) / std::sqrt(1 + slant * slant) - half_width;
  }

  [[nodiscard]] double beyond_pond_shore(PlotPoint point) const {
    const double shrink = 0.4 + 0.6 * scale_;
    const double down = (point.down - pond_down_) * kPoolHalfWidth / kPoolHalfLength;
    const double across = point.across - stream_across(pond_down_);
    const double bays = 4 * relief_.at(point.down / 21, point.across / 21);
    return std::sqrt(down * down + across * across) + shrink * (bays - kPoolHalfWidth);
  }

  /// The rolling floor and the ridges, above the top of the banks.
  [[nodiscard]] double dry_relief(PlotPoint point) const {
    const auto [down, across] = point;
    const double rolling = 1.6 * (1 + relief_.fractal(down / 75, across / 75, 3));
    const double spurs = 38 * relief_.fractal(down / 120 + 40, across / 170, 2);
    const double from_crest = size_ / 2 - std::abs(across - floor_across(down));
    const double climb = smooth_step(kRidgeWidth + 25, 25.0, from_crest / scale_ + spurs);
    const double crest =
        kRidgeHeight + kRidgeVariation * relief_.at(down / 140, across / 400 + 9.5);
    const double crags = 1 - 2 * std::abs(relief_.fractal(down / 60 - 30, across / 60, 3));
    const double ridge = climb * (crest - 5 + 4 * crags) * kRidgeShare;
    return fade(down) * fade(across + size_ / 2) * scale_ * (rolling + ridge);
  }

  int tiles_;
  double size_;
  double scale_;
  Noise course_;
  Noise relief_;
  bool runs_east_west_;
  bool reversed_;
  int camp_side_;
  double pond_down_;
};

}  // namespace

Land generate_repeating_valley(std::uint64_t seed, int tiles_a_side) {
  const PlotShape shape(seed, tiles_a_side);
  Land land{.tiles = ChunkedGrid<LandTile>({tiles_a_side, tiles_a_side})};
  for (const Tile tile : land.tiles.bounds()) {
    land.tiles.edit(tile) = shape.tile_at(tile);
  }
  for (int step = 0; step < tiles_a_side; ++step) {
    land.stream.push_back(shape.stream_tile(step));
  }
  settle_land(land, shape.camp_wish());
  land.landmarks.push_back({LandmarkName::kPond, shape.pond(),
                            land.tiles.bounds().clamp(shape.pond() * 2 - land.camp())});
  lay_out_woodland(land, seed);
  return land;
}

}  // namespace inglewold
