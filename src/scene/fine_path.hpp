#pragma once

#include <span>

#include "scene/bearing.hpp"

namespace inglewold {

struct Obstacle {
  glm::vec2 place;
  float radius_m = 0;
  glm::vec2 m_per_tick{0};
};

/// How far to one side of their route a walker keeps, for the next second or two.
class FinePath {
 public:
  static constexpr int kSteps = 7;
  static constexpr double kTicksPerStep = 2.5;
  static constexpr float kFarthestAsideM = 1.5F;

  FinePath() = default;
  /// The cheapest way through a lattice of times and sideways offsets. `aside` is where they are
  /// now.
  FinePath(const WorldView& view, const Path& route, double moment, glm::vec2 aside,
           std::span<const Obstacle> obstacles);

  /// None once it has run out.
  [[nodiscard]] std::optional<Stance> stance_at(const Path& route, double moment) const;
  [[nodiscard]] bool wants_renewing(double moment) const;

 private:
  [[nodiscard]] glm::vec2 aside_at(double moment) const;

  std::optional<double> planned_at_;
  std::array<glm::vec2, kSteps> asides_{};
};

/// Trunks, bushes, rocks, stumps, piles and fires within a walker's next few steps.
void add_props_in_the_way(const Setting& setting, const WorldView& view, glm::vec2 here,
                          std::vector<Obstacle>& obstacles);

inline constexpr float kObstaclesWithinM = 8;

}  // namespace inglewold
