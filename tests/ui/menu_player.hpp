#pragma once

#include <SDL.h>
#include <imgui.h>

#include "core/files.hpp"
#include "player.hpp"
#include "support/ignored_leaks.hpp"

namespace inglewold {

/// Its settings go to its own folder, and its gamepad has SDL's queue.
struct MenuPlayer : Player {
  explicit MenuPlayer(World world = Field(1).world) : Player(std::move(world)) {
    setenv("INGLEWOLD_HOME", home.path().c_str(), 1);
    ignoring_leaks([] { SDL_InitSubSystem(SDL_INIT_EVENTS); });
  }
  MenuPlayer(const MenuPlayer&) = delete;
  MenuPlayer& operator=(const MenuPlayer&) = delete;
  ~MenuPlayer() {
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    unsetenv("INGLEWOLD_HOME");
    // The language is the whole program's.
    if (game.settings().language != Settings{}.language) {
      set("game.language=en");
    }
  }

  void set(const std::string& assignment) {
    Settings changed = game.settings();
    changed.set("--set", assignment);
    game.change_settings(changed);
  }
  void pad(std::uint8_t button, int times = 1) {
    for (; times > 0; --times) {
      send({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}});
      send({.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
      settle();
    }
  }
  void push(std::uint8_t axis, std::int16_t value) {
    send({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
    settle();
    send({.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis}});
  }
  void scroll_to(std::string_view control) {
    move_to({150, 200});
    for (int notches = 0; notches < 50 && !reaches(control); ++notches) {
      send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
      settle();
    }
  }
  [[nodiscard]] bool reaches(std::string_view control) const {
    return std::ranges::any_of(transcript, [&](const Caption& caption) {
      return caption.is_control && !caption.is_clipped && caption.words == control;
    });
  }
  /// The name of the control under the pointer.
  [[nodiscard]] std::string pointed() const {
    const glm::vec2 at(ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y);
    const auto found = std::ranges::find_if(transcript, [&](const Caption& caption) {
      return caption.is_control &&
             glm::all(glm::lessThanEqual(glm::abs(at - caption.middle), caption.size / 2.0F));
    });
    return found == transcript.end() ? "" : found->words;
  }
  [[nodiscard]] std::string settings_text() const {
    return read_file(home / "settings.toml", 9999);
  }
};

}  // namespace inglewold
