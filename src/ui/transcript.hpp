#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <vector>

namespace inglewold {

/// Where a slider runs across the screen, in pixels.
struct SliderTrack {
  float left = 0;
  float right = 0;
  float knob = 0;
};

/// Words that are on the screen, or the name of a control that shows none.
struct Caption {
  std::string words;
  glm::vec2 middle{0};  ///< In pixels.
  bool is_control = false;
  glm::vec2 size{0};
  bool is_clipped = false;  ///< Its middle has scrolled out of sight.
  std::optional<SliderTrack> track;
  float shrunk_to = 1;  ///< The share of their usual size at which the words fit.
};

/// All that one frame of the interface says, in the order that it was laid out.
using Transcript = std::vector<Caption>;

}  // namespace inglewold
