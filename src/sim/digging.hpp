#pragma once

#include <optional>

#include "sim/piles.hpp"

namespace inglewold {

/// The nearest earthwork that nobody has claimed. One that would make a cliff for a while waits
/// for those that would not.
std::optional<Task> find_digging(const World& world, Seeker seeker);

/// Beside the tile if that can be, or else up to a few tiles off.
std::optional<Tile> place_to_dig_from(const World& world, Tile tile, Tile from);

/// One stint's change to a tile's height. Whoever that would bury or strand climbs clear.
void dig(World& world, Tile tile);

}  // namespace inglewold
