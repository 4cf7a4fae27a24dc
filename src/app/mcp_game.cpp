#include "app/mcp_game.hpp"

#include "app/flag_values.hpp"
#include "app/reports.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "script/lookout.hpp"
#include "script/mcp_keys.hpp"
#include "script/queries.hpp"

namespace inglewold {
namespace {

struct NewGameTool {
  static constexpr std::string_view kName = "new_game";
  static constexpr std::string_view kPurpose =
      "Founds a village, in place of any game so far. The scenario is camp (a few settlers, the "
      "default), the same in a region as gentle, region or harsh, or town. With steward, an "
      "automatic player gives orders too. Returns the state.";
  std::optional<std::string> scenario;
  std::optional<std::int64_t> seed;
  std::optional<Bounded<int, kMinMapTiles, kMaxMapTiles>> tiles;
  std::optional<std::string> name;
  bool steward = false;
  INGLEWOLD_FIELDS(scenario, seed, tiles, name, steward)
};

struct StateTool {
  static constexpr std::string_view kName = "get_state";
  static constexpr std::string_view kPurpose =
      "The tick, checksum, people, stock, deaths and costs of the game, as `inglewold sim --json` "
      "prints them.";
  INGLEWOLD_NO_FIELDS
};

struct StepTool {
  static constexpr std::string_view kName = "step";
  static constexpr std::string_view kPurpose =
      "Runs the game on; time passes in no other way. An hour is 600 ticks, a day 14400 and a year "
      "172800. Returns the state, with the latest news of those ticks.";
  Bounded<Tick, 0, kDaysPerYear * kTicksPerDay> ticks;
  INGLEWOLD_FIELDS(ticks)
};

struct SaveTool {
  static constexpr std::string_view kName = "save";
  static constexpr std::string_view kPurpose =
      "Saves the game in the player's saves folder, under a name or else a new one. It replaces "
      "only a save of the same town.";
  std::optional<std::string> name;
  INGLEWOLD_FIELDS(name)
};

struct LoadTool {
  static constexpr std::string_view kName = "load";
  static constexpr std::string_view kPurpose =
      "Goes on from a save in the player's saves folder, by its name or else the newest. Returns "
      "the state.";
  std::optional<std::string> name;
  bool steward = false;
  INGLEWOLD_FIELDS(name, steward)
};

bool lies_in(const std::filesystem::path& folder, const std::filesystem::path& file) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(file)).parent_path() ==
         std::filesystem::weakly_canonical(std::filesystem::absolute(folder / "any")).parent_path();
}

ToolResult state_of(McpGame& desk, const StateTool& /*tool*/) {
  Json state = run_json(desk.game(), {});
  for (const Tiding& tiding : desk.game().playthrough.take_tidings()) {
    state["notes"].push_back(tiding.words);
  }
  return {state};
}

/// The game so far goes on if the new world is refused.
ToolResult replace_game(McpGame& desk, const WorldOptions& options) {
  const std::filesystem::path replays = user_folder_path("replays");
  Beginning beginning = begin_world(options, desk.content);
  // A save names its recording, which may lie anywhere.
  if (std::string& recording = beginning.header.recording; !recording.empty()) {
    recording = replays / std::filesystem::path(recording).filename();
  }
  const std::vector<std::string> notes = beginning.notes;
  desk.current.reset();  // The new game may carry on its recording.
  desk.current = std::make_unique<NewGame>(std::move(beginning), options,
                                           Keeping{.recording = {.folder = replays}});
  for (const std::string& note : notes) {
    desk.current->playthrough.tell({.words = note});
  }
  return state_of(desk, {});
}

ToolResult found_a_village(McpGame& desk, const NewGameTool& tool) {
  WorldOptions options{.steward = tool.steward};
  options.scenario = tool.scenario.value_or(options.scenario);
  require_name_in(data_folder() / "scenarios", "new_game.scenario", options.scenario,
                  tr("scenario"));
  const std::int64_t seed = tool.seed.value_or(1);
  if (seed < 0) {
    throw InputError("new_game.seed", tr("it cannot be negative"));
  }
  options.seed = static_cast<std::uint64_t>(seed);
  if (tool.tiles) {
    options.tiles = tool.tiles->value;
  }
  if (tool.name) {
    options.name = read_town_name("new_game.name", *tool.name);
  }
  return replace_game(desk, options);
}

