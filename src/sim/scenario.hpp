#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sim/content.hpp"

namespace inglewold {

struct StartingBuilding {
  BuildingKindId kind;
  Tile near;  ///< From the camp's site.
  bool finished = true;
  std::vector<Goods> goods;
  std::string place;  ///< Where it was written, for an error about it.
};

/// How a game begins, on whatever land.
struct Scenario {
  int tiles = 0;
  int settlers = 0;
  int marked_trees = 0;
  std::vector<StartingBuilding> buildings;
};

Scenario load_scenario(const std::filesystem::path& path, const Content& content);

}  // namespace inglewold
