#pragma once

#include <string>

#include "terrain/map_point.hpp"

namespace inglewold {

inline MapPoint map_point_of(const LandPoint& point) {
  return {point.east_cm / 100.0, point.south_cm / 100.0};
}

inline ClosedCurve course_of_the_loop(const Land& land) {
  ClosedCurve course;
  for (const LandPoint& point : land.loop) {
    course.push_back(map_point_of(point));
  }
  return course;
}

/// Empty if a walker can follow the whole loop, and otherwise where they cannot.
inline std::string fault_in_the_loop(const Land& land) {
  const auto can_step = [&](Tile from, Tile to) {
    const LandTile& ground = land.tiles[to];
    return is_walkable(land, to) && (!ground.is_wet() || ground.is_bridged()) &&
           std::abs(ground.floor_cm() - land.tiles[from].floor_cm()) <= kWalkableStepCm;
  };
  Tile from = map_point_of(land.loop.back()).tile();
  for (const LandPoint& point : land.loop) {
    const Tile to = map_point_of(point).tile();
    const auto can_go_by = [&](Tile corner) {
      return can_step(from, corner) && can_step(corner, to);
    };
    if (!can_go_by({to.x, from.y}) && !can_go_by({from.x, to.y})) {
      return "at " + std::to_string(to.x) + "," + std::to_string(to.y);
    }
    from = to;
  }
  return "";
}

inline bool runs_downhill(const Land& land) {
  // The middle of a tile may be a little up or down the stream from the station in it.
  constexpr int kSlackCm = 12;
  int level_cm = INT32_MAX - kSlackCm;
  return std::ranges::all_of(land.stream, [&](Tile tile) {
    const bool holds =
        land.tiles[tile].is_wet() && land.tiles[tile].water_cm <= level_cm + kSlackCm;
    level_cm = std::min(level_cm, land.tiles[tile].water_cm);
    return holds;
  });
}

}  // namespace inglewold
