#pragma once

#include "game/settings.hpp"
#include "game/simulation_thread.hpp"
#include "scene/walker_controller.hpp"
#include "scene/walker_gaze.hpp"
#include "scene/walker_presence.hpp"

namespace inglewold {

/// What the keys and the sticks ask for, of a body or of a camera.
struct Wish {
  glm::vec2 move{0};  ///< To the right, and forwards.
  float rise = 0;
  bool hurries = false;
  bool crouches = false;
  bool jumps = false;  ///< It was pressed since the last frame.
};

/// Where the world has the player, in metres.
glm::vec2 place_of_avatar(const Avatar& avatar);

/// The player on foot. It moves their body, tells the simulation where that is by commands, and
/// follows when the simulation seats them or carries them home. In the past it tells nothing.
class OnFoot {
 public:
  OnFoot(SimulationThread& thread, const Setting& setting, const ModelLibrary& library);

  void begin(const Snapshot& snapshot, glm::vec2 place, float heading);
  /// Where the world has them already.
  void resume(const Snapshot& snapshot);
  void end(const Snapshot& snapshot);
  void update(const Snapshot& snapshot, const Wish& wish, float seconds);

  /// Does what the snapshot's prospect names.
  void act(const Snapshot& snapshot);
  void strike(const Snapshot& snapshot);

  Gaze& gaze() { return gaze_; }
  [[nodiscard]] const WalkerController& walker() const { return walker_; }
  [[nodiscard]] glm::vec2 place() const { return place_of(walker_.body().capsule.feet); }
  [[nodiscard]] CameraPose pose(const Settings& settings, float aspect) const;
  /// From 1 at a bite to 0.
  [[nodiscard]] float pain() const { return pain_; }

 private:
  void heed_the_world(const Snapshot& snapshot, float seconds);
  void report_place(const Snapshot& snapshot, const Wish& wish, float seconds);
  void tell_place(const Snapshot& snapshot, bool anew);
  void give(const Snapshot& snapshot, const Command& command);

  SimulationThread& thread_;
  WalkerController walker_;
  Gaze gaze_;
  glm::vec3 eye_shift_{0};  ///< From where a standing body has it.
  Avatar last_seen_;
  glm::vec2 told_{0};
  float since_told_s_ = 0;
  float since_probe_s_ = 0;
  float out_of_step_s_ = 0;
  float turns_to_the_fire_s_ = 0;
  float pain_ = 0;
};

}  // namespace inglewold
