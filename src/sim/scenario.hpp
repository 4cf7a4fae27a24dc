#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sim/content.hpp"

namespace inglewold {

inline constexpr int kMostSettlers = 100'000;

struct StartingBuilding {
  BuildingKindId kind;
  std::optional<BuildingKindId> instead;  ///< Where the land has no place for the first.
  Tile near;                              ///< From the camp's site.
  bool finished = true;
  std::vector<Goods> goods;
  std::string place;  ///< Where it was written, for an error about it.
};

/// How a game begins, on whatever land.
struct Scenario {
  int tiles = 0;
  int settlers = 0;
  int marked_trees = 0;
  bool families = false;     ///< People of all ages in their homes, rather than young strangers.
  bool faces_water = false;  ///< The plan is turned until its east is towards the nearest water.
  std::vector<Goods> targets;
  std::vector<std::vector<Tile>> lanes;  ///< The points that each bends through.
  std::vector<StartingBuilding> buildings;
  std::optional<RegionSize> region;
  Tick begins_at = 0;
};

Scenario load_scenario(const std::filesystem::path& path, const Content& content);

}  // namespace inglewold
