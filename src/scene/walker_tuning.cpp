#include "scene/walker_tuning.hpp"

#include <glm/trigonometric.hpp>

#include "core/data_folders.hpp"

namespace inglewold {
namespace {

void read_walkers_body(const DataValue& table, WalkerTuning& tuning) {
  table.allow_keys({"radius_m", "height_m", "crouched_height_m", "eyes_below_top_m"});
  tuning.radius_m = table["radius_m"].number(0.1F, 1);
  tuning.height_m = table["height_m"].number(2 * tuning.radius_m, 4);
  tuning.crouched_height_m =
      table["crouched_height_m"].number(2 * tuning.radius_m, tuning.height_m);
  tuning.eyes_below_top_m = table["eyes_below_top_m"].number(0, tuning.radius_m);
}

void read_walkers_moving(const DataValue& table, WalkerTuning& tuning) {
  table.allow_keys({"walk_m_per_s", "sprint_m_per_s", "crouch_m_per_s", "acceleration_m_per_s2",
                    "air_control", "steepest_degrees", "snap_m", "step_m"});
  tuning.walk_m_per_s = table["walk_m_per_s"].number(0.1F, 20);
  tuning.sprint_m_per_s = table["sprint_m_per_s"].number(0.1F, 20);
  tuning.crouch_m_per_s = table["crouch_m_per_s"].number(0.1F, 20);
  tuning.acceleration_m_per_s2 = table["acceleration_m_per_s2"].number(1, 1000);
  tuning.air_control = table["air_control"].number(0, 1);
  tuning.steepest_floor = glm::radians(table["steepest_degrees"].number(5, 80));
  tuning.snap_m = table["snap_m"].number(0.05F, 2);
  tuning.step_m = table["step_m"].number(0, 2);
}

void read_walkers_jumping(const DataValue& table, WalkerTuning& tuning) {
  table.allow_keys({"speed_m_per_s", "gravity_m_per_s2", "grace_s", "buffer_s"});
  tuning.jump_m_per_s = table["speed_m_per_s"].number(0, 20);
  tuning.gravity_m_per_s2 = table["gravity_m_per_s2"].number(1, 100);
  tuning.grace_s = table["grace_s"].number(0, 1);
  tuning.buffer_s = table["buffer_s"].number(0, 1);
}

void read_walkers_wading(const DataValue& table, WalkerTuning& tuning) {
  table.allow_keys({"splashes_from_m", "deepest_m", "slowest_share", "current_share"});
  tuning.splashes_from_m = table["splashes_from_m"].number(0, 1);
  tuning.deepest_m = table["deepest_m"].number(0.2F, 4);
  tuning.slowest_wading_share = table["slowest_share"].number(0.05F, 1);
  tuning.current_share = table["current_share"].number(0, 1);
}

void read_walkers_steps(const DataValue& table, WalkerTuning& tuning) {
  table.allow_keys({"every_m", "lands_after_s", "head_bob_m"});
  tuning.footstep_every_m = table["every_m"].number(0.3F, 5);
  tuning.lands_after_s = table["lands_after_s"].number(0.05F, 5);
  tuning.head_bob_m = table["head_bob_m"].number(0, 0.2F);
}

void read_walkers_looking(const DataValue& table, WalkerTuning& tuning) {
  table.allow_keys(
      {"degrees_per_count", "steepest_degrees", "stick_dead_zone", "stick_degrees_per_s"});
  tuning.turn_per_count = glm::radians(table["degrees_per_count"].number(0.001F, 5));
  tuning.steepest_pitch = glm::radians(table["steepest_degrees"].number(10, 89));
  tuning.stick_dead_zone = table["stick_dead_zone"].number(0, 0.9F);
  tuning.stick_turn_per_s = glm::radians(table["stick_degrees_per_s"].number(1, 1000));
}

}  // namespace

WalkerTuning load_walker_tuning(const std::filesystem::path& path) {
  const DataValue file = read_layered(path, folders_in_use());
  file.allow_keys({"body", "moving", "jumping", "wading", "steps", "looking"});
  WalkerTuning tuning;
  read_walkers_body(file["body"], tuning);
  read_walkers_moving(file["moving"], tuning);
  read_walkers_jumping(file["jumping"], tuning);
  read_walkers_wading(file["wading"], tuning);
  read_walkers_steps(file["steps"], tuning);
  read_walkers_looking(file["looking"], tuning);
  return tuning;
}

}  // namespace inglewold
