#pragma once

#include <vector>

#include "art/beast_clips.hpp"
#include "scene/bearing.hpp"

namespace inglewold {

/// The beasts as they are shown. It remembers only enough to move them smoothly, and to let one
/// fall that has been killed.
class Creatures {
 public:
  void describe(const Setting& setting, const WorldView& view, double moment, float distance_m,
                Sight& sight, Frame& frame);
  /// Whatever is missing from the next view has not been killed.
  void cut();

  /// Where its feet were last drawn, or else its tile.
  [[nodiscard]] glm::vec2 place_of_creature(const CreatureView& creature) const;

 private:
  struct Shown {
    CreatureId id;
    Bearing bearing;
    HitFlash flash;
    BeastCue cue;
  };

  /// One that was drawn near by.
  struct Drawn {
    CreatureId id;
    const Model* model;
    Placing placing;
    BeastCue cue;
    double moment;
  };

  Shown& follow(const CreatureView& creature, double moment);
  void describe_the_killed(double moment, Sight& sight, Frame& frame);

  std::vector<Shown> shown_;  ///< By the creature's slot.
  std::vector<Drawn> drawn_;
  std::vector<Drawn> drawn_before_;
  std::vector<Drawn> killed_;
};

}  // namespace inglewold
