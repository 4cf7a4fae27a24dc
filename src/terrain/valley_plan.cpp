#include "terrain/valley_plan.hpp"

#include "terrain/trail.hpp"

namespace inglewold {
namespace {

// All in metres. The first few are how far upstream from the head of the pond.
constexpr std::array<double, 3> kPoolsAt{28, 57, 85};
constexpr std::array<double, 4> kRifflesAt{13, 42, 71, 99};
constexpr double kBridgeAt = 113;
constexpr double kFallAt = 134;
constexpr double kSpringAt = 176;

constexpr double kRoomForAValley = 420;
constexpr double kPondHalfLength = 27.5;
constexpr double kPondHalfWidth = 17.5;
constexpr double kRiffleDrop = 0.5;
constexpr double kFallDrop = 3.5;
constexpr double kGradientOverTheFall = 0.025;
constexpr double kMeander = 17;

/// The loop from the bridge round the pond, and which of its bends pass the landmarks. All but
/// the lookout may be at the next bend instead.
constexpr std::array<ValleyPoint, 12> kLoopBends{{{-127, 38},
                                                  {-93, 52},
                                                  {-48, 56},
                                                  {-4, 50},
                                                  {32, 30},
                                                  {45, -2},
                                                  {26, -29},
                                                  {-8, -33},
                                                  {-38, -46},
                                                  {-69, -66},
                                                  {-105, -54},
                                                  {-133, -32}}};
constexpr std::size_t kBendAtTheFerns = 0;
constexpr std::size_t kBendAtTheBanks = 6;
constexpr std::size_t kBendAtTheLookout = 9;
constexpr std::size_t kBendAtThePines = 10;

/// 1 at the middle, and 0 from a radius on.
double swelling(double from_middle, double radius) {
  return smooth_step(radius, 0.0, std::abs(from_middle));
}

/// So that it lies between two rows of tiles.
double on_a_tiles_edge(double metres) {
  return kTileM * std::floor(metres / kTileM + 0.5);
}

}  // namespace

ValleyPlan::ValleyPlan(std::uint64_t seed, int tiles_a_side)
    : size_m(tiles_a_side * kTileM),
      scale(std::min(1.0, size_m / kRoomForAValley)),
      height_scale((1 + scale) / 2),
      course_(seed, "course") {
  constexpr double kCampFromWater = 35;
  Random random = Random::stream(seed, "valley");
  runs_east_west_ = random.below(2) == 1;
  reversed_ = random.below(2) == 1;
  camp_side_ = random.below(2) == 1 ? 1 : -1;
  pond_from_head_m = on_a_tiles_edge(size_m / 2 + scale * random.uniform(58.0, 76.0));
  for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
    pools_[pool] = kPoolsAt[pool] + random.uniform(-2.0, 2.0);
  }
  const auto on_the_stream = [this](double down) { return ValleyPoint{down, stream_across(down)}; };
  spring = on_the_stream(down_of(kSpringAt));
  fall = on_the_stream(on_a_tiles_edge(down_of(kFallAt)));
  bridge = on_the_stream(on_a_tiles_edge(down_of(kBridgeAt)) + kTileM / 2);
  camp = on_the_stream(down_of(14));
  camp.across += kCampFromWater;
  plan_loop(random);
}

/// It is widened or narrowed until it has its length.
void ValleyPlan::plan_loop(Random& random) {
  constexpr double kStraightBeyondTheGorge = 14;
  const double far_side = random.uniform(0.95, 1.2);
  for (const ValleyPoint bend : kLoopBends) {
    const double down = bend.down + random.uniform(-4.0, 4.0);
    const double side = bend.across > 0 ? 1 : far_side;
    bends_.push_back({scale * down, scale * (side * bend.across + random.uniform(-3.0, 3.0))});
  }
  for (const double side : {-1, 0, 1}) {
    bends_.push_back({bridge.down, bridge.across + side * scale * kStraightBeyondTheGorge});
  }
  for (int round = 0; round < 4; ++round) {
    const double widening = 1 + 2 * (kLoopLengthM * scale / length_of(loop()) - 1);
    for (ValleyPoint& bend : std::span(bends_).first(kLoopBends.size())) {
      bend.across *= widening;
    }
  }
  const auto beside = [this](std::size_t bend, double down, double across) {
    return ValleyPoint{bends_[bend].down + scale * down, bends_[bend].across + scale * across};
  };
  ferns = beside(kBendAtTheFerns + random.below(2), -7, 10);
  banks = beside(kBendAtTheBanks + random.below(2), 0, 7);
  lookout = beside(kBendAtTheLookout, 0, -4);
  pines = beside(kBendAtThePines + random.below(2), -2, -11);
}

