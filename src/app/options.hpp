#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/settings.hpp"
#include "nav/route_script.hpp"
#include "sim/supervisor.hpp"
#include "terrain/import.hpp"

namespace inglewold {

struct WorldOptions {
  std::string scenario = "camp";
  std::uint64_t seed = 1;
  std::optional<int> tiles;
  std::optional<int> copies;
  std::optional<ImportOptions> heightmap;
  std::optional<std::string> name;
  std::optional<std::string> load;
  bool continues = false;  ///< From the newest save.
  std::vector<std::string> scripts;
  bool steward = false;
  int threads = 0;
  std::optional<System> fault;
  std::vector<std::string> mods;    ///< Their folders.
  bool heeds_mod_switches = false;  ///< Those of the title screen, in a new game.
};

struct ViewOptions {
  std::optional<std::string> quality;
  std::optional<std::string> look;
  Tile size{1280, 720};
  std::string camera = "camp";        ///< A named view, or for a shot any pose.
  std::vector<std::string> settings;  ///< As KEY=VALUE.
  std::optional<MenuPage> menu;
};

struct RouteOptions {
  ScriptFiles files;
  std::optional<std::string> paths;
};

struct ReplayOptions {
  std::string file;
  bool rerun = false;
  bool watch = false;
  std::optional<int> branch;  ///< From 1.
  std::optional<Tick> until;
};

struct BenchOptions {
  std::vector<std::string> scenes;  ///< With none, the whole tour.
  int frames = 600;                 ///< For each scene.
  std::optional<std::string> out;   ///< By default a new file in the benchmarks folder.
  std::optional<std::string> frames_csv;
  std::optional<std::string> pictures;  ///< A folder.
};

struct ReportOptions {
  std::string file;
  std::optional<std::string> baseline;
  std::optional<std::string> html;
};

enum class ReliefLayer : std::uint8_t { kShade, kHillshade, kCavity, kCliff };

struct ReliefOptions {
  ImportOptions heightmap;
  ReliefLayer layer = ReliefLayer::kShade;
  double light_degrees = kNorthWestDegrees;
};

struct SoundOptions {
  int scene = 0;  ///< Its place among the names.
  float seconds = 20;
};

enum class Subcommand : std::uint8_t {
  kPlay,
  kSim,
  kShot,
  kRoute,
  kRelief,
  kReplay,
  kCheck,
  kGrade,
  kDiff,
  kBench,
  kReport,
  kMcp,
  kWorkshop,
  kWalk,
  kSound
};

/// The command line, checked.
struct Options {
  Subcommand subcommand = Subcommand::kPlay;
  WorldOptions world;
  ViewOptions view;
  RouteOptions route;
  ReliefOptions relief;
  ReplayOptions replay;
  BenchOptions bench;
  SoundOptions sound;
  ReportOptions report;              ///< Of bench too.
  std::array<std::string, 2> files;  ///< To check or to compare.
  std::optional<float> model_scale;  ///< To check a model at.

  std::optional<std::array<float, 3>> colour;  ///< To look up in a colour table.
  std::vector<std::string> shots;              ///< To fit a grade to.

  bool json = false;
  Tick ticks = 0;                   ///< To run the world on by, for sim and shot.
  std::optional<Tick> time_of_day;  ///< Or to run it on to.
  std::optional<int> frames;
  bool on_foot = false;
  bool skips_the_title = false;
  bool audit = false;
  std::optional<std::string> dump;
  std::optional<std::string> save;
  std::optional<std::string> record;
  std::string out;
  bool with_interface = false;
};

/// None if it has printed the help or the version. A mistake is an InputError.
std::optional<Options> parse_command_line(int count, const char* const* arguments);

}  // namespace inglewold
