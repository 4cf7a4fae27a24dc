#include "app/mod_check.hpp"

#include <cstring>

#include "app/mod_warnings.hpp"
#include "app/set_up.hpp"
#include "art/appearance_file.hpp"
#include "art/ground_photographs.hpp"
#include "art/imported_building.hpp"
#include "audio/sound_levels.hpp"
#include "core/data_folders.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/mistakes.hpp"
#include "core/mod_manifest.hpp"
#include "core/stray_files.hpp"
#include "core/text.hpp"
#include "game/mod_shelf.hpp"
#include "scene/content_models.hpp"
#include "scene/viewing_paths.hpp"
#include "scene/walker_tuning.hpp"
#include "sim/founding.hpp"
#include "terrain/valley.hpp"

namespace inglewold {
namespace {

/// Without making any of the game's own, which takes seconds.
void check_models_of(const Content& content) {
  std::vector<std::string> names;
  std::ranges::transform(model_recipes(), std::back_inserter(names), &ModelRecipe::name);
  std::erase_if(names, [](const std::string& name) { return name.find('.') != std::string::npos; });
  const auto check = [](std::string_view what, const std::optional<ModelName>& model,
                        const std::vector<std::string>& known) {
    if (model && !model->name.empty() && model->file.empty() &&
        std::ranges::count(known, model->name) == 0) {
      note_mistake({model->place, unknown_name(what, model->name, known)});
    }
  };
  const auto check_each = [&](const auto& kinds) {
    for (const auto id : kinds.ids()) {
      check(tr("model"), kinds[id].model, names);
    }
  };
  const auto check_dress = [&](Slot slot, const std::optional<ModelName>& part) {
    check(kSlotNames[static_cast<int>(slot)], part,
          {choices_for(slot).begin(), choices_for(slot).end()});
  };
  check_each(content.goods);
  check_each(content.resources);
  check_each(content.creatures);
  check_each(content.buildings);
  for (const TradeId id : content.trades.ids()) {
    check(tr("model"), content.trades[id].tool, names);
    check_dress(Slot::kOutfit, content.trades[id].outfit);
    check_dress(Slot::kHat, content.trades[id].hat);
  }
  for (const ModelFile& file : model_files_of(content)) {
    const std::optional<std::filesystem::path> mod = mod_folder_of(file.path);
    if (std::error_code ignored; mod && !std::filesystem::exists(file.path, ignored)) {
      note_mistake({file.place, words_for_a_missing_file(*mod, file.path)});
    } else {
      read_or_note([&] { imported::recipes_for({&file, 1}); });
    }
  }
}

/// Calls `check` with each TOML file of a folder of the game's data, or of its like in a mod.
void check_each_toml(const char* folder,
                     const std::function<void(const std::filesystem::path&)>& check) {
  const DataFolders folders = folders_in_use();
  for (const std::string& name : toml_names_in(folders.base / folder, folders)) {
    read_or_note(
        [&] { check(layers_of(folders.base / folder / (name + ".toml"), folders).front()); });
  }
}

void check_tunings() {
  const std::filesystem::path qualities = data_folder() / "quality.toml";
  for (const DataValue& profile : read_layered(qualities, folders_in_use()).entries(INT32_MAX)) {
    read_or_note([&] { load_quality(qualities, profile.key()); });
  }
  read_or_note([] { load_sound_levels(data_folder() / "sounds.toml"); });
  read_or_note([] { load_walker_tuning(data_folder() / "walker.toml"); });
  read_or_note([] { load_camera_tuning(data_folder() / "cameras.toml"); });
}

/// Returns its scenarios. They and the content are fit to be played only if nothing was noted.
std::vector<Scenario> read_all_of_a_mod(const Content& content) {
  std::vector<Scenario> scenarios;
  check_models_of(content);
  check_each_toml("scenarios", [&](const std::filesystem::path& file) {
    Scenario scenario = load_scenario(file, content);
    if (mod_folder_of(file)) {
      scenarios.push_back(std::move(scenario));
    }
  });
  check_each_toml("looks", [](const std::filesystem::path& file) { load_look(file); });
  check_each_toml("appearances", [](const std::filesystem::path& file) { read_appearance(file); });
  check_tunings();
  for (const std::filesystem::path& file : ground_photographs_of(content.folders.mods)) {
    if (!file.empty()) {
      read_or_note([&] { read_ground_photograph(file); });
    }
  }
  return scenarios;
}

/// On the first valley, at no more than the usual size.
World found_for_a_check(const std::shared_ptr<const Content>& content, const Scenario& scenario) {
  constexpr int kMostTiles = 512;
  return found_world(content, scenario, generate_valley(1, std::min(scenario.tiles, kMostTiles)),
                     1);
}

/// Each plays the first hour of a camp by itself, so that one's error hides no other's.
void try_scripts(const Mods& mods, const std::shared_ptr<const Content>& content) {
  for (const ScriptSource& script : read_scripts_of(mods)) {
    read_or_note([&] {
      const Scenario camp = load_scenario(data_folder() / "scenarios/camp.toml", *content);
      NewGame({.world = found_for_a_check(content, camp), .scripts = {script}}, {}, {})
          .playthrough.run(kTicksPerHour);
    });
  }
}

/// Unlike running them, this is worth doing while the content has mistakes.
void note_syntax_of_scripts(const Mods& mods) {
  for (const ScriptSource& script : read_scripts_of(mods)) {
    read_or_note([&] { require_lua_syntax(script); });
  }
}

/// Those of the flags, and the one that the path is or lies in.
Mods mods_to_check_with(const std::filesystem::path& path, std::vector<std::string> folders,
                        const ModShelf& shelf) {
  if (std::filesystem::is_directory(path)) {
    folders.push_back(path);
  } else if (const auto home = mod_folder_of(path)) {
    folders.push_back(*home);
  }
  return shelf.with_their_needs(read_flagged_mods(folders));
}

void check_data(const std::filesystem::path& path, DataKind kind, const Mods& mods,
                const MistakeList& mistakes) {
  use_mods(mods);
  const std::filesystem::path file = mods.empty() ? path : std::filesystem::canonical(path);
  if (kind == DataKind::kLook) {
    load_look(file);
    return;
  }
  if (kind == DataKind::kAppearance) {
    read_appearance(file);
    return;
  }
  const auto content = std::make_shared<const Content>(load_content(data_folder(), mods));
  std::vector<Scenario> scenarios;
  read_or_note([&] {
    scenarios = kind == DataKind::kMod ? read_all_of_a_mod(*content)
                                       : std::vector{load_scenario(file, *content)};
  });
  note_syntax_of_scripts(mods);
  if (mistakes.all().empty()) {
    for (const Scenario& scenario : scenarios) {
      read_or_note([&] { found_for_a_check(content, scenario); });
    }
    try_scripts(mods, content);
  }
}

std::vector<std::string> warnings_about(const Mods& mods, const MistakeList& mistakes) {
  std::vector<std::string> warnings;
  const auto add = [&](auto look, const auto& subject) {
    read_or_note([&] { std::ranges::move(look(subject), std::back_inserter(warnings)); });
  };
  add(warnings_of_groups, DataFolders{data_folder(), mods});
  for (const Mod& mod : mods) {
    add(warnings_of_lua_names, mod);
    // A mistake in the manifest may have hidden a script that it does list.
    if (std::ranges::none_of(mistakes.all(), [&](const std::string& mistake) {
          return mistake.starts_with((mod.folder / kModManifest).string());
        })) {
      add(warnings_of_unlisted_scripts, mod);
    }
  }
  return warnings;
}

}  // namespace

std::optional<DataKind> kind_of_data(const std::filesystem::path& path) {
  constexpr std::size_t kLookedAtBytes = std::size_t{1} << 16U;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    return DataKind::kMod;
  }
  if (ascii_lower_case(path.extension().string()) != ".toml") {
    return std::nullopt;
  }
  // By its words rather than its keys, since it may not parse.
  const std::string text = as_utf8(read_file_start(path, kLookedAtBytes));
  const auto folder = std::filesystem::absolute(path).parent_path().filename();
  if (folder != "scenarios" && folder != "looks" && mod_folder_of(path)) {
    return DataKind::kMod;
  }
  if (text.find("[parts]") != std::string::npos) {
    return DataKind::kAppearance;
  }
  const bool is_a_scenario = folder == "scenarios" || text.find("settlers") != std::string::npos ||
                             text.find("tiles") != std::string::npos;
  return is_a_scenario && folder != "looks" ? DataKind::kScenario : DataKind::kLook;
}

CheckFindings mistakes_in(const std::filesystem::path& path, DataKind kind,
                          const std::vector<std::string>& mods) {
  const ModShelf shelf;  // Its mistakes are not for this list.
  const MistakeList mistakes;
  CheckFindings found;
  read_or_note([&] {
    const Mods checked = mods_to_check_with(path, mods, shelf);
    read_or_note([&] { check_data(path, kind, checked, mistakes); });
    if (kind == DataKind::kMod) {
      found.warnings = warnings_about(checked, mistakes);
    }
  });
  found.errors = mistakes.all();
  // Line 9 comes before line 10.
  const auto comes_before = [](const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  };
  std::ranges::sort(found.errors, comes_before);
  std::ranges::sort(found.warnings, comes_before);
  return found;
}

}  // namespace inglewold
