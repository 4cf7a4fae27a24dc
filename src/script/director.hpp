#pragma once

#include <mutex>
#include <vector>

#include "game/game.hpp"
#include "script/directions.hpp"

namespace inglewold {

/// Throws an InputError for one that cannot be carried out on this land.
void check_direction(const Direction& direction, const Land& land);

/// A change that eases in and out.
template <class Value>
struct Easing {
  Value from;
  Value to;
  float seconds = 0;
  float elapsed_s = 0;
};

/// Carries scripts' directions from the simulation's thread to the frames.
class Director {
 public:
  explicit Director(bool is_recorded = false) : is_recorded_(is_recorded) {}

  /// Whether the run's frames go into a benchmark recording.
  [[nodiscard]] bool is_recorded() const { return is_recorded_; }

  /// From any thread. When too many wait, as with no window, the oldest are dropped.
  void post(Direction direction);

  /// Before each frame: carries out what was posted, and moves camera and light on in real time.
  void direct(Game& game, float seconds);

  /// For a still picture: takes camera and light to where they were last sent, and leaves the clock
  /// stopped.
  void pose_for_a_picture(Game& game);

 private:
  void carry_out(Game& game, const MoveCamera& move);
  void carry_out(Game& game, const HoldCamera& hold);
  void carry_out(Game& game, const ReleaseCamera& release);
  void carry_out(Game& game, const HoldLight& hold);
  void carry_out(Game& game, const ReleaseLight& release);
  static void carry_out(Game& game, const BeginScene& scene);
  static void carry_out(Game& game, const EndScene& scene);
  static void carry_out(Game& game, const ShowNotice& notice);
  static void carry_out(Game& game, const SetSpeed& speed);
  static void carry_out(Game& game, const PauseGame& pause);
  static void carry_out(Game& game, const QuitGame& quit);
  void move_on(Game& game, float seconds);

  bool is_recorded_;
  std::mutex mutex_;
  std::vector<Direction> posted_;

  // The frames' own.
  std::vector<Direction> taken_;
  std::optional<Easing<Orbit>> orbit_;
  std::optional<Easing<CameraPose>> pose_;
  std::optional<Easing<float>> hour_;
};

}  // namespace inglewold
