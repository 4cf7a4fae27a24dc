#pragma once

#include <array>
#include <optional>

#include "sim/view.hpp"

namespace inglewold {

/// How many buildings of each kind a village has. Those that are condemned do not count.
struct Census {
  static constexpr std::size_t kKinds = UINT8_MAX + 1;

  std::array<int, kKinds> standing{};
  std::array<int, kKinds> sites{};
  std::array<const BuildingView*, kKinds> example{};  ///< In the view; null if there is none.

  [[nodiscard]] int planned(BuildingKindId kind) const {
    return standing[kind.index] + sites[kind.index];
  }
};

/// Its plot, or with the map to itself, all within a reach. It may run off the map.
TileRect land_round_a_village(Tile centre, bool has_a_plot, int reach_tiles);

Census take_census(const WorldView& view, Tile village_centre);

/// Each changes whenever anything is built, planned or removed there.
std::uint32_t ground_changes_in(const WorldView& view, const TileRect& tiles);
std::uint32_t ground_changes_round(const WorldView& view, Tile village_centre);

/// What a village cannot do without.
enum class Essential : std::uint8_t { kFire, kStore };

[[nodiscard]] bool provides(const BuildingKind& kind, Essential essential);

/// What the village would be left without if a building that stands were demolished.
std::optional<Essential> lost_with(const WorldView& view, Tile village_centre, BuildingId building);

}  // namespace inglewold
