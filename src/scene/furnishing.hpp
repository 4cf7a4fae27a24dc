#pragma once

#include <vector>

#include "scene/setting.hpp"

namespace inglewold {

/// A prop that stays where it is, and what about it follows the clock.
struct Fixture {
  Prop prop;
  Tick shown_from = 0;
  Tick burns_until = 0;
  bool lit_at_night = false;
};

/// Trees, buildings and piles of a chunk on the map, or scenery for a chunk beyond it.
void furnish_chunk(const Setting& setting, const WorldView& view, Tile chunk,
                   std::vector<Fixture>& fixtures);

Prop resource_prop(const Setting& setting, const Resource& resource);

/// `offset` as something has it that is turned to `heading`.
glm::vec3 turned(const glm::vec3& offset, float heading);

/// Where the model of a building stands, whatever its stage.
Placing building_placing(const Landscape& landscape, const TileRect& tiles, Facing facing);

/// How many pieces show an amount. Logs are shown one by one, and anything else by the armful.
int pieces_for(const Model& piece, const Good& good, int amount);

}  // namespace inglewold
