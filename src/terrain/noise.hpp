#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/random.hpp"

namespace inglewold {

/// 0 up to `from`, 1 beyond `to`, and an S-curve between. `from` may be the larger.
template <class Real>
constexpr Real smooth_step(Real from, Real to, Real value) {
  const Real t = std::clamp<Real>((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/// Gradient noise from about -1 to 1, with a hill or a hollow to each unit. It only adds and
/// multiplies, so it is the same to the bit on every processor.
class Noise {
 public:
  Noise(std::uint64_t seed, std::string_view name) : lattice_(Random::stream(seed, name)) {}

  [[nodiscard]] double at(double x, double y) const;

  /// A sum of octaves, each twice as fine and half as strong as the last.
  [[nodiscard]] double fractal(double x, double y, int octaves) const;

 private:
  Random lattice_;
};

}  // namespace inglewold
