#pragma once

#include "scene/bearing.hpp"

namespace inglewold {

/// To one of its places.
glm::vec2 from_the_fire(int place);

/// From somebody who talks at a fire to the other.
glm::vec2 way_to_partner(const Figure& figure);

/// Over the ground, for somebody of a size at one of a fire's places.
float eye_height_at_the_fire_m(int place, float scale);

/// Someone near the player looks at them, and steps out of their way unless they sit or lie.
Stance minding_the_player(Stance stance, const Figure& figure, double moment, glm::vec2 player);

/// Says where each of the folk in one chunk would stand. Those who share a tile get different ones
/// of its 3 × 3 cells, so it must be asked about each of them once, in the view's order.
class Stances {
 public:
  Stances(const Setting& setting, const WorldView& view, double moment)
      : setting_(setting), view_(view), moment_(moment) {}

  Stance of(const Figure& figure);

 private:
  /// The middle of the free cell that is nearest to a place, both from the middle of the tile.
  glm::vec2 take_cell(Tile tile, glm::vec2 wanted);
  Stance at_work(const Figure& figure, const TileRect& subject);

  const Setting& setting_;
  const WorldView& view_;
  double moment_;
  std::array<std::uint16_t, kChunkArea> taken_{};  ///< A bit for each cell of each tile.
};

}  // namespace inglewold
