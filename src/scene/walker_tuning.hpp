#pragma once

#include <filesystem>

namespace inglewold {

/// As data/walker.toml has it, but with angles in radians.
struct WalkerTuning {
  float radius_m = 0;
  float height_m = 0;
  float crouched_height_m = 0;
  float eyes_below_top_m = 0;

  float walk_m_per_s = 0;
  float sprint_m_per_s = 0;
  float crouch_m_per_s = 0;
  float acceleration_m_per_s2 = 0;
  float air_control = 0;
  float steepest_floor = 0;
  float snap_m = 0;
  float step_m = 0;

  float jump_m_per_s = 0;
  float gravity_m_per_s2 = 0;
  float grace_s = 0;
  float buffer_s = 0;

  float splashes_from_m = 0;
  float deepest_m = 0;
  float slowest_wading_share = 0;
  float current_share = 0;

  float footstep_every_m = 0;
  float lands_after_s = 0;
  float head_bob_m = 0;

  float turn_per_count = 0;
  float steepest_pitch = 0;
  float stick_dead_zone = 0;
  float stick_turn_per_s = 0;
};

WalkerTuning load_walker_tuning(const std::filesystem::path& path);

}  // namespace inglewold
