#pragma once

#include <vector>

#include "scene/setting.hpp"

namespace inglewold {

/// Where on their route someone is at a moment, in ticks, within the view's tick. Corners are
/// rounded.
glm::vec2 place_on_route(const Figure& figure, double moment);

/// The folk as they are shown. It remembers only enough to turn them and step them aside smoothly.
class Figures {
 public:
  void describe(const Setting& setting, const WorldView& view, double moment, float distance_m,
                Sight& sight, Frame& frame);

  /// Where someone's feet were last drawn, or else their tile.
  [[nodiscard]] glm::vec2 place_of_figure(const Figure& figure) const;

 private:
  struct Bearing {
    PersonId id;
    double moment = 0;
    float heading = 0;
    glm::vec2 aside{0};  ///< From the route.
    glm::vec2 place{0};
  };

  const Bearing& follow(const Figure& figure, double moment);

  std::vector<Bearing> bearings_;  ///< By the person's slot.
};

}  // namespace inglewold
