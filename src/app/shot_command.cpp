#include "app/picture.hpp"
#include "app/progress.hpp"
#include "app/reports.hpp"
#include "app/subcommands.hpp"
#include "app/view_choice.hpp"
#include "render/offscreen_context.hpp"

namespace inglewold {

ExitCode run_shot(const Options& options) {
  NewGame game(begin_world(options.world), options.world, {});
  const Look look = chosen_look(options.view);
  const OffscreenContext context;
  run_with_progress(game.playthrough,
                    options.time_of_day
                        ? ticks_until(game.playthrough.world().tick, *options.time_of_day)
                        : options.ticks);
  const Picture picture = take_picture(game, look, options.view, "--view", options.with_interface);
  write_png(options.out, picture.image);
  print_shot_report(game.playthrough.world(), picture.report, options.out, options.json);
  return ExitCode::kDone;
}

}  // namespace inglewold
