#include "scene/sight_lines.hpp"

#include "scene/furnishing.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

std::vector<Prop> tall_trees_round(const Orbit& orbit, const Setting& setting,
                                   const WorldView& view) {
  std::vector<Prop> trees;
  const TileRect near = chunks_around(setting.landscape.point_at(orbit.focus), orbit.distance_m);
  for (const Tile chunk : near.clipped(view.chunks.bounds())) {
    for (const Resource& resource : view.chunks[chunk].resources) {
      const Prop prop = resource_prop(setting, view, resource);
      if (Fixture{.prop = prop}.is_a_tall_tree()) {
        trees.push_back(prop);
      }
    }
  }
  return trees;
}

/// Of the focus and four places round it.
int places_hidden_from(const Orbit& orbit, std::span<const Prop> trees,
                       const Landscape& landscape) {
  constexpr float kRoundM = 7;
  const glm::vec3 eye = orbit.pose(landscape).eye;
  int hidden = 0;
  for (const glm::vec2 way : {glm::vec2(0, 0), {1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
    const glm::vec3 point = landscape.point_at(orbit.focus + way * kRoundM);
    const auto hides_it = [&](const Prop& tree) { return crown_hides(tree, eye, point); };
    hidden += std::ranges::any_of(trees, hides_it) ? 1 : 0;
  }
  return hidden;
}

}  // namespace

bool crown_hides(const Prop& tree, const glm::vec3& eye, const glm::vec3& point) {
  constexpr float kBesideM = 2.5F;
  constexpr float kCrownShare = 0.8F;
  const glm::vec3 way = eye - point;
  const float along = glm::dot(tree.centre - point, way) / glm::dot(way, way);
  return along > 0 && along < 1 && tree.reaches_to(point + way * along) < kCrownShare &&
         glm::distance(place_of(tree.instance.position()), place_of(point)) > kBesideM;
}

Orbit past_the_trees(const Orbit& wanted, const Setting& setting, const WorldView& view) {
  constexpr float kCostOfTurning = 0.2F;
  const std::vector<Prop> trees = tall_trees_round(wanted, setting, view);
  Orbit best = wanted;
  float least_cost = std::numeric_limits<float>::max();
  for (const float rise : {0.0F, 0.15F, 0.3F, 0.45F}) {
    for (const float turn : {0.0F, 0.4F, -0.4F, 0.8F, -0.8F, 1.2F, -1.2F}) {
      const Orbit tried{wanted.focus, wanted.heading + turn, wanted.pitch + rise,
                        wanted.distance_m};
      const float cost = static_cast<float>(places_hidden_from(tried, trees, setting.landscape)) +
                         rise + kCostOfTurning * std::abs(turn);
      if (cost < least_cost) {
        best = tried;
        least_cost = cost;
      }
    }
  }
  return best;
}

}  // namespace inglewold
