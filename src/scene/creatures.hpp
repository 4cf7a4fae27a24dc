#pragma once

#include <vector>

#include "scene/bearing.hpp"

namespace inglewold {

/// The beasts as they are shown. It remembers only enough to turn them and lower their heads
/// smoothly.
class Creatures {
 public:
  void describe(const Setting& setting, const WorldView& view, double moment, float distance_m,
                Sight& sight, Frame& frame);

  /// Where its feet were last drawn, or else its tile.
  [[nodiscard]] glm::vec2 place_of_creature(const CreatureView& creature) const;

 private:
  struct Shown {
    CreatureId id;
    Bearing bearing;
    float head_down = 0;
  };

  const Shown& follow(const CreatureView& creature, double moment, float seconds);

  std::vector<Shown> shown_;  ///< By the creature's slot.
};

}  // namespace inglewold
