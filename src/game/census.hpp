#pragma once

#include <optional>
#include <vector>

#include "sim/view.hpp"

namespace inglewold {

/// How many buildings of each kind a village has. Those that are condemned do not count.
struct Census {
  std::vector<int> standing;
  std::vector<int> sites;

  [[nodiscard]] int planned(BuildingKindId kind) const {
    return standing[kind.index] + sites[kind.index];
  }
};

Census take_census(const WorldView& view, Tile village_centre);

/// What a village cannot do without.
enum class Essential : std::uint8_t { kFire, kStore };

[[nodiscard]] bool provides(const BuildingKind& kind, Essential essential);

/// What the village would be left without if a building that stands were demolished.
std::optional<Essential> lost_with(const WorldView& view, Tile village_centre, BuildingId building);

}  // namespace inglewold
