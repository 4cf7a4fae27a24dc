#pragma once

#include "scene/walker_surroundings.hpp"
#include "scene/walker_tuning.hpp"

namespace inglewold {

/// A capsule, and what it stands on.
struct WalkerBody {
  Capsule capsule;
  glm::vec3 velocity{0};  ///< On the floor it is level, and its length is the speed along that.
  std::optional<Contact> floor;
};

/// Moves a body through its surroundings by one step: it collides, slides, climbs and lands.
class WalkerMotion {
 public:
  WalkerMotion(const Surroundings& surroundings, const WalkerTuning& tuning, WalkerBody& body);

  /// Returns how far a kerb has lifted it at a stroke.
  float walk(float seconds);
  void fly(float seconds);
  /// Lowers it on to a floor within a distance. Without one, it stays as it was.
  bool settle(float within_m);

 private:
  [[nodiscard]] bool is_gentle(const glm::vec3& normal) const { return normal.y >= least_rise_; }
  [[nodiscard]] bool bears_weight(const Contact& contact) const;
  std::optional<Contact> advance(const glm::vec3& move);
  std::optional<Contact> descend(float distance_m);
  bool step_up(const glm::vec3& move, float floor_m);
  void stop_against(const glm::vec3& normal);

  const Surroundings& surroundings_;
  const WalkerTuning& tuning_;
  WalkerBody& body_;
  glm::vec3& feet_;
  float least_rise_;  ///< Of a floor's normal.
};

}  // namespace inglewold
