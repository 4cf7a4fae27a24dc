#pragma once

#include <optional>

#include "sim/commands.hpp"

namespace inglewold {

/// Why nothing, not even a road, can be laid on a tile; no reason if it can.
Reason check_ground(const World& world, Tile tile);

/// Why a building cannot go somewhere; no reason if it can.
Reason check_site(const World& world, const PlaceBuilding& site);

/// The site nearest to `near` that passes check_site and keeps a tile clear of other buildings and
/// of roads, with its front towards the camp.
std::optional<PlaceBuilding> find_site(const World& world, BuildingKindId kind, Tile near);

}  // namespace inglewold
