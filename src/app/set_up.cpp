#include "app/set_up.hpp"

#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "game/founding_choice.hpp"
#include "sim/founding.hpp"
#include "terrain/valley.hpp"

namespace inglewold {
namespace {

TownName name_for(const World& world, const WorldOptions& options) {
  const std::string name = options.name.value_or(usual_town_name(*world.content, options.seed));
  return {TownName::new_identity(), printable(name.substr(0, TownName::kLongestBytes))};
}

Beginning found_a_world(const WorldOptions& options,
                        const std::shared_ptr<const Content>& content) {
  const Scenario scenario =
      load_scenario(named_or_given_file("--scenario", options.scenario, data_folder() / "scenarios",
                                        tr("scenario")),
                    *content);
  const int tiles = options.tiles.value_or(scenario.tiles);
  const auto found = [&](Land land) {
    return found_world(content, scenario, std::move(land), options.seed,
                       options.copies.value_or(1));
  };
  if (options.copies) {
    if (std::int64_t{scenario.settlers} * *options.copies > kMostSettlers) {
      throw InputError("--copies", say("{} copies of {} settlers would be more than {} people",
                                       *options.copies, scenario.settlers, kMostSettlers));
    }
    return {found(generate_repeating_valley(options.seed, kPlotTiles))};
  }
  if (!options.heightmap) {
    return {found(generate_valley(options.seed, tiles))};
  }
  ImportedLand imported = import_land(*options.heightmap, tiles, options.seed);
  print_notes(options.heightmap->path, imported.notes);
  return {found(std::move(imported.land)), {}, imported.scale, std::move(imported.notes)};
}

Beginning load_a_world(const std::filesystem::path& path,
                       const std::shared_ptr<const Content>& content) {
  LoadedSave save = load_save(path, content);
  print_notes(path, save.revived.notes);
  SaveHeader header = header_to_play_on_from(save);
  return {std::move(save.revived.world),
          std::move(header),
          {},
          std::move(save.revived.notes),
          std::move(save.memories)};
}

Beginning load_the_newest_sound_save(const WorldOptions& options) {
  const std::filesystem::path folder = user_folder_path("saves");
  std::vector<std::string> refusals;
  for (const ShelvedSave& save : all_saves_in(folder)) {
    try {
      Beginning beginning = load_a_world(save.path, content_for_save(save.path, options.mods));
      beginning.notes.insert(beginning.notes.end(), refusals.begin(), refusals.end());
      return beginning;
    } catch (const InputError& error) {
      fmt::print(stderr, "{}\n",
                 refusals.emplace_back(say("A newer save is passed over. {}", error.what())));
    }
  }
  throw InputError("--continue", say("there is no save in {} to go on from", folder.string()));
}

Beginning found_or_load(const WorldOptions& options, std::shared_ptr<const Content> content) {
  if (options.load) {
    return load_a_world(*options.load,
                        content ? content : content_for_save(*options.load, options.mods));
  }
  if (options.continues) {
    return load_the_newest_sound_save(options);
  }
  if (!content) {
    content = load_game_content(mods_for_a_new_game(options.mods, options.heeds_mod_switches));
  }
  Beginning beginning = found_a_world(options, content);
  beginning.header.town = name_for(beginning.world, options);
  return beginning;
}

}  // namespace

void print_notes(const std::filesystem::path& file, const std::vector<std::string>& notes) {
  for (const std::string& note : notes) {
    fmt::print(stderr, "{}: {}\n", file.filename().string(), note);
  }
}

Beginning begin_world(const WorldOptions& options, std::shared_ptr<const Content> content) {
  std::vector<ScriptSource> scripts = read_scripts(options.scripts);
  Beginning beginning = found_or_load(options, std::move(content));
  beginning.scripts = read_scripts_of(beginning.world.content->folders.mods);
  std::ranges::move(scripts, std::back_inserter(beginning.scripts));
  return beginning;
}

NewGame::NewGame(Beginning beginning, const WorldOptions& options, Keeping keeping,
                 const std::shared_ptr<Director>& of_the_window)
    : director(of_the_window ? of_the_window : std::make_shared<Director>()),
      at_first(beginning.world),
      scale(beginning.scale),
      playthrough(std::move(beginning.world), beginning.header,
                  {options.steward, options.threads, options.fault}, std::move(keeping)) {
  std::vector<std::unique_ptr<Playmate>> scripts;
  scripts.reserve(beginning.scripts.size());
  for (ScriptSource& source : beginning.scripts) {
    scripts.push_back(
        make_script(std::move(source), director,
                    of_the_window ? OnScriptError::kStopTheScript : OnScriptError::kThrow));
  }
  playthrough.invite(std::move(scripts), std::move(beginning.memories));
}

Keeping keeping_of_a_player(const Settings& settings) {
  return {.recording = {.folder = user_folder_path("replays")},
          .saves_folder = user_folder_path("saves"),
          .autosaves = settings.autosave_seconds > 0 ? settings.autosaves_kept : 0,
          .rewind_bytes = static_cast<std::size_t>(settings.rewind_memory_mib) << 20U,
          .rewind_disk_bytes = static_cast<std::size_t>(settings.rewind_disk_mib) << 20U};
}

}  // namespace inglewold
