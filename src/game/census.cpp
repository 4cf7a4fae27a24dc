#include "game/census.hpp"

namespace inglewold {
namespace {

/// Looks no further than a plot's width, so that it costs the same on a map of any size.
TileRect tiles_of_village(const WorldView& view, Tile centre) {
  return land_round_a_village(centre, view.villages > 1, kPlotTiles);
}

template <class Visit>
void for_each_building_round(const WorldView& view, Tile centre, Visit visit) {
  for (const Tile chunk : tiles_of_village(view, centre).chunks().clipped(view.chunks.bounds())) {
    std::ranges::for_each(view.chunks[chunk].buildings, visit);
  }
}

}  // namespace

TileRect land_round_a_village(Tile centre, bool has_a_plot, int reach_tiles) {
  const Tile plot = Tile{centre.x / kPlotTiles, centre.y / kPlotTiles} * kPlotTiles;
  return has_a_plot ? TileRect{plot, plot + Tile{kPlotTiles, kPlotTiles}}
                    : TileRect::around(centre, reach_tiles);
}

Census take_census(const WorldView& view, Tile village_centre) {
  Census census;
  for_each_building_round(view, village_centre, [&](const BuildingView& seen) {
    census.standing[seen.building.kind.index] += seen.building.stage == Stage::kStanding ? 1 : 0;
    census.sites[seen.building.kind.index] += seen.building.stage == Stage::kSite ? 1 : 0;
    census.example[seen.building.kind.index] = &seen;
  });
  return census;
}

std::uint32_t ground_changes_in(const WorldView& view, const TileRect& tiles) {
  std::uint32_t changes = 0;
  for (const Tile chunk : tiles.chunks().clipped(view.chunks.bounds())) {
    changes += view.chunks[chunk].changes.ground;
  }
  return changes;
}

std::uint32_t ground_changes_round(const WorldView& view, Tile village_centre) {
  return ground_changes_in(view, tiles_of_village(view, village_centre));
}

bool provides(const BuildingKind& kind, Essential essential) {
  return essential == Essential::kFire ? kind.is_fire()
                                       : kind.stores > 0 && kind.stores_only.empty();
}

std::optional<Essential> lost_with(const WorldView& view, Tile village_centre,
                                   BuildingId building) {
  for (const Essential essential : {Essential::kFire, Essential::kStore}) {
    std::vector<BuildingId> providers;
    for_each_building_round(view, village_centre, [&](const BuildingView& seen) {
      if (seen.building.stage == Stage::kStanding &&
          provides(view.content->buildings[seen.building.kind], essential)) {
        providers.push_back(seen.id);
      }
    });
    if (providers == std::vector{building}) {
      return essential;
    }
  }
  return std::nullopt;
}

}  // namespace inglewold
