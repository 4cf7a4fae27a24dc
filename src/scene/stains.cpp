#include "scene/stains.hpp"

namespace inglewold {
namespace {

void add_road_stains(const Land& land, Tile chunk, std::vector<Stain>& stains) {
  constexpr float kRoadRadiusM = 1.45F;
  const auto is_road = [&](Tile tile) {
    return land.tiles.contains(tile) && land.tiles[tile].road;
  };
  // Joined at the middles between tiles, the steps of a slanting road are rounded off.
  for (const Tile tile : TileRect::of_chunk(chunk)) {
    if (!is_road(tile)) {
      continue;
    }
    std::array<glm::vec2, kNeighbourSteps.size()> joints{};
    std::size_t count = 0;
    for (const Tile step : kNeighbourSteps) {
      if (is_road(tile + step)) {
        joints[count++] = (centre_of(tile) + centre_of(tile + step)) / 2.0F;
      }
    }
    const glm::vec2 hub = count == 2 ? (joints[0] + joints[1]) / 2.0F : centre_of(tile);
    for (std::size_t i = 0; i < std::max<std::size_t>(count, 1); ++i) {
      stains.push_back({Stain::Kind::kEarth, hub, count == 0 ? hub : joints[i], kRoadRadiusM});
    }
  }
}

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
