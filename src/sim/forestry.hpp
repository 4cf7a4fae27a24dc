#pragma once

#include <optional>

#include "sim/piles.hpp"

namespace inglewold {

/// Whether nobody has claimed a resource and it can be walked up to.
bool is_free_to_harvest(const World& world, ResourceId id, Tile from);

/// The ripe resource nearest to `around` that gives a good; with `regrowing_only`, no tree or rock.
std::optional<Task> find_harvest(const World& world, Tile from, Tile around, int range_tiles,
                                 GoodId good, bool regrowing_only);

/// Trees and saplings in the square that reaches this far from a tile.
int count_trees(const World& world, Tile around, int range_tiles);

/// A sapling there would be in nobody's way, and could close no pass.
bool can_plant(const World& world, Tile tile);

/// Somewhere in a camp's woods that lacks a tree, while it has fewer than it keeps.
std::optional<Task> find_planting(const World& world, BuildingId camp, Tile from);

/// Picks a resource that regrows, and removes any other, or any that is marked. Nobody may have a
/// claim on it. The goods are the caller's to place.
void take_harvest(World& world, ResourceId id, bool has_yielded, Tile from);

/// The caller refreshes the ground under it.
void leave_stump(World& world, const Resource& tree, Tile felled_from);

/// Does nothing if the tile has stopped being fit.
void plant_sapling(World& world, ResourceKindId kind, Tile tile);

}  // namespace inglewold
