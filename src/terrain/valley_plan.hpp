#pragma once

#include "terrain/channel.hpp"
#include "terrain/noise.hpp"

namespace inglewold {

/// A place in a valley's own frame, in metres from the middle of its pond.
struct ValleyPoint {
  double down = 0;
  double across = 0;  ///< Towards the side that the camp is on.

  [[nodiscard]] double distance_to(ValleyPoint other) const {
    return MapPoint{down - other.down, across - other.across}.length();
  }
};

/// Where a generated valley has its stream, its loop and its landmarks.
class ValleyPlan {
 public:
  ValleyPlan(std::uint64_t seed, int tiles_a_side);

  [[nodiscard]] MapPoint on_map(ValleyPoint point) const;
  [[nodiscard]] ValleyPoint in_valley(MapPoint point) const;

  /// The stream's cross-section. The pond's surface is at a height of 0.
  [[nodiscard]] Station station_at(double down) const;
  [[nodiscard]] double stream_across(double down) const;
  /// The height of the valley's floor beside the stream.
  [[nodiscard]] double floor_m(double down) const;
  /// Negative in the water.
  [[nodiscard]] double beyond_pond_shore(ValleyPoint point) const;
  [[nodiscard]] ClosedCurve loop() const;

  double size_m;
  double scale;         ///< Of lengths. It is below 1 on a map too small for the whole valley.
  double height_scale;  ///< Heights shrink less.
  double pond_from_head_m = 0;
  ValleyPoint spring;
  ValleyPoint fall;  ///< Its lip is a metre upstream and its foot a metre down.
  ValleyPoint bridge;
  ValleyPoint camp;
  ValleyPoint ferns;
  ValleyPoint banks;
  ValleyPoint lookout;
  ValleyPoint pines;

 private:
  /// Up the stream from the head of the pond, in the metres of a valley of full size.
  [[nodiscard]] double upstream_of(double down) const;
  [[nodiscard]] double down_of(double upstream) const;
  [[nodiscard]] double level_m(double down) const;
  void plan_loop(Random& random);

  Noise course_;
  bool runs_east_west_ = false;
  bool reversed_ = false;
  double camp_side_ = 1;
  std::array<double, 3> pools_{};  ///< How far upstream.
  std::vector<ValleyPoint> bends_;
};

}  // namespace inglewold
