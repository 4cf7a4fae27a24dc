#include "terrain/cell_size.hpp"

#include <numbers>

namespace inglewold {
namespace {

constexpr double kMetresPerDegree = 111200;
constexpr double kEarthRadiusM = 6378137;

/// The power series of cos(x) given -x², or of cosh(x) given x². The maths library's own differ in
/// their last bit from one system to the next, and land must not.
double even_series(double signed_square) {
  double sum = 1;
  double term = 1;
  for (int power = 2; power <= 24; power += 2) {
    term *= signed_square / (power * (power - 1));
    sum += term;
  }
  return sum;
}

}  // namespace

CellSize cell_of_degrees(double east_degrees, double south_degrees, double latitude_degrees) {
  const double latitude = latitude_degrees * std::numbers::pi / 180;
  return {east_degrees * kMetresPerDegree * even_series(-latitude * latitude),
          south_degrees * kMetresPerDegree};
}

double web_mercator_stretch(double northing_m) {
  return even_series(northing_m * northing_m / (kEarthRadiusM * kEarthRadiusM));
}

std::optional<CellSize> if_plausible(CellSize cell) {
  const auto plausible = [](double metres) { return metres > 1e-6 && metres < 1e7; };
  return plausible(cell.east_m) && plausible(cell.south_m) ? std::optional(cell) : std::nullopt;
}

}  // namespace inglewold
