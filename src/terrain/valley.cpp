#include "terrain/valley.hpp"

#include <cmath>

#include "terrain/noise.hpp"
#include "terrain/settle.hpp"

namespace inglewold {
namespace {

// All in metres, as on the default map. On a smaller one the large forms shrink with it.
constexpr double kFullSize = 512;
constexpr double kRidgeHeight = 37;
constexpr double kRidgeVariation = 9;
constexpr double kRidgeWidth = 150;
constexpr double kValleyBend = 45;
constexpr double kMeander = 30;
constexpr double kStreamGradient = 0.012;
constexpr double kStreamHalfWidth = 2.9;
constexpr double kStreamDepth = 0.45;
constexpr double kPondHalfLength = 27;
constexpr double kPondHalfWidth = 17.5;
constexpr double kPondDepth = 1.8;
constexpr double kBankHeight = 0.7;
constexpr double kBankWidth = 5;
constexpr double kCampFromWater = 36;
constexpr double kRepeatingRelief = 0.3;
constexpr double kRepeatingBorder = 50;

/// A place in the valley's own frame, in metres.
struct ValleyPoint {
  double down;    ///< From where the stream comes in.
  double across;  ///< From the middle of the map.
};

class ValleyShape {
 public:
  ValleyShape(std::uint64_t seed, int tiles, bool repeats)
      : tiles_(tiles),
        repeats_(repeats),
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
    const ValleyPoint point = point_of(tile);
    const double to_stream = beyond_stream_bank(point);
    const double to_pond = beyond_pond_shore(point);
    const double to_water = std::min(to_stream, to_pond);
    const double depth = std::max(kStreamDepth * smooth_step(0.6, -2.0, to_stream),
                                  kPondDepth * smooth_step(1.0, -9.0, to_pond));
    const double level = water_level(point.down);
    const double height = level - depth + kBankHeight * smooth_step(-0.8, kBankWidth, to_water) +
                          dry_relief(point) * smooth_step(kBankWidth - 2, 45.0, to_water);
    return {.height_cm = to_cm(height),
            .water_cm = to_water < kBankWidth - 1 ? to_cm(level) : LandTile::kNoWater};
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
  static int to_cm(double metres) { return static_cast<int>(std::lround(metres * 100)); }

  [[nodiscard]] ValleyPoint point_of(Tile tile) const {
    const Tile turned = runs_east_west_ ? Tile{tile.y, tile.x} : tile;
    const int step = reversed_ ? tiles_ - 1 - turned.y : turned.y;
    return {step * kTileM, turned.x * kTileM - size_ / 2};
  }

  [[nodiscard]] Tile tile_of(ValleyPoint point) const {
    const auto step = static_cast<int>(std::lround(point.down / kTileM));
    const Tile turned{static_cast<int>(std::lround((point.across + size_ / 2) / kTileM)),
                      reversed_ ? tiles_ - 1 - step : step};
    return runs_east_west_ ? Tile{turned.y, turned.x} : turned;
  }

  /// Where a valley repeats, whatever varies fades out towards the two edges that this lies
  /// between.
  [[nodiscard]] double fade(double from_edge) const {
    return repeats_ ? smooth_step(0.0, kRepeatingBorder, std::min(from_edge, size_ - from_edge))
                    : 1;
  }

  [[nodiscard]] double floor_across(double down) const {
    return fade(down) * scale_ * kValleyBend * course_.at(down / 260, 0.37);
  }

  [[nodiscard]] double stream_across(double down) const {
    return floor_across(down) +
           fade(down) * scale_ * kMeander * course_.fractal(down / 85, 7.41, 2);
  }

  /// It never rises downstream, and is level past the whole of the pond.
  [[nodiscard]] double water_level(double down) const {
    const double above_pond = pond_down_ - down;
    const double level_reach = 1.6 * kPondHalfLength;
    const double sloping = above_pond - std::clamp(above_pond, -level_reach, level_reach);
    return (repeats_ ? 0 : kStreamGradient) * (sloping + size_ / 2) + kPondDepth;
  }

  /// Negative in the water.
  [[nodiscard]] double beyond_stream_bank(ValleyPoint point) const {
    const double middle = stream_across(point.down);
    const double slant = stream_across(point.down + 1) - middle;
    const double half_width = kStreamHalfWidth + 0.7 * course_.at(point.down / 23, 3.3);
    return std::abs(point.across - middle) / std::sqrt(1 + slant * slant) - half_width;
  }

  [[nodiscard]] double beyond_pond_shore(ValleyPoint point) const {
    const double shrink = 0.4 + 0.6 * scale_;
    const double down = (point.down - pond_down_) * kPondHalfWidth / kPondHalfLength;
    const double across = point.across - stream_across(pond_down_);
    const double bays = 4 * relief_.at(point.down / 21, point.across / 21);
    return std::sqrt(down * down + across * across) + shrink * (bays - kPondHalfWidth);
  }

  /// The rolling floor and the ridges, above the top of the banks.
  [[nodiscard]] double dry_relief(ValleyPoint point) const {
    const auto [down, across] = point;
    const double rolling = 1.6 * (1 + relief_.fractal(down / 75, across / 75, 3));
    const double spurs = 38 * relief_.fractal(down / 120 + 40, across / 170, 2);
    const double from_crest = size_ / 2 - std::abs(across - floor_across(down));
    const double climb = smooth_step(kRidgeWidth + 25, 25.0, from_crest / scale_ + spurs);
    const double crest =
        kRidgeHeight + kRidgeVariation * relief_.at(down / 140, across / 400 + 9.5);
    const double crags = 1 - 2 * std::abs(relief_.fractal(down / 60 - 30, across / 60, 3));
    const double ridge = climb * (crest - 5 + 4 * crags) * (repeats_ ? kRepeatingRelief : 1);
    return fade(down) * fade(across + size_ / 2) * scale_ * (rolling + ridge);
  }

  int tiles_;
  bool repeats_;
  double size_;
  double scale_;
  Noise course_;
  Noise relief_;
  bool runs_east_west_;
  bool reversed_;
  int camp_side_;
  double pond_down_;
};

Land make_valley(std::uint64_t seed, int tiles_a_side, bool repeats) {
  const ValleyShape shape(seed, tiles_a_side, repeats);
  Land land{.tiles = ChunkedGrid<LandTile>({tiles_a_side, tiles_a_side})};
  for (const Tile tile : land.tiles.bounds()) {
    land.tiles.edit(tile) = shape.tile_at(tile);
  }
  for (int step = 0; step < tiles_a_side; ++step) {
    land.stream.push_back(shape.stream_tile(step));
  }
  land.landmarks.push_back({LandmarkName::kPond, shape.pond()});
  settle_land(land, shape.camp_wish(), seed);
  return land;
}

}  // namespace

Land generate_valley(std::uint64_t seed, int tiles_a_side) {
  return make_valley(seed, tiles_a_side, false);
}

Land generate_repeating_valley(std::uint64_t seed, int tiles_a_side) {
  return make_valley(seed, tiles_a_side, true);
}

}  // namespace inglewold
