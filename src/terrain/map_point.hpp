#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "terrain/land.hpp"

namespace inglewold {

/// Metres from the map's north-west corner, or a way across it. For making land.
struct MapPoint {
  double east = 0;
  double south = 0;

  MapPoint operator+(MapPoint way) const { return {east + way.east, south + way.south}; }
  MapPoint operator-(MapPoint way) const { return {east - way.east, south - way.south}; }
  MapPoint operator*(double factor) const { return {east * factor, south * factor}; }

  [[nodiscard]] double dot(MapPoint way) const { return east * way.east + south * way.south; }
  [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
  [[nodiscard]] MapPoint unit() const { return *this * (1 / std::max(1e-9, length())); }
  [[nodiscard]] Tile tile() const {
    return {static_cast<int>(std::floor(east / kTileM)),
            static_cast<int>(std::floor(south / kTileM))};
  }
};

inline MapPoint middle_of_tile(Tile tile) {
  return {(tile.x + 0.5) * kTileM, (tile.y + 0.5) * kTileM};
}

inline int to_cm(double metres) {
  return static_cast<int>(std::lround(metres * 100));
}

inline LandPoint land_point(MapPoint at, double height_m) {
  return {to_cm(at.east), to_cm(at.south), to_cm(height_m)};
}

/// std::lerp differs in its last bit from one library to the next.
template <class Value>
Value part_way(Value from, Value to, double share) {
  return from + (to - from) * share;
}

/// How far along a line, from 0 to 1, it comes nearest to a point.
inline double nearest_share(MapPoint from, MapPoint to, MapPoint point) {
  const MapPoint way = to - from;
  return std::clamp((point - from).dot(way) / (way.dot(way) + 1e-9), 0.0, 1.0);
}

inline double distance_to_line(MapPoint from, MapPoint to, MapPoint point) {
  return (point - part_way(from, to, nearest_share(from, to, point))).length();
}

/// Between the middles of the tiles. Beyond the edge, the edge carries on.
double ground_height_m(const Land& land, MapPoint at);

/// Its last point is followed by its first.
using ClosedCurve = std::vector<MapPoint>;

double length_of(const ClosedCurve& curve);
/// A Catmull-Rom spline through the points.
ClosedCurve curve_through(const ClosedCurve& points);
/// The same curve in even steps of about a length.
ClosedCurve in_even_steps(const ClosedCurve& curve, double step_m);

}  // namespace inglewold
