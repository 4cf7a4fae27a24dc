#pragma once

#include <optional>

#include "sim/commands.hpp"

namespace inglewold {

/// Why nothing, not even a road, can be laid on a tile; no reason if it can.
Reason check_ground(const World& world, Tile tile);

/// The piece of wall whose place a gate would take, or none.
BuildingId wall_replaced_by(const World& world, const PlaceBuilding& site);

/// Why a building cannot go somewhere; no reason if it can.
Reason check_site(const World& world, const PlaceBuilding& site);

struct SiteSearch {
  BuildingKindId kind;
  Tile near;
  int range_tiles = 40;
  bool ignores_resource_rule = false;  ///< For a caller who will put the resource there.
};

/// The site nearest to a tile that suits a building, whether or not it is unlocked. It keeps a tile
/// clear of other buildings, stays off roads, and faces the nearest road or else the centre.
std::optional<PlaceBuilding> find_site(const World& world, const SiteSearch& search);

std::optional<Tile> nearest_road(const World& world, Tile from, int range_tiles);

/// Whether another building of a kind is too near a tile for one that must keep apart.
bool is_crowded_by_its_kind(const World& world, BuildingKindId kind, Tile tile);

}  // namespace inglewold
