#pragma once

#include "frame/frame.hpp"
#include "sim/view.hpp"

namespace inglewold {

inline constexpr glm::vec3 kPrevailingWind{0.87F, 0, -0.49F};

/// The season and the weather as they are shown. The simulation's change at a stroke; these follow.
struct Outdoors {
  SeasonLook season;
  float rain = 0;  ///< From 0 to 1, like the next.
  float snow = 0;
  glm::vec3 wind{0};  ///< About a metre long in a breeze.
};

Outdoors outdoors_at(const WorldView& view, const Look& look, double moment);

/// Gives a frame that has its time of day the season's colours, and the light of the weather.
void apply_outdoors(const Outdoors& outdoors, const Look& look, Frame& frame);

/// Among trees the eye opens, and the shade is lit by what comes through the leaves.
void adapt_to_the_woods(const Landscape& landscape, const Look& look, Frame& frame);

/// Rain and snow in front of the camera. Each drop is a function of the time, so nothing is kept.
void describe_falling(const Outdoors& outdoors, const Look& look, float detail, Frame& frame);

}  // namespace inglewold
