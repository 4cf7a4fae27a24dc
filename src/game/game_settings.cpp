// The part of Game that follows the player's settings, and keeps them.

#include "core/folders.hpp"
#include "core/input_error.hpp"
#include "core/language.hpp"
#include "core/text.hpp"
#include "game/game.hpp"
#include "game/keep_setting.hpp"
#include "game/option.hpp"
#include "game/picture_tuning.hpp"

namespace inglewold {

Settings Game::take_up(const Settings& chosen) {
  Settings before = std::exchange(viewpoint_.settings(), chosen);
  if (chosen.language != before.language) {
    use_language(option_named("game.language").choice_in(chosen));
  }
  if (chosen.hurries_nights != before.hurries_nights) {
    pace_.hurry_nights = chosen.hurries_nights;
  }
  scene_.turn_the_sun(glm::radians(static_cast<float>(chosen.sun_turn_degrees)));
  return before;
}

void Game::change_settings(const Settings& chosen) {
  const Settings before = take_up(chosen);
  if (chosen.autosave_seconds != before.autosave_seconds) {
    autosave_every(static_cast<float>(chosen.autosave_seconds));
  }
  if (chosen.quality != before.quality && chosen.quality != Settings::kCustom) {
    try {
      set_quality(quality_profile_of(chosen));
    } catch (const InputError& error) {
      notify(error.what(), kMistakeShownS);
    }
  }
  if ((chosen.look != before.look || chosen.look_of_a_mod != before.look_of_a_mod) &&
      chosen.look != Settings::kCustom) {
    change_look(named_look_file(chosen));
  }
  needs_a_new_renderer_ |= !tune_quality_alike(chosen, before);
  tune_the_look();
}

void Game::keep_settings(const std::vector<const Option*>& options) {
  std::vector<KeptSetting> kept;
  kept.reserve(options.size());
  for (const Option* option : options) {
    kept.push_back({option->key, option->stored_form(settings())});
  }
  try {
    keep_settings_in(settings_file(), kept);
  } catch (const std::runtime_error& error) {
    notify(say("That setting will last only for this game. {}", error.what()), kMistakeShownS);
  }
}

}  // namespace inglewold
