#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "frame/features.hpp"
#include "frame/optics.hpp"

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
  float mist = 1;  ///< A factor for its thickness.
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

struct SunCourse {
  float lowest_degrees = 12;  ///< Of its light, or shadows would cross the whole valley.
  float highest_degrees = 56;
  bool mornings_upstream = false;  ///< Or else it rises in the east.
};

struct WoodsLook {
  float stature = 1;      ///< How many times as tall as its model the usual tree is.
  float understorey = 0;  ///< From 0 to 1: young growth at the feet of trees, and scrub on crags.

  bool operator==(const WoodsLook&) const = default;
};

struct Look {
  std::filesystem::path file;
  std::vector<std::string> changes;  ///< As load_look took them.
  float haze_m = 0;
  Colour woodland_fill{1};  ///< Factors for a camera that is among trees, like the next.
  float woodland_haze = 1;
  WoodsLook woods;
  LookFeatures features;
  SunCourse sun;
  Optics optics;
  std::vector<Moment> moments;  ///< In the order of the clock.
  float season_change_hours = 0;
  std::array<SeasonLook, 4> seasons;  ///< From spring.
  WeatherLook weather;

  [[nodiscard]] Moment at(float hour) const;
};

/// `changes` are of the form "mist.distance_m=80", and take the place of what the file says.
Look load_look(const std::filesystem::path& path, const std::vector<std::string>& changes = {});

/// The sun while it is up, and the moon otherwise.
struct Luminary {
  glm::vec3 to_light{0, 1, 0};  ///< Never so low that shadows would cross the whole valley.
  glm::vec3 to_disc{0, 1, 0};   ///< Down to the horizon.
  bool is_the_moon = false;
};

/// `turn` swings the whole course round, as heading_vector has it.
Luminary luminary_at(float hour, const SunCourse& course = {}, float turn = 0);

}  // namespace inglewold
