#pragma once

#include <numeric>

#include "sim/world.hpp"

namespace inglewold {

/// What all the villages add up to.
struct Totals {
  std::vector<std::int64_t> stock;
  std::vector<std::int64_t> produced;
  std::array<int, kCauseCount> deaths{};
  std::array<int, kMoodCount> evening{};
  int births = 0;

  explicit Totals(const World& world);

  /// With what is counted up from the game's start counted from an earlier moment instead.
  [[nodiscard]] Totals since(const Totals& earlier) const;
  [[nodiscard]] int all_deaths() const { return std::reduce(deaths.begin(), deaths.end()); }
};

}  // namespace inglewold
