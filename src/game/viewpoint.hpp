#pragma once

#include "game/walk_on_foot.hpp"
#include "scene/orbit.hpp"
#include "scene/scene.hpp"
#include "scene/viewing_paths.hpp"

namespace inglewold {

enum class CameraMode : std::uint8_t {
  kPlanning,
  kWalking,
  kFollowing,
  kFree,
  kFlyOver,
  kViews,
  kEvening
};

/// What photo mode is set to.
struct Photo {
  Lens lens;
  float hour = 0;
  bool shows_controls = true;
  bool is_wanted = false;  ///< To be saved.
};

/// Where the player looks from, when that is not the planning view. Photo mode lies over whichever
/// camera is chosen, with a free camera of its own.
class Viewpoint {
 public:
  /// All three must outlive it.
  Viewpoint(SimulationThread& thread, Scene& scene, const ModelLibrary& library,
            const Snapshot& snapshot);

  /// The snapshot must last until the next call.
  void update(const Snapshot& snapshot, float seconds, float aspect);
  /// Given the planning view's.
  [[nodiscard]] CameraPose pose(const CameraPose& planning) const;

  /// Each glides from a pose.
  void choose(CameraMode mode, const CameraPose& from);
  void walk_at(glm::vec2 place, const CameraPose& from);
  void follow(PersonId person, const CameraPose& from);
  /// Goes on foot if the world has the player so, and stops if it has not.
  void match_the_world();
  void end_glide() { glided_ = 1; }
  /// To the next of the views, or of the folk, or to the one before.
  void step(int by);
  /// Among the views. False if this land lacks it, and another is shown instead.
  bool show_view_named(std::string_view name);

  void set_photo_mode(bool on, const CameraPose& from);
  std::optional<Photo>& photo() { return photo_; }
  [[nodiscard]] const std::optional<Photo>& photo() const { return photo_; }

  /// By radians to the right and downwards.
  void turn(glm::vec2 by);
  Wish& wish() { return wish_; }
  OnFoot& on_foot() { return on_foot_; }
  [[nodiscard]] const OnFoot& on_foot() const { return on_foot_; }
  Settings& settings() { return settings_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

  [[nodiscard]] CameraMode mode() const { return mode_; }
  [[nodiscard]] bool is_roaming() const { return mode_ != CameraMode::kPlanning || photo_; }
  [[nodiscard]] bool is_walking() const { return mode_ == CameraMode::kWalking && !photo_; }
  /// Whoever is followed or talked to.
  [[nodiscard]] PersonId person() const;
  /// Where on the ground the player's attention is, if they have taken it somewhere.
  [[nodiscard]] std::optional<glm::vec2> place() const;
  [[nodiscard]] const std::string& view_name() const { return view_name_; }

 private:
  void move_freely(glm::vec3& eye, const Gaze& gaze, float seconds) const;
  void keep_up(float seconds);
  void show_view(int by);
  [[nodiscard]] glm::vec2 fire_to_circle() const;

  Scene& scene_;
  const Snapshot* snapshot_;
  CameraTuning tuning_;
  Settings settings_;
  OnFoot on_foot_;
  CameraMode mode_ = CameraMode::kPlanning;
  Wish wish_;
  CameraPose pose_;
  CameraPose glides_from_;
  float glided_ = 1;
  double seconds_ = 0;  ///< Since the mode was chosen.
  int jumps_ = 0;
  bool was_in_the_past_ = false;

  Gaze gaze_;  ///< Of the free camera.
  PersonId followed_;
  Orbit orbit_;  ///< Round whoever is followed, or the evening's fire.
  std::optional<FlyOver> fly_over_;
  int view_ = 0;
  std::string view_name_;

  std::optional<Photo> photo_;
  CameraPose photo_pose_;
  Gaze photo_gaze_;
};

}  // namespace inglewold
