#pragma once

#include <bitset>

#include "nav/cost_grid.hpp"
#include "nav/lanes.hpp"

namespace inglewold {

/// The tiles between two chunks, from corner to corner.
struct ChunkLine {
  static constexpr int kTiles = kChunkTiles + 1;
  /// How far to either side the ground has a say in where its portals are.
  static constexpr int kReach = kChunkTiles / 2;

  Tile first;
  Tile along;

  [[nodiscard]] Tile tile(int place) const { return first + along * place; }
  [[nodiscard]] Tile across() const { return {along.y, along.x}; }
};

/// By place on a line.
using LinePortals = std::bitset<ChunkLine::kTiles>;

/// Chooses where routes may cross a line: on each run of tiles that cost the same, so that every
/// gap and every road has a portal, and then wherever a way across would otherwise make a detour.
LinePortals choose_portals(Instructions instructions, const CostGrid& costs, const ChunkLine& line);

}  // namespace inglewold
