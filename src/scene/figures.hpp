#pragma once

#include <vector>

#include "scene/bearing.hpp"
#include "scene/poses.hpp"

namespace inglewold {

/// Where on their route someone is at a moment.
inline glm::vec2 place_on_route(const Figure& figure, double moment) {
  return place_on_path(figure.path, moment);
}

/// The folk as they are shown. It remembers only enough to move them smoothly from one stance and
/// one pose to the next.
class Figures {
 public:
  void describe(const Setting& setting, const WorldView& view, double moment, float distance_m,
                Sight& sight, Frame& frame);

  /// Where someone's feet were last drawn, or else their tile.
  [[nodiscard]] glm::vec2 place_of_figure(const Figure& figure) const;

 private:
  struct Shown {
    PersonId id;
    Bearing bearing;
    Pose pose;
  };

  const Shown& follow(const Setting& setting, const WorldView& view, const Figure& figure,
                      const Stance& stance, double moment, float seconds);

  std::vector<Shown> shown_;  ///< By the person's slot.
};

}  // namespace inglewold
