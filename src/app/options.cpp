#include "app/options.hpp"

#include "app/flag_set.hpp"
#include "app/flag_values.hpp"
#include "app/usage.hpp"
#include "core/whole_number.hpp"
#include "sim/state.hpp"

namespace inglewold {
namespace {

constexpr int kMostThreads = 256;

/// Declares the flags of each subcommand.
class Flags : public FlagSet {
 public:
  using FlagSet::FlagSet;

  void add_play() {
    add_world();
    add_window();
    command_.add_flag("--walk", options_.on_foot, tr("Begin on foot"));
  }

  void add_walk() {
    add_world();
    command_.add_flag("--lap")->description(tr("Once round the valley's loop; exit 1 if stuck"));
  }

  void add_sound() {
    add("scene", "NAME", tr("Such as calm, brook-near, birds, steps-wood, village or walk"),
        [&o = options_](Text flag, Text text) { o.sound.scene = read_sound_scene(flag, text); })
        ->required();
    add("--out", "FILE.wav", tr("Where the sound goes"), [&o = options_](Text flag, Text text) {
      o.out = read_wav_path(flag, text);
    })->required();
    add("--seconds", "N", tr("How long it lasts (default: 20)"),
        [&o = options_](Text flag, Text text) { o.sound.seconds = read_seconds(flag, text); });
  }

  void add_workshop() {
    add_text("file", "FILE", tr("An appearance to begin with"), options_.files[0]);
    add_view();
    add_frames();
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
    add_save();
    add_text("--record", "FILE", tr("Record the game, or carry on the recording of a loaded one"),
             options_.record);
  }

  void add_shot() {
    add_world();
    add_view();
    add_text(
        "--view", "NAME",
        tr("A name such as overview, street, fall, bridge or diorama, or x,y,z,tx,ty,tz[,fov]"),
        options_.view.camera);
    add_picture_path();
    CLI::Option* time =
        add("--time", "HH:MM", tr("First run on to this time of day"),
            [&o = options_](Text flag, Text text) { o.time_of_day = read_time(flag, text); });
    add_ticks()->excludes(time);
    command_.add_flag("--ui", options_.with_interface, tr("Draw the interface too"));
    add_menu();
  }

  void add_replay() {
    ReplayOptions& replay = options_.replay;
    add_text("recording", "FILE", tr("A .replay file"), replay.file)->required();
    command_.add_flag("--rerun", replay.rerun, tr("Play its commands, and compare no checksums"));
    CLI::Option* watch = command_.add_flag("--watch", replay.watch, tr("Show it in a window"));
    add("--branch", "N", tr("Which of its branches (default: the one last played)"),
        [&](Text flag, Text text) { replay.branch = whole_number(flag, text, 1, INT32_MAX); });
    add("--until", "TICK", tr("Stop at this tick, or run on to it past the recording's end"),
        [&](Text flag, Text text) { replay.until = whole_number(flag, text, 0, kLastTick); })
        ->excludes(watch);
    add_save();
    add_threads();
    add_mods();
    add_window();
  }

  void add_check() {
    add_text(
        "file", "PATH",
        tr("A mod, a scenario, a look, a save, a recording, a blueprint, a model or a .cube table"),
        options_.files[0])
        ->required();
    add_mods();
    add("--scale", "N", tr("Propose a model's footprint for this model_scale"),
        [&o = options_](Text flag, Text text) { o.model_scale = read_model_scale(flag, text); });
    add("--at", "R,G,B", tr("Say what a colour table makes of this colour"),
        [&o = options_](Text flag, Text text) { o.colour = read_channels(flag, text); });
  }

  void add_grade() {
    command_.add_option("shots", options_.shots, tr("Ungraded daytime pictures"))->required();
    add("--out", "FILE.cube", tr("Where the table goes"), [&o = options_](Text flag, Text text) {
      o.out = read_cube_path(flag, text);
    })->required();
  }

  void add_diff() {
    add_text("a", "FILE", tr("A save"), options_.files[0])->required();
    add_text("b", "FILE", tr("Another"), options_.files[1])->required();
    add_mods();
  }

