#include "scene/picking.hpp"

#include "scene/footing.hpp"
#include "scene/woods.hpp"

namespace inglewold {
namespace {

/// Something whose top is under the pointer stands at most this far from where the ray lands.
constexpr float kPickReachM = 48;
constexpr float kMissed = kHorizonM;

struct Ray {
  glm::vec3 origin;
  glm::vec3 direction;

  /// How far along it enters a box, or kMissed.
  [[nodiscard]] float meets_box(const glm::vec3& low, const glm::vec3& high) const {
    const glm::vec3 to_low = (low - origin) / direction;
    const glm::vec3 to_high = (high - origin) / direction;
    const glm::vec3 entries = glm::min(to_low, to_high);
    const glm::vec3 exits = glm::max(to_low, to_high);
    const float entry = std::max({entries.x, entries.y, entries.z, 0.0F});
    return entry <= std::min({exits.x, exits.y, exits.z}) ? entry : kMissed;
  }

  [[nodiscard]] float meets_upright(const glm::vec3& foot, glm::vec2 half_width, float from_height,
                                    float to_height) const {
    return meets_box(foot + glm::vec3(-half_width.x, from_height, -half_width.y),
                     foot + glm::vec3(half_width.x, to_height, half_width.y));
  }
};

/// Keeps the candidate with the least score.
template <class T>
struct Best {
  T value{};
  float score;

  void offer(const T& candidate, float its_score) {
    if (its_score < score) {
      value = candidate;
      score = its_score;
    }
  }
};

float meets_resource(const Ray& ray, const Prop& tree) {
  constexpr float kCrownedAboveM = 4;
  constexpr float kLeastHalfWidthM = 0.5F;
  const glm::vec3 foot = tree.instance.position();
  const float height_m = 2 * (tree.centre.y - foot.y);
  if (height_m < kCrownedAboveM) {
    const float half_width_m = glm::clamp(0.7F * tree.radius_m, kLeastHalfWidthM, kTileSizeM / 2);
    return ray.meets_upright(foot, glm::vec2(half_width_m), 0, height_m);
  }
  return std::min(ray.meets_upright(foot, glm::vec2(0.6F), 0, 0.9F * height_m),
                  ray.meets_upright(foot, glm::vec2(1.7F), 0.3F * height_m, 0.75F * height_m));
}

float meets_building(const Ray& ray, const Setting& setting, const BuildingView& seen) {
  const TileRect& tiles = seen.footprint.tiles;
  const ContentModels::ForBuilding& models = setting.models[seen.building.kind];
  const bool is_low = seen.building.stage == Stage::kSite || models.soil != nullptr;
  const float height_m = is_low ? 1 : 0.7F * models.finished->height_m;
  return ray.meets_upright(setting.landscape.point_at(centre_of(tiles)),
                           glm::vec2(tiles.width(), tiles.height()) * (kTileSizeM / 2), -1,
                           height_m);
}

/// Below 1 on the figure. Far-off folk are tiny, so they are given some room to be missed by.
float miss_of_figure(const Ray& ray, const glm::vec3& feet) {
  constexpr float kHalfHeightM = 0.8F;
  constexpr float kLeastAngle = 0.014F;
  const glm::vec3 to_chest = feet + kUp * kHalfHeightM - ray.origin;
  const float along_m = glm::dot(to_chest, ray.direction);
  return along_m <= 0 ? kMissed
                      : glm::distance(to_chest, ray.direction * along_m) /
                            std::max(kHalfHeightM, kLeastAngle * along_m);
}

}  // namespace

Pick pick(const Setting& setting, const WorldView& view, const Figures& figures,
          const Camera& camera, glm::vec2 on_picture) {
  const Ray ray{camera.pose.eye, camera.direction_through(on_picture)};
  const std::optional<glm::vec3> landing =
      setting.landscape.hit(ray.origin, ray.direction, kHorizonM);
  Best<std::optional<Tile>> tree{.score = kMissed};
  Best<std::optional<BuildingView>> building{.score = kMissed};
  Best<PersonId> person{.score = 1};
  // From a low camera, what is under the pointer may be far nearer than the ground behind it.
  const TileRect near_eye = chunks_around(ray.origin, kPickReachM);
  const TileRect near_landing = chunks_around(landing.value_or(ray.origin), kPickReachM);
  for (const TileRect& chunks : {near_eye, near_landing}) {
    for (const Tile chunk : chunks.clipped(view.chunks.bounds())) {
      for (const Resource& resource : view.chunks[chunk].resources) {
        tree.offer(resource.tile, meets_resource(ray, resource_prop(setting, view, resource)));
      }
      for (const BuildingView& seen : view.chunks[chunk].buildings) {
        building.offer(seen, meets_building(ray, setting, seen));
      }
      for (const Figure& figure : view.figures_in(chunk)) {
        if (!figure.activity.indoors) {
          person.offer(figure.id, miss_of_figure(ray, floor_at(setting, view,
                                                               figures.place_of_figure(figure))));
        }
      }
    }
  }
  return {landing ? std::optional(tile_under(place_of(*landing))) : std::nullopt, tree.value,
          building.value, person.value};
}

}  // namespace inglewold
