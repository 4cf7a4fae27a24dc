#include "scene/stains.hpp"

#include "scene/road_stains.hpp"

namespace inglewold {
namespace {

void add_building_stains(const BuildingView& building, const BuildingKind& kind,
                         std::vector<Stain>& stains) {
  const TileRect& tiles = building.footprint.tiles;
  if (kind.form == Form::kBridge) {
    return;
  }
  // A pasture keeps its grass, but for the way from its gap to its manger.
  if (kind.livestock.count > 0) {
    stains.push_back(
        {Stain::Kind::kEarth, centre_of(tiles), centre_of(building.footprint.door), 2.2F, 0.55F});
    return;
  }
  // A ragged headland, or a field would lie on the grass like a rug.
  if (kind.employs.method == Method::kFarm) {
    for_each_on_rim(tiles, [&](Tile tile) {
      stains.push_back({Stain::Kind::kEarth, centre_of(tile), centre_of(tile), 3.1F, 0.9F});
    });
  }
  const glm::vec2 half_m = glm::vec2(tiles.width(), tiles.height()) * (kTileSizeM / 2);
  const float narrow_m = std::min(half_m.x, half_m.y);
  const glm::vec2 from = centre_of(tiles) - (half_m - narrow_m);
  const glm::vec2 to = centre_of(tiles) + (half_m - narrow_m);
  stains.push_back({Stain::Kind::kEarth, from, to, (kind.is_fire() ? 1.15F : 1.6F) * narrow_m});
  if (kind.is_fire()) {
    stains.push_back({Stain::Kind::kEarth, from, to, 2.3F * narrow_m, 0.33F});  // Trodden grass.
  }
  if (kind.is_solid()) {
    stains.push_back(
        {Stain::Kind::kEarth, centre_of(tiles), centre_of(building.footprint.door), 1.9F, 0.8F});
    if (building.building.stage != Stage::kSite) {
      stains.push_back({Stain::Kind::kShade, from, to, 1.7F * narrow_m, 1.5F});
    }
  }
}

}  // namespace

void add_chunk_stains(const Setting& setting, const WorldView& view, Tile chunk,
                      std::vector<Stain>& stains) {
  add_road_stains(view.land, chunk, stains);
  std::ranges::copy_if(
      setting.exhibits.stains, std::back_inserter(stains),
      [&](const Stain& stain) { return chunk_of(tile_under(stain.from)) == chunk; });
  for (const Earthwork& work : view.chunks[chunk].earthworks) {
    stains.push_back({Stain::Kind::kEarth, centre_of(work.tile), centre_of(work.tile), 2.6F, 0.6F});
  }
  for (const Resource& resource : view.chunks[chunk].resources) {
    const glm::vec2 place = place_of_resource(resource.tile);
    const float radius_m = std::min(
        3.2F, 0.6F + setting.models[resource.kind].whole->radius_m * share_grown(view, resource));
    stains.push_back({Stain::Kind::kShade, place, place, radius_m, 0.62F});
  }
  for (const BuildingView& building : view.chunks[chunk].buildings) {
    add_building_stains(building, view.content->buildings[building.building.kind], stains);
  }
}

}  // namespace inglewold
