#include "sim/beast_ways.hpp"

namespace inglewold {
namespace {

constexpr int kDetourOfABeastTiles = 24;

bool beast_can_step(const World& world, Tile from, Tile to) {
  return step_cost(world.router.costs(), from, to) != 0 && !is_gate(world, to) &&
         !is_gate(world, {from.x, to.y}) && !is_gate(world, {to.x, from.y});
}

/// Breadth first, inside a window that holds the start: the way to the nearest goal, or none.
template <class IsGoal>
std::vector<Tile> search_outwards(const World& world, Tile start, const TileRect& window,
                                  IsGoal is_goal) {
  constexpr int kUnseen = -1;
  Grid<int> came_from(window.high - window.low, kUnseen);
  std::vector<Tile> seen{start};
  came_from[start - window.low] = 0;
  for (int next = 0; next < std::ssize(seen); ++next) {
    const Tile tile = seen[next];
    if (is_goal(tile)) {
      std::vector<Tile> way{tile};
      while (way.back() != start) {
        way.push_back(seen[came_from[way.back() - window.low]]);
      }
      std::ranges::reverse(way);
      return way;
    }
    for (const Tile step : kNeighbourSteps) {
      const Tile to = tile + step;
      if (window.contains(to) && came_from[to - window.low] == kUnseen &&
          beast_can_step(world, tile, to)) {
        came_from[to - window.low] = next;
        seen.push_back(to);
      }
    }
  }
  return {};
}

}  // namespace

bool is_gate(const World& world, Tile tile) {
  const Building* building = world.buildings.find(world.building_at(tile));
  return building != nullptr && building->stage != Stage::kSite &&
         world.kind_of(*building).form == Form::kGate;
}

std::vector<Tile> way_round_gates(const World& world, Tile start, Tile goal) {
  return search_outwards(world, start, TileRect::spanning(start, goal).grown(kDetourOfABeastTiles),
                         [goal](Tile tile) { return tile == goal; });
}

bool is_open_to_the_wild(const World& world, VillageId village, Tile tile) {
  const int reach = world.content->wildlife.furthest_tiles + kDetourOfABeastTiles;
  const TileRect window =
      TileRect::around(world.villages[village].centre, reach).clipped(world.land.tiles.bounds());
  return !search_outwards(world, tile, window, [&](Tile one) {
            return !window.grown(-1).contains(one);
          }).empty();
}

}  // namespace inglewold
