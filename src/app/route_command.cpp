#include <fmt/format.h>

#include "app/reports.hpp"
#include "app/subcommands.hpp"
#include "core/files.hpp"

namespace inglewold {
namespace {

void append_route_line(std::span<const Tile> route, std::string& text) {
  for (const Tile tile : route) {
    text += fmt::format_int(tile.x).c_str();
    text += ',';
    text += fmt::format_int(tile.y).c_str();
    text += ' ';
  }
  if (route.empty()) {
    text += "-\n";
  } else {
    text.back() = '\n';
  }
}

}  // namespace

ExitCode run_route(const Options& options) {
  const std::optional<std::string>& paths = options.route.paths;
  std::string lines;
  const ScriptCosts costs =
      run_route_script(read_route_script(options.route.files), [&](std::span<const Tile> route) {
        if (paths) {
          append_route_line(route, lines);
        }
      });
  if (paths) {
    write_file_atomically(*paths, lines);
  }
  print_route_report(costs, options.json);
  return ExitCode::kDone;
}

}  // namespace inglewold
