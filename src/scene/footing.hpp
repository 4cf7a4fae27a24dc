#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// The rise of the ground for each metre east and south, measured `reach_m` each way.
glm::vec2 slope_at(const Landscape& landscape, glm::vec2 place, float reach_m);

/// Shears a prop to a slope, so that it follows the ground and its posts stay upright.
Prop on_slope(Prop prop, glm::vec2 slope);

/// The straight line from one bank to the other, over which a bridge arches.
struct Span {
  Span(const Landscape& landscape, const TileRect& tiles, Facing facing);

  [[nodiscard]] float deck_height_at(glm::vec2 place) const;

  glm::vec2 to_end;  ///< From the middle.
  glm::vec3 middle{0};
  glm::vec2 slope{0};
};

/// What feet stand on at a place: the ground, a bridge's deck or a field's furrows.
glm::vec3 floor_at(const Setting& setting, const WorldView& view, glm::vec2 place);

}  // namespace inglewold
