#include "sim/beast_ways.hpp"

namespace inglewold {
namespace {

constexpr int kDetourOfABeastTiles = 24;

bool beast_can_step(const World& world, Tile from, Tile to) {
  return step_cost(world.router.costs(), from, to) != 0 && !is_gate(world, to) &&
         !is_gate(world, {from.x, to.y}) && !is_gate(world, {to.x, from.y});
}

template <class IsGoal>
std::span<const Tile> search_outwards(World& world, Tile start, const TileRect& window,
                                      IsGoal is_goal) {
  return world.beast_search.find(
      start, window, [&](Tile from, Tile to) { return beast_can_step(world, from, to); }, is_goal);
}

}  // namespace

int reach_of_beasts(const Content& content) {
  return content.wildlife.furthest_tiles + kDetourOfABeastTiles;
}

bool is_gate(const World& world, Tile tile) {
  const Building* building = world.buildings.find(world.building_at(tile));
  return building != nullptr && building->stage != Stage::kSite &&
         world.kind_of(*building).form == Form::kGate;
}

std::span<const Tile> way_round_gates(World& world, Tile start, Tile goal) {
  return search_outwards(world, start, TileRect::spanning(start, goal).grown(kDetourOfABeastTiles),
                         [goal](Tile tile) { return tile == goal; });
}

bool is_open_to_the_wild(World& world, VillageId village, Tile tile) {
  const int reach = reach_of_beasts(*world.content);
  const TileRect window =
      TileRect::around(world.villages[village].centre, reach).clipped(world.land.tiles.bounds());
  return !search_outwards(world, tile, window, [&](Tile one) {
            return !window.grown(-1).contains(one);
          }).empty();
}

}  // namespace inglewold
