#include "terrain/map_point.hpp"

namespace inglewold {

double ground_height_m(const Land& land, MapPoint at) {
  const Tile corner = (at - middle_of_tile({})).tile();
  const MapPoint share = (at - middle_of_tile(corner)) * (1 / kTileM);
  const auto height_m = [&](int right, int down) {
    return land.tiles[land.tiles.bounds().clamp(corner + Tile{right, down})].height_cm / 100.0;
  };
  return part_way(part_way(height_m(0, 0), height_m(1, 0), share.east),
                  part_way(height_m(0, 1), height_m(1, 1), share.east), share.south);
}

double length_of(const ClosedCurve& curve) {
  double length_m = 0;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    length_m += (curve[(i + 1) % curve.size()] - curve[i]).length();
  }
  return length_m;
}

ClosedCurve curve_through(const ClosedCurve& points) {
  constexpr int kPieces = 12;
  ClosedCurve curve;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const auto point = [&](std::size_t ahead) {
      return points[(i + points.size() - 1 + ahead) % points.size()];
    };
    const MapPoint way = point(2) - point(1);
    const MapPoint leaving = (point(2) - point(0)) * 0.5;
    const MapPoint arriving = (point(3) - point(1)) * 0.5;
    for (int piece = 0; piece < kPieces; ++piece) {
      const double t = static_cast<double>(piece) / kPieces;
      curve.push_back(point(1) + way * t +
                      part_way(leaving - way, way - arriving, t) * (t * (1 - t)));
    }
  }
  return curve;
}

ClosedCurve in_even_steps(const ClosedCurve& curve, double step_m) {
  const double length_m = length_of(curve);
  const auto steps = static_cast<std::size_t>(std::max(3.0, length_m / step_m));
  ClosedCurve even;
  double next_m = 0;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const MapPoint way = curve[(i + 1) % curve.size()] - curve[i];
    while (next_m < way.length() && even.size() < steps) {
      even.push_back(curve[i] + way.unit() * next_m);
      next_m += length_m / static_cast<double>(steps);
    }
    next_m -= way.length();
  }
  return even;
}

}  // namespace inglewold
