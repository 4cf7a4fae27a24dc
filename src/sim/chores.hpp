#pragma once

#include <optional>

#include "sim/piles.hpp"

namespace inglewold {

/// The most pressing piece of a chore, and of equals the nearest.
std::optional<Task> find_chore(const World& world, Chore chore, Seeker seeker);

/// On the scale of AssignmentRules.
int urgency_of_chore(const World& world, Chore chore, const Task& piece, VillageId village);

/// A builder's place at a site that has its materials, or at something to take down.
std::optional<Task> building_work_at(const World& world, BuildingId id, Tile from);

/// Fetching something that a site lacks, or that a fire, a home or a lender is low on.
std::optional<Task> supplying_of(const World& world, BuildingId id, Seeker seeker);

/// Carrying a loose pile to a store.
std::optional<Task> hauling_of(const World& world, PileId pile, Seeker seeker);

}  // namespace inglewold
