#include "frame/quality.hpp"

#include <algorithm>

#include "core/data_file.hpp"
#include "core/data_folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "frame/camera.hpp"

namespace inglewold {
namespace {

Quality read_quality(const DataValue& table) {
  table.allow_keys({"render_scale", "samples", "light_per_pixel", "point_lights",
                    "shadow_distance_m", "shadow_cascades", "shadow_texels", "effects",
                    "volumetric_fog", "leaf_cards", "cloud_texels", "detail", "tree_distance_m",
                    "cover_distance_m", "cover_per_tile", "canopy_distance_m", "flower_clumps",
                    "trail_actors", "trail_interval_s"});
  return {.name = table.key(),
          .render_scale = table["render_scale"].number(0.25F, 1),
          .samples = table["samples"].integer(1, 16),
          .light_per_pixel = table["light_per_pixel"].boolean(),
          .point_lights = table["point_lights"].integer(0, kMostPointLights),
          .shadow_distance_m = table["shadow_distance_m"].number(30, 400),
          .shadow_cascades = table["shadow_cascades"].integer(1, kMostCascades),
          .shadow_texels = table["shadow_texels"].integer(256, 8192),
          .effects = table["effects"].boolean(),
          .volumetric_fog = table["volumetric_fog"].boolean(),
          .leaf_cards = table["leaf_cards"].boolean(),
          .cloud_texels = table["cloud_texels"].integer(256, 8192),
          .detail = table["detail"].number(0.25F, 3),
          .tree_distance_m = table["tree_distance_m"].number(100, kHorizonM),
          .canopy_distance_m = table["canopy_distance_m"].number(50, kHorizonM),
          .cover_distance_m = table["cover_distance_m"].number(1, 150),
          .cover_per_tile = table["cover_per_tile"].integer(0, 200),
          .flower_clumps = table["flower_clumps"].integer(0, 20'000),
          .trail_actors = table["trail_actors"].integer(0, 64),
          .trail_interval_s = table["trail_interval_s"].number(0.02F, 0.4F)};
}

/// What is left without any pass: the colours, the haze, and what the eye makes of them. A
/// photograph can take its time.
LookFeatures colours_and_haze_of(const LookFeatures& wanted) {
  return {.physical_materials = wanted.physical_materials,
          .sky = wanted.sky,
          .height_fog = wanted.height_fog,
          .physical_water = wanted.physical_water,
          .auto_exposure = wanted.auto_exposure,
          .auto_levels = wanted.auto_levels,
          .tone_map = wanted.tone_map,
          .depth_of_field = wanted.depth_of_field,
          .grade = wanted.grade};
}

}  // namespace

Quality with_features(Quality profile, const LookFeatures& wanted) {
  LookFeatures& features = profile.features;
  features = profile.effects && profile.light_per_pixel ? wanted : colours_and_haze_of(wanted);
  features.material_maps &= features.physical_materials;
  features.water_refraction &= features.physical_water;
  features.water_reflections &= features.physical_water;
  if (features.shafts == Shafts::kVolumetric && !profile.volumetric_fog) {
    features.shafts = Shafts::kScreen;
  }
  if (features.four_cascades) {
    profile.shadow_cascades = kMostCascades;
  }
  if (features.antialiasing != Antialiasing::kMsaa) {
    profile.samples = 1;
  }
  if (features.antialiasing == Antialiasing::kTaa) {
    profile.render_scale = std::min(profile.render_scale, features.upscale_from);
  }
  features.edge_upscaler &= features.antialiasing != Antialiasing::kTaa && profile.render_scale < 1;
  return profile;
}

std::vector<std::string> quality_names(const std::filesystem::path& path) {
  std::vector<std::string> names;
  for (const DataValue& table : read_layered(path, folders_in_use()).entries(100)) {
    names.push_back(table.key());
  }
  return names;
}

Quality load_quality(const std::filesystem::path& path, const std::string& name,
                     const std::vector<std::string>& changes) {
  if (!read_layered(path, folders_in_use()).find(name)) {
    throw InputError("--quality", unknown_name(tr("quality"), name, quality_names(path)));
  }
  std::vector<std::string> within(changes.size());
  std::ranges::transform(changes, within.begin(),
                         [&](const std::string& change) { return name + "." + change; });
  return read_quality(DataValue::read(layers_of(path, folders_in_use()), within)[name]);
}

}  // namespace inglewold
