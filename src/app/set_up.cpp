#include "app/set_up.hpp"

#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "render/driver.hpp"
#include "sim/founding.hpp"
#include "terrain/valley.hpp"

namespace inglewold {

NewGame start_new_game(const WorldOptions& options) {
  const auto content = std::make_shared<const Content>(load_content(data_folder()));
  const Scenario scenario =
      load_scenario(named_or_given_file("--scenario", options.scenario, data_folder() / "scenarios",
                                        tr("scenario")),
                    *content);
  const int tiles = options.tiles.value_or(scenario.tiles);
  const auto simulate = [&](Land land) {
    return Simulation(
        found_world(content, scenario, std::move(land), options.seed, options.copies.value_or(1)),
        options.steward, options.threads, options.fault);
  };
  if (options.copies) {
    if (std::int64_t{scenario.settlers} * *options.copies > kMostSettlers) {
      throw InputError("--copies", say("{} copies of {} settlers would be more than {} people",
                                       *options.copies, scenario.settlers, kMostSettlers));
    }
    return {simulate(generate_repeating_valley(options.seed, kPlotTiles))};
  }
  if (!options.heightmap) {
    return {simulate(generate_valley(options.seed, tiles))};
  }
  ImportedLand imported = import_land(*options.heightmap, tiles, options.seed);
  for (const std::string& note : imported.notes) {
    fmt::print(stderr, "{}: {}\n", options.heightmap->path.filename().string(), note);
  }
  return {simulate(std::move(imported.land)), imported.scale, std::move(imported.notes)};
}

Look chosen_look(const ViewOptions& options) {
  return load_look(
      named_or_given_file("--look", options.look, data_folder() / "looks", tr("look")));
}

Quality chosen_quality(const ViewOptions& options) {
  return load_quality(data_folder() / "quality.toml",
                      options.quality.value_or(is_software_renderer() ? "low" : "balanced"));
}

}  // namespace inglewold