  void add_route() {
    ScriptFiles& files = options_.route.files;
    add_text("scenario", "FILE", tr("Queries: a Moving AI or GPPC .scen file"), files.scenario)
        ->required();
    add_text("--map", "FILE", tr("The map of a version 1 scenario"), files.map);
    add("--cost", "G=2", tr("What tiles of a letter cost, from 1 to 10, or 0 to block them"),
        [&](Text flag, Text text) { read_letter_cost(flag, text, files.letter_costs); })
        ->trigger_on_parse();
    add_text("--paths", "FILE", tr("Write the tiles of each route on a line"),
             options_.route.paths);
  }

  void add_relief() {
    ReliefOptions& relief = options_.relief;
    add_text("heightmap", "FILE", tr("A GeoTIFF, an ASCII grid, an SRTM .hgt file or a PNG"),
             relief.heightmap.path)
        ->required();
    add_picture_path();
    add("--layer", "NAME", tr("shade (the default), hillshade, cavity or cliff"),
        [&](Text flag, Text text) { relief.layer = read_relief_layer(flag, text); });
    add("--light", "AZIMUTH", tr("In degrees clockwise from the north (default: 315)"),
        [&](Text flag, Text text) { relief.light_degrees = read_azimuth(flag, text); });
    add_scale([&](Text /*flag*/) -> ImportOptions& { return relief.heightmap; });
  }

  void add_bench() {
    BenchOptions& bench = options_.bench;
    add_view();
    add("--scenes", "A,B", tr("Which scenes of the tour (default: all)"),
        [&](Text flag, Text text) { bench.scenes = read_names(flag, text); });
    add("--frames", "N", tr("For each scene, spread over its camera's path (default: 600)"),
        [&](Text flag, Text text) { bench.frames = whole_number(flag, text, 1, INT32_MAX); });
    add_text("--out", "FILE.jsonl", tr("Where the recording goes (default: benchmarks/)"),
             bench.out);
    add_text("--frames-csv", "FILE.csv", tr("Write every frame, with its camera position"),
             bench.frames_csv);
    add_text("--pictures", "FOLDER", tr("Save some frames of each scene there"), bench.pictures);
    add_comparing();
  }

  void add_report() {
    add_text("recording", "FILE", tr("A benchmark's .jsonl file"), options_.report.file)
        ->required();
    add_comparing();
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
    add("--set", "KEY=VALUE", tr("A setting or a value of the look, for this run only"),
        [&](Text /*flag*/, Text text) { view.settings.push_back(text); })
        ->trigger_on_parse();
  }

  void add_mcp() {
    add_view();
    add_mods();
  }

 private:
  void add_mods() {
    add("--mod", "DIR", tr("The folder of a mod; there may be several, which load in order"),
        [&o = options_](Text /*flag*/, Text text) { o.world.mods.push_back(text); })
        ->trigger_on_parse();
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
    add("--heightmap", "FILE",
        tr("Real land: a GeoTIFF, an ASCII grid, an SRTM .hgt file or a PNG"),
        [&](Text /*flag*/, Text text) { world.heightmap = ImportOptions{text}; });
    add_scale([&](Text flag) -> ImportOptions& { return heightmap_for(flag, world); });
    add("--name", "TEXT", tr("What the town is called"),
        [&](Text flag, Text text) { world.name = read_town_name(flag, text); });
    add_mods();
    add_text("--load", "SAVE", tr("Go on from a save"), world.load);
    command_.add_flag("--continue", world.continues, tr("Go on from your newest save"));
    command_.add_flag("--steward", world.steward, tr("Let an automatic player give the orders"));
    add("--script", "FILE.lua", tr("A Lua script that plays along; there may be several"),
        [&](Text /*flag*/, Text text) { world.scripts.push_back(text); })
        ->trigger_on_parse();
    add_threads();
    add("--inject-fault", "SYSTEM", tr("Make one system throw, to see the others go on"),
        [&](Text flag, Text text) { world.fault = read_system(flag, text); });
  }

  void add_scale(const std::function<ImportOptions&(Text flag)>& heightmap) {
    add("--cell-size", "METRES", tr("The ground that one sample of the heightmap covers"),
        [heightmap](Text flag, Text text) {
          heightmap(flag).cell_size_m = read_cell_size(flag, text);
        });
    add("--height-range", "LOW,HIGH", tr("The real heights of its lowest and highest samples"),
        [heightmap](Text flag, Text text) {
          heightmap(flag).height_range = read_height_range(flag, text);
        });
  }

