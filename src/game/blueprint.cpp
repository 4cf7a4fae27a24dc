#include "game/blueprint.hpp"

#include <set>

namespace inglewold {
namespace {

/// Takes out of some tiles their unbroken runs in one direction that are long enough.
void take_runs(std::set<Tile>& tiles, Tile step, int shortest, std::vector<LayRoad>& roads) {
  for (const Tile first : std::vector(tiles.begin(), tiles.end())) {
    int length = 0;
    while (tiles.contains(first + step * length)) {
      ++length;
    }
    if (length >= shortest) {
      roads.push_back({first, first + step * (length - 1)});
      for (int along = 0; along < length; ++along) {
        tiles.erase(first + step * along);
      }
    }
  }
}

std::vector<LayRoad> lines_through(std::set<Tile> tiles) {
  std::vector<LayRoad> roads;
  for (const int shortest : {4, 2}) {
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}, Tile{1, 1}, Tile{1, -1}}) {
      take_runs(tiles, step, shortest, roads);
    }
  }
  take_runs(tiles, {1, 0}, 1, roads);
  return roads;
}

}  // namespace

TileRect tiles_of(const PlaceBuilding& site, const Content& content) {
  return footprint_of(content.buildings[site.kind], site.corner, site.facing).tiles;
}

void trim(Blueprint& blueprint, const Content& content) {
  TileRect bounds;
  const auto take_in = [&bounds](Tile tile) {
    bounds = bounds.empty() ? TileRect::around(tile, 0) : bounds.with(tile);
  };
  for (const PlaceBuilding& site : blueprint.buildings) {
    take_in(site.corner);
    take_in(tiles_of(site, content).high - Tile{1, 1});
  }
  for (const LayRoad& road : blueprint.roads) {
    take_in(road.from);
    take_in(road.to);
  }
  for (PlaceBuilding& site : blueprint.buildings) {
    site.corner = site.corner - bounds.low;
  }
  for (LayRoad& road : blueprint.roads) {
    road = {road.from - bounds.low, road.to - bounds.low};
  }
  blueprint.size = bounds.high - bounds.low;
}

Blueprint copy_of_area(const WorldView& view, const TileRect& area) {
  const TileRect on_the_map = area.clipped(view.land.tiles.bounds());
  Blueprint blueprint;
  for_each_building_touching(view, on_the_map, [&](const BuildingView& seen) {
    blueprint.buildings.push_back({seen.building.kind, seen.building.corner, seen.building.facing});
  });
  std::ranges::sort(blueprint.buildings, {}, &PlaceBuilding::corner);
  std::set<Tile> paved;
  for (const Tile tile : on_the_map) {
    if (view.land.tiles[tile].road) {
      paved.insert(tile);
    }
  }
  blueprint.roads = lines_through(std::move(paved));
  trim(blueprint, *view.content);
  return blueprint;
}

Blueprint turned(Blueprint blueprint, const Content& content) {
  const auto turn = [width = blueprint.size.x](Tile tile) {
    return Tile{tile.y, width - 1 - tile.x};
  };
  for (PlaceBuilding& site : blueprint.buildings) {
    // Its north-east tile becomes its north-west one.
    site.corner = turn({tiles_of(site, content).high.x - 1, site.corner.y});
    site.facing = static_cast<Facing>((static_cast<int>(site.facing) + 1) % 4);
  }
  for (LayRoad& road : blueprint.roads) {
    road = {turn(road.from), turn(road.to)};
  }
  blueprint.size = {blueprint.size.y, blueprint.size.x};
  return blueprint;
}

void lay_out(const Blueprint& blueprint, Tile middle, std::vector<Command>& commands) {
  const Tile corner = middle - TileRect{{}, blueprint.size}.centre();
  // Roads first, since none can be laid under a gate that is there already.
  for (const LayRoad& road : blueprint.roads) {
    commands.emplace_back(LayRoad{corner + road.from, corner + road.to});
  }
  for (const PlaceBuilding& site : blueprint.buildings) {
    commands.emplace_back(PlaceBuilding{site.kind, corner + site.corner, site.facing});
  }
}

std::vector<Goods> cost_of(std::span<const PlaceBuilding> sites, const Content& content) {
  std::vector<Goods> total;
  for (const PlaceBuilding& site : sites) {
    for (const Goods& cost : content.buildings[site.kind].cost) {
      const auto place = std::ranges::lower_bound(total, cost.good, {}, &Goods::good);
      if (place != total.end() && place->good == cost.good) {
        place->amount += cost.amount;
      } else {
        total.insert(place, cost);
      }
    }
  }
  return total;
}

}  // namespace inglewold
