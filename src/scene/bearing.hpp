#pragma once

#include "scene/setting.hpp"

namespace inglewold {

/// Where on a path a mover is at a moment, in ticks, within the view's tick. Corners are rounded.
glm::vec2 place_on_path(const Path& path, double moment);

inline bool is_on_the_move(const Path& path) {
  return path[1].tile != path[2].tile;
}

/// None for a way of no length.
std::optional<float> heading_along(glm::vec2 way);
std::optional<float> heading_on_path(const Path& path, double moment);

/// How a mover would stand if it had all the time it needs to turn and step.
struct Stance {
  std::optional<float> heading;
  glm::vec2 aside{0};     ///< From its path.
  float looks_aside = 0;  ///< To its left, from its heading.
};

/// How a mover stands now, on its way to a stance.
struct Bearing {
  /// Already in the stance, for one that has not been seen before.
  static Bearing settled(const Stance& stance, const Path& path, double moment);

  /// Turns and steps for as long as has passed, and returns those ticks.
  float follow(const Stance& stance, const Path& path, double now);

  double moment = 0;
  float heading = 0;
  glm::vec2 aside{0};
  glm::vec2 place{0};
  bool stepping = false;  ///< Far enough from the stance to be seen walking to it.
  float looks_aside = 0;
  float speed_m_per_s = 0;  ///< Eased, so that a gait begins and ends gently.
  float walked_m = 0;       ///< Since this was last set to 0.
};

/// Lights a mover up for a moment whenever its count of harm goes up while it is watched.
class HitFlash {
 public:
  explicit HitFlash(int harm = 0) : harm_(harm) {}

  void follow(int harm, double moment, double last_followed);
  [[nodiscard]] float at(double moment) const;

 private:
  int harm_;
  double hit_at_ = -kTicksPerDay;
};

}  // namespace inglewold
