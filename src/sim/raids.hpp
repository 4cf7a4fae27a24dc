#pragma once

#include <optional>

#include "sim/world.hpp"

namespace inglewold {

/// They come as guests, and make for the store that is nearest to the centre.
void add_raiders(World& world, SettlementId by_way_of, int count);

/// For a raider who has just finished `last`, which now takes effect. None if their raid is over.
std::optional<Task> choose_as_a_raider(World& world, PersonId id, const Task& last);

}  // namespace inglewold