  void add_picture_path() {
    add("--out", "FILE.png", tr("Where the picture goes"),
        [&o = options_](Text flag, Text text) { o.out = read_png_path(flag, text); });
  }

  void add_threads() {
    add("--threads", "N", tr("For planning routes (default: one for each core)"),
        [&o = options_](Text flag, Text text) {
          o.world.threads = whole_number(flag, text, 1, kMostThreads);
        });
  }

  void add_save() { add_text("--save", "FILE", tr("Save the world at the end"), options_.save); }

  void add_window() {
    add_view();
    options_.view.camera = "camp";
    add_text("--camera", "NAME", tr("follow, free, flyover, views, evening, or a view as for shot"),
             options_.view.camera);
    add_menu();
    add_frames();
  }

  void add_menu() {
    add("--menu", "PAGE", tr("Open the menu at graphics, audio, controls, game or cameras"),
        [&o = options_](Text flag, Text text) {
          const std::vector<std::string> pages(kMenuPageNames.begin(), kMenuPageNames.end());
          const auto found = std::ranges::find(pages, text);
          if (found == pages.end()) {
            throw InputError(flag, unknown_name(tr("page"), text, pages));
          }
          o.view.menu = static_cast<MenuPage>(found - pages.begin());
        });
  }

  void add_frames() {
    add("--frames", "N", tr("Quit after this many frames"), [&o = options_](Text flag, Text text) {
      o.frames = whole_number(flag, text, 1, INT32_MAX);
    });
  }

  void add_comparing() {
    add_text("--baseline", "FILE", tr("A recording to compare with; exit 1 on a regression"),
             options_.report.baseline);
    add_text("--html", "FILE", tr("Write the report as a page with charts"), options_.report.html);
  }

  static ImportOptions& heightmap_for(const std::string& flag, WorldOptions& world) {
    if (!world.heightmap) {
      throw InputError(flag, say("it describes a heightmap, so it needs --heightmap"));
    }
    return *world.heightmap;
  }
};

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
  Flags(program, Subcommand::kReplay, "replay", tr("Play a recording, and compare its checksums"),
        options)
      .add_replay();
  Flags(program, Subcommand::kCheck, "check", tr("Validate a file, and say what it holds"), options)
      .add_check();
  Flags(program, Subcommand::kGrade, "grade", tr("Fit a colour table to ungraded shots"), options)
      .add_grade();
  Flags(program, Subcommand::kDiff, "diff", tr("Print the fields in which two saves differ"),
        options)
      .add_diff();
  Flags(program, Subcommand::kRoute, "route", tr("Time the game's router on a benchmark's queries"),
        options)
      .add_route();
  Flags(program, Subcommand::kRelief, "relief", tr("Draw the relief of an elevation file"), options)
      .add_relief();
  Flags(program, Subcommand::kBench, "bench", tr("Record the benchmark tour with no display"),
        options)
      .add_bench();
  Flags(program, Subcommand::kReport, "report",
        tr("Show a benchmark recording as a table or a page"), options)
      .add_report();
  Flags(program, Subcommand::kMcp, "mcp", tr("Serve MCP on standard input and output"), options)
      .add_mcp();
  Flags(program, Subcommand::kWorkshop, "workshop", tr("Make and edit the looks of villagers"),
        options)
      .add_workshop();
  Flags(program, Subcommand::kWalk, "walk", tr("Steer the walker with no window"), options)
      .add_walk();
  Flags(program, Subcommand::kSound, "sound", tr("Render the mix of a scene into a file"), options)
      .add_sound();
  try {
    program.parse(words_for_parser(program, {arguments + std::min(count, 1), arguments + count}));
  } catch (const CLI::Success& request) {
    program.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(tr("command line"), error.what());
  }
  check_usage(*program.get_subcommands().front(), options.subcommand);
  options.skips_the_title = says_where_to_begin(*program.get_subcommands().front());
  return options;
}

}  // namespace inglewold
