#include <fmt/format.h>

#include "app/printing.hpp"
#include "app/subcommands.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "nav/script_run.hpp"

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

void print_route_report(const ScriptCosts& costs, bool json) {
  if (json) {
    print_json({{"queries", costs.queries},
                {"unreachable", costs.unreachable},
                {"meanUs", costs.mean_us()},
                {"prepareMs", costs.prepare_ms}});
  } else {
    print_line(say("Queries: {}, of which {} have no route.", costs.queries, costs.unreachable));
    print_line(say("A query took {:.2f} µs on average, after {:.1f} ms of preparing.",
                   costs.mean_us(), costs.prepare_ms));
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
