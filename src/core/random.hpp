#pragma once

#include <cstdint>
#include <string_view>

#include "core/fields.hpp"
#include "core/hasher.hpp"

namespace inglewold {

/// SplitMix64's finaliser: each bit of the input flips about half of the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// A stream of random numbers, the same on every machine. Never draw twice in one argument list
/// or sum: compilers evaluate those in different orders.
struct Random {
  std::uint64_t state = 0;
  INGLEWOLD_FIELDS(state)

  /// Streams of different names are independent, so a new use of chance leaves the others alone.
  static Random stream(std::uint64_t seed, std::string_view name) {
    return {scramble(seed) ^ hash_of_text(name)};
  }

  /// A stream of its own for one place, whatever the order in which places are visited.
  [[nodiscard]] constexpr Random at(int x, int y) const {
    const std::uint64_t high = static_cast<std::uint32_t>(x);
    return {scramble(state ^ ((high << 32U) | static_cast<std::uint32_t>(y)))};
  }

  constexpr std::uint64_t next() { return scramble(state += 0x9e3779b97f4a7c15U); }

  /// From 0 to count - 1.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  /// From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  /// From low up to high. For making land and art: the running simulation keeps to integers.
  template <class Real>
  constexpr Real uniform(Real low, Real high) {
    constexpr Real kSteps = 1U << 24U;
    return low + (high - low) * (static_cast<Real>(next() >> 40U) / kSteps);
  }
};

}  // namespace inglewold
