#include "app/picture.hpp"
#include "app/printing.hpp"
#include "app/progress.hpp"
#include "app/subcommands.hpp"
#include "app/view_choice.hpp"
#include "core/text.hpp"
#include "game/words.hpp"
#include "render/offscreen_context.hpp"

namespace inglewold {
namespace {

void print_shot_report(const World& world, const FrameReport& frame, const std::string& path,
                       bool json) {
  if (json) {
    print_json({{"tick", world.tick},
                {"checksum", hash_text(checksum(world))},
                {"draws", frame.counts.draws},
                {"triangles", frame.counts.triangles},
                {"figures", frame.figures},
                {"detailedFigures", frame.detailed_figures},
                {"lightBudget", frame.light_budget}});
  } else {
    print_line(say("{}: day {}, {}; {} draws, {} triangles.", path, day_number(world.tick),
                   clock_time(world.tick), frame.counts.draws, frame.counts.triangles));
  }
}

}  // namespace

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