ClosedCurve ValleyPlan::loop() const {
  ClosedCurve points;
  for (const ValleyPoint bend : bends_) {
    points.push_back(on_map(bend));
  }
  return curve_through(points);
}

MapPoint ValleyPlan::on_map(ValleyPoint point) const {
  const double from_head = pond_from_head_m + point.down;
  const double along = reversed_ ? size_m - from_head : from_head;
  const double aside = size_m / 2 + camp_side_ * point.across;
  return runs_east_west_ ? MapPoint{along, aside} : MapPoint{aside, along};
}

ValleyPoint ValleyPlan::in_valley(MapPoint point) const {
  const double along = runs_east_west_ ? point.east : point.south;
  const double aside = runs_east_west_ ? point.south : point.east;
  return {(reversed_ ? size_m - along : along) - pond_from_head_m,
          camp_side_ * (aside - size_m / 2)};
}

double ValleyPlan::upstream_of(double down) const {
  return -down / scale - kPondHalfLength;
}

double ValleyPlan::down_of(double upstream) const {
  return -scale * (upstream + kPondHalfLength);
}

/// It runs straight from the fall through the gorge, and into the pond.
double ValleyPlan::stream_across(double down) const {
  const double upstream = upstream_of(down);
  const double winding = smooth_step(-12.0, 22.0, upstream) *
                         smooth_step(16.0, 46.0, std::abs(upstream - (kBridgeAt + kFallAt) / 2));
  // Noise alone would leave some streams straight, so it only varies a swing from side to side.
  const double swings = upstream / 66 + 0.4 * course_.at(upstream / 70, 0.37) + 8;
  const double phase = swings - std::floor(swings);
  const double swing = 2 * smooth_step(0.0, 0.5, std::abs(phase - 0.5)) - 1;
  return scale * winding * kMeander * (0.45 * swing + 0.7 * course_.at(upstream / 61, 7.41));
}

double ValleyPlan::level_m(double down) const {
  constexpr double kRiffleHalfLength = 7;
  const double upstream = upstream_of(down);
  double level = 0;
  for (const double riffle : kRifflesAt) {
    level += kRiffleDrop * smooth_step(-kRiffleHalfLength, kRiffleHalfLength, upstream - riffle);
  }
  if (down < fall.down) {
    level += kFallDrop + kGradientOverTheFall * std::max(0.0, upstream - kFallAt);
  }
  return height_scale * level;
}

Station ValleyPlan::station_at(double down) const {
  constexpr double kPoolRadius = 12;
  const double upstream = upstream_of(down);
  double pool = down < fall.down ? 0 : 0.75 * swelling(upstream - (kFallAt - 7), 8);
  for (const double middle : pools_) {
    pool += swelling(upstream - middle, kPoolRadius);
  }
  const double youth = smooth_step(kFallAt + 8, kSpringAt, upstream);
  const double mouth = smooth_step(8.0, -8.0, upstream);
  const double width = 2.25 + 0.45 * course_.at(upstream / 7.7, 3.3) - 0.5 * youth -
                       0.5 * smooth_step(kSpringAt - 12, kSpringAt, upstream);
  return {.at = on_map({down, stream_across(down)}),
          .level_m = level_m(down),
          .half_width_m = width + height_scale * (2.6 * pool + 1.5 * mouth),
          .depth_m = 0.4 + 0.65 * pool,
          .wall_slope = (1.6 + 0.8 * course_.at(upstream / 6.3, 9.7)) *
                        smooth_step(kBridgeAt - 22, kBridgeAt - 6, upstream)};
}

/// It climbs with the stream, and onto the shelf through which the gorge is cut.
double ValleyPlan::floor_m(double down) const {
  constexpr double kOverTheWater = 0.9;
  constexpr double kShelfHeight = 3.7;
  const double upstream = std::clamp(upstream_of(down), 0.0, kSpringAt + 20);
  return kOverTheWater +
         height_scale * (kRifflesAt.size() * kRiffleDrop * smooth_step(-15.0, kBridgeAt, upstream) +
                         kShelfHeight * smooth_step(kBridgeAt - 32, kBridgeAt + 14, upstream) +
                         kGradientOverTheFall * std::max(0.0, upstream - kFallAt));
}

double ValleyPlan::beyond_pond_shore(ValleyPoint point) const {
  const double bays = 4.4 * course_.fractal(point.down / 19 + 40, point.across / 19, 2);
  return MapPoint{point.down * kPondHalfWidth / kPondHalfLength, point.across}.length() +
         scale * (bays - kPondHalfWidth);
}

}  // namespace inglewold
