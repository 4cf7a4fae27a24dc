#include "road_town.hpp"

#include "core/random.hpp"

namespace inglewold {
namespace {

constexpr int kTownSide = 512;
constexpr std::uint8_t kRoadCost = 1;
constexpr std::uint8_t kGrassCost = 2;

bool is_built_up(Tile tile) {
  constexpr int kRadius = kTownSide * 2 / 5;
  return squared_distance(tile, {kTownSide / 2, kTownSide / 2}) < kRadius * kRadius;
}

Tile any_tile_below(Tile limit, Random& random) {
  const int x = random.below(limit.x);
  return {x, random.below(limit.y)};
}

/// Every fourth runs on through the woods.
void lay_streets(CostGrid& map, Random& random) {
  constexpr int kBlockSide = 20;
  for (int street = 0; street < kTownSide / kBlockSide; ++street) {
    const Tile crossing = Tile{kBlockSide, kBlockSide} * street + any_tile_below({9, 9}, random);
    for (int along = 0; along < kTownSide; ++along) {
      for (const Tile tile : {Tile{crossing.x, along}, Tile{along, crossing.y}}) {
        if (street % 4 == 0 || is_built_up(tile)) {
          map[tile] = kRoadCost;
        }
      }
    }
  }
}

void build_houses(CostGrid& map, Random& random) {
  for (int tries = kTownSide * kTownSide / 20; tries > 0; --tries) {
    const Tile corner = any_tile_below(map.size(), random);
    const TileRect house{corner, corner + Tile{2, 2} + any_tile_below({5, 5}, random)};
    if (is_built_up(corner) &&
        !any_tile_in(house.grown(1), [&](Tile tile) { return map[tile] != kGrassCost; })) {
      for (const Tile tile : house) {
        map[tile] = kBlocked;
      }
    }
  }
}

void plant_trees(CostGrid& map, Random& random) {
  for (const Tile tile : map.bounds()) {
    if (map[tile] == kGrassCost && random.below(100) < (is_built_up(tile) ? 1 : 12)) {
      map[tile] = kBlocked;
    }
  }
}

Tile any_open_tile(const CostGrid& map, Random& random) {
  Tile tile = any_tile_below(map.size(), random);
  while (!is_open(map, tile)) {
    tile = any_tile_below(map.size(), random);
  }
  return tile;
}

}  // namespace

RouteScript road_town(std::uint64_t seed, bool grows) {
  Random random{seed};
  CostGrid map({kTownSide, kTownSide}, kGrassCost);
  lay_streets(map, random);
  build_houses(map, random);
  plant_trees(map, random);
  RouteScript script{map,
                     {CostGrid({4, 3}, kBlocked), CostGrid({24, 1}, kRoadCost),
                      CostGrid({1, 24}, kRoadCost), CostGrid({3, 3}, kGrassCost)}};
  for (int trip = 1; trip <= 600; ++trip) {
    const Tile start = any_open_tile(map, random);
    script.steps.emplace_back(RouteScript::Query{start, any_open_tile(map, random)});
    if (grows && trip % 20 == 1) {
      const int patch = random.below(static_cast<int>(script.patches.size()));
      const RouteScript::Edit edit{
          patch, any_tile_below(map.size() - script.patches[patch].size(), random)};
      script.apply(edit, [&](Tile tile, std::uint8_t cost) { map[tile] = cost; });
      script.steps.emplace_back(edit);
    }
  }
  return script;
}

}  // namespace inglewold
