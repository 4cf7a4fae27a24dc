// The part of Game that is heard.

#include "core/text.hpp"
#include "game/game.hpp"
#include "game/option.hpp"

namespace inglewold {

void Game::hear_through(std::unique_ptr<Speakers> speakers) {
  hearing_.reset();
  if (speakers) {
    hearing_ = std::make_unique<Hearing>(std::move(speakers));
  }
}

Mixer* Game::mixer() {
  return hearing_ && !hearing_->mixer().is_unplugged() ? &hearing_->mixer() : nullptr;
}

void Game::play_sound(Sound sound, const Emission& emission) {
  if (hearing_) {
    hearing_->mixer().play(sound, emission);
  }
}

void Game::toggle_mute() {
  constexpr float kShownS = 2;
  bool& is_muted = viewpoint_.settings().volumes.is_muted;
  is_muted = !is_muted;
  notify(is_muted ? tr("Sound is off") : tr("Sound is on"), kShownS);
  keep_settings({&option_named("sound.mute")});
}

void Game::update_sound(float seconds) {
  if (std::exchange(alerts_heard_, notices_.alerts()) != notices_.alerts()) {
    play_sound(Sound::kChime);
  }
  if (hearing_) {
    const bool looks_down =
        !fixed_pose_ && !viewpoint_.photo() &&
        (viewpoint_.mode() == CameraMode::kPlanning || viewpoint_.mode() == CameraMode::kFollowing);
    hearing_->follow(*snapshot_, scene_, viewpoint_, camera_, looks_down, seconds);
  }
}

}  // namespace inglewold
