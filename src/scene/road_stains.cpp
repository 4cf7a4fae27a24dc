#include "scene/road_stains.hpp"

#include "core/small_vector.hpp"

namespace inglewold {
namespace {

using RoadLinks = SmallVector<Tile, kNeighbourSteps.size()>;

/// A corner counts only where there is no way round it by a side.
RoadLinks links_of(const Land& land, Tile tile) {
  const auto is_road = [&](Tile step) {
    return land.tiles.contains(tile + step) &&
           (land.tiles[tile + step].road || land.tiles[tile + step].is_bridged());
  };
  RoadLinks links;
  for (const Tile step : kNeighbourSteps) {
    const bool is_side = step.x == 0 || step.y == 0;
    if (is_road(step) && (is_side || (!is_road({step.x, 0}) && !is_road({0, step.y})))) {
      links.push_back(tile + step);
    }
  }
  return links;
}

/// A mean of the tiles along the road both ways. Ends and junctions stay where they are.
glm::vec2 middle_of_the_road(const Land& land, Tile tile) {
  constexpr std::array<float, 3> kWeights{3, 2, 1};
  constexpr float kWholeWeight = 16;
  const RoadLinks links = links_of(land, tile);
  glm::vec2 pull(0);
  for (std::size_t way = 0; links.size() == 2 && way < 2; ++way) {
    Tile from = tile;
    Tile at = links[way];
    for (const float weight : kWeights) {
      pull += (centre_of(at) - centre_of(tile)) * weight;
      if (const RoadLinks onward = links_of(land, at); onward.size() == 2) {
        from = std::exchange(at, onward[0] == from ? onward[1] : onward[0]);
      }
    }
  }
  return centre_of(tile) + pull / kWholeWeight;
}

}  // namespace

void add_road_stains(const Land& land, Tile chunk, std::vector<Stain>& stains) {
  constexpr float kRoadRadiusM = 1.45F;
  for (const Tile tile : TileRect::of_chunk(chunk).clipped(land.tiles.bounds())) {
    if (!land.tiles[tile].road) {
      continue;
    }
    const glm::vec2 middle = middle_of_the_road(land, tile);
    const RoadLinks links = links_of(land, tile);
    for (const Tile next : links) {
      stains.push_back({Stain::Kind::kEarth, middle,
                        (middle + middle_of_the_road(land, next)) / 2.0F, kRoadRadiusM});
    }
    if (links.empty()) {
      stains.push_back({Stain::Kind::kEarth, middle, middle, kRoadRadiusM});
    }
  }
}

}  // namespace inglewold
