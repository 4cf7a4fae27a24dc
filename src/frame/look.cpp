#include "frame/look.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "art/mesh.hpp"

namespace inglewold {
namespace {

constexpr float kSunriseHour = 5;
constexpr float kNoonHour = 12;
constexpr float kSunsetHour = 22;
constexpr float kDiscOverTheRidgesDegrees = 7;
constexpr float kMoonShinesFromHigherDegrees = 22;

}  // namespace

Colour SeasonLook::leaf_tint(float shade) const {
  return glm::mix(leaves[1], leaves[shade < 0.5F ? 0 : 2], std::abs(2 * shade - 1));
}

SeasonLook blend_seasons(const SeasonLook& from, const SeasonLook& to, float share) {
  const auto mixed = [&](auto part) { return glm::mix(from.*part, to.*part, share); };
  const auto leaf = [&](std::size_t i) { return glm::mix(from.leaves[i], to.leaves[i], share); };
  return {mixed(&SeasonLook::sun),     mixed(&SeasonLook::turf), mixed(&SeasonLook::undergrowth),
          {leaf(0), leaf(1), leaf(2)}, mixed(&SeasonLook::bare), mixed(&SeasonLook::flowers),
          mixed(&SeasonLook::snow)};
}

Moment under_cloud(const Moment& clear, const WeatherLook& weather, float overcast) {
  constexpr Colour kLuma{0.3F, 0.55F, 0.15F};
  // Cloud scatters some of the sunlight that it stops.
  constexpr float kScattered = 0.3F;
  const auto greyed = [&](const Colour& colour, float brightness) {
    const Colour grey = weather.overcast_tint * (glm::dot(colour, kLuma) * brightness);
    return glm::mix(colour, grey, overcast * (1 - 0.6F * clear.dark));
  };
  const Colour stopped = clear.sun * (overcast * (1 - weather.overcast_sun));
  return {clear.hour,
          clear.sun - stopped,
          greyed(clear.fill + stopped * kScattered, 1),
          greyed(clear.bounce, 1),
          greyed(clear.zenith, 0.9F),
          greyed(clear.horizon, 0.84F),
          greyed(clear.sunward, 0.8F),
          greyed(clear.cloud, 0.74F),
          clear.dark,
          clear.mist};
}

Moment Look::at(float hour) const {
  const auto next = std::ranges::upper_bound(moments, hour, {}, &Moment::hour);
  const Moment& from = next == moments.begin() ? moments.back() : *(next - 1);
  const Moment& to = next == moments.end() ? moments.front() : *next;
  const float span = to.hour > from.hour ? to.hour - from.hour : to.hour + 24 - from.hour;
  const float share = glm::mod(hour - from.hour, 24.0F) / span;
  const auto mixed = [&](auto part) { return glm::mix(from.*part, to.*part, share); };
  return {hour,
          mixed(&Moment::sun),
          mixed(&Moment::fill),
          mixed(&Moment::bounce),
          mixed(&Moment::zenith),
          mixed(&Moment::horizon),
          mixed(&Moment::sunward),
          mixed(&Moment::cloud),
          mixed(&Moment::dark),
          mixed(&Moment::mist)};
}

Luminary luminary_at(float hour, const SunCourse& course, float turn) {
  const auto towards = [turn](float heading, float degrees) {
    return heading_vector(heading + turn) * std::cos(glm::radians(degrees)) +
           kUp * std::sin(glm::radians(degrees));
  };
  if (hour < kSunriseHour || hour >= kSunsetHour) {
    // It crosses the north, low enough to be seen with the land.
    const float night = glm::mod(hour - kSunsetHour, 24.0F) / (24 + kSunriseHour - kSunsetHour);
    const float heading = kPi * glm::mix(0.94F, 1.3F, night);
    const float degrees = 15 + 9 * std::sin(night * kPi);
    return {towards(heading, degrees + kMoonShinesFromHigherDegrees), towards(heading, degrees),
            true};
  }
  // The afternoon is longer than the morning, so each takes its half of the arc at its own pace.
  const float arc = hour < kNoonHour ? (hour - kNoonHour) / (kNoonHour - kSunriseHour)
                                     : (hour - kNoonHour) / (kSunsetHour - kNoonHour);
  constexpr float kSwingFromSouth = 0.6F * kPi;
  // Steeper than a cosine, so that mornings and evenings have long shadows.
  const float height = std::pow(std::max(0.0F, std::cos(arc * kPi / 2)), 1.5F);
  return {towards(-arc * kSwingFromSouth,
                  glm::mix(course.lowest_degrees, course.highest_degrees, height)),
          towards(-arc * kSwingFromSouth,
                  course.highest_degrees * height +
                      kDiscOverTheRidgesDegrees * std::sqrt(std::sqrt(height)))};
}

}  // namespace inglewold
