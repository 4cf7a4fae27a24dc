#include <fmt/format.h>

#include "app/bench_run.hpp"
#include "app/flag_values.hpp"
#include "app/mcp_game.hpp"
#include "app/picture.hpp"
#include "app/printing.hpp"
#include "app/view_choice.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "perf/benchmark_folder.hpp"
#include "perf/benchmark_reader.hpp"
#include "render/offscreen_context.hpp"

namespace inglewold {
namespace {

struct ScreenshotTool {
  static constexpr std::string_view kName = "screenshot";
  static constexpr std::string_view kPurpose =
      "A PNG of the game as it stands, with the interface if ui is true. The view is camp (the "
      "default), overview, glade, street, campfire, pond, spring, fall, fall-close, bridge, pines, "
      "banks, ferns, woodland, lookout, diorama, gallery, cast, or a pose \"x,y,z,tx,ty,tz[,fov]\" "
      "in metres: y is up, and a tile's middle is at "
      "x = 2 × its x + 1, z = 2 × its y + 1. It also returns what `inglewold shot --json` prints.";
  std::optional<std::string> view;
  bool ui = false;
  INGLEWOLD_FIELDS(view, ui)
};

struct SetTool {
  static constexpr std::string_view kName = "set";
  static constexpr std::string_view kPurpose =
      "Changes a setting until the server ends. For pictures and benchmarks: quality (low, "
      "balanced or high), look (storybook or natural) and size (such as 1280x720). For the game in "
      "hand: steward (true or false).";
  std::string key;
  std::string value;
  INGLEWOLD_FIELDS(key, value)
};

struct PlayTool {
  static constexpr std::string_view kName = "play";
  static constexpr std::string_view kPurpose =
      "Runs the benchmark tour, or the scenes that are named with commas between, for some frames "
      "each (30 unless given). It leaves the game in hand alone, and returns what "
      "get_benchmark_results would.";
  std::optional<std::string> scenes;
  std::optional<Bounded<int, 1, 10'000>> frames;
  INGLEWOLD_FIELDS(scenes, frames)
};

struct ResultsTool {
  static constexpr std::string_view kName = "get_benchmark_results";
  static constexpr std::string_view kPurpose =
      "The newest recording in the player's benchmarks folder, or the one named: its raw text, and "
      "its meta, scenes and summary. It needs no game.";
  std::optional<std::string> file;
  INGLEWOLD_FIELDS(file)
};

ToolResult picture_of(McpGame& desk, const ScreenshotTool& tool) {
  NewGame& game = desk.game();
  ViewOptions view = desk.view;
  view.camera = tool.view.value_or("camp");
  const OffscreenContext context;
  const Picture picture = take_picture(game, chosen_look(view), view, "screenshot.view", tool.ui);
  const World& world = game.playthrough.world();
  const FrameReport& frame = picture.report;
  return {{{"tick", world.tick},
           {"checksum", hash_text(checksum(world))},
           {"draws", frame.counts.draws},
           {"triangles", frame.counts.triangles},
           {"figures", frame.figures},
           {"detailedFigures", frame.detailed_figures},
           {"lightBudget", frame.light_budget},
           {"width", view.size.x},
           {"height", view.size.y}},
          encode_png(picture.image)};
}

ToolResult change_a_setting(McpGame& desk, const SetTool& tool) {
  if (tool.key == "quality") {
    desk.view.quality = load_quality(data_folder() / "quality.toml", tool.value).name;
  } else if (tool.key == "look") {
    require_name_in(data_folder() / "looks", "set.value", tool.value, tr("look"));
    desk.view.look = tool.value;
  } else if (tool.key == "size") {
    desk.view.size = read_size("set.value", tool.value);
  } else if (tool.key == "steward") {
    const std::array<std::string, 2> answers{"false", "true"};
    const bool plays = JsonReader{tool.value, "set.value", *desk.content}.choice(answers) == 1;
    desk.game().playthrough.set_steward(plays);
  } else {
    const std::array<std::string, 4> keys{"quality", "look", "size", "steward"};
    throw InputError("set.key", unknown_name(tr("setting"), tool.key, keys));
  }
  return {{{"key", tool.key}, {"value", tool.value}}};
}

/// Agents write true for "true", and a list for names with commas between.
McpTool taking_as_text(const char* argument, McpTool tool) {
  tool.call = [argument, call = tool.call](const JsonReader& given) {
    Json arguments = given.json;
    if (const Json& value = given.part(argument).json; value.is_boolean()) {
      arguments[argument] = value.dump();
    } else if (value.is_array() &&
               std::ranges::all_of(value.get_ref<const Json::array_t&>(), &Json::is_string)) {
      arguments[argument] =
          fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), ","));
    }
    return call({arguments, given.place, given.content, given.key_for});
  };
  return tool;
}

ToolResult results_in(const std::filesystem::path& path) {
  const BenchmarkFile file = read_benchmark(path);
  Json results{{"file", path.filename().string()}, {"text", file.text}};
  results.update(Json::parse(file.json));
  return {results};
}

ToolResult play_the_tour(McpGame& desk, const PlayTool& tool) {
  constexpr int kUsualFrames = 30;  // Within a client's patience, with no graphics card.
  BenchOptions options{.frames = tool.frames ? tool.frames->value : kUsualFrames};
  if (tool.scenes) {
    options.scenes = read_names("play.scenes", *tool.scenes);
  }
  const std::filesystem::path recording = record_benchmark(options, desk.view);
  show_with_mods(desk.content->folders.mods);  // The tour is always without them.
  return results_in(recording);
}

ToolResult results_of(McpGame& /*desk*/, const ResultsTool& tool) {
  const std::optional<std::filesystem::path> newest = newest_benchmark();
  if (!newest) {
    throw InputError(benchmark_folder(), tr("has no recording; the tool play makes one"));
  }
  return results_in(file_in(benchmark_folder(), "get_benchmark_results.file",
                            tool.file.value_or(newest->filename()), ".jsonl"));
}

}  // namespace

std::vector<McpTool> picture_tools(McpGame& desk) {
  return {mcp_tool(desk, true, picture_of),
          taking_as_text("value", mcp_tool(desk, false, change_a_setting)),
          taking_as_text("scenes", mcp_tool(desk, false, play_the_tour)),
          mcp_tool(desk, true, results_of)};
}

}  // namespace inglewold
