#include "frame/quality.hpp"

#include "core/data_file.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "frame/camera.hpp"

namespace inglewold {
namespace {

Quality read_quality(const DataValue& table) {
  table.allow_keys({"render_scale", "samples", "shadow_distance_m", "shadow_texels",
                    "shadows_per_pixel", "detail", "tree_distance_m", "cover_distance_m"});
  return {.name = table.key(),
          .render_scale = table["render_scale"].number(0.25F, 1),
          .samples = table["samples"].integer(1, 16),
          .shadow_distance_m = table["shadow_distance_m"].number(30, 400),
          .shadow_texels = table["shadow_texels"].integer(256, 8192),
          .shadows_per_pixel = table["shadows_per_pixel"].boolean(),
          .detail = table["detail"].number(0.25F, 3),
          .tree_distance_m = table["tree_distance_m"].number(100, kHorizonM),
          .cover_distance_m = table["cover_distance_m"].number(1, 150)};
}

}  // namespace

Quality load_quality(const std::filesystem::path& path, const std::string& name) {
  std::vector<std::string> names;
  for (const DataValue& table : DataValue::read(path).entries(100)) {
    if (table.key() == name) {
      return read_quality(table);
    }
    names.push_back(table.key());
  }
  throw InputError("--quality", unknown_name(tr("quality"), name, names));
}

}  // namespace inglewold
