#pragma once

#include "scene_of_a_field.hpp"

namespace inglewold {

class SceneOfFolk : public SceneOfAField {
 protected:
  void gather(std::uint32_t count) {
    look();
    view.figures.clear();
    for (std::uint32_t number = 0; number < count; ++number) {
      const Tile tile =
          kMiddle + Tile{static_cast<int>(number % 5), static_cast<int>(number / 5 % 5)};
      Figure figure{.id = {number, 1},
                    .tile = tile,
                    .activity = {Action::kIdle},
                    .age = 30,
                    .heritage = scramble(number)};
      figure.path.fill({tile, view.tick});
      view.figures.push_back(figure);
    }
  }

  /// The first figure walks east at 2 m/s, and is at `from` at tick 0.
  void walk_east(Tile from) {
    Figure& figure = view.figures[0];
    const int step = view.tick / 10;
    for (int ahead = -1; Waypoint & waypoint : figure.path) {
      waypoint = {from + Tile{step + ahead, 0}, 10 * (step + ahead)};
      ++ahead;
    }
    figure.tile = figure.path[1].tile;
    figure.activity.walking = true;
  }
};

}  // namespace inglewold
