#include "app/options.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

#include "core/data_file.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "sim/state.hpp"

namespace inglewold {
namespace {

constexpr int kMostThreads = 256;
constexpr int kLargestPictureSide = 8192;
constexpr int kSmallestPictureSide = 16;

template <class Number>
Number whole_number(const std::string& flag, const std::string& text, Number low, Number high) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < low || value > high) {
    throw InputError(flag, say("\"{}\" is not a whole number from {} to {}", text, low, high));
  }
  return value;
}

Tile read_size(const std::string& flag, const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) {
    throw InputError(flag, say("\"{}\" is not a size such as 1280x720", text));
  }
  return {whole_number(flag, text.substr(0, cross), kSmallestPictureSide, kLargestPictureSide),
          whole_number(flag, text.substr(cross + 1), kSmallestPictureSide, kLargestPictureSide)};
}

double read_cell_size(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 1 || numbers[0] < 0.001 || numbers[0] > 1e6) {
    throw InputError(
        flag, say("\"{}\" is not a length in metres from 0.001 to 1000000, such as 92.5", text));
  }
  return numbers[0];
}

HeightRange read_height_range(const std::string& flag, const std::string& text) {
  const std::vector<double> numbers = parse_numbers(text, ',');
  if (numbers.size() != 2 || numbers[0] >= numbers[1] || numbers[0] < -1e5 || numbers[1] > 1e5) {
    throw InputError(
        flag, say("\"{}\" is not a low and a higher height in metres, such as 454,4810", text));
  }
  return {numbers[0], numbers[1]};
}

Tick read_time(const std::string& flag, const std::string& text) {
  const std::optional<int> minutes = parse_time_of_day(text);
  if (!minutes) {
    throw InputError(flag, say("\"{}\" is not a time of day such as 21:30", text));
  }
  return ticks_until(0, *minutes * kTicksPerMinute);
}

System read_system(const std::string& flag, const std::string& text) {
  const std::vector<std::string> names(kSystemNames.begin(), kSystemNames.end());
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) {
    throw InputError(flag, unknown_name(tr("system"), text, names));
  }
  return static_cast<System>(found - names.begin());
}

std::string read_png_path(const std::string& flag, const std::string& text) {
  const std::filesystem::path extension = std::filesystem::path(text).extension();
  if (!extension.empty() && extension != ".png" && extension != ".PNG") {
    throw InputError(flag, say("pictures are PNG files, so \"{}\" should end in .png", text));
  }
  return text;
}

void read_letter_cost(const std::string& flag, const std::string& text, LetterCosts& costs) {
  if (text.size() < 3 || text[1] != '=') {
    throw InputError(flag, say("\"{}\" is not a letter and its cost, such as G=2", text));
  }
  costs[text[0]] = static_cast<std::uint8_t>(whole_number(flag, text.substr(2), 0, kMaxTileCost));
}

/// Declares the flags of one subcommand, which fill in the options as they are parsed.
class Flags {
 public:
  Flags(CLI::App& program, Subcommand subcommand, const char* name, const char* purpose,
        Options& options)
      : command_(*program.add_subcommand(name, purpose)), options_(options) {
    command_.allow_extras()->callback([&options, subcommand] { options.subcommand = subcommand; });
    command_.add_flag("--json", options.json, tr("Print one JSON object instead of words"));
  }

  void add_play() {
    add_world();
    add_view();
    options_.view.camera = "camp";
    add_text("--camera", "NAME", tr("Start at a named view, as for shot"), options_.view.camera);
    add("--frames", "N", tr("Quit after this many frames"), [&o = options_](Text flag, Text text) {
      o.frames = whole_number(flag, text, 1, INT32_MAX);
    });
  }

  void add_sim() {
    add_world();
    CLI::Option* days =
        add("--days", "N", tr("Run for this many days"), [&o = options_](Text flag, Text text) {
          o.ticks = kTicksPerDay * whole_number(flag, text, 0, kLastTick / kTicksPerDay);
        });
    add_ticks()->excludes(days);
    command_.add_flag("--audit", options_.audit,
                      tr("Check the world's books as it runs; exit 1 on a fault"));
    add_text("--dump", "FILE", tr("Write the final state as text"), options_.dump);
  }

