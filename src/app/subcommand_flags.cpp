#include "app/subcommand_flags.hpp"

#include "app/flag_set.hpp"
#include "app/flag_values.hpp"
#include "core/whole_number.hpp"
#include "sim/state.hpp"

namespace inglewold {
namespace {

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
    add_mods();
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

  void add_mcp() {
    add_view();
    add_mods();
  }
};

}  // namespace

void add_subcommands(CLI::App& program, Options& options) {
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
}

}  // namespace inglewold
