#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>

#include "art/sky_image.hpp"
#include "core/data_file.hpp"
#include "core/data_folders.hpp"
#include "core/folders.hpp"
#include "core/grid.hpp"
#include "core/mod_manifest.hpp"
#include "core/text.hpp"
#include "frame/look.hpp"

namespace inglewold {
namespace {

Colour read_colour(const DataValue& value) {
  return rgb(value.hex_colour());
}

Moment read_moment(const DataValue& table) {
  table.allow_keys(
      {"time", "sun", "fill", "bounce", "zenith", "horizon", "sunward", "cloud", "dark", "mist"});
  const std::optional<DataValue> mist = table.find("mist");
  return {static_cast<float>(table["time"].time_of_day()) / 60,
          read_colour(table["sun"]),
          read_colour(table["fill"]),
          read_colour(table["bounce"]),
          read_colour(table["zenith"]),
          read_colour(table["horizon"]),
          read_colour(table["sunward"]),
          read_colour(table["cloud"]),
          table["dark"].number(0, 1),
          mist ? mist->number(0, 10) : 1};
}

Colour read_tint(const DataValue& value) {
  const std::vector<DataValue> factors = value.list(3, 3);
  return {factors[0].number(0, 2), factors[1].number(0, 2), factors[2].number(0, 2)};
}

SeasonLook read_season_look(const DataValue& table) {
  table.allow_keys({"sun", "turf", "undergrowth", "leaves", "bare", "flowers", "snow"});
  const std::vector<DataValue> leaves = table["leaves"].list(3, 3);
  return {read_tint(table["sun"]),
          read_tint(table["turf"]),
          read_tint(table["undergrowth"]),
          {read_tint(leaves[0]), read_tint(leaves[1]), read_tint(leaves[2])},
          table["bare"].number(0, 1),
          table["flowers"].number(0, 2),
          table["snow"].number(0, 1)};
}

void read_seasons(const DataValue& table, Look& look) {
  table.allow_keys({"change_hours", "spring", "summer", "autumn", "winter"});
  look.season_change_hours = table["change_hours"].number(1, 72);
  look.seasons = {read_season_look(table["spring"]), read_season_look(table["summer"]),
                  read_season_look(table["autumn"]), read_season_look(table["winter"])};
}

WeatherLook read_weather_look(const DataValue& table) {
  table.allow_keys({"change_minutes", "calm", "gale", "overcast_sun", "overcast_haze",
                    "overcast_tint", "drops", "rain", "snow"});
  return {table["change_minutes"].number(1, 1440),
          table["calm"].number(0, 10),
          table["gale"].number(0, 10),
          table["overcast_sun"].number(0, 1),
          table["overcast_haze"].number(0.05F, 1),
          read_tint(table["overcast_tint"]),
          table["drops"].number(0, 20'000),
          read_colour(table["rain"]),
          read_colour(table["snow"])};
}

template <class Choice>
Choice read_choice(const DataValue& value, const std::vector<std::string>& names) {
  return static_cast<Choice>(value.choice(value.key(), names));
}

LookFeatures read_features(const DataValue& table) {
  table.allow_keys({"physical_materials",
                    "material_maps",
                    "lifelike_foliage",
                    "sky",
                    "light_probes",
                    "four_cascades",
                    "far_shadow",
                    "penumbrae",
                    "contact_shadows",
                    "ambient_occlusion",
                    "height_fog",
                    "shafts",
                    "dust",
                    "physical_water",
                    "water_refraction",
                    "water_reflections",
                    "antialiasing",
                    "upscale_from",
                    "edge_upscaler",
                    "auto_exposure",
                    "auto_levels",
                    "tone_map",
                    "bloom",
                    "depth_of_field",
                    "grade"});
  const auto is_on = [&](const char* key) { return table[key].boolean(); };
  return {.physical_materials = is_on("physical_materials"),
          .material_maps = is_on("material_maps"),
          .lifelike_foliage = is_on("lifelike_foliage"),
          .sky = read_choice<SkyKind>(table["sky"], {"painted", "scattering", "image"}),
          .light_probes = is_on("light_probes"),
          .four_cascades = is_on("four_cascades"),
          .far_shadow = is_on("far_shadow"),
          .penumbrae = is_on("penumbrae"),
          .contact_shadows = is_on("contact_shadows"),
          .ambient_occlusion = is_on("ambient_occlusion"),
          .height_fog = is_on("height_fog"),
          .shafts = read_choice<Shafts>(table["shafts"], {"none", "screen", "volumetric"}),
          .dust = is_on("dust"),
          .physical_water = is_on("physical_water"),
          .water_refraction = is_on("water_refraction"),
          .water_reflections = is_on("water_reflections"),
          .antialiasing =
              read_choice<Antialiasing>(table["antialiasing"], {"none", "msaa", "fxaa", "taa"}),
          .upscale_from = table["upscale_from"].number(0.5F, 1),
          .edge_upscaler = is_on("edge_upscaler"),
          .auto_exposure = is_on("auto_exposure"),
          .auto_levels = is_on("auto_levels"),
          .tone_map = read_choice<ToneMap>(table["tone_map"],
                                           {"none", "agx", "aces", "filmic", "reinhard"}),
          .bloom = is_on("bloom"),
          .depth_of_field = is_on("depth_of_field"),
          .grade = is_on("grade")};
}

SunCourse read_sun_course(const DataValue& table) {
  table.allow_keys({"lowest_degrees", "highest_degrees", "mornings_upstream"});
  const float lowest = table["lowest_degrees"].number(5, 80);
  return {lowest, table["highest_degrees"].number(lowest, 80),
          table["mornings_upstream"].boolean()};
}

WoodsLook read_woods_look(const DataValue& table) {
  table.allow_keys({"stature", "understorey"});
  return {table["stature"].number(1, 2), table["understorey"].number(0, 1)};
}

Materials read_materials(const DataValue& table) {
  table.allow_keys({"sun", "sky", "albedo", "greens", "saturation", "translucency"});
  return {table["sun"].number(0, 100),      table["sky"].number(0, 100),
          read_tint(table["albedo"]),       read_tint(table["greens"]),
          table["saturation"].number(0, 2), table["translucency"].number(0, 4)};
}

Mist read_mist(const DataValue& table) {
  table.allow_keys({"distance_m", "depth_m", "tint", "sunlit", "forward"});
  return {table["distance_m"].number(5, 100'000), table["depth_m"].number(1, 1000),
          read_tint(table["tint"]), table["sunlit"].number(0, 4), table["forward"].number(0, 0.9F)};
}

glm::vec2 read_luma_range(const DataValue& value) {
  const std::vector<DataValue> ends = value.list(2, 2);
  const float low = ends[0].number(0, UINT8_MAX);
  return glm::vec2(low, ends[1].number(low, UINT8_MAX)) / float{UINT8_MAX};
}

Metering read_metering(const DataValue& table) {
  table.allow_keys({"key", "night_key", "most_boost", "brightest", "settles_s", "shadows", "middle",
                    "highlights"});
  return {table["key"].number(0.001F, 1),       table["night_key"].number(0.001F, 1),
          table["most_boost"].number(1, 100),   table["brightest"].number(0.1F, 100),
          table["settles_s"].number(0.01F, 60), read_luma_range(table["shadows"]),
          read_luma_range(table["middle"]),     read_luma_range(table["highlights"])};
}

Finish read_finish(const DataValue& table) {
  table.allow_keys({"glow", "saturation", "shade_tint", "highlight_tint", "vignette", "grain",
                    "aberration", "sharpening", "vibrance"});
  return {table["glow"].number(0, 4),           table["saturation"].number(0, 2),
          read_tint(table["shade_tint"]),       read_tint(table["highlight_tint"]),
          table["vignette"].number(0, 1),       table["grain"].number(0, 1),
          table["aberration"].number(0, 0.05F), table["sharpening"].number(0, 1),
          table["vibrance"].number(0, 1)};
}

/// A grade or a sky image is found from the folder of the file that names it.
Optics read_optics(const DataValue& file, const LookFeatures& features) {
  Optics optics{read_materials(file["materials"]), read_mist(file["mist"]),
                read_metering(file["exposure"]), read_finish(file["finish"])};
  if (features.grade) {
    optics.grade =
        std::make_shared<const ColourTable>(read_colour_table(path_named_by(file["grade"])));
  }
  if (features.sky == SkyKind::kImage) {
    constexpr int kCubeFaces = 6;
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(file["sky_image"].list(1, kCubeFaces), std::back_inserter(paths),
                           path_named_by);
    optics.sky_image = std::make_shared<const Grid<glm::vec3>>(read_sky_image(paths));
  }
  return optics;
}

std::filesystem::path base_of_a_look(const DataValue& base) {
  if (base.text().ends_with(".toml")) {
    return path_named_by(base);
  }
  require_name_in(data_folder() / "looks", base.place(), base.text(), tr("look"));
  return data_folder() / "looks" / (base.text() + ".toml");
}

/// The file, and then the looks that it is based on, each under what mods lay over it.
std::vector<std::filesystem::path> lineage_of_a_look(const std::filesystem::path& path) {
  constexpr int kMostLooks = 8;
  std::vector<std::filesystem::path> files;
  std::filesystem::path next = path;
  for (int looks = 1;; ++looks) {
    std::optional<DataValue> base;
    for (const std::filesystem::path& layer : layers_of(next, folders_in_use())) {
      files.push_back(layer);
      base = base ? base : DataValue::read(layer).find("based_on");
    }
    if (!base) {
      return files;
    }
    if (looks == kMostLooks) {
      base->fail(say("looks may be based on one another at most {} deep, and not in a circle",
                     kMostLooks));
    }
    next = base_of_a_look(*base);
  }
}

}  // namespace

Look load_look(const std::filesystem::path& path, const std::vector<std::string>& changes) {
  const DataValue file = DataValue::read(lineage_of_a_look(path), changes);
  file.allow_keys({"based_on", "haze_m", "woodland_fill", "woodland_haze", "woods", "grade",
                   "sky_image", "features", "sun", "materials", "mist", "exposure", "finish",
                   "moments", "seasons", "weather"});
  if (const std::optional<DataValue> base = file.find("based_on"); base && base->file().empty()) {
    base->fail(say("a look's base cannot be changed; choose another with --look"));
  }
  Look look{.file = path, .changes = changes, .haze_m = file["haze_m"].number(10, 100'000)};
  for (const DataValue& table : file["moments"].list(1, 100)) {
    const Moment moment = read_moment(table);
    if (!look.moments.empty() && moment.hour <= look.moments.back().hour) {
      table["time"].conflicts(say("each moment must be later in the day than the one before"));
    }
    look.moments.push_back(moment);
  }
  look.woodland_fill = read_tint(file["woodland_fill"]);
  look.woodland_haze = file["woodland_haze"].number(0.05F, 1);
  look.woods = read_woods_look(file["woods"]);
  read_seasons(file["seasons"], look);
  look.weather = read_weather_look(file["weather"]);
  look.sun = read_sun_course(file["sun"]);
  look.features = read_features(file["features"]);
  look.optics = read_optics(file, look.features);
  return look;
}

}  // namespace inglewold
