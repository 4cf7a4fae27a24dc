#include "scene/town_tour.hpp"

#include <gtest/gtest.h>

#include "sim/view.hpp"
#include "support/worlds.hpp"

namespace inglewold {
namespace {

/// Those whose middle is on the picture between the interface's bars, and not behind a hill.
int buildings_in_view(const WorldView& view, const Landscape& landscape, const Camera& camera) {
  constexpr float kSeenAboveGroundM = 1;
  constexpr glm::vec2 kMargin{0, 0.125F};
  int count = 0;
  for (const ChunkView& chunk : view.chunks.cells()) {
    for (const BuildingView& building : chunk.buildings) {
      glm::vec3 middle = landscape.point_at(centre_of(building.footprint.tiles));
      middle.y += kSeenAboveGroundM;
      const glm::vec2 seen = camera.project(middle).value_or(glm::vec2(-1));
      const glm::vec3 way = middle - camera.pose.eye;
      if (seen == glm::clamp(seen, kMargin, 1.0F - kMargin) &&
          !landscape.hit(camera.pose.eye, glm::normalize(way), glm::length(way))) {
        ++count;
      }
    }
  }
  return count;
}

TEST(TownTour, ThirtyBuildingsOrMoreAreInViewAllTheWayRound) {
  constexpr int kPlaces = 120;
  const Scenario town = scenario_named("town");
  const World world = found_world(game_content(), town, generate_valley(1, town.tiles), 1);
  ASSERT_EQ(world.people.size(), 54);
  WorldView view;
  update_view(world, view);
  const Landscape landscape(view.land);
  for (const float aspect : {16.0F / 9, 4.0F / 3}) {
    int fewest = 99;
    for (int place = 0; place < kPlaces; ++place) {
      const Orbit orbit = town_tour(view.land, static_cast<float>(place) / kPlaces);
      const Camera camera(orbit.limited(landscape).pose(landscape), aspect);
      fewest = std::min(fewest, buildings_in_view(view, landscape, camera));
    }
    EXPECT_GE(fewest, 30) << aspect;
  }
}

}  // namespace
}  // namespace inglewold
