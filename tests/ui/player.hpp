#pragma once

#include <SDL_mouse.h>

#include "core/folders.hpp"
#include "game/controls.hpp"
#include "render/offscreen_context.hpp"
#include "support/camp.hpp"
#include "support/scratch.hpp"
#include "support/waiting.hpp"
#include "ui/interface.hpp"

namespace inglewold {

/// Nobody looks at the picture, and baking the ground in detail would be most of a test's time.
inline Quality coarse_quality() {
  Quality quality = load_quality(data_folder() / "quality.toml", "low");
  quality.detail /= 4;
  return quality;
}

inline std::shared_ptr<const ModelLibrary> models_for_players() {
  static const auto kModels = std::make_shared<const ModelLibrary>();
  return kModels;
}

/// Plays a game, paused at first, through the events that a mouse and a keyboard would send.
class Player {
 public:
  static constexpr Tile kScreen{640, 360};

  explicit Player(World world, std::optional<System> fault = {})
      : playthrough(std::move(world), {{1, "Testwick"}}, {false, 1, fault},
                    {.recording = {.folder = home / "replays"},
                     .saves_folder = home / "saves",
                     .autosaves = 2,
                     .rewind_bytes = 1U << 24U}) {
    interface.transcribe_to(&transcript);
    game.jump_to({centre_of(kMiddle), 0, 0.9F, 45});
    game.draw(target.surface());
    settle();
  }

  /// The picture is left out, which takes far longer than the rest.
  void frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      send(event);  // A gamepad's pointer and keyboard make these.
    }
    controls.update(0.05F);
    game.update(0.05F, kScreen);
    interface.draw(0.05F, {kScreen.x * density, kScreen.y * density});
  }

  /// A press and a release take a frame each, and a panel needs a few to find its size.
  void settle() {
    for (int frames = 0; frames < 6; ++frames) {
      frame();
    }
  }

  template <class Condition>
  bool soon(Condition holds) {
    return eventually([&] {
      frame();
      return holds();
    });
  }

  void send(const SDL_Event& event) {
    controls.handle(event, kScreen, interface.handle(event, kScreen));
  }
  void move_to(Tile pixel) {
    send({.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
  }
  void key(SDL_Scancode code) {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = code}}});
  }

  /// Into the text field that has been pressed.
  void type(std::string_view words) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    words.copy(event.text.text, sizeof(event.text.text) - 1);
    send(event);
    settle();
  }
  void enter() {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}});
    settle();
  }

  /// All between two frames, as on a slow computer.
  void drag(Tile from, Tile to, std::uint8_t button = SDL_BUTTON_LEFT) {
    move_to(from);
    send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = from.x, .y = from.y}});
    move_to(to);
    send({.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = to.x, .y = to.y}});
  }

  void click(Tile pixel) {
    drag(pixel, pixel);
    move_to({1, kScreen.y - 1});
    settle();
  }

  /// Waits for a control whose name holds some words, and clicks the last such.
  void press(std::string_view name) {
    ASSERT_TRUE(soon([&] { return find(name, true) != nullptr; })) << "no control " << name;
    settle();
    const Caption* control = find(name, true);
    ASSERT_NE(control, nullptr) << name;
    click({static_cast<int>(control->middle.x) / density,
           static_cast<int>(control->middle.y) / density});
  }

  [[nodiscard]] bool sees(std::string_view words) const { return find(words, false) != nullptr; }
  bool soon_sees(std::string_view words) {
    return soon([&] { return sees(words); });
  }

  [[nodiscard]] Tile pixel_of(glm::vec2 place, float height_m = 0) const {
    const glm::vec2 share = game.camera()
                                .project(game.landscape().point_at(place) + kUp * height_m)
                                .value_or(glm::vec2(0));
    return {static_cast<int>(share.x * kScreen.x), static_cast<int>(share.y * kScreen.y)};
  }
  [[nodiscard]] Tile pixel_of(Tile tile) const { return pixel_of(centre_of(tile)); }

  /// A building with default values if there is none.
  [[nodiscard]] Building building_at(Tile tile) const {
    const BuildingView* seen = game.view().building_at(tile);
    return seen == nullptr ? Building{} : seen->building;
  }

  int density = 1;  ///< Pixels to each unit of the mouse.
  OffscreenContext context;
  Target target{kScreen};
  Scratch home;
  Playthrough playthrough;
  Game game{playthrough,
            load_look(data_folder() / "looks/storybook.toml"),
            coarse_quality(),
            {},
            models_for_players()};
  Controls controls{game};
  Transcript transcript;
  Interface interface{game};

 private:
  /// One that is the very words comes before one that only holds them.
  [[nodiscard]] const Caption* find(std::string_view words, bool control_only) const {
    const Caption* found = nullptr;
    for (const Caption& caption : transcript) {
      const bool beaten = found != nullptr && found->words == words && caption.words != words;
      if ((caption.is_control || !control_only) && !beaten &&
          caption.words.find(words) != std::string::npos) {
        found = &caption;
      }
    }
    return found;
  }
};

}  // namespace inglewold
