#pragma once

#include <filesystem>

#include "art/landscape.hpp"
#include "frame/camera.hpp"

namespace inglewold {

/// As data/cameras.toml has it.
struct CameraTuning {
  float glide_s = 0;
  float following_m = 0;
  float free_m_per_s = 0;
  float hurried_m_per_s = 0;
  float flyover_m_per_s = 0;
  float flyover_clearance_m = 0;

  struct Evening {
    float radius_m = 0;
    float eye_m = 0;
    float circles_in_s = 0;
    float cranes_in_s = 0;
    float cranes_to_m = 0;
    float from_hour = 0;
    float until_hour = 0;
  } evening;
};

CameraTuning load_camera_tuning(const std::filesystem::path& path);

/// A closed spline over the land's loop, or round the camp where there is none, flown at one speed.
class FlyOver {
 public:
  FlyOver(const Land& land, const Landscape& landscape, const CameraTuning& tuning,
          float tree_stature);

  [[nodiscard]] double lap_s() const { return reached_m_.back() / m_per_s_; }
  [[nodiscard]] CameraPose pose_after(double seconds) const;

 private:
  [[nodiscard]] glm::vec3 on_spline(double knots) const;
  [[nodiscard]] glm::vec3 after_m(double metres) const;

  double m_per_s_;
  std::vector<glm::vec3> knots_;
  std::vector<double> reached_m_;  ///< At even steps of the spline's parameter.
};

struct EveningShot {
  CameraPose pose;
  float hour = 0;  ///< Of the light.
};

/// It circles a fire at head height while the sun sets, and then cranes up and circles on.
EveningShot evening_shot(const Landscape& landscape, glm::vec2 fire,
                         const CameraTuning::Evening& tuning, double seconds);

/// A share of the way from one pose to another. It turns the short way.
CameraPose pose_between(const CameraPose& from, const CameraPose& to, float share);

}  // namespace inglewold
