#include "frame/look.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <charconv>

#include "art/mesh.hpp"
#include "core/data_file.hpp"
#include "core/text.hpp"

namespace inglewold {
namespace {

constexpr float kSunriseHour = 5;
constexpr float kNoonHour = 12;
constexpr float kSunsetHour = 22;
constexpr float kHighestSunDegrees = 56;
/// Any lower and every shadow would cross the whole valley.
constexpr float kLowestSunDegrees = 14;

Colour read_colour(const DataValue& value) {
  const std::string text = value.text();
  const char* end = text.data() + text.size();
  unsigned hex = 0;
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, hex, 16).ptr != end) {
    value.fail(say(R"("{}" must be a colour, such as "#7fa650")", value.key()));
  }
  return rgb(hex);
}

Moment read_moment(const DataValue& table) {
  table.allow_keys({"time", "sun", "fill", "bounce", "zenith", "horizon", "cloud", "dark"});
  return {static_cast<float>(table["time"].time_of_day()) / 60,
          read_colour(table["sun"]),
          read_colour(table["fill"]),
          read_colour(table["bounce"]),
          read_colour(table["zenith"]),
          read_colour(table["horizon"]),
          read_colour(table["cloud"]),
          table["dark"].number(0, 1)};
}

}  // namespace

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
          mixed(&Moment::cloud),
          mixed(&Moment::dark)};
}

Look load_look(const std::filesystem::path& path) {
  const DataValue file = DataValue::read(path);
  file.allow_keys({"haze_m", "moments"});
  Look look{.haze_m = file["haze_m"].number(10, 100'000)};
  for (const DataValue& table : file["moments"].list(1, 100)) {
    const Moment moment = read_moment(table);
    if (!look.moments.empty() && moment.hour <= look.moments.back().hour) {
      table["time"].fail(say("each moment must be later in the day than the one before"));
    }
    look.moments.push_back(moment);
  }
  return look;
}

bool sun_is_up(float hour) {
  return hour >= kSunriseHour && hour < kSunsetHour;
}

glm::vec3 light_direction(float hour) {
  if (!sun_is_up(hour)) {
    return glm::normalize(glm::vec3(0.5F, 0.7F, -0.45F));
  }
  // The afternoon is longer than the morning, so each takes its half of the arc at its own pace.
  const float arc = hour < kNoonHour ? (hour - kNoonHour) / (kNoonHour - kSunriseHour)
                                     : (hour - kNoonHour) / (kSunsetHour - kNoonHour);
  const float elevation =
      glm::radians(glm::mix(kLowestSunDegrees, kHighestSunDegrees, std::cos(arc * kPi / 2)));
  constexpr float kSwingFromSouth = 0.6F * kPi;
  return heading_vector(-arc * kSwingFromSouth) * std::cos(elevation) + kUp * std::sin(elevation);
}

}  // namespace inglewold
