#pragma once

#include <filesystem>
#include <string>

namespace inglewold {

/// How much work a picture may take. It never bears on the simulation.
struct Quality {
  std::string name;
  float render_scale = 1;  ///< Of the 3D picture. The interface is always at full size.
  int samples = 1;
  float shadow_distance_m = 0;
  int shadow_texels = 0;
  bool shadows_per_pixel = false;  ///< On models. The ground always has them.
  float detail = 1;
  float tree_distance_m = 0;
  float cover_distance_m = 0;
};

/// One of the profiles in a file. An unknown name is an InputError about --quality.
Quality load_quality(const std::filesystem::path& path, const std::string& name);

}  // namespace inglewold