  void add_shot() {
    add_world();
    add_view();
    add_text("--view", "NAME",
             tr("camp, overview, glade, street, campfire, pond, or x,y,z,tx,ty,tz[,fov]"),
             options_.view.camera);
    add("--out", "FILE.png", tr("Where the picture goes"),
        [&o = options_](Text flag, Text text) { o.out = read_png_path(flag, text); });
    CLI::Option* time =
        add("--time", "HH:MM", tr("First run on to this time of day"),
            [&o = options_](Text flag, Text text) { o.ticks = read_time(flag, text); });
    add_ticks()->excludes(time);
    command_.add_flag("--ui", options_.with_interface, tr("Draw the interface too"));
  }

  void add_route() {
    ScriptFiles& files = options_.route.files;
    add_text("scenario", "FILE", tr("Queries: a Moving AI or GPPC .scen file"), files.scenario);
    add_text("--map", "FILE", tr("The map of a version 1 scenario"), files.map);
    add("--cost", "G=2", tr("What tiles of a letter cost, from 1 to 10, or 0 to block them"),
        [&](Text flag, Text text) { read_letter_cost(flag, text, files.letter_costs); })
        ->trigger_on_parse();
    add_text("--paths", "FILE", tr("Write the tiles of each route on a line"),
             options_.route.paths);
  }

 private:
  using Text = const std::string&;
  using Reader = std::function<void(Text flag, Text text)>;

