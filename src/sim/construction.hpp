#pragma once

#include "sim/world.hpp"

namespace inglewold {

/// Pegs out a site, on ground that check_site has passed.
BuildingId add_site(World& world, BuildingKindId kind, Tile corner, Facing facing);

bool has_all_materials(const World& world, BuildingId site);

/// Uses up the site's materials and opens the building.
void finish_building(World& world, BuildingId site);

/// Takes a building out of use, for builders to take down.
void condemn(World& world, BuildingId building);
void reprieve(World& world, BuildingId building);

/// How much work the present stage of a site or a condemned building takes in all.
Tick work_needed(const Content& content, const Building& building);

/// Adds work to a site or a demolition, and ends it if that is enough.
void work_on_building(World& world, BuildingId id, Tick work);

/// Clears a building off the map. What it held, and what is salvaged of it, is left at its door.
void remove_building(World& world, BuildingId id);

}  // namespace inglewold
