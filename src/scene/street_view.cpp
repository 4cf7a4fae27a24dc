#include "scene/street_view.hpp"

namespace inglewold {
namespace {

constexpr int kStreetWithinTiles = 24;

/// Nearer counts for more, and a front for more than a back. One in the way counts against.
float worth_of_a_house(const BuildingView& house, glm::vec2 eye, glm::vec2 ahead) {
  const glm::vec2 middle = centre_of(house.footprint.tiles);
  const float along_m = glm::dot(middle - eye, ahead);
  const float aside_m = glm::length(middle - eye - ahead * along_m);
  const bool is_in_the_way = along_m < 13 && aside_m < 3.5F;
  if (along_m > 0 && (is_in_the_way || glm::distance(middle, eye) < 10)) {
    return -2;
  }
  if (along_m < 7 || aside_m > 0.62F * along_m) {
    return 0;
  }
  const float facing = glm::dot(glm::normalize(centre_of(house.footprint.door) - middle),
                                glm::normalize(eye - middle));
  return std::min(1.0F, 14 / along_m) * std::min(1.0F, 14 / along_m) * (0.6F + 0.4F * facing);
}

float worth_of_a_street(const WorldView& view, glm::vec2 eye, glm::vec2 ahead) {
  constexpr int kRoadTiles = 10;
  float worth = 0;
  for (int step = 1; step <= kRoadTiles; ++step) {
    const Tile tile = tile_under(eye + ahead * (kTileSizeM * static_cast<float>(step)));
    worth += view.land.tiles.contains(tile) && view.land.tiles[tile].road ? 0.28F : 0;
  }
  for (const Tile at :
       chunks_around({eye.x, 0, eye.y}, kChunkSizeM).clipped(view.chunks.bounds())) {
    for (const BuildingView& seen : view.chunks[at].buildings) {
      if (seen.building.stage == Stage::kStanding &&
          view.content->buildings[seen.building.kind].is_solid()) {
        worth += worth_of_a_house(seen, eye, ahead);
      }
    }
    for (const Resource& resource : view.chunks[at].resources) {
      worth -= glm::distance(centre_of(resource.tile), eye + ahead * 6.0F) < 6 ? 0.7F : 0;
    }
  }
  return worth;
}

}  // namespace

std::optional<CameraPose> view_of_the_best_street(const WorldView& view,
                                                  const Landscape& landscape) {
  constexpr int kHeadings = 16;
  constexpr float kEyeHeightM = 2.3F;
  constexpr float kLooksAheadM = 16;
  constexpr float kLeastWorthOfAStreet = 3.3F;
  float best_worth = kLeastWorthOfAStreet;
  std::optional<CameraPose> best;
  for (const Tile tile :
       TileRect::around(view.land.camp(), kStreetWithinTiles).clipped(view.land.tiles.bounds())) {
    for (int heading = 0; view.land.tiles[tile].road && heading < kHeadings; ++heading) {
      const glm::vec2 eye = centre_of(tile);
      const glm::vec2 ahead = place_of(heading_vector(kTurn * index_share(heading, kHeadings)));
      if (const float worth = worth_of_a_street(view, eye, ahead); worth > best_worth) {
        best_worth = worth;
        best = {landscape.point_at(eye) + kUp * kEyeHeightM,
                landscape.point_at(eye + ahead * kLooksAheadM) + kUp * kEyeHeightM};
      }
    }
  }
  return best;
}

}  // namespace inglewold
