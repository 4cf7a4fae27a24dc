#include "game/picture_tuning.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/data_folders.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/log.hpp"
#include "game/option.hpp"
#include "render/driver.hpp"

namespace inglewold {
namespace {

/// The choices after Auto are in the order of the feature's own values.
template <class Feature>
void overrule_feature(Feature& feature, int choice) {
  if (choice != Settings::kAuto) {
    feature = static_cast<Feature>(choice - Settings::kOff);
  }
}

void overrule_strength(float& strength, int choice, float light, float strong) {
  strength = std::array{strength, 0.0F, light, strong}[choice];
}

void tune_features(LookFeatures& features, const Settings& settings) {
  overrule_feature(features.edge_upscaler, settings.upscaling);
  overrule_feature(features.antialiasing, settings.antialiasing);
  overrule_feature(features.penumbrae, settings.soft_shadows);
  overrule_feature(features.contact_shadows, settings.contact_shadows);
  overrule_feature(features.ambient_occlusion, settings.occlusion);
  overrule_feature(features.tone_map, settings.tone_map);
  if (settings.volumetric_fog == Settings::kOn) {
    features.shafts = Shafts::kVolumetric;
    features.height_fog = true;
  } else if (settings.shafts == Settings::kOff || features.shafts == Shafts::kNone) {
    overrule_feature(features.shafts, settings.shafts);
  }
  overrule_feature(features.height_fog, settings.mist);
  features.grade = features.grade && settings.grade;
  features.four_cascades = features.four_cascades && settings.shadows == Settings::kAuto;
  features.upscale_from =
      settings.render_scale_percent == Settings::kAuto ? features.upscale_from : 1;
}

void tune_finish(Finish& finish, const Settings& settings) {
  finish.glow *= factor_of_percent(settings.glow_percent);
  finish.saturation *= factor_of_percent(settings.saturation_percent);
  overrule_strength(finish.vignette, settings.vignette, 0.2F, 0.45F);
  overrule_strength(finish.grain, settings.grain, 0.08F, 0.2F);
  overrule_strength(finish.aberration, settings.aberration, 0.004F, 0.01F);
}

void tune_shadows(Quality& profile, int choice) {
  struct Level {
    float distance_m;
    int cascades;
    int texels;
  };
  constexpr std::array<Level, 3> kLevels{{{60, 1, 1024}, {120, 2, 2048}, {200, 4, 2048}}};
  if (choice != Settings::kAuto) {
    const Level& level = kLevels[choice - 1];
    profile.shadow_distance_m = level.distance_m;
    profile.shadow_cascades = level.cascades;
    profile.shadow_texels = level.texels;
  }
}

}  // namespace

Look tuned_look(Look look, const Settings& settings) {
  constexpr float kReducedWind = 0.25F;
  constexpr float kLowestSunDegrees = 5;
  constexpr float kHighestSunDegrees = 80;
  tune_features(look.features, settings);
  tune_finish(look.optics.finish, settings);
  look.haze_m /= factor_of_percent(settings.haze_percent);
  const float wind =
      factor_of_percent(settings.wind_percent) * (settings.reduces_motion ? kReducedWind : 1);
  look.weather.calm *= wind;
  look.weather.gale *= wind;
  for (float* degrees : {&look.sun.lowest_degrees, &look.sun.highest_degrees}) {
    *degrees = std::clamp(*degrees * factor_of_percent(settings.sun_height_percent),
                          kLowestSunDegrees, kHighestSunDegrees);
  }
  return look;
}

Quality tuned_quality(Quality profile, const Settings& settings) {
  constexpr int kMostCoverPerTile = 200;
  constexpr float kFarthestCoverM = 150;
  if (settings.render_scale_percent != Settings::kAuto) {
    profile.render_scale = factor_of_percent(settings.render_scale_percent);
  }
  tune_shadows(profile, settings.shadows);
  overrule_feature(profile.volumetric_fog, settings.volumetric_fog);
  profile.cover_per_tile =
      std::min(kMostCoverPerTile, profile.cover_per_tile * settings.cover_density_percent / 100);
  profile.flower_clumps = profile.flower_clumps * settings.cover_density_percent / 100;
  profile.cover_distance_m =
      std::clamp(profile.cover_distance_m * factor_of_percent(settings.cover_distance_percent),
                 1.0F, kFarthestCoverM);
  return profile;
}

bool tune_quality_alike(const Settings& one, const Settings& other) {
  const auto tunings = [](const Settings& of) {
    return std::tie(of.render_scale_percent, of.shadows, of.volumetric_fog,
                    of.cover_density_percent, of.cover_distance_percent);
  };
  return tunings(one) == tunings(other);
}

CameraPose tuned_pose(CameraPose pose, const Settings& settings) {
  pose.lens.stops += std::log2(factor_of_percent(settings.exposure_percent));
  return pose;
}

std::filesystem::path named_look_file(const Settings& settings) {
  const Option& option = option_named("graphics.look");
  const std::string name = option.name_of_choice(option.value_in(settings));
  const std::filesystem::path file = data_folder() / "looks" / (name + ".toml");
  return settings.look == Settings::kOfAMod ? layers_of(file, folders_in_use()).front() : file;
}

std::filesystem::path look_file_of(const Settings& settings) {
  std::filesystem::path file = named_look_file(settings);
  if (settings.look == Settings::kOfAMod) {
    try {
      load_look(file);
    } catch (const InputError& error) {
      log_line(error.what());
      return named_look_file({});
    }
  }
  return file;
}

Quality quality_profile_of(const Settings& settings) {
  const char* name = option_named("graphics.quality").choice_in(settings);
  if (settings.quality == Settings::kAuto) {
    name = is_software_renderer() ? "low" : "balanced";
  }
  return load_quality(data_folder() / "quality.toml", name, settings.quality_changes);
}

}  // namespace inglewold
