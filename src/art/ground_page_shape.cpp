#include <glm/geometric.hpp>

#include "art/ground_page.hpp"

namespace inglewold {
namespace {

constexpr float kJustDryM = -0.05F;

float coarse_error_of(const Grid<PagePoint>& points) {
  float error_m = 0;
  for (const Tile at : points.bounds()) {
    const Tile odd{at.x % 2, at.y % 2};
    const float between_m = (points[at - odd].height_m + points[at + odd].height_m) / 2;
    error_m = std::max(error_m, std::abs(points[at].height_m - between_m));
  }
  return error_m;
}

float skyline_towards(const Landscape& landscape, const glm::vec3& surface, glm::vec2 way) {
  constexpr float kTreesM = 12;
  float steepest = 0;
  for (const float out_m : {5.0F, 9.0F, 14.0F, 21.0F, 30.0F, 42.0F, 60.0F, 100.0F, 170.0F}) {
    const GroundSample ground = landscape.sample(place_of(surface) + way * out_m);
    steepest =
        std::max(steepest, (ground.height_m + kTreesM * ground.woodland - surface.y) / (out_m + 3));
  }
  return steepest;
}

/// Where the water hurries, and round the foot of a fall.
float foam_at(const Landscape& landscape, glm::vec2 place, glm::vec2 current) {
  const float riffling = 0.36F + 0.3F * landscape.mottle().patches(place, 3.3F);
  float foam = riffling * glm::smoothstep(0.6F, 1.6F, glm::length(current));
  for (const Fall& fall : landscape.falls()) {
    const glm::vec2 lip = place_of(point_of(fall.lip));
    const glm::vec2 landing = glm::mix(lip, place_of(point_of(fall.foot)), 1.6F);
    foam =
        std::max(foam, 1.25F - 1.25F * glm::smoothstep(1.0F, 7.0F, glm::distance(place, landing)));
  }
  return foam;
}

/// The jet stands in for the sheet between a fall's lip and its foot.
bool is_under_a_jet(const Landscape& landscape, const glm::vec3& surface) {
  constexpr float kClearOfBothM = 0.15F;
  constexpr float kBesideItM = 3;
  return std::ranges::any_of(landscape.falls(), [&](const Fall& fall) {
    const glm::vec3 lip = point_of(fall.lip);
    return surface.y < lip.y - kClearOfBothM && surface.y > point_of(fall.foot).y + kClearOfBothM &&
           glm::distance(place_of(surface), place_of(lip)) <
               static_cast<float>(fall.half_width_cm) / 100 + kBesideItM;
  });
}

/// On a coarse page, a point beside the water may be beyond its banks. It takes the level of its
/// wet neighbours, or the sheet would climb the slope towards it.
void finish_the_water(const Landscape& landscape, PageSquare square, Grid<PagePoint>& points) {
  for (const Tile at : points.bounds()) {
    PagePoint& point = points[at];
    float level_m = std::numeric_limits<float>::max();
    for (const Tile near : TileRect::around(at, 1).clipped(points.bounds())) {
      const PagePoint& beside = points[near];
      level_m = beside.depth_m > 0 ? std::min(level_m, beside.height_m + beside.depth_m) : level_m;
    }
    if (level_m == std::numeric_limits<float>::max()) {
      continue;
    }
    if (point.depth_m <= kDryDepthM) {
      point.depth_m = std::min(kJustDryM, level_m - point.height_m);
    }
    const glm::vec2 place = square.corner + glm::vec2(at.x, at.y) * (square.size_m / kPageQuads);
    point.foam = foam_at(landscape, place, point.current);
    for (int side = 0; const Tile way : kSideSteps) {
      point.skyline[side++] = skyline_towards(
          landscape, {place.x, point.height_m + point.depth_m, place.y}, {way.x, way.y});
    }
  }
}

}  // namespace

void shape_ground_page(const Landscape& landscape, PageSquare square, GroundPage& page) {
  const float spacing_m = square.size_m / kPageQuads;
  page.has_water = false;
  for (const Tile at : page.points.bounds()) {
    const glm::vec2 place = square.corner + glm::vec2(at.x, at.y) * spacing_m;
    const GroundSample ground = landscape.sample(place);
    const bool has_sheet =
        ground.depth_m <= 0 ||
        (!is_only_painted(square, ground.current) &&
         !is_under_a_jet(landscape, {place.x, ground.height_m + ground.depth_m, place.y}));
    page.points[at] = {ground.height_m,
                       place_of(landscape.normal_at(place, std::max(spacing_m, kTileSizeM / 2))),
                       has_sheet ? ground.depth_m : kJustDryM, ground.current};
    page.has_water = page.has_water || page.points[at].depth_m > 0;
  }
  page.coarse_error_m = coarse_error_of(page.points);
  if (page.has_water) {
    finish_the_water(landscape, square, page.points);
  }
}

}  // namespace inglewold
