#include "terrain/lakes.hpp"

namespace inglewold {
namespace {

constexpr int kShallowestLakeCm = 50;
constexpr std::size_t kSmallestLakeTiles = 12;
constexpr std::size_t kSmallestPondTiles = 80;
constexpr std::size_t kMapsToTheLargestLake = 33;
constexpr std::size_t kMapsToAllLakes = 16;

struct Lake {
  std::vector<Tile> tiles;  ///< Deepest first.
  int level_cm = 0;
  int depth_cm = 0;
};

std::vector<Tile> hollow_round(Tile start, const Land& land, const Drainage& drainage,
                               Grid<std::uint8_t>& seen) {
  const int brim_cm = drainage.flows[start].brim_cm;
  std::vector<Tile> hollow{start};
  seen[start] = 1;
  for (std::size_t next = 0; next < hollow.size();) {
    for (const Tile near : TileRect::around(hollow[next++], 1).clipped(seen.bounds())) {
      if (seen[near] == 0 && drainage.flows[near].brim_cm == brim_cm &&
          land.tiles[near].height_cm < brim_cm) {
        seen[near] = 1;
        hollow.push_back(near);
      }
    }
  }
  return hollow;
}

Lake lake_in(std::vector<Tile> hollow, int brim_cm, const Land& land, std::size_t most_tiles) {
  const auto height_cm = [&](Tile tile) { return land.tiles[tile].height_cm; };
  std::ranges::sort(hollow, {}, [&](Tile tile) { return std::pair(height_cm(tile), tile); });
  const int level_cm = std::min(
      brim_cm - kIncisionCm, hollow.size() > most_tiles ? height_cm(hollow[most_tiles]) : brim_cm);
  const int depth_cm = level_cm - height_cm(hollow.front());
  std::erase_if(hollow, [&](Tile tile) { return height_cm(tile) >= level_cm; });
  return {std::move(hollow), level_cm, depth_cm};
}

void fill_lake(Land& land, const Lake& lake) {
  for (const Tile tile : lake.tiles) {
    land.tiles.edit(tile).water_cm = lake.level_cm;
    for (const Tile near : TileRect::around(tile, 1).clipped(land.tiles.bounds())) {
      if (!land.tiles[near].is_wet() && land.tiles[near].height_cm >= lake.level_cm) {
        land.tiles.edit(near).water_cm = lake.level_cm;
      }
    }
  }
}

}  // namespace

std::optional<Tile> fill_lakes(Land& land, const Drainage& drainage) {
  const std::size_t map_tiles = drainage.order.size();
  std::vector<Lake> lakes;
  Grid<std::uint8_t> seen(land.tiles.size());
  for (const Tile tile : seen.bounds()) {
    const int brim_cm = drainage.flows[tile].brim_cm;
    if (seen[tile] == 0 && land.tiles[tile].height_cm < brim_cm) {
      Lake lake = lake_in(hollow_round(tile, land, drainage, seen), brim_cm, land,
                          map_tiles / kMapsToTheLargestLake);
      if (lake.depth_cm >= kShallowestLakeCm && lake.tiles.size() >= kSmallestLakeTiles) {
        lakes.push_back(std::move(lake));
      }
    }
  }
  std::ranges::sort(lakes, {},
                    [](const Lake& lake) { return std::pair(-lake.depth_cm, lake.tiles.front()); });
  std::size_t room = map_tiles / kMapsToAllLakes;
  const Lake* largest = nullptr;
  for (const Lake& lake : lakes) {
    if (lake.tiles.size() <= room) {
      room -= lake.tiles.size();
      fill_lake(land, lake);
      largest = largest == nullptr || lake.tiles.size() > largest->tiles.size() ? &lake : largest;
    }
  }
  return largest == nullptr || largest->tiles.size() < kSmallestPondTiles
             ? std::nullopt
             : std::optional(largest->tiles.front());
}

}  // namespace inglewold
