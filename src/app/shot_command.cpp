#include "app/progress.hpp"
#include "app/reports.hpp"
#include "app/subcommands.hpp"
#include "render/offscreen_context.hpp"
#include "scene/named_views.hpp"
#include "ui/interface.hpp"

namespace inglewold {
namespace {

/// Through the same Game as the window, paused, so that it is the same picture.
FrameReport take_picture(Playthrough& playthrough, const Look& look, const Options& options) {
  Game game(playthrough, look, chosen_quality(options.view));
  game.fix_camera(parse_view("--view", options.view.camera, game.view().land, game.landscape()));
  const Target target(options.view.size);
  game.update(0, options.view.size);
  const FrameReport report = game.draw(target.surface());
  if (options.with_interface) {
    Interface interface(game);
    // Panels measure themselves unseen in their first frame.
    interface.draw(0, options.view.size);
    interface.draw(0, options.view.size);
  }
  write_png(options.out, target.surface().read());
  return report;
}

}  // namespace

ExitCode run_shot(const Options& options) {
  const Look look = chosen_look(options.view);
  NewGame game = start_game(begin_world(options.world), options.world, {});
  const OffscreenContext context;
  run_with_progress(game.playthrough,
                    options.time_of_day
                        ? ticks_until(game.playthrough.world().tick, *options.time_of_day)
                        : options.ticks);
  const FrameReport report = take_picture(game.playthrough, look, options);
  print_shot_report(game.playthrough.world(), report, options.out, options.json);
  return ExitCode::kDone;
}

}  // namespace inglewold
