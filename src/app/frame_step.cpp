#include "app/frame_step.hpp"

namespace inglewold {

void play_frame(Game& game, Director& director, Interface& interface, float seconds,
                const Screen& screen) {
  FrameMeter& meter = game.meter();
  meter.enter(Phase::kScript);
  director.direct(game, std::min(seconds, kLongestStepS));
  meter.enter(Phase::kUpdate);
  game.update(std::min(seconds, kLongestStepS), screen.surface.size);
  if (!screen.is_seen) {
    return;
  }
  const FrameReport report = game.draw(screen.surface);
  meter.enter(Phase::kInterface);
  interface.draw(seconds, screen.surface.size);
  meter.enter(Phase::kPresent);
  screen.present();
  game.end_frame(report);
}

}  // namespace inglewold
