#pragma once

#include <cstdint>
#include <optional>
#include <string>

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
  bool steward = false;
  int threads = 0;
  std::optional<System> fault;
};

struct ViewOptions {
  std::optional<std::string> quality;
  std::string look = "storybook";
  Tile size{1280, 720};
  std::string camera;  ///< A named view, or for a shot any pose.
};

struct RouteOptions {
  ScriptFiles files;
  std::optional<std::string> paths;
};

enum class Subcommand : std::uint8_t { kPlay, kSim, kShot, kRoute };

/// The command line, checked.
struct Options {
  Subcommand subcommand = Subcommand::kPlay;
  WorldOptions world;
  ViewOptions view;
  RouteOptions route;
  bool json = false;
  Tick ticks = 0;  ///< To run the world on by, for sim and shot.
  std::optional<int> frames;
  bool audit = false;
  std::optional<std::string> dump;
  std::string out;
  bool with_interface = false;
};

/// None if it has printed the help or the version. A mistake is an InputError.
std::optional<Options> parse_command_line(int count, const char* const* arguments);

}  // namespace inglewold
