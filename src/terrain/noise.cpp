#include "terrain/noise.hpp"

namespace inglewold {
namespace {

int round_down(double value) {
  const int towards_zero = static_cast<int>(value);
  return value < towards_zero ? towards_zero - 1 : towards_zero;
}

double fade(double t) {
  return t * t * t * (t * (t * 6 - 15) + 10);
}

}  // namespace

double Noise::at(double x, double y) const {
  const int left = round_down(x);
  const int top = round_down(y);
  const auto slope_from = [&](int corner_x, int corner_y) {
    const std::uint64_t bits = lattice_.at(corner_x, corner_y).state;
    const double along_x = static_cast<double>(bits & 0xffU) - 127.5;
    const double along_y = static_cast<double>((bits >> 8U) & 0xffU) - 127.5;
    return along_x * (x - corner_x) + along_y * (y - corner_y);
  };
  const auto mix = [](double a, double b, double t) { return a + (b - a) * t; };
  const double across = fade(x - left);
  const double upper = mix(slope_from(left, top), slope_from(left + 1, top), across);
  const double lower = mix(slope_from(left, top + 1), slope_from(left + 1, top + 1), across);
  constexpr double kToUnitRange = 1.0 / 72;
  return mix(upper, lower, fade(y - top)) * kToUnitRange;
}

double Noise::fractal(double x, double y, int octaves) const {
  double sum = 0;
  double strength = 0.7;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * at(x, y);
    // Each octave is turned and shifted, or all of their lattices would line up and show.
    const double turned_x = 1.6 * x + 1.2 * y + 17.3;
    y = 1.6 * y - 1.2 * x + 5.9;
    x = turned_x;
    strength /= 2;
  }
  return sum;
}

}  // namespace inglewold
