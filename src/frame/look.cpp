#include "frame/look.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

#include "art/mesh.hpp"
#include "core/data_file.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr float kSunriseHour = 5;
constexpr float kNoonHour = 12;
constexpr float kSunsetHour = 22;
constexpr float kHighestSunDegrees = 56;
constexpr float kLowestSunDegrees = 12;
constexpr float kDiscOverTheRidgesDegrees = 7;
constexpr float kMoonShinesFromHigherDegrees = 22;

Colour read_colour(const DataValue& value) {
  return rgb(value.hex_colour());
}

Moment read_moment(const DataValue& table) {
  table.allow_keys(
      {"time", "sun", "fill", "bounce", "zenith", "horizon", "sunward", "cloud", "dark"});
  return {static_cast<float>(table["time"].time_of_day()) / 60,
          read_colour(table["sun"]),
          read_colour(table["fill"]),
          read_colour(table["bounce"]),
          read_colour(table["zenith"]),
          read_colour(table["horizon"]),
          read_colour(table["sunward"]),
          read_colour(table["cloud"]),
          table["dark"].number(0, 1)};
}

Colour read_tint(const DataValue& value) {
  const std::vector<DataValue> factors = value.list(3, 3);
  return {factors[0].number(0, 2), factors[1].number(0, 2), factors[2].number(0, 2)};
}

SeasonLook read_season_look(const DataValue& table) {
  table.allow_keys({"sun", "turf", "undergrowth", "leaves", "bare", "flowers", "snow"});
  const std::vector<DataValue> leaves = table["leaves"].list(3, 3);
  return {read_tint(table["sun"]),
          read_tint(table["turf"]),
          read_tint(table["undergrowth"]),
          {read_tint(leaves[0]), read_tint(leaves[1]), read_tint(leaves[2])},
          table["bare"].number(0, 1),
          table["flowers"].number(0, 2),
          table["snow"].number(0, 1)};
}

void read_seasons(const DataValue& table, Look& look) {
  table.allow_keys({"change_hours", "spring", "summer", "autumn", "winter"});
  look.season_change_hours = table["change_hours"].number(1, 72);
  look.seasons = {read_season_look(table["spring"]), read_season_look(table["summer"]),
                  read_season_look(table["autumn"]), read_season_look(table["winter"])};
}

WeatherLook read_weather_look(const DataValue& table) {
  table.allow_keys({"change_minutes", "calm", "gale", "overcast_sun", "overcast_haze",
                    "overcast_tint", "drops", "rain", "snow"});
  return {table["change_minutes"].number(1, 1440),
          table["calm"].number(0, 10),
          table["gale"].number(0, 10),
          table["overcast_sun"].number(0, 1),
          table["overcast_haze"].number(0.05F, 1),
          read_tint(table["overcast_tint"]),
          table["drops"].number(0, 20'000),
          read_colour(table["rain"]),
          read_colour(table["snow"])};
}

Finish read_finish(const DataValue& table) {
  table.allow_keys({"glow", "saturation", "shade_tint", "highlight_tint", "vignette"});
  return {table["glow"].number(0, 4), table["saturation"].number(0, 2),
          read_tint(table["shade_tint"]), read_tint(table["highlight_tint"]),
          table["vignette"].number(0, 1)};
}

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
          clear.dark};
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
          mixed(&Moment::dark)};
}

Look load_look(const std::filesystem::path& path) {
  const DataValue file = DataValue::read(path);
  file.allow_keys(
      {"haze_m", "woodland_fill", "woodland_haze", "finish", "moments", "seasons", "weather"});
  Look look{.file = path, .haze_m = file["haze_m"].number(10, 100'000)};
  for (const DataValue& table : file["moments"].list(1, 100)) {
    const Moment moment = read_moment(table);
    if (!look.moments.empty() && moment.hour <= look.moments.back().hour) {
      table["time"].fail(say("each moment must be later in the day than the one before"));
    }
    look.moments.push_back(moment);
  }
  look.woodland_fill = read_tint(file["woodland_fill"]);
  look.woodland_haze = file["woodland_haze"].number(0.05F, 1);
  read_seasons(file["seasons"], look);
  look.weather = read_weather_look(file["weather"]);
  look.finish = read_finish(file["finish"]);
  return look;
}

Luminary luminary_at(float hour) {
  const auto towards = [](float heading, float degrees) {
    return heading_vector(heading) * std::cos(glm::radians(degrees)) +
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
  return {towards(-arc * kSwingFromSouth, glm::mix(kLowestSunDegrees, kHighestSunDegrees, height)),
          towards(-arc * kSwingFromSouth,
                  kHighestSunDegrees * height +
                      kDiscOverTheRidgesDegrees * std::sqrt(std::sqrt(height)))};
}

}  // namespace inglewold
