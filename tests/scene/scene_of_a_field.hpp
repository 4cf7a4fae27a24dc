#pragma once

#include "scene/orbit.hpp"
#include "scene/picking.hpp"
#include "scene/scene.hpp"
#include "support/camp.hpp"

namespace inglewold {

inline WorldView view_of(const World& world) {
  WorldView view;
  update_view(world, view);
  return view;
}

inline const ModelLibrary& scene_library() {
  static const ModelLibrary kLibrary;
  return kLibrary;
}

class SceneOfAField : public testing::Test {
 protected:
  const Frame& seen_from(float distance_m, float heading = 0) {
    update_view(field.world, view);
    return shown(distance_m, heading);
  }

  /// The view as it is, which a test may have edited.
  const Frame& shown(float distance_m = 30, float heading = 0) {
    camera = Camera(
        Orbit{centre_of(kMiddle), heading, 0.6F, distance_m}.pose(scene.setting().landscape), 1.6F);
    return scene.describe(view, view.tick, camera, highlights);
  }

  /// The level of detail at which a model is in a frame, or -1.
  int level_in(const Frame& frame, const char* model) const {
    for (const std::vector<MeshId>& levels : library[model].variants) {
      for (std::size_t level = 0; level < levels.size(); ++level) {
        const auto near_middle = [](const Instance& instance) {
          return glm::distance(place_of(instance.position()), centre_of(kMiddle)) < 14;
        };
        if (std::ranges::any_of(frame.models[levels[level]], near_middle)) {
          return static_cast<int>(level);
        }
      }
    }
    return -1;
  }

  std::vector<Instance> all_in(const Batches& batches, const char* model) const {
    std::vector<Instance> all;
    for (const std::vector<MeshId>& levels : library[model].variants) {
      for (const MeshId mesh : levels) {
        all.insert(all.end(), batches[mesh].begin(), batches[mesh].end());
      }
    }
    return all;
  }

  /// One for each villager: their body, or all of them if they are one of the crowd.
  [[nodiscard]] std::vector<Instance> folk_in(const Frame& frame) const {
    std::vector<Instance> folk;
    for (const char* model : {"villager", "body.barefoot", "body.booted", "body.shaggy"}) {
      std::ranges::copy(all_in(frame.models, model), std::back_inserter(folk));
    }
    return folk;
  }

  /// Those on the map, and so not of the scenery round it.
  std::vector<Instance> drawn(const char* model) {
    std::vector<Instance> all = all_in(shown().models, model);
    std::erase_if(all, [&](const Instance& one) {
      return !view.land.tiles.contains(tile_under(place_of(one.position())));
    });
    return all;
  }

  void look() { update_view(field.world, view); }

  Pick pick_at(const glm::vec3& point) {
    return pick(scene.setting(), view, scene.figures(), camera,
                camera.project(point).value_or(glm::vec2(0)));
  }

  Field field{1};
  WorldView view = view_of(field.world);
  const ModelLibrary& library = scene_library();
  Scene scene{view, library, load_look(data_folder() / "looks/storybook.toml"),
              load_quality(data_folder() / "quality.toml", "low")};
  Camera camera;
  Highlights highlights;
};

}  // namespace inglewold
