#pragma once

#include <glm/common.hpp>

#include <algorithm>
#include <optional>

#include "audio/mixer.hpp"

namespace inglewold {

enum class TimeOfYear : std::uint8_t { kSpring, kSummer, kAutumn, kWinter };

/// 1 between two hours and 0 outside them, with a ramp just inside each. They may span midnight.
inline float share_of_hours(float hour, float from, float to, float ramp_hours) {
  const float since = glm::mod(hour - from, 24.0F);
  const float left = glm::mod(to - from, 24.0F) - since;
  return glm::smoothstep(0.0F, ramp_hours, std::min(since, left));
}

struct RunningWater {
  glm::vec3 point{0};
  float flow = 1;  ///< An ordinary brook's is 1.
};

/// Plain data for one frame's sound: all that goes on steadily round the ears.
struct Earshot {
  Ears ears;
  float hour = 12;
  TimeOfYear season = TimeOfYear::kSpring;

  float wind = 0;                ///< A breeze is 1.
  std::array<float, 2> gusts{};  ///< To the left and to the right, from -0.5 to 0.5.
  float leaves = 0.6F;           ///< How many there are to rustle, from 0 to 1 like the next four.
  float rain = 0;
  float pines = 0;
  float open = 0;      ///< 1 with no tree near.
  float wildlife = 0;  ///< How far birds and insects live here.

  /// The nearest point of a stream, and one further along it.
  std::array<std::optional<RunningWater>, 2> brook{};
  bool has_music = false;
};

}  // namespace inglewold
