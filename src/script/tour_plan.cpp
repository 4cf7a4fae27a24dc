#include "script/tour_plan.hpp"

#include <algorithm>

#include "core/data_file.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "frame/quality.hpp"

namespace inglewold {
namespace {

constexpr int kLongestTourList = 100;

std::vector<std::string> texts_of_a_tour_scene(const DataValue& table, const char* key) {
  std::vector<std::string> texts;
  if (const std::optional<DataValue> list = table.find(key)) {
    std::ranges::transform(list->list(0, kLongestTourList), std::back_inserter(texts),
                           &DataValue::text);
  }
  return texts;
}

TourScene read_tour_scene(const DataValue& table, const std::filesystem::path& folder) {
  table.allow_keys({"label", "seconds", "scenario", "look", "sky", "shows_results"});
  TourScene scene{.name = table.key(),
                  .label = table["label"].text(),
                  .script = folder / (table.key() + ".lua"),
                  .seconds = table["seconds"].number(0.1F, 600),
                  .scenario = table["scenario"].text(),
                  .look_changes = texts_of_a_tour_scene(table, "look"),
                  .shows_results = table.boolean_or("shows_results", false)};
  for (const std::string& file : texts_of_a_tour_scene(table, "sky")) {
    scene.sky.push_back(folder / file);
  }
  return scene;
}

}  // namespace

std::vector<TourScene> TourPlan::scenes_named(const std::vector<std::string>& names) const {
  std::vector<TourScene> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(scenes, name, &TourScene::name);
    if (found == scenes.end()) {
      std::vector<std::string> known(scenes.size());
      std::ranges::transform(scenes, known.begin(), &TourScene::name);
      throw InputError("--scenes", unknown_name(tr("scene"), name, known));
    }
    chosen.push_back(*found);
  }
  return names.empty() ? scenes : chosen;
}

TourPlan load_tour_plan(const std::filesystem::path& path,
                        const std::vector<std::string>& changes) {
  const DataValue file = DataValue::read({path}, changes);
  file.allow_keys({"scale", "wipes", "most_lights", "ramp_budget_ms", "ramp_patience",
                   "freeze_camera", "copies", "frames_per_second", "warm_up_frames", "pictures",
                   "begins_at", "scenes"});
  const std::filesystem::path folder = path.parent_path() / path.stem();
  TourPlan plan{.scale = file["scale"].number(0.01F, 10),
                .wipes = file["wipes"].boolean(),
                .most_lights = file["most_lights"].integer(0, kMostPointLights),
                .ramp_budget_ms = file["ramp_budget_ms"].number(0, 1e6F),
                .ramp_patience = file["ramp_patience"].integer(1, 1000),
                .freeze_camera = file["freeze_camera"].boolean(),
                .copies = file["copies"].integer(0, 1000),
                .frames_per_second = file["frames_per_second"].integer(10, 1000),
                .warm_up_frames = file["warm_up_frames"].integer(1, 1000),
                .pictures = file["pictures"].integer(1, 1000),
                .begins_at = file["begins_at"].time_of_day() * kTicksPerMinute,
                .common_script = folder / "common.lua"};
  for (const DataValue& table : file["scenes"].entries(kLongestTourList)) {
    plan.scenes.push_back(read_tour_scene(table, folder));
  }
  if (plan.scenes.empty()) {
    file["scenes"].fail(tr("the tour needs at least one scene"));
  }
  return plan;
}

}  // namespace inglewold
