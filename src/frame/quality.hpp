#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "frame/features.hpp"

namespace inglewold {

inline constexpr int kMostCascades = 4;
inline constexpr int kMostShadowMaps = kMostCascades + 1;  ///< With the far shadow.
inline constexpr int kMostPointLights = 128;

/// How much work a picture may take. It never bears on the simulation.
struct Quality {
  std::string name;
  float render_scale = 1;  ///< Of the 3D picture. The interface is always at full size.
  int samples = 1;
  bool light_per_pixel = false;  ///< Or else at vertices. The ground's shadows always are.
  int point_lights = 0;
  float shadow_distance_m = 0;
  int shadow_cascades = 1;
  int shadow_texels = 0;        ///< Along each cascade's side.
  bool effects = false;         ///< The passes and the dearer terms that the look asks for.
  bool volumetric_fog = false;  ///< Or else shafts are made on the screen.
  bool leaf_cards = false;
  int cloud_texels = 0;  ///< Round the horizon.
  float detail = 1;
  float tree_distance_m = 0;
  float canopy_distance_m = 0;  ///< Beyond it, thick woods are merged.
  float cover_distance_m = 0;
  int cover_per_tile = 0;  ///< Near the camera.
  int flower_clumps = 0;   ///< The most in view.
  int trail_actors = 0;
  float trail_interval_s = 0;
  LookFeatures features;  ///< Those in force.

  [[nodiscard]] int shadow_maps() const { return shadow_cascades + (features.far_shadow ? 1 : 0); }
};

/// A profile with as many of a look's features as it can afford.
Quality with_features(Quality profile, const LookFeatures& wanted);

std::vector<std::string> quality_names(const std::filesystem::path& path);

/// One of the profiles in a file. An unknown name is an InputError about --quality. `changes`
/// are of the form "render_scale=0.75".
Quality load_quality(const std::filesystem::path& path, const std::string& name,
                     const std::vector<std::string>& changes = {});

}  // namespace inglewold
