#pragma once

#include "core/small_vector.hpp"
#include "scene/walker_motion.hpp"

namespace inglewold {

/// What the player asks of their legs.
struct WalkerInput {
  glm::vec2 way{0};  ///< East and south, and no longer than 1.
  bool sprints = false;
  bool crouches = false;
  bool jumps = false;  ///< It was pressed since the last input.
};

struct Footstep {
  enum class Gait : std::uint8_t { kWalk, kSprint, kCrouch, kLanding };

  glm::vec3 point{0};
  Underfoot surface = Underfoot::kGrass;
  Gait gait = Gait::kWalk;
  float speed_m_per_s = 0;  ///< Of a landing, downwards.
};

/// The player's body. It moves in fixed steps, so that it goes the same way at any frame rate, and
/// is shown between the last two.
class WalkerController {
 public:
  static constexpr int kStepsPerSecond = 60;

  struct Tally {
    double walked_m = 0;  ///< On the floor, and along it.
    std::int64_t steps = 0;
    std::int64_t steps_on_floor = 0;
  };

  /// The setting and the library must outlive it.
  WalkerController(const Setting& setting, const ModelLibrary& library, const WalkerTuning& tuning);

  /// At rest, as near to a place as there is room to stand.
  void put_down(const WorldView& view, glm::vec2 place);
  void advance(const WorldView& view, const WalkerInput& input, double seconds);

  [[nodiscard]] const WalkerTuning& tuning() const { return tuning_; }
  [[nodiscard]] const WalkerBody& body() const { return body_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  [[nodiscard]] bool is_crouched() const { return body_.capsule.height_m < tuning_.height_m; }
  /// These two are for the picture.
  [[nodiscard]] glm::vec3 eye(bool bobs) const;
  [[nodiscard]] float footsteps_walked() const;
  /// Those of the last call of advance.
  [[nodiscard]] std::span<const Footstep> footsteps() const { return footsteps_; }
  Surroundings& surroundings() { return surroundings_; }

 private:
  struct Shown {
    glm::vec3 eye{0};
    double walked_m = 0;
  };

  void step(const WalkerInput& input);
  void change_height(bool crouches);
  void steer(const WalkerInput& input);
  void jump_if_asked();
  void keep_in_bounds();
  void note_footsteps(const WalkerInput& input, float moved_m, float fell_at_m_per_s);
  void get_clear();
  bool stand_at(glm::vec2 place, float floor_m);
  [[nodiscard]] float water_over_feet_m() const;
  [[nodiscard]] glm::vec2 held_back_by_deep_water(glm::vec2 velocity) const;

  WalkerTuning tuning_;
  const Setting& setting_;
  Surroundings surroundings_;
  WalkerBody body_;
  double steps_due_ = 0;
  float since_floor_s_ = 0;
  bool has_jumped_ = false;  ///< Since it was last on the floor.
  std::optional<float> since_jump_pressed_s_;
  glm::vec2 last_shallows_{0};
  float eye_lag_m_ = 0;  ///< Eases a kerb or a crouch for the view.
  float until_footstep_m_ = 0;
  Shown before_;
  Shown after_;
  Tally tally_;
  SmallVector<Footstep, 16> footsteps_;
};

}  // namespace inglewold
