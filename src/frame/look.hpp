#pragma once

#include <array>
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
  Colour sunward{};  ///< The horizon under the sun.
  Colour cloud{};
  float dark = 0;  ///< 1 at night, when stars show and windows are lit.
};

/// How a season differs from the models and the ground as they are made. Tints multiply.
struct SeasonLook {
  Colour sun{1};
  Colour turf{1};
  Colour undergrowth{1};
  /// Each broadleaf takes a tint from somewhere along these.
  std::array<Colour, 3> leaves{Colour(1), Colour(1), Colour(1)};
  float bare = 0;     ///< The share of broadleaves that have dropped their leaves.
  float flowers = 1;  ///< Their size.
  float snow = 0;     ///< How much of the land it covers.

  /// `shade` runs from 0 to 1.
  [[nodiscard]] Colour leaf_tint(float shade) const;
};

SeasonLook blend_seasons(const SeasonLook& from, const SeasonLook& to, float share);

struct WeatherLook {
  float change_minutes = 0;
  float calm = 0;  ///< How far the least wind and the most move things; a breeze is 1.
  float gale = 0;
  float overcast_sun = 0;   ///< The share of sunlight that gets through.
  float overcast_haze = 0;  ///< The share of the usual distance that can be seen.
  Colour overcast_tint{};   ///< Of the sky and its light, once their own colour has gone.
  float drops = 0;          ///< Round the camera, in the heaviest rain.
  Colour rain{};
  Colour snow{};
};

/// The light with a share of the sky clouded over.
Moment under_cloud(const Moment& clear, const WeatherLook& weather, float overcast);

/// What is done to the finished picture, where the quality allows.
struct Finish {
  float glow = 0;
  float saturation = 1;
  Colour shade_tint{1};
  Colour highlight_tint{1};
  float vignette = 0;
};

struct Look {
  std::filesystem::path file;
  float haze_m = 0;
  Colour woodland_fill{1};  ///< Factors for a camera that is among trees, like the next.
  float woodland_haze = 1;
  Finish finish;
  std::vector<Moment> moments;  ///< In the order of the clock.
  float season_change_hours = 0;
  std::array<SeasonLook, 4> seasons;  ///< From spring.
  WeatherLook weather;

  [[nodiscard]] Moment at(float hour) const;
};

Look load_look(const std::filesystem::path& path);

/// The sun while it is up, and the moon otherwise.
struct Luminary {
  glm::vec3 to_light{0, 1, 0};  ///< Never so low that shadows would cross the whole valley.
  glm::vec3 to_disc{0, 1, 0};   ///< Down to the horizon.
  bool is_the_moon = false;
};

Luminary luminary_at(float hour);

}  // namespace inglewold
