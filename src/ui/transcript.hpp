#pragma once

#include <glm/vec2.hpp>

#include <string>
#include <vector>

namespace inglewold {

/// Words that are on the screen, or the name of a control that shows none.
struct Caption {
  std::string words;
  glm::vec2 middle{0};  ///< In pixels.
  bool is_control = false;
};

/// All that one frame of the interface says, in the order that it was laid out.
using Transcript = std::vector<Caption>;

}  // namespace inglewold
