#include "game/census.hpp"

namespace inglewold {
namespace {

/// Looks no further than a plot's width, so that it costs the same on a map of any size.
template <class Visit>
void for_each_building_round(const WorldView& view, Tile centre, Visit visit) {
  const Tile plot = Tile{centre.x / kPlotTiles, centre.y / kPlotTiles} * kPlotTiles;
  const TileRect land = view.villages > 1 ? TileRect{plot, plot + Tile{kPlotTiles, kPlotTiles}}
                                          : TileRect::around(centre, kPlotTiles);
  for (const Tile chunk : land.chunks().clipped(view.chunks.bounds())) {
    std::ranges::for_each(view.chunks[chunk].buildings, visit);
  }
}

}  // namespace

Census take_census(const WorldView& view, Tile village_centre) {
  const std::vector<int> none(view.content->buildings.size());
  Census census{none, none};
  for_each_building_round(view, village_centre, [&](const BuildingView& seen) {
    census.standing[seen.building.kind.index] += seen.building.stage == Stage::kStanding ? 1 : 0;
    census.sites[seen.building.kind.index] += seen.building.stage == Stage::kSite ? 1 : 0;
  });
  return census;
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