  CLI::Option* add(const std::string& flag, const char* value, const char* help,
                   const Reader& read) {
    return command_
        .add_option_function<std::string>(
            flag, [flag, read](const std::string& text) { read(flag, text); }, help)
        ->type_name(value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  template <class Into>
  CLI::Option* add_text(const std::string& flag, const char* value, const char* help, Into& into) {
    return add(flag, value, help,
               [&into](const std::string& /*flag*/, const std::string& text) { into = text; });
  }

  CLI::Option* add_ticks() {
    return add("--ticks", "N", tr("Run for this many ticks; a day has 14400"),
               [&o = options_](Text flag, Text text) {
                 o.ticks = whole_number(flag, text, 0, kLastTick);
               });
  }

  void add_world() {
    WorldOptions& world = options_.world;
    add_text("--scenario", "NAME|FILE", tr("How the game begins: camp (the default) or town"),
             world.scenario);
    add("--seed", "N", tr("Chooses the valley, the woods and the settlers (default: 1)"),
        [&](Text flag, Text text) {
          world.seed = whole_number<std::uint64_t>(flag, text, 0, UINT64_MAX);
        });
    add("--tiles", "N", tr("The map's longer side, in tiles of 2 m (default: 256)"),
        [&](Text flag, Text text) {
          world.tiles = whole_number(flag, text, kMinMapTiles, kMaxMapTiles);
        });
    add("--copies", "N", tr("This many of the scenario side by side, on gentle land of their own"),
        [&](Text flag, Text text) { world.copies = whole_number(flag, text, 1, kMaxVillages); });
    // Flags are read in the order that they are declared, so the file is known before the next two.
    add("--heightmap", "FILE", tr("Real land, from a PNG or a GeoTIFF"),
        [&](Text /*flag*/, Text text) { world.heightmap = ImportOptions{text}; });
    add("--cell-size", "METRES", tr("The ground that one sample of the heightmap covers"),
        [&](Text flag, Text text) {
          heightmap_for(flag, world).cell_size_m = read_cell_size(flag, text);
        });
    add("--height-range", "LOW,HIGH", tr("The real heights of its lowest and highest samples"),
        [&](Text flag, Text text) {
          heightmap_for(flag, world).height_range = read_height_range(flag, text);
        });
    command_.add_flag("--steward", world.steward, tr("Let an automatic player give the orders"));
    add("--threads", "N", tr("For planning routes (default: one for each core)"),
        [&](Text flag, Text text) { world.threads = whole_number(flag, text, 1, kMostThreads); });
    add("--inject-fault", "SYSTEM", tr("Make one system throw, to see the others go on"),
        [&](Text flag, Text text) { world.fault = read_system(flag, text); });
  }

  static ImportOptions& heightmap_for(const std::string& flag, WorldOptions& world) {
    if (!world.heightmap) {
      throw InputError(flag, say("it describes a heightmap, so it needs --heightmap"));
    }
    return *world.heightmap;
  }

  void add_view() {
    ViewOptions& view = options_.view;
    add_text("--quality", "NAME",
             tr("low, balanced or high (default: balanced, or low with no graphics card)"),
             view.quality);
    add_text("--look", "NAME|FILE", tr("The colours of light and sky (default: storybook)"),
             view.look);
    add("--size", "WxH", tr("In pixels (default: 1280x720)"),
        [&](Text flag, Text text) { view.size = read_size(flag, text); });
  }

  CLI::App& command_;
  Options& options_;
};

/// The words in the order that CLI11 takes them, last first, with "play" understood.
std::vector<std::string> words_for_parser(const CLI::App& program, std::vector<std::string> words) {
  if (words.empty() || words[0].starts_with('-')) {
    const bool for_the_program = !words.empty() && program.get_option_no_throw(words[0]) != nullptr;
    if (!for_the_program) {
      words.insert(words.begin(), "play");
    }
  } else {
    std::vector<std::string> names;
    for (const CLI::App* command : program.get_subcommands({})) {
      names.push_back(command->get_name());
    }
    if (std::ranges::find(names, words[0]) == names.end()) {
      throw InputError(tr("command line"), unknown_name(tr("command"), words[0], names));
    }
  }
  std::ranges::reverse(words);
  return words;
}

void check_usage(const CLI::App& command, Subcommand subcommand) {
  if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) {
      names.push_back(option->get_name());
    }
    throw InputError(command.get_name(),
                     unknown_name(tr("flag"), extras[0].substr(0, extras[0].find('=')), names));
  }
  if (subcommand == Subcommand::kRoute) {
    if (command.count("scenario") == 0) {
      throw InputError(command.get_name(), say("name a scenario file"));
    }
    return;
  }
  if (subcommand == Subcommand::kSim && command.count("--days") + command.count("--ticks") == 0) {
    throw InputError(command.get_name(), say("say how long to run, with --days or --ticks"));
  }
  if (command.count("--copies") > 0 &&
      command.count("--tiles") + command.count("--heightmap") > 0) {
    throw InputError("--copies",
                     say("copies come with land of their own, so it cannot be used with "
                         "--tiles or --heightmap"));
  }
  if (subcommand == Subcommand::kShot && command.count("--out") == 0) {
    throw InputError(command.get_name(), say("say where the picture goes, with --out"));
  }
}

}  // namespace

std::optional<Options> parse_command_line(int count, const char* const* arguments) {
  Options options;
  CLI::App program(tr("A village-building game in a forest valley. With no command, it plays."),
                   "inglewold");
  program.set_version_flag("--version", "inglewold " INGLEWOLD_VERSION);
  program.require_subcommand(1);
  Flags(program, Subcommand::kPlay, "play", tr("Play in a window"), options).add_play();
  Flags(program, Subcommand::kSim, "sim", tr("Run a world with no window, and report on it"),
        options)
      .add_sim();
  Flags(program, Subcommand::kShot, "shot", tr("Draw one picture with no display"), options)
      .add_shot();
  Flags(program, Subcommand::kRoute, "route", tr("Time the game's router on a benchmark's queries"),
        options)
      .add_route();
  try {
    program.parse(words_for_parser(program, {arguments + std::min(count, 1), arguments + count}));
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(tr("command line"), error.what());
  }
  check_usage(*program.get_subcommands().front(), options.subcommand);
  return options;
}

}  // namespace inglewold
