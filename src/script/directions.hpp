#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/tile.hpp"
#include "game/pace.hpp"
#include "script/bounded.hpp"
#include "script/vocabulary.hpp"

namespace inglewold {

// What a script asks of the picture and the clock. None of it touches the world.

template <>
struct Vocabulary<Speed> {
  static constexpr std::string_view kTitle = "Speed";
  static constexpr std::array kWords{"normal", "triple", "tenfold", "fastest"};
};

using RealSeconds = Bounded<float, 0, 3600>;

struct PointInSpace {
  static constexpr std::string_view kName = "Point";
  using Metres = Bounded<float, -20'000, 20'000>;
  Metres x;
  Metres y;
  Metres z;
  INGLEWOLD_FIELDS(x, y, z)
};

struct MoveCamera {
  static constexpr std::string_view kName = "camera.move";
  static constexpr std::string_view kPurpose =
      "Moves the planning camera to a named view or a tile, at once or over real seconds. Heading "
      "and pitch are in degrees and distance in metres. What is left out stays as it is.";
  std::optional<std::string> view;
  std::optional<Tile> at;
  std::optional<Bounded<float, -3600, 3600>> heading;
  std::optional<Bounded<float, 0, 90>> pitch;
  std::optional<Bounded<float, 0, 1000>> distance;
  std::optional<RealSeconds> seconds;
  INGLEWOLD_FIELDS(view, at, heading, pitch, distance, seconds)
};

struct HoldCamera {
  static constexpr std::string_view kName = "camera.hold";
  static constexpr std::string_view kPurpose =
      "Holds the camera at any pose, in metres with y up, until it is moved or released. It gets "
      "there at once or over real seconds.";
  PointInSpace eye;
  PointInSpace target;
  std::optional<Bounded<float, 5, 120>> fov;
  std::optional<RealSeconds> seconds;
  INGLEWOLD_FIELDS(eye, target, fov, seconds)
};

struct ReleaseCamera {
  static constexpr std::string_view kName = "camera.release";
  static constexpr std::string_view kPurpose = "Gives the camera back to the player.";
  INGLEWOLD_NO_FIELDS
};

struct HoldLight {
  static constexpr std::string_view kName = "light.hold";
  static constexpr std::string_view kPurpose =
      "Shows the sun and sky of an hour, whatever the clock says. It gets there at once, or "
      "forwards over real seconds.";
  Bounded<float, 0, 24> hour;
  std::optional<RealSeconds> seconds;
  INGLEWOLD_FIELDS(hour, seconds)
};

struct ReleaseLight {
  static constexpr std::string_view kName = "light.release";
  static constexpr std::string_view kPurpose = "Lets the light follow the clock again.";
  INGLEWOLD_NO_FIELDS
};

struct BeginScene {
  static constexpr std::string_view kName = "benchmark.begin";
  static constexpr std::string_view kPurpose =
      "Renames and restarts the scene that is being recorded. Unarmed, it does nothing.";
  std::string name;
  INGLEWOLD_FIELDS(name)
};

struct EndScene {
  static constexpr std::string_view kName = "benchmark.endScene";
  static constexpr std::string_view kPurpose =
      "Closes the scene that is being recorded. Unarmed, it does nothing.";
  INGLEWOLD_NO_FIELDS
};

struct ShowNotice {
  static constexpr std::string_view kName = "game.notify";
  static constexpr std::string_view kPurpose = "Shows the player a notice for some real seconds.";
  std::string text;
  std::optional<RealSeconds> seconds;
  INGLEWOLD_FIELDS(text, seconds)
};

struct SetSpeed {
  static constexpr std::string_view kName = "game.set_speed";
  static constexpr std::string_view kPurpose =
      "Sets the speed of the clock, and starts it if it was paused.";
  Speed speed = Speed::kNormal;
  INGLEWOLD_FIELDS(speed)
};

struct PauseGame {
  static constexpr std::string_view kName = "game.pause";
  static constexpr std::string_view kPurpose =
      "Stops the clock, and with it every timer, until the player starts it.";
  INGLEWOLD_NO_FIELDS
};

struct QuitGame {
  static constexpr std::string_view kName = "game.quit";
  static constexpr std::string_view kPurpose = "Closes the window, as the player would.";
  INGLEWOLD_NO_FIELDS
};

using Direction = std::variant<MoveCamera, HoldCamera, ReleaseCamera, HoldLight, ReleaseLight,
                               BeginScene, EndScene, ShowNotice, SetSpeed, PauseGame, QuitGame>;

}  // namespace inglewold
