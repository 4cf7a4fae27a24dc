#include "terrain/drainage.hpp"

#include <queue>

#include "terrain/noise.hpp"

namespace inglewold {
namespace {

/// Heights with less than a centimetre of noise, so that water wanders over a flat.
Grid<float> roughened_heights(const Land& land, std::uint64_t seed) {
  const Noise noise(seed, "drainage");
  Grid<float> heights(land.tiles.size());
  for (const Tile tile : heights.bounds()) {
    heights[tile] = static_cast<float>(land.tiles[tile].height_cm +
                                       0.45 * noise.at(tile.x / 9.3, tile.y / 9.3));
  }
  return heights;
}

}  // namespace

Drainage find_drainage(const Land& land, std::uint64_t seed) {
  enum class Flood : std::uint8_t { kAhead, kLapping, kPast };
  constexpr float kPerDiagonal = 0.7071F;
  const Grid<float> heights = roughened_heights(land, seed);
  Drainage drainage{Grid<Drainage::Flow>(heights.size())};
  Grid<Flood> flood(heights.size());
  using Waiting = std::pair<float, Tile>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
  const auto lap = [&](Tile reached, Tile outlet, int brim_cm) {
    flood[reached] = Flood::kLapping;
    drainage.flows[reached] = {.to = outlet,
                               .brim_cm = std::max(brim_cm, land.tiles[reached].height_cm)};
    waiting.emplace(heights[reached], reached);
  };
  for_each_on_rim(heights.bounds(), [&](Tile tile) { lap(tile, tile, INT32_MIN); });
  while (!waiting.empty()) {
    const Tile tile = waiting.top().second;
    waiting.pop();
    Drainage::Flow& flow = drainage.flows[tile];
    float steepest = 0;
    for (const Tile near : TileRect::around(tile, 1).clipped(heights.bounds())) {
      const float fall =
          (heights[tile] - heights[near]) * (squared_distance(tile, near) == 2 ? kPerDiagonal : 1);
      if (flood[near] == Flood::kAhead) {
        lap(near, tile, flow.brim_cm);
      } else if (flood[near] == Flood::kPast && fall > steepest && flow.to != tile) {
        steepest = fall;
        flow.to = near;
      }
    }
    flood[tile] = Flood::kPast;
    drainage.order.push_back(tile);
  }
  for (std::size_t left = drainage.order.size(); left > 0; --left) {
    const Tile tile = drainage.order[left - 1];
    if (const Drainage::Flow& flow = drainage.flows[tile]; flow.to != tile) {
      drainage.flows[flow.to].catchment += flow.catchment;
    }
  }
  return drainage;
}

}  // namespace inglewold
