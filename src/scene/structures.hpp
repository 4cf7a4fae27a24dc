#pragma once

#include <functional>

#include "scene/setting.hpp"

namespace inglewold {

using PropSink = std::function<void(const Prop&)>;

/// Gives each prop that a building is made of at its stage, with its fence, crop or arms. A field
/// changes with the clock, and a wall or a gate with its neighbours.
void for_each_part(const Setting& setting, const WorldView& view, const BuildingView& seen,
                   const PropSink& sink);

/// Where the model of a building stands, whatever its stage.
Placing building_placing(const Landscape& landscape, const TileRect& tiles, Facing facing);

/// The sails of a finished building, if it has any, turned by an angle.
std::optional<Prop> sails_of(const Setting& setting, const BuildingView& seen, float angle);

inline bool is_part_of_a_wall(const BuildingKind& kind) {
  return kind.form == Form::kWall || kind.form == Form::kGate;
}

}  // namespace inglewold