ToolResult step_the_game(McpGame& desk, const StepTool& tool) {
  constexpr std::size_t kMostLinesOfNews = 50;
  Playthrough& playthrough = desk.game().playthrough;
  const World& world = playthrough.world();
  Lookout lookout(world);
  Json news = Json::array();
  Json built = Json::array();
  for (Tick left = tool.ticks.value; left > 0; left -= kTicksPerMinute) {
    playthrough.run(std::min(left, kTicksPerMinute));
    lookout.look(world);
    for (const Lookout::News& line : lookout.news()) {
      news.push_back(
          mcp_json_of(answer_about(world, line.village, line.happening), *world.content));
      if (news.size() > kMostLinesOfNews) {
        news.erase(0);
      }
    }
    for (const BuildingId id : lookout.built()) {
      built.push_back({{"id", json_of(id, *world.content)},
                       {"kind", json_of(world.buildings[id].kind, *world.content)}});
    }
  }
  ToolResult result = state_of(desk, {});
  result.data["news"] = std::move(news);
  result.data["built"] = std::move(built);
  result.data["time"] = mcp_json_of(TimeQuery::ask(world), *world.content);
  return result;
}

ToolResult save_the_game(McpGame& desk, const SaveTool& tool) {
  Playthrough& playthrough = desk.game().playthrough;
  const std::filesystem::path folder = user_folder("saves");
  const std::filesystem::path path = tool.name
                                         ? file_in(folder, "save.name", *tool.name, ".save")
                                         : Shelf(folder, playthrough.town(), 0)
                                               .path_for(SaveKind::kKept, playthrough.world().tick);
  if (std::filesystem::exists(path) &&
      read_save_header(path).town.identity != playthrough.town().identity) {
    throw InputError(path, tr("is a save of another town; choose another name"));
  }
  playthrough.save_to(path);
  return {{{"name", path.stem().string()}, {"tick", playthrough.world().tick}}};
}

ToolResult load_a_game(McpGame& desk, const LoadTool& tool) {
  const std::filesystem::path folder = user_folder_path("saves");
  std::vector<std::string> names;
  for (const ShelvedSave& save : all_saves_in(folder)) {
    names.push_back(save.path.filename());
  }
  if (names.empty()) {
    throw InputError("load", say("there is no save in {}", folder.string()));
  }
  const std::filesystem::path path =
      file_in(folder, "load.name", tool.name.value_or(names.front()), ".save");
  if (!std::filesystem::exists(path)) {
    throw InputError("load.name", unknown_name(tr("save"), path.filename().string(), names));
  }
  return replace_game(desk, {.load = path, .steward = tool.steward});
}

}  // namespace

NewGame& McpGame::game() const {
  if (!current) {
    throw InputError("inglewold", tr("there is no game yet; call new_game or load"));
  }
  return *current;
}

std::filesystem::path file_in(const std::filesystem::path& folder, const std::string& argument,
                              const std::string& name, std::string_view extension) {
  std::filesystem::path path = folder / name;
  path += name.ends_with(extension) ? "" : extension;
  if (name.empty() || printable(name) != name || path.extension() != extension ||
      !lies_in(folder, path) || !lies_in(folder, path.parent_path() / "any")) {
    throw InputError(argument, say("give the name of a file in {}", folder.string()));
  }
  return path;
}

std::vector<McpTool> game_tools(McpGame& desk) {
  return {mcp_tool(desk, false, found_a_village), mcp_tool(desk, true, state_of),
          mcp_tool(desk, false, step_the_game), mcp_tool(desk, false, save_the_game),
          mcp_tool(desk, false, load_a_game)};
}

}  // namespace inglewold
