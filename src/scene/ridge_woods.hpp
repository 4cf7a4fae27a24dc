#pragma once

#include <optional>
#include <vector>

#include "scene/furnishing.hpp"

namespace inglewold {

/// Beyond the last real trees woods are only painted on the ground, which would leave a ridge bald
/// against the sky. These are trees for the brows of those hills, out to the horizon.
class RidgeWoods {
 public:
  explicit RidgeWoods(const WorldView& view);

  /// Adds nothing where there are no impostors.
  void describe(const Setting& setting, const Quality& quality, const Sight& sight, Frame& frame);

  /// They are planted again when they are next seen.
  void forget() { std::ranges::fill(trees_.cells(), std::nullopt); }

 private:
  TileRect squares_;
  Grid<std::optional<std::vector<Fixture>>> trees_;  ///< Each is planted when it is first seen.
};

}  // namespace inglewold
