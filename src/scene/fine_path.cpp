#include "scene/fine_path.hpp"

namespace inglewold {
namespace {

constexpr int kFineLanes = 11;
constexpr float kWalkersRadiusM = 0.4F;

float offset_of_lane(int lane) {
  return FinePath::kFarthestAsideM * (2 * index_share(lane, kFineLanes - 1) - 1);
}

/// As far as the route is known.
glm::vec2 place_ahead(const Path& route, double moment) {
  if (moment <= route[2].reached_at || route[2].tile == route[3].tile) {
    return place_on_path(route, moment);
  }
  const double share = (moment - route[2].reached_at) / (route[3].reached_at - route[2].reached_at);
  return glm::mix(centre_of(route[2].tile), centre_of(route[3].tile),
                  static_cast<float>(std::min(1.0, share)));
}

/// Null unless it has a fence round it.
const BuildingView* as_a_pen(const WorldView& view, const BuildingView* seen) {
  return seen != nullptr && view.content->buildings[seen->building.kind].livestock.count > 0
             ? seen
             : nullptr;
}

/// `pen` is the one that the walker is in, if any.
bool is_no_place_to_step(const WorldView& view, const Path& route, const BuildingView* pen,
                         Tile tile) {
  if (std::ranges::count(route, tile, &Waypoint::tile) > 0) {
    return false;
  }
  if (!view.land.tiles.contains(tile) || view.land.tiles[tile].depth_cm() > 0 ||
      is_cliff(view.land, tile)) {
    return true;
  }
  const BuildingView* seen = view.building_at(tile);
  return as_a_pen(view, seen) != pen ||
         (seen != nullptr && view.content->buildings[seen->building.kind].is_solid());
}

float cost_of_bumping(glm::vec2 place, float ticks_ahead, std::span<const Obstacle> obstacles) {
  constexpr float kCostOfAMetreInside = 30;
  float cost = 0;
  for (const Obstacle& obstacle : obstacles) {
    const float apart_m = glm::distance(place, obstacle.place + obstacle.m_per_tick * ticks_ahead);
    cost += kCostOfAMetreInside * std::max(0.0F, obstacle.radius_m + kWalkersRadiusM - apart_m);
  }
  return cost;
}

}  // namespace

FinePath::FinePath(const WorldView& view, const Path& route, double moment, glm::vec2 aside,
                   std::span<const Obstacle> obstacles)
    : planned_at_(moment) {
  /// Everyone would rather keep right, so two who meet step opposite ways.
  constexpr float kFavouredOffsetM = 0.2F;
  constexpr float kCostOfAWall = 100;
  constexpr float kCostOfSwerving = 4;
  const glm::vec2 way =
      place_ahead(route, moment + kSteps * kTicksPerStep) - place_on_path(route, moment);
  const glm::vec2 right = glm::vec2(-way.y, way.x) / std::max(0.01F, glm::length(way));
  const BuildingView* pen = as_a_pen(view, view.building_at(route[1].tile));
  std::array<std::array<int, kFineLanes>, kSteps> came_from{};
  std::array<float, kFineLanes> costs{};
  for (int lane = 0; lane < kFineLanes; ++lane) {
    costs[lane] = kCostOfAWall * std::abs(offset_of_lane(lane) - glm::dot(aside, right));
  }
  for (int step = 1; step < kSteps; ++step) {
    const double ticks_ahead = step * kTicksPerStep;
    const glm::vec2 on_route = place_ahead(route, moment + ticks_ahead);
    const std::array<float, kFineLanes> before = costs;
    for (int lane = 0; lane < kFineLanes; ++lane) {
      const auto cost_from = [&](int from) {
        const float swerve_m = offset_of_lane(lane) - offset_of_lane(from);
        return before[from] + kCostOfSwerving * swerve_m * swerve_m;
      };
      const int from = std::ranges::min(
          {lane, std::max(0, lane - 1), std::min(kFineLanes - 1, lane + 1)}, {}, cost_from);
      const glm::vec2 place = on_route + right * offset_of_lane(lane);
      const float strayed_m = offset_of_lane(lane) - kFavouredOffsetM;
      came_from[step][lane] = from;
      costs[lane] = cost_from(from) + strayed_m * strayed_m +
                    cost_of_bumping(place, static_cast<float>(ticks_ahead), obstacles) +
                    (is_no_place_to_step(view, route, pen, tile_under(place)) ? kCostOfAWall : 0);
    }
  }
  auto lane = static_cast<int>(std::ranges::min_element(costs) - costs.begin());
  for (int step = kSteps - 1; step >= 0; --step) {
    asides_[step] = right * offset_of_lane(lane);
    lane = came_from[step][lane];
  }
}

glm::vec2 FinePath::aside_at(double moment) const {
  const double steps =
      std::clamp((moment - planned_at_.value_or(0)) / kTicksPerStep, 0.0, kSteps - 1.001);
  const auto step = static_cast<std::size_t>(steps);
  return glm::mix(asides_[step], asides_[step + 1], static_cast<float>(glm::fract(steps)));
}

std::optional<Stance> FinePath::stance_at(const Path& route, double moment) const {
  if (!planned_at_ || moment < *planned_at_ || moment > *planned_at_ + kSteps * kTicksPerStep) {
    return std::nullopt;
  }
  const auto place_at = [&](double when) { return place_on_path(route, when) + aside_at(when); };
  return Stance{heading_along(place_at(moment + 1) - place_at(moment - 1)), aside_at(moment + 1)};
}

bool FinePath::wants_renewing(double moment) const {
  constexpr double kFreshForTicks = 6;
  return !planned_at_ || std::abs(moment - *planned_at_) > kFreshForTicks;
}

void add_props_in_the_way(const Setting& setting, const WorldView& view, glm::vec2 here,
                          std::vector<Obstacle>& obstacles) {
  constexpr float kTrunkM = 0.5F;
  constexpr float kPileM = 0.55F;
  const auto add = [&](glm::vec2 place, float radius_m) {
    if (glm::distance(place, here) < kObstaclesWithinM) {
      obstacles.push_back({place, radius_m});
    }
  };
  for (const Tile at :
       chunks_around({here.x, 0, here.y}, kObstaclesWithinM).clipped(view.chunks.bounds())) {
    const ChunkView& chunk = view.chunks[at];
    for (const Resource& resource : chunk.resources) {
      add(place_of_resource(resource.tile),
          view.content->resources[resource.kind].is_tree()
              ? kTrunkM
              : 0.7F * setting.models[resource.kind].whole->radius_m);
    }
    for (const Stump& stump : chunk.stumps) {
      add(place_of_resource(stump.tile), kTrunkM);
    }
    for (const Pile& pile : chunk.piles) {
      if (!pile.holder) {
        add(centre_of(pile.tile), kPileM);
      }
    }
    for (const BuildingView& seen : chunk.buildings) {
      if (view.content->buildings[seen.building.kind].is_fire()) {
        add(centre_of(seen.footprint.tiles),
            0.6F * setting.models[seen.building.kind].finished->radius_m);
      }
    }
  }
}

}  // namespace inglewold
