#include "app/printing.hpp"
#include "app/set_up.hpp"
#include "app/subcommands.hpp"
#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "scene/walker_lap.hpp"

namespace inglewold {
namespace {

void print_lap_report(const LapReport& lap, bool json) {
  if (json) {
    print_json({{"finished", lap.finished},
                {"metres", lap.metres},
                {"seconds", lap.seconds},
                {"onFloor", lap.on_floor},
                {"footsteps", lap.footsteps},
                {"jumps", lap.jumps},
                {"allocations", lap.allocations},
                {"endedAt", {{"x", lap.ended_at.x}, {"z", lap.ended_at.y}}}});
    return;
  }
  print_line(lap.finished ? say("Walked the loop: {:.0f} m in {:.0f} s.", lap.metres, lap.seconds)
                          : say("Stuck at {:.1f},{:.1f} after {:.0f} m.", lap.ended_at.x,
                                lap.ended_at.y, lap.metres));
  print_line(
      say("On the floor for {:.1f} % of its steps. Footsteps: {}. Jumps: {}. Allocations: {}.",
          100 * lap.on_floor, lap.footsteps, lap.jumps, lap.allocations));
}

}  // namespace

ExitCode run_walk(const Options& options) {
  WorldView view;
  update_view(begin_world(options.world).world, view);
  const WalkerTuning tuning = load_walker_tuning(data_folder() / "walker.toml");
  if (view.land.loop.size() < 2) {
    throw InputError("--lap", say("this land has no loop to walk"));
  }
  const ModelLibrary library(model_files_of(*view.content));
  const Setting setting(view, library);
  WalkerController walker(setting, library, tuning);
  const LapReport lap = walk_a_lap(view, walker);
  print_lap_report(lap, options.json);
  return lap.finished ? ExitCode::kDone : ExitCode::kCheckFailed;
}

}  // namespace inglewold
