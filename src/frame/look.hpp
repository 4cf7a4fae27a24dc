#pragma once

#include <filesystem>
#include <vector>

#include "art/colour.hpp"

namespace inglewold {

/// The colours of one time of day.
struct Moment {
  float hour = 0;
  Colour sun{};
  Colour fill{};    ///< From the sky.
  Colour bounce{};  ///< From the ground.
  Colour zenith{};
  Colour horizon{};
  Colour cloud{};
  float dark = 0;  ///< 1 at night, when stars show and windows are lit.
};

struct Look {
  float haze_m = 0;
  std::vector<Moment> moments;  ///< In the order of the clock.

  [[nodiscard]] Moment at(float hour) const;
};

Look load_look(const std::filesystem::path& path);

bool sun_is_up(float hour);

/// Towards the sun while it is up, and the moon otherwise.
glm::vec3 light_direction(float hour);

}  // namespace inglewold
